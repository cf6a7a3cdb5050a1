import Diagnostics
import HabitCore

/// Mappings for the logs that people and apps keep. Each is a source's settings, to be run.
extension Columns {
  typealias Guess = [SettingField]

  private static let amountWords: [String] = [
    "state", "status", "done", "completed", "asleep", "duration", "minutes", "hours", "seconds", "value", "time",
    "dur", "count", "amount", "pages", "distance", "dauer", "zeit", "calories",
  ]

  /// The likeliest first.
  var guesses: [Guess] {
    let logs: [Guess?] =
      [books, pagesRead, stepsOfDevice] + offeredOutings
      + [nights, scoreOfNights, readings ?? moodsInWords, setsInColumns, daysOfSets, hoursBesideMinutes]
    let particular = (sets ?? []) + logs.compactMap(\.self)
    // What else such a log holds describes its rows, and is not offered.
    let isOwnSheet = (isTicked || isOfWholeDays) && !isOfEvents
    return (particular + (particular.isEmpty || isOwnSheet ? general : [])).map { guess in
      let keys = guess.map(\.key)
      let day: Guess = keys.contains("date") || table.header.row[date].isEmpty ? [] : [("date", heading(dayOfRows))]
      return day + guess + (keys.contains("once_per") || keys.contains("habits") ? [] : repeats)
    }
  }

  /// A watch writes dozens of figures for each day, under a program's names and with means and maxima among them.
  var isFromDevice: Bool {
    amounts.count >= 25 && !isTicked && all(.rate).count >= 4
      && !amounts.contains { table.header.row[$0].contains(" ") }
  }

  private var stepsOfDevice: Guess? {
    guard isFromDevice, !isOfEvents,
      let steps = amounts.first(where: { table.header.row[$0].headingWords.last == "steps" })
    else { return nil }
    return [("name", "Steps"), ("value", heading(steps)), ("unit", "steps")]
  }

  /// For a file that is named after a reading, such as weight.csv, or that has check-ins several times a day.
  private var readings: Guess? {
    let headed = amounts.filter { Measurements.isReading(table.header.row[$0]) }
    let usual = headed.filter(isMostlyFilled)
    let hasMoods = best(of: amounts.filter(isMostlyFilled), by: ["mood"]) != nil
    // The marks that are given to a session only describe it.
    let lengths = amounts.filter { role(of: $0) == .time || table.header.row[$0].namesLengthOfTime }
    let areOfSessions = names != nil || lengths.contains(where: isMostlyFilled)
    let hasCheckIns = (hasMoods || (usual.count > 1 && !areOfSessions)) && Spreadsheet.repeatsDays(table, in: date)
    let named = nameOfFile.headingWords.first { Measurements.isReading($0) && $0 != "level" }
    guard named != nil || hasCheckIns else { return nil }
    if usual.count > 1 { return [("habits", list(usual))] }
    let word = named ?? "mood"
    let column =
      best(of: amounts, by: [word, "level", "score", "rating", "value"]) ?? (isNumbered ? amounts.first : nil)
    guard let column else { return headed.first.map { [("value", heading($0))] } }
    return [("name", word.capitalizedFirst), ("value", heading(column))]
  }

  /// For a diary of moods in words, nearly all of which have a level.
  private var moodsInWords: Guess? {
    let column = table.header.keys.indices.first { column in
      let isMood = (table.header.keys[column] == "mood" && amounts.isEmpty) || nameOfFile.columnKey.hasPrefix("mood")
      guard isMood, table.content(of: column) == .text, case let cells = table.filledCells(in: column) else {
        return false
      }
      return cells.count { table.options.level(ofMood: $0) != nil } * 10 >= cells.count * 9
    }
    return column.map { [("name", "Mood"), ("value", heading($0))] }
  }

  /// Without a header: a few whole hours, and then round minutes.
  private var hoursBesideMinutes: Guess? {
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

  /// An export that was fetched in overlapping parts has some rows twice, under one id.
  private var repeats: Guess {
    let column = table.header.keys.indices.first { column in
      guard PersonalColumn(table.header.row[column]) == .identifier else { return false }
      let groups = Dictionary(grouping: table.rows) { $0[column] }
      return groups.count < table.rows.count && groups.count * 10 >= table.rows.count * 8
        && groups.values.allSatisfy { Set($0.map { $0[date] }).count == 1 }
    }
    return column.map { [("once_per", heading($0))] } ?? []
  }

  private var general: [Guess] {
    let summable = amounts.filter { column in
      let isSum = ![.rate, .runningTotal].contains(role(of: column)) && !table.isRunningTotal(column)
      return isSum && table.census(of: column).isReadable
    }
    let counted = summable.filter(mayBeAmountOfRows)
    // Without headings, nothing says which of many numbers is the amount.
    let isPlain = span == nil && (isNumbered ? counted.count <= 4 : counted.count == 1 && !isTicked)
    let amount = best(of: counted, by: Columns.amountWords) ?? (isPlain ? counted.first : onlyAnswer)
    let value: Guess = amount.map { [("value", heading($0))] + unit(of: $0) } ?? ends ?? []
    let byColumn: [Guess] = summable.isEmpty || isNumbered ? [] : [[("habits", list(summable))]]
    // Dozens of rows a day without an amount are the parts of one session, and their number says little.
    let days = table.likelyDays(in: date)
    let isOfParts = value.isEmpty && days.count > Set(days).count * 15
    let once: Guess = isOfParts ? [("once_per", SourceMapping.wholeDay)] : []
    let whole: Guess = [("name", name(ofAmountsIn: amount).asSetting)] + value + once + free
    guard let names else {
      let label = likeliestLabel
      let byAnyWords = label.map { [naming($0) + value + free] } ?? []
      let hasManyTicks = summable.count(where: table.hasTicks(in:)) >= 4
      let own = (value.isEmpty && !isOfEvents) || hasManyTicks ? byColumn + [whole] : [whole] + byColumn
      // Words that stand in every row name it, where the heading of its number does not.
      let isBare = isNumbered || onlyAnswer != nil || amount.map { table.header.keys[$0] } == "value"
      let areNames = isBare && label.map(hasGaps) == false
      return areNames ? byAnyWords + own : own + byAnyWords
    }
    let byName: Guess = naming(names) + value + free
    guard areFew(names) else { return [whole, byName] }
    // With a row for each day, several amounts are several habits, and the words are a remark.
    if !isOfEvents, summable.count(where: { role(of: $0) == nil }) > 1 { return byColumn + [byName] }
    // Ticks under a heading of their own are a habit, and then so is the column of words.
    guard value.isEmpty, summable.contains(where: table.hasTicks(in:)) else { return [byName] + byColumn + [whole] }
    return [[("habits", list((summable + [names]).sorted()))], byName]
  }

  /// One of several amounts is not what the whole file is about, unless its heading says as little as "Minutes" does.
  private func name(ofAmountsIn column: Int?) -> String {
    guard let column, amounts.count > 1, !isNumbered, role(of: column) == nil, Columns.subject(in: stemOfFile) == nil,
      case let heading = table.header.row[column], !Spreadsheet.namesValue(heading), heading.headingWords.count > 1
    else { return nameOfFile }
    return Caption(heading).name
  }

  /// Tags and titles are many, or most of them stand only once or twice.
  private func areFew(_ names: Int) -> Bool {
    let uses = Dictionary(grouping: table.filledCells(in: names)) { $0 }.values.map(\.count)
    return uses.count <= 20 || (uses.count <= 100 && uses.count { $0 > 2 } * 2 > uses.count)
  }

  var ends: Guess? {
    guard let span else { return nil }
    let clock: Guess = span.mayLackAmAndPm ? [Span.twelveHourSetting] : []
    return [("start", heading(span.start)), ("end", heading(span.end))] + clock
  }

  /// Of the columns whose words come again and again, the first that best tells a day's rows apart.
  private var likeliestLabel: Int? {
    let repeated = words.filter { column in
      // One word throughout says nothing, though without a header it may be the habit's name.
      let count = Set(table.rows.map { $0[column] }).count
      return (isNumbered || count > 1) && count * 2 <= table.rows.count + (isNumbered ? 2 : 0)
    }
    let spreads = repeated.map { column in Set(table.rows.map { [$0[date], $0[column]] }).count }
    return zip(repeated, spreads).first { $1 * 10 >= (spreads.max() ?? 0) * 8 }?.0
  }

  func naming(_ column: Int) -> Guess {
    [("habit", heading(column))] + (hasGaps(column) ? [("unnamed", "Other")] : [])
  }

  private func hasGaps(_ column: Int) -> Bool { table.census(of: column).filled * 10 < table.rows.count * 9 }

  /// Not a reading, a detail of a few events, or a time that is only part of its row's span.
  private func mayBeAmountOfRows(_ column: Int) -> Bool {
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
  private var onlyAnswer: Int? {
    guard amounts.count == 1, span == nil, !words.isEmpty, table.hasTicks(in: amounts[0]) else { return nil }
    return Spreadsheet.repeatsDays(table, in: date) ? amounts[0] : nil
  }

  /// A log of events has no days that were missed. One that keeps to a weekday has a row for each week.
  var free: Guess {
    guard isOfEvents, table.header.column(among: Header.habitKeys) == nil else { return [] }
    let days = Set(table.likelyDays(in: date))
    let isWeekly = days.count >= 8 && Set(days.map(\.weekday)).count == 1
    return [("schedule", isWeekly ? "weekly" : "free")]
  }

  private func list(_ columns: [Int]) -> String { "[" + columns.prefix(20).map(heading).joined(separator: ", ") + "]" }

  /// For a column of times whose unit no reader would see. Bare numbers are judged by their size.
  private func unit(of column: Int) -> Guess {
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
}
