/// The words for hours, minutes and seconds.
enum TimeUnits {
  static func minutes(in unit: String) -> Double? {
    switch unit.lowercased() {
    case "h", "hr", "hrs", "hour", "hours", "std": 60
    case "min", "mins", "minute", "minutes", "minuten", "minutos": 1
    case "s", "sec", "secs", "second", "seconds": 1.0 / 60
    default: nil
    }
  }
}
