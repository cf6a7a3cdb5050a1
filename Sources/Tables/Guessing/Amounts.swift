import Diagnostics
import HabitCore

/// Finds the column that says how much each row was.
extension Columns {
  private static let statusWords: [String] = ["state", "status", "done", "completed"]
  private static let amountWords: [String] = [
    "asleep", "duration", "minutes", "hours", "seconds", "value", "time", "dur", "count", "amount", "pages", "distance",
    "dauer", "zeit", "calories",
  ]

  func isSummable(_ column: Int) -> Bool {
    let isSum = ![.rate, .runningTotal].contains(role(of: column)) && !table.isRunningTotal(column)
    return isSum && !isFlag(column) && table.census(of: column).isReadable
  }

  var amountOfRows: Int? {
    if let whole = timeToldTwice { return whole }
    let counted = summable.filter(mayBeAmountOfRows)
    // Without headings, nothing says which of many numbers is the amount.
    let isPlain = span == nil && (isNumbered ? counted.count <= 4 : counted.count == 1 && !isTicked)
    let headedByUnit = counted.first { column in
      let heading = table.header.row[column]
      let isDistance = heading.distanceUnit != nil && heading.headingWords.count <= 2
      return (Spreadsheet.namesValue(heading) || isDistance) && role(of: column) != .byproduct
    }
    let times = counted.filter {
      role(of: $0) == .time || table.holdsDurations(in: $0) || table.header.row[$0].timeUnit != nil
    }
    // Time that was measured says more than whether the row was completed.
    let isMeasured = counted.contains {
      table.header.row[$0].timeUnit != nil && Set(table.filledCells(in: $0)).count > 8
    }
    let wanted = (isMeasured ? [] : Columns.statusWords) + Columns.amountWords
    return best(of: counted, by: wanted) ?? times.first ?? headedByUnit
      ?? (isPlain ? counted.first(where: table.holdsDurations) ?? counted.first : onlyAnswer)
  }

  /// A program may give one time in several spellings, and again as its hours and its minutes.
  func findTimeToldTwice() -> Int? {
    let times: [(column: Int, minutes: Double)] = amounts.prefix(60).compactMap { column in
      minutes(in: column).map { (column, $0) }
    }
    guard times.count >= 3, !isTicked, let whole = times.max(by: { $0.minutes < $1.minutes }),
      Set(table.filledCells(in: whole.column)).count >= 5
    else { return nil }
    let twins = times.filter { abs($0.minutes - whole.minutes) < min(Double(table.rows.count), whole.minutes / 100) }
    // Two that are spelled alike may be two habits that take as long.
    return Set(twins.map { table.holdsDurations(in: $0.column) }).count == 2 ? whole.column : nil
  }

  /// All of a column's time together. Nil unless its cells or its heading give a unit of time.
  private func minutes(in column: Int) -> Double? {
    guard table.holdsDurations(in: column) else {
      let size = table.header.row[column].timeUnit.flatMap(Quantity.minutes)
      return size.map { $0 * table.numbers(in: column).compactMap(\.self).reduce(0, +) }
    }
    return table.rows.reduce(0) { sum, row in
      guard case .minutes(let minutes) = table.value(row, column) else { return sum }
      return sum + minutes
    }
  }

  /// The settings by which each row that tells of something done counts 1.
  var countingRows: Guess {
    let headed = table.header.keys.indices.filter { rankOfGrouping($0) != nil }
    let withoutRest = without(in: headed, where: ["rest", "restday", "dayoff", "off"].contains)
    return withoutAmounts + withoutRest
  }

  /// Unless it is told otherwise, a mapping takes a column such as "Value" or "Steps".
  var withoutAmounts: Guess {
    table.header.names.contains(where: Spreadsheet.namesValue) ? [("value", "[]")] : []
  }

  var ends: Guess? {
    guard let span else { return nil }
    let clock: Guess = span.mayLackAmAndPm ? [Span.twelveHourSetting] : []
    return [("start", heading(span.start)), ("end", heading(span.end))] + clock
  }

  /// For a timesheet with a morning and an afternoon in each row.
  var shifts: Guess? {
    guard let span, !isOfNights, names == nil, amountOfRows.map(role) != .time else { return nil }
    let spans = Array(sequence(first: span) { [table] in $0.shiftAfter(in: table) }.prefix(20))
    let series: [Guess] = spans.map {
      [("name", nameOfFile.asSetting), ("start", heading($0.start)), ("end", heading($0.end))]
    }
    return series.count > 1 ? several(series) + free : nil
  }

  /// Not a reading, a detail of a few events, or a time that is only part of its row's span.
  private func mayBeAmountOfRows(_ column: Int) -> Bool {
    let heading = table.header.row[column]
    guard !Measurements.isReading(heading), isMostlyFilled(column) || !isOfEvents || table.hasTicks(in: column) else {
      return false
    }
    if heading.headingWords.contains(where: ["state", "status"].contains), !tellsDoneFromUndone(column) {
      return false
    }
    if isNumbered || column == table.timeColumn(), table.reachesIntoAfternoons(column) { return false }
    // Without a header, only its size shows an id.
    if isNumbered, (table.numbers(in: column).median ?? 0) >= 1_000_000 { return false }
    guard let span, heading.timeUnit != nil, table.census(of: column).clocks == 0 else { return true }
    return span.unit(of: column, in: table) != nil
  }

  /// It holds no codes, and not the same word in every row.
  private func tellsDoneFromUndone(_ column: Int) -> Bool {
    !table.hasAmounts(in: column) && Set(table.rows.map { $0[column] }).count > 1
  }

  /// The column of yes and no, where each day has a row for each question and there is no other number.
  var onlyAnswer: Int? {
    guard amounts.count == 1, span == nil, !words.isEmpty, table.hasTicks(in: amounts[0]) else { return nil }
    return Spreadsheet.repeatsDays(table, in: date) ? amounts[0] : nil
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
    let parts: [Guess] = [(hours, "h"), (hours + 1, "min")].map {
      [("name", nameOfFile.asSetting), ("value", heading($0)), ("unit", $1)]
    }
    return several(parts) + free
  }
}
