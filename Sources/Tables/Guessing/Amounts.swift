import Diagnostics
import HabitCore

/// Finds the column that says how much each row was, and its unit.
extension Columns {
  static let amountWords: [String] = [
    "state", "status", "done", "completed", "asleep", "duration", "minutes", "hours", "seconds", "value", "time",
    "dur", "count", "amount", "pages", "distance", "dauer", "zeit", "calories",
  ]

  var ends: Guess? {
    guard let span else { return nil }
    let clock: Guess = span.mayLackAmAndPm ? [Span.twelveHourSetting] : []
    return [("start", heading(span.start)), ("end", heading(span.end))] + clock
  }

  /// Not a reading, a detail of a few events, or a time that is only part of its row's span.
  func mayBeAmountOfRows(_ column: Int) -> Bool {
    let heading = table.header.row[column]
    guard !Measurements.isReading(heading), isMostlyFilled(column) || !isOfEvents || table.hasTicks(in: column) else {
      return false
    }
    if isNumbered || column == table.timeColumn(), table.reachesIntoAfternoons(column) { return false }
    // Without a header, only its size shows an id.
    if isNumbered, (table.numbers(in: column).median ?? 0) >= 1_000_000 { return false }
    guard let span, heading.timeUnit != nil, table.census(of: column).clocks == 0 else { return true }
    return span.unit(of: column, in: table) != nil
  }

  /// The column of yes and no, where each day has a row for each question and there is no other number.
  var onlyAnswer: Int? {
    guard amounts.count == 1, span == nil, !words.isEmpty, table.hasTicks(in: amounts[0]) else { return nil }
    return Spreadsheet.repeatsDays(table, in: date) ? amounts[0] : nil
  }

  /// For a column of times whose unit no reader would see. Bare numbers are judged by their size.
  func unit(of column: Int) -> Guess {
    let heading = table.header.row[column]
    guard Caption(heading).unit == nil, !Caption.isUnit(heading) else { return [] }
    if let unit = heading.timeUnit { return [("unit", unit)] }
    guard role(of: column) == .time || heading.namesLengthOfTime,
      table.rows.allSatisfy({ $0[column].isEmpty || Double($0[column]) != nil }),
      let median = table.numbers(in: column).median
    else { return [] }
    if let unit = span?.unit(of: column, in: table) { return [("unit", unit)] }
    let isHours = median < 12 && table.rows.contains { $0[column].contains(".") }
    // People write round minutes, and timers count seconds.
    let isUneven =
      table.numbers(in: column).count { $0?.truncatingRemainder(dividingBy: 5) == 0 } * 2 < table.rows.count
    if median > 86_400 { return [("unit", "ms")] }
    if median > 600 || (median > 240 && isUneven) { return [("unit", "s")] }
    return [("unit", isHours ? "h" : "min")]
  }

  /// Without a header: a few whole hours, and then round minutes.
  var hoursBesideMinutes: Guess? {
    /// Empty unless all are whole, below the limit, and at times 0.
    func numbers(in column: Int, below limit: Int) -> [Int] {
      let numbers = table.filledCells(in: column).map { Int($0) ?? -1 }
      return numbers.contains(0) && numbers.allSatisfy((0..<limit).contains) ? numbers.filter { $0 > 0 } : []
    }
    guard isNumbered else { return nil }
    let hours = amounts.first { column in
      guard amounts.contains(column + 1), Set(numbers(in: column, below: 17)).count > 1 else { return false }
      let minutes = numbers(in: column + 1, below: 60)
      return minutes.contains(30) && minutes.count { $0.isMultiple(of: 5) } * 10 >= minutes.count * 8
    }
    guard let hours else { return nil }
    let parts = [(hours, "h"), (hours + 1, "min")].map {
      "{name: \(nameOfFile.asSetting), value: \(heading($0)), unit: \($1)}"
    }
    return [("columns", "[" + parts.joined(separator: ", ") + "]")] + free
  }
}
