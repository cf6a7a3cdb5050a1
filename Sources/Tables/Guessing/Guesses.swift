import Diagnostics
import HabitCore

/// Mappings for the logs that people and apps keep. Each is a source's settings, to be run.
extension Columns {
  typealias Guess = [SettingField]

  func makeGuesses() -> [Guess] {
    let logs: [Guess?] =
      [books, pagesRead, stepsOfDevice] + offeredOutings
      + [
        sumOfStages, nights, scoreOfNights, readings ?? moodsInWords, setsInColumns, daysOfSets, hoursBesideMinutes,
        shifts,
      ]
    let particular = (sets ?? []) + logs.compactMap(\.self)
    // What else such a log holds describes its rows, and is not offered.
    let isOwnSheet = (isTicked || isOfWholeDays) && !isOfEvents
    return (particular + (particular.isEmpty || isOwnSheet ? general : [])).map { guess in
      let keys = guess.map(\.key)
      let day: Guess = keys.contains("date") ? [] : dating(by: dayOfRows)
      return day + guess + (keys.contains("once_per") || keys.contains("habits") ? [] : repeats)
    }
  }

  /// For a table that was read, and may yet be a log of nights, of times, or of what another column names.
  func otherReading(besides habits: [Habit], namedBy column: Int?) -> Guess? {
    func first(with key: String) -> Guess? { guesses.first { $0.contains { $0.key == key } } }
    if let column {
      guard table.rows.contains(where: { $0[column].isEmpty }), let names, names != column else { return nil }
      return first(with: "habit")
    }
    guard !isTicked else { return nil }
    if let nights { return nights }
    if span != nil, !habits.contains(where: { $0.kind == .duration }) {
      return first(with: shifts == nil ? "end" : "columns")
    }
    // Ratings beside titles are of things that were watched or visited.
    if habits.allSatisfy({ $0.kind == .measure }), table.header.has("title") { return first(with: "name") }
    guard habits.count > 1 else { return names == nil ? nil : first(with: "habit") }
    // A heading as bare as "Duration" is about the whole row, which the other numbers may only describe.
    let isOfOneThing = amountOfRows.map(role) == .time && !isOfWholeDays && !hasHabitsSideBySide
    return isOfOneThing ? first(with: "value") : nil
  }

  /// A watch writes dozens of figures for each day, under a program's names and with means and maxima among them.
  var isFromDevice: Bool {
    amounts.count >= 25 && !isTicked && all(.rate).count >= 4
      && !amounts.contains { table.header.row[$0].contains(" ") }
  }

  /// Of a watch's figures for each day, the steps and the sleep.
  private var stepsOfDevice: Guess? {
    let hasNights = isOfNights && nameOfFile != "Sleep" && hasPlainDate && !isOfWholeDays
    guard isFromDevice || hasNights, !isOfEvents,
      let steps = amounts.first(where: { table.header.row[$0].headingWords.last == "steps" })
    else { return nil }
    let walking: Guess = [("name", "Steps"), ("value", heading(steps)), ("unit", "steps")]
    guard let sleep = nights?.filter({ $0.key != "date" }),
      sleep.allSatisfy({ ["name", "value", "unit", "start", "end"].contains($0.key) })
    else { return isFromDevice ? walking : nil }
    return several([walking, sleep])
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

  /// With the likeliest amount, and then by start and end in case that cannot be read.
  private var general: [Guess] {
    guard let amount = amountOfRows else { return general(amount: nil, value: ends ?? []) }
    let timed = ends.map { general(amount: nil, value: $0).prefix(1) } ?? []
    let usual = general(amount: amount, value: [("value", heading(amount))] + unit(of: amount))
    return Array(usual.prefix(1) + timed + usual.dropFirst())
  }

  /// - Parameter value: The settings for each row's amount. Without any, rows are counted.
  private func general(amount: Int?, value: Guess) -> [Guess] {
    let summable = summable
    let byColumn: [Guess] = summable.isEmpty || isNumbered ? [] : [[("habits", list(summable))]]
    let rows = value.isEmpty ? countingRows : value
    // Dozens of rows a day without an amount are the parts of one session, and their number says little.
    let days = table.likelyDays(in: date)
    let isOfParts = value.isEmpty && days.count > Set(days).count * 15
    let once: Guess = isOfParts ? [("once_per", SourceMapping.wholeDay)] : []
    let whole: Guess = [("name", name(ofAmountsIn: amount).asSetting)] + rows + once + free
    guard let names else {
      let label = likeliestLabel
      let byAnyWords = label.map { [naming($0) + rows + free] } ?? []
      let hasManyTicks = ticks.count(where: summable.contains) >= 4
      let isOfDays = !isOfEvents && (value.isEmpty || hasHabitsSideBySide)
      let own = isOfDays || hasManyTicks ? byColumn + [whole] : [whole] + byColumn
      // Words that stand in every row name it, where the heading of its number does not.
      let isBare =
        isNumbered || onlyAnswer != nil || amount.map { table.header.keys[$0] } == "value"
      // Amounts in several units cannot be one habit.
      let hasSeveralUnits = table.unitColumn.map { Set(table.filledCells(in: $0)).count > 1 } == true
      let areNames = (isBare || hasSeveralUnits) && label.map { !hasGaps($0) && areFew($0) } == true
      return areNames ? byAnyWords + own : own + byAnyWords
    }
    let byName: Guess = naming(names) + rows + free
    guard areFew(names) else { return [whole, byName] }
    // With a row for each day, several amounts are several habits, and the words are a remark.
    if !isOfEvents, summable.count(where: { role(of: $0) == nil }) > 1 { return byColumn + [byName] }
    // Ticks under a heading of their own are a habit, and then so is the column of words.
    guard value.isEmpty, summable.contains(where: table.hasTicks(in:)) else { return [byName] + byColumn + [whole] }
    return [[("habits", list((summable + [names]).sorted()))], byName]
  }

  /// One of several amounts is not what the whole file is about, unless its heading says as little as "Minutes" does.
  private func name(ofAmountsIn column: Int?) -> String {
    guard let column, amounts.count > 1, !isNumbered, role(of: column) == nil, subjectOfFile == nil,
      case let heading = table.header.row[column], !Spreadsheet.namesValue(heading), heading.headingWords.count > 1,
      !heading.headingWords.contains(where: ["duration", "total"].contains)
    else { return nameOfFile }
    return Caption(heading).name
  }

  /// A log of events has no days that were missed. One that keeps to a weekday has a row for each week.
  var free: Guess {
    guard isOfEvents, table.header.column(among: Header.habitKeys) == nil else { return [] }
    return [("schedule", isWeekly ? "weekly" : "free")]
  }

  var isWeekly: Bool {
    let days = Set(table.likelyDays(in: date))
    return days.count >= 8 && Set(days.map(\.weekday)).count == 1
  }

  /// A column without a heading cannot be named, and is found again by its dates.
  func dating(by column: Int) -> Guess { table.header.row[column].isEmpty ? [] : [("date", heading(column))] }

  /// Those of one name add up.
  func several(_ series: [Guess]) -> Guess {
    [("columns", "[" + series.prefix(20).map(\.flowMap).joined(separator: ", ") + "]")]
  }

  /// For `habits`, which goes by names and takes every column of one.
  func list(_ columns: [Int]) -> String {
    "[" + columns.prefix(20).map { table.header.row[$0].asSetting }.joined(separator: ", ") + "]"
  }
}
