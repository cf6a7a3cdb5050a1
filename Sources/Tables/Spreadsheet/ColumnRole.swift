import HabitCore

/// What a heading says of its numbers, where they are no habit of their own.
enum ColumnRole {
  /// How long a row took, or how far it went, without saying what was done.
  case time, distance
  /// A pace, an average or a rank, whose sum means nothing.
  case rate
  /// Sets, repetitions and the weight lifted.
  case part
  /// What an outing brings with it, such as calories or a climb.
  case byproduct
  case runningTotal

  private static let times: Set<String> = [
    "time", "duration", "dur", "elapsed", "length", "zeit", "dauer", "tiempo", "duracion", "temps", "duree", "durata",
    "duracao", "tijd", "czas",
  ]
  private static let distances: Set<String> = [
    "distance", "dist", "mileage", "distanz", "distancia", "distanza", "strecke", "afstand", "dystans",
  ]
  private static let fillers: Set<String> = [
    "total", "moving", "in", "of", "hh", "mm", "ss", "mmss", "hhmm", "hhmmss", "value", "actual", "stats", "metrics",
    "summary",
  ]
  private static let rates: Set<String> = [
    "pace", "speed", "cadence", "rank", "ranking", "rpe", "rir", "efficiency", "ratio", "rate", "bpm", "mph", "kph",
    "kmh", "percentile", "geschwindigkeit", "herzfrequenz", "ritmo", "velocidad", "allure", "vitesse", "1rm",
    "heartrate", "remaining", "difference",
  ]
  /// As whole headings, since "Plan ahead" and "Lotus position" are habits.
  private static let standings: Set<String> = ["pos", "position", "place", "behind", "aheadbehind", "poollength"]
  private static let statistics: Set<String> = [
    "avg", "average", "mean", "median", "max", "maximum", "ø", "best", "lowest", "highest",
  ]
  private static let parts: Set<String> = [
    "set", "sets", "setorder", "setnumber", "setindex", "rep", "reps", "repetitions", "kg", "lb", "lbs", "load", "satz",
    "satze", "wiederh", "wiederholungen", "serie", "series", "repeticiones",
  ]
  private static let accumulations: Set<String> = ["cumulative", "cum", "ytd", "odometer"]
  private static let bookmarks: Set<String> = ["current", "start", "end", "from", "to", "last", "reached"]
  private static let byproducts: Set<String> = [
    "calories", "cal", "kcal", "kalorien", "calorias", "elevation", "elev", "ascent", "descent", "climb", "altitude",
    "steps", "laps", "effort", "temp", "temperature", "humidity", "power", "watts", "weight", "rating",
  ]

  init?(_ heading: String) {
    let all = heading.hasSuffix("/day") ? Array(heading.headingWords.dropLast()) : heading.headingWords
    let words = all.filter { !ColumnRole.isUnit($0) && !ColumnRole.fillers.contains($0) }
    let isRate =
      words.last.map(ColumnRole.rates.contains) == true
      || ColumnRole.standings.contains(words.joined())
      || (all.contains("hr") && Measurements.isBodily(heading))
      || (all.count > 1
        && (ColumnRole.statistics.contains(all[0]) || ["avg", "mean", "moyenne"].contains(all.last)))
      || heading.hasSuffix("_max") || (all.count > 1 && all.last == "max" && heading.hasSuffix("."))
      || (all.first == "rolling" && heading.contains(where: \.isNumber))
      || ((heading.contains("/") || all.contains("per"))
        && heading.lowercased().contains(/(?:\/ ?|per[ _])(?:km|mi|mile|h|hr|hour|min|minute|100 ?m)\b/))
    // "Set 1" is as much a part as "Set" is.
    let unnumbered = String(all.joined().reversed().drop(while: \.isNumber).reversed())
    let isPageReached =
      all.count == 2 && all.contains(where: ["page", "pg"].contains)
      && all.contains(where: ColumnRole.bookmarks.contains)
    if isPageReached || all.contains(where: ColumnRole.accumulations.contains)
      || all.starts(with: ["running", "total"]) || words.suffix(2) == ["so", "far"] || all == ["weekly"]
      || all == ["monthly"]
    {
      self = .runningTotal
    } else if isRate {
      self = .rate
    } else if ColumnRole.parts.contains(unnumbered) || words.count == 1 && ColumnRole.parts.contains(words[0]) {
      self = .part
    } else if words.contains(where: ColumnRole.byproducts.contains) {
      self = .byproduct
    } else if words.allSatisfy(ColumnRole.distances.contains), !words.isEmpty || heading.distanceUnit != nil {
      self = .distance
    } else if words.allSatisfy(ColumnRole.times.contains), !words.isEmpty || heading.timeUnit != nil {
      self = .time
    } else {
      return nil
    }
  }

  /// Whether a heading, or the last of its keys, has a word for a time or a distance, whatever else it says.
  func isMentioned(in heading: String) -> Bool {
    let words = heading.lastKey.headingWords
    switch self {
    case .time: return words.contains(where: ColumnRole.times.contains)
    case .distance: return words.contains(where: ColumnRole.distances.contains)
    default: return false
    }
  }

  /// "hr" is more often a heart rate than an hour.
  private static func isUnit(_ word: String) -> Bool {
    word != "hr" && (Quantity.minutes(in: word) ?? Quantity.factor(from: word, to: "metres")) != nil
  }
}
