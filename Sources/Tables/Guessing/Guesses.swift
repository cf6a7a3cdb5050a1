import Diagnostics
import HabitCore

/// Mappings for the logs that people and apps keep. Each is a source's settings, to be run.
extension Columns {
  typealias Guess = [SettingField]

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

  /// A log of events has no days that were missed. One that keeps to a weekday has a row for each week.
  var free: Guess {
    guard isOfEvents, table.header.column(among: Header.habitKeys) == nil else { return [] }
    let days = Set(table.likelyDays(in: date))
    let isWeekly = days.count >= 8 && Set(days.map(\.weekday)).count == 1
    return [("schedule", isWeekly ? "weekly" : "free")]
  }

  func list(_ columns: [Int]) -> String { "[" + columns.prefix(20).map(heading).joined(separator: ", ") + "]" }
}
