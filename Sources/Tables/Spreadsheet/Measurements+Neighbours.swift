import HabitCore

/// Finds the readings that only the other columns of their sheet show.
extension Measurements {
  /// In a sheet that is mostly readings, a column that keeps to a narrow band, or between 0 and 1, is one too.
  /// So is any mark in a questionnaire, and a device's score.
  static func recognizeNeighbours(among habits: inout [Habit], options: ReadOptions) {
    let readings = habits.count { $0.kind == .measure }
    guard readings >= 2 else { return }
    let isFromRing =
      readings >= 3 && habits.contains { $0.name.headingWords.contains("hrv") }
      && !habits.contains { $0.kind == .check }
    let checkIns = habits.map(\.entries.count).max() ?? 0
    for index in habits.indices where habits[index].kind == .count && !options.isNamed(habits[index].name) {
      let values = habits[index].entries.map(\.value).sorted()
      guard !isDistance(habits[index]), values.count >= 3, values[0] < values[values.count - 1] else { continue }
      let isNarrow = values[values.count / 10] > values[values.count * 9 / 10] * 0.8
      let isShare = habits[index].unit == nil && values[values.count - 1] <= 1 && Set(values).count > 5
      // A long questionnaire has a mark at every check-in of a day, and never 0.
      let isMark =
        habits.count >= 8 && habits[index].unit == nil && values[0] >= 1 && values[values.count - 1] <= 10
        && values.count * 10 >= checkIns * 9
        && Set(habits[index].entries.map(\.day)).count * 2 < values.count
      // A ring has some score for every day, under a program's name. A person likes round numbers.
      let isScore =
        isFromRing && habits[index].name.first?.isLowercase == true && habits[index].unit == nil
        && !namesAmount(habits[index].name) && Set(values).count >= 8
        && values[0] >= 10 && values[values.count - 1] <= 250 && values.count * 10 >= checkIns * 9
        && values.count { $0.truncatingRemainder(dividingBy: 5) == 0 } * 2 < values.count
      if isMark || isScore || (readings * 2 >= habits.count && (isNarrow || isShare)) { habits[index].kind = .measure }
    }
  }

  /// Some columns are readings only by their company: the weights under Squat and Bench, and marks in a diary of moods.
  static func recognizeByCompany(among habits: inout [Habit], inFile stem: String, options: ReadOptions) {
    let open = habits.indices.filter { habits[$0].kind == .count && !options.isNamed(habits[$0].name) }
    let lifts = open.filter { index in
      let words = habits[index].name.headingWords
      return words.contains(where: Columns.liftWords.contains) && !words.contains(where: ["reps", "ups"].contains)
        && habits[index].unit.map(unitsOfWeight.contains) != false
        && (habits[index].entries.map(\.value).median ?? 0) >= 30
    }
    if lifts.count > 1 { for index in lifts { habits[index].kind = .measure } }
    guard stem.headingWords.contains(where: ["mood", "moods"].contains) else { return }
    let marks = open.filter { index in
      let values = habits[index].entries.filter { !$0.isSkip }.map(\.value)
      return habits[index].unit == nil && !namesAmount(habits[index].name) && values.count >= 10
        && values.allSatisfy((1...10).contains) && (values.median ?? 0) >= 3
    }
    guard marks.count + habits.count(where: \.kind.isAveraged) == habits.count else { return }
    for index in marks { habits[index].kind = .measure }
  }
}
