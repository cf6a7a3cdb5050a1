import HabitCore

/// Tells a column of readings, which are averaged, from one of amounts, which add up.
package enum Measurements {
  /// Readings of the body. A 0 there means that none was taken.
  private static let bodily: Set<String> = [
    "weight", "bodyweight", "bodymass", "lowesthr", "gewicht", "peso", "poids", "체중", "몸무게", "bmi", "bodyfat", "waist",
    "heartrate", "restinghr", "rhr", "pulse", "avghr", "maxhr", "minhr", "averagehr", "hrv", "heartratevariability",
    "systolic", "diastolic", "bloodsugar", "glucose", "bodytemperature", "vo2max", "spo2", "bloodoxygen",
    "respiratoryrate",
  ]
  private static let others: Set<String> = [
    "temperature", "temp", "humidity", "precipitation", "rating", "sleepscore", "sleepquality", "fatmass",
    "fatfreemass", "bonemass", "musclemass", "leanmass", "visceralfat", "bmr",
  ]
  static let unitsOfWeight: Set<String> = ["kg", "lb", "lbs"]
  private static let unitWords: Set<String> = ["kg", "lb", "lbs", "bpm", "cm", "in", "ms", "mmhg"]

  /// In "sleep_hr" that is an hour, and in "walkHR" a heart rate.
  package static func isBodily(_ name: String) -> Bool {
    if unitsOfWeight.contains(name.columnKey) { return true }
    let endings = endings(of: name)
    return endings.contains(where: bodily.contains) || endings.first == "hr" || name.hasSuffix("HR")
  }

  static func isNamed(_ name: String) -> Bool {
    isBodily(name) || endings(of: name).contains(where: others.contains) || isInDegrees(name)
  }

  private static func isInDegrees(_ name: String) -> Bool {
    name.contains("°") || name.hasSuffix("(F)") || name.columnWords.contains("degrees")
      || (["c", "f"].contains(name.headingWords.last) && name.columnKey.contains("temp"))
  }

  private static let feelings: Set<String> = [
    "mood", "energy", "stress", "anxiety", "happiness", "motivation", "pain", "fatigue", "soreness", "feeling",
    "stimmung", "level", "satisfaction", "intensity", "difficulty", "productivity", "health", "sleepiness", "tiredness",
    "alertness", "concentration", "hunger", "feel", "vibe", "irritability", "pixels", "humeur", "humor", "animo",
    "umore", "energie", "energia", "anxiete", "ansiedad", "ansiedade", "estres",
  ]
  private static let marks: Set<String> = [
    "score", "quality", "rating", "qualitat", "qualite", "calidad", "qualidade", "bewertung",
  ]

  /// By its name alone, it may be one.
  package static func isReading(_ name: String) -> Bool {
    isNamed(name) || isShare(name) || topOfScale(in: name) != nil
      || words(of: name).last.map(feelings.union(marks).contains) == true
  }

  /// Its words say that something is counted or timed: a unit, a plural or an everyday habit.
  static func namesAmount(_ name: String) -> Bool {
    guard !isReading(name) else { return false }
    let countingWords = ["count", "number", "num", "total", "time", "duration", "distance", "calorie", "xp"]
    return Columns.subject(in: name) != nil
      || name.headingWords.contains { word in
        Caption.isUnit(word) || countingWords.contains(word) || (word.hasSuffix("s") && !word.hasSuffix("ss"))
          || (Columns.everydayThings.contains(where: word.hasPrefix) && !word.hasSuffix("ness"))
      }
  }

  /// Shares of something do not add up.
  static func isShare(_ name: String) -> Bool {
    name.headingWords.contains(where: ["percentage", "pct", "proportion", "fraction"].contains)
      || name.columnKey.hasSuffix("percent")
  }

  /// A mark that is given to a day, on a scale to 10 or to 100.
  static func isRating(_ habit: Habit) -> Bool {
    if let top = topOfScale(in: habit.name) { return habit.entries.allSatisfy { $0.value <= top } }
    guard habit.unit == nil || habit.unit == "%", let last = words(of: habit.name).last,
      let highest = habit.entries.map(\.value).max(), habit.entries.contains(where: { $0.value != 0 && $0.value != 1 })
    else { return false }
    // Keys within "scores" are marks, whatever their names.
    if ["scores.", "ratings."].contains(where: habit.name.hasPrefix) { return highest <= 110 }
    // "Thesis progress" may count pages.
    if ["progress", "progreso"].contains(habit.name.lastKey.columnKey) { return highest <= 100 }
    return feelings.contains(last) ? highest <= 100 : marks.contains(last) && highest <= 110
  }

  /// Of a heading such as "Focus (1-10)". "Meals /3" and "Cups (0-4)" count something.
  private static func topOfScale(in name: String) -> Double? {
    guard name.contains(where: \.isNumber) else { return nil }
    let usual = name.firstMatch(of: /(?:(?:\b|_)[01] ?(?:-|–|to) ?|\/ ?|\[|out of )(5|7|10|100)[)\]]?$/)
    return (usual ?? name.firstMatch(of: /\(1 ?(?:-|–|to) ?([346])\)$/)).flatMap { Double($0.1) }
  }

  /// A reading has decimals, and either drifts a little both ways, as a weight does, or is large and keeps to a narrow
  /// band. What is done in a day does neither.
  static func isLevel(_ values: [Double]) -> Bool {
    let sorted = values.sorted()
    guard sorted.count >= 10, Set(values).count >= 5, values.count(where: { $0 != $0.rounded() }) * 2 > values.count
    else { return false }
    let (low, usual, high) = (sorted[sorted.count / 10], sorted[sorted.count / 2], sorted[sorted.count * 9 / 10])
    let steps = zip(values, values.dropFirst()).map { $1 - $0 }
    guard min(steps.count { $0 > 0 }, steps.count { $0 < 0 }) * 8 >= steps.count else { return false }
    return steps.count { abs($0) < usual * 0.04 } * 10 >= steps.count * 7 || (usual > 24 && low > high * 0.75)
  }

  /// The length of a manuscript: it is large, hardly ever falls, and grows by a small part of itself.
  static func isTally(_ values: [Double]) -> Bool {
    guard values.count >= 10, Set(values).count >= 8, case let usual = values.sorted()[values.count / 2], usual >= 1000
    else { return false }
    let steps = zip(values, values.dropFirst()).map { $1 - $0 }
    return steps.count { $0 < 0 } * 3 <= steps.count { $0 > 0 }
      && steps.count { abs($0) < usual * 0.1 } * 10 >= steps.count * 8
  }

  /// A weight that is lifted is one of a few, again and again. What is harvested or carried in all is not.
  static func isLoad(_ habit: Habit) -> Bool {
    guard let unit = habit.unit, unitsOfWeight.contains(unit) else { return false }
    let values = habit.entries.map(\.value)
    return Set(values).count * 4 <= values.count && (10...400).contains(values.median ?? 0)
  }

  /// Hours of the clock as numbers: 6.5 under "wakeup".
  static func isHourOfDay(_ habit: Habit) -> Bool {
    guard habit.unit == nil, habit.entries.count >= 10, Table.namesMoment(habit.name) else { return false }
    return habit.entries.count { (3...24).contains($0.value) } * 10 >= habit.entries.count * 9
  }

  /// The same round is run in much the same length every day, and that makes it no reading.
  static func isDistance(_ habit: Habit) -> Bool {
    Quantity.factor(from: habit.unit ?? habit.name.distanceUnit ?? "", to: "km") != nil
      || ColumnRole(habit.name) == .distance
  }

  /// A scale around 0 has values below it again and again. One or two among many are likelier to be slips of the pen.
  static func isScale(negatives: Int, among count: Int) -> Bool { negatives >= 2 && negatives * 10 >= count }

  /// The keys of its last words, the longest first, since "Morning pulse" is a reading as much as "Pulse" is.
  private static func endings(of name: String) -> [String] {
    let words = words(of: name).filter { !unitWords.contains($0) }
    // "Squats (body weight)" are counted.
    let hasRemark = name.hasSuffix(")") && words.last == name.headingWords.last
    return hasRemark ? [words.joined()] : words.indices.suffix(6).map { words[$0...].joined() }
  }

  /// Without numbers, and without a scale or a unit in brackets. "Weight (training)" keeps its other words.
  private static func words(of name: String) -> [String] {
    let parts = name.split(separator: "(", maxSplits: 1).map(String.init)
    let isAside = parts.count == 2 && (parts[1].contains(where: \.isNumber) || parts[1].count(where: \.isLetter) <= 4)
    return (isAside ? parts[0] : name).headingWords.filter { !$0.isDigits && $0 != "value" }
  }
}
