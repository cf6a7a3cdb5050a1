import HabitCore

/// Tells a column of readings, which are averaged, from one of amounts, which add up.
enum Measurements {
  /// Readings of the body. A 0 there means that none was taken.
  private static let bodily: Set<String> = [
    "weight", "bodyweight", "gewicht", "peso", "poids", "체중", "몸무게", "bmi", "bodyfat", "waist", "heartrate",
    "restingheartrate", "restinghr", "rhr", "pulse", "hr", "avghr", "maxhr", "minhr", "averagehr", "avgheartrate",
    "averageheartrate", "maxheartrate", "hrv", "systolic", "diastolic", "bloodsugar", "bloodglucose",
    "glucose", "bodytemperature", "vo2max",
  ]
  private static let others: Set<String> = ["temperature", "rating", "sleepscore", "sleepquality"]
  private static let unitWords: Set<String> = ["kg", "lb", "lbs", "bpm", "cm", "in"]

  static func isBodily(_ name: String) -> Bool { bodily.contains(key(of: name)) }
  static func isNamed(_ name: String) -> Bool { isBodily(name) || others.contains(key(of: name)) }

  /// A scale around 0 has values below it again and again. One or two among many are likelier to be slips of the pen.
  static func isScale(negatives: Int, among count: Int) -> Bool { negatives >= 2 && negatives * 10 >= count }

  private static func key(of name: String) -> String {
    name.columnWords.filter { !unitWords.contains($0) }.joined()
  }
}
