import Diagnostics
import HabitCore

/// Two columns of times, between which each row lasted.
struct Span {
  static let twelveHourSetting: SettingField = ("clock", SourceMapping.Clock.twelveHour.rawValue)
  private static let secondsInDay: Int = 86_400
  private static let secondsOnDial: Int = secondsInDay / 2
  /// A row of more than a day is believed up to so many times the usual length, as a long fast is.
  private static let longestToUsual: Double = 5

  let start: Int
  let end: Int
  /// 0 when no row has a length.
  let usualMinutes: Double
  /// Of those with both times.
  let rowCount: Int

  /// No time is past 12:59, and some end stands before its start, as in 9:00 to 5:00.
  let mayLackAmAndPm: Bool
  private let isOfTwelveHours: Bool

  init(from start: Int, to end: Int, in table: Table) {
    self.start = start
    self.end = end
    isOfTwelveHours = table.options.mapping.clock == .twelveHour
    let lengths = table.rows.map { Span.secondsByDates(of: $0, start, end) ?? Span.secondsByClock(of: $0, start, end) }
    let fitsDial = table.rows.allSatisfy { Span.fitsDial($0[start]) && Span.fitsDial($0[end]) }
    mayLackAmAndPm = fitsDial && lengths.contains { ($0 ?? 0) > Span.secondsOnDial }
    let minutes: [Double?] = lengths.map { length in length.map { Double(fitsDial ? $0 % Span.secondsOnDial : $0) / 60 }
    }
    usualMinutes = minutes.median ?? 0
    rowCount = minutes.count { $0 != nil }
  }

  /// For a span that is about to be read.
  func warnOfTwelveHours(in table: Table) {
    guard mayLackAmAndPm, !isOfTwelveHours else { return }
    let setting = table.options.settingsLine([Span.twelveHourSetting])
    table.options.warnings.add(
      .warning(
        "these times may lack am and pm, and so 9:00 to 5:00 is read as 20 hours",
        at: table.place(table.header.row, end),
        hint: "if that is right, write 09:00; if not, put this in habitpress.yaml:"
      ).offering([setting]))
  }

  /// Adds the row's length to a habit, as the value of `entry`.
  /// - Returns: False when the row lacks one of its times.
  func add(_ entry: Entry, from row: TableRow, to cells: inout HabitCells, contents: inout SourceContents) -> Bool {
    guard let begun = row.secondsOfDay(in: start), var length = Span.secondsByClock(of: row, start, end) else {
      return false
    }
    if isOfTwelveHours {
      // Whether two such rows overlap cannot be told.
      cells.add(entry, minutes: Double(length % Span.secondsOnDial) / 60)
      return true
    }
    let longest = max(Span.secondsInDay, Int(usualMinutes * 60 * Span.longestToUsual))
    if let dated = Span.secondsByDates(of: row, start, end) {
      if (0...longest).contains(dated) {
        length = dated
      } else if dated != length - Span.secondsInDay {
        // A night may stand under one date. Anything else is a slip of the pen, or a timer that was left running.
        contents.omit(
          "dates of ends that are too far from their starts; the times of day are used", isWarning: true, line: row.line
        )
      }
    }
    // Any origin will do at which no day is negative.
    let day = (row.cell(start).date?.certainDay ?? entry.day).number + 1_000_000
    // A night without dates may stand under its evening or its morning. Two days for each keep it clear of the next.
    let slot = row.cell(start).date == nil ? 2 * day : day
    let first = slot * Span.secondsInDay + begun
    if !cells.add(entry, lasting: first..<(first + length)) {
      contents.omit("rows whose time other rows cover", line: row.line)
    }
    return true
  }

  /// It is empty, or from 1:00 to 12:59 without a 0 before it.
  private static func fitsDial(_ text: String) -> Bool {
    guard !text.isEmpty else { return true }
    return text.utf8.count <= 5 && text.first != "0" && (1...12).contains(Int(text.dropLast(3)) ?? 0)
  }

  /// An end at an earlier time of day is on the next day.
  private static func secondsByClock(of row: TableRow, _ start: Int, _ end: Int) -> Int? {
    guard let first = row.secondsOfDay(in: start), let last = row.secondsOfDay(in: end) else { return nil }
    return (last - first + secondsInDay) % secondsInDay
  }

  /// Nil unless both cells have a date and a time.
  private static func secondsByDates(of row: TableRow, _ start: Int, _ end: Int) -> Int? {
    guard let first = row.cell(start).date, let last = row.cell(end).date,
      let begun = first.seconds, let ended = last.seconds
    else { return nil }
    let gaps: [Int] = ReadOptions.DateOrder.allCases.compactMap { order in
      guard let from = first.day(in: order), let to = last.day(in: order) else { return nil }
      return to - from
    }
    // From 02/03 to 03/03 is a day, and not a month.
    guard let days = gaps.min(by: { abs($0) < abs($1) }) else { return nil }
    let seconds = days * secondsInDay + ended - begun
    guard let before = first.offset, let after = last.offset else { return seconds }
    return seconds + before - after
  }
}
