import HabitCore

/// Tells times of day from durations, which are written alike.
extension Table {
  /// Nothing says that it holds durations.
  func mayNameMoment(_ column: Int) -> Bool {
    let heading = header.row[column]
    // "Sleep hour" says when, and "Sleep hours" how long.
    let hasUnit = Caption(heading).unit != nil || (heading.timeUnit ?? "hour") != "hour"
    return !header.keys[column].contains("fast") && !heading.isDigits && ColumnRole(heading) == nil && !hasUnit
      && options.durations == nil && !options.isNamed(heading)
  }

  func reachesIntoAfternoons(_ column: Int) -> Bool { Table.areLate(Set(rows.map { $0[column] })) }

  /// "Dinner" holds times of day and "Reading" does not, which shows in that only a fast takes 13 hours.
  static func areLate(_ texts: some Collection<String>) -> Bool {
    let clocks = texts.filter { $0.utf8.contains(UInt8(ascii: ":")) }
    let times = clocks.compactMap { TimeOfDay(cell: $0) }
    return times.count == clocks.count && times.count { $0.minutes >= 13 * 60 } * 5 > times.count
  }

  /// Only its heading tells 23:00 as a bedtime from 23 hours.
  static func namesMoment(_ written: String) -> Bool {
    // "Start (hh:mm)" only says how the time is written. "Finish time (h:mm:ss)" is that of a race.
    let caption = Caption(written)
    let isEnd = caption.name.headingWords.contains(where: ["start", "started", "end", "ended"].contains)
    let isClock = caption.clock == .hoursAndMinutes || (isEnd && written.lowercased().contains("hh:mm"))
    let heading = isClock ? caption.name : written
    let words = heading.headingWords.filter { $0 != "time" && $0 != "at" }
    return ["from", "to", "until", "getup", "gotup", "timeup", "von", "bis", "lever"].contains(heading.columnKey)
      || heading.headingWords.last == "at"
      || [words.first, words.last].contains { $0 == "alarm" || MomentWords.all.contains($0 ?? "") }
        && !words.contains(where: ["in", "before", "after", "of", "duration"].contains)
        && Caption(heading).unit == nil
  }

  /// As "Clock in" and "Clock out" do together. By itself, "Time out" may be how long one was outdoors.
  func namesClocking(_ column: Int) -> Bool {
    func direction(_ heading: String) -> String {
      heading.headingWords.filter { !["time", "clock", "punch"].contains($0) }.joined()
    }
    guard let other = ["in": "out", "out": "in"][direction(header.row[column])] else { return false }
    return header.names.contains { direction($0) == other }
  }

  /// For a column that may hold times of day; nil when it holds something else.
  func timeColumn() -> Int? {
    guard let column = header.column(among: Header.timeKeys) else { return nil }
    let cells: [String] = rows.map { $0[column] }.filter { $0.contains(where: \.isNumber) }
    return cells.allSatisfy { !$0.isDigits && TimeOfDay(cell: $0) != nil } ? column : nil
  }
}

extension DatedRow {
  package func time(in column: Int?) -> TimeOfDay? {
    TimeOfDay(cell: row[column]) ?? time
  }
}

extension TimeOfDay {
  /// It may be in quotes, or marked as a guess: ~20:00, 20:00?
  package init?(cell: String) {
    let written = cell.folded.filter { !"'~≈?".contains($0) }
    guard !written.isEmpty, let time = try? TimeOfDay(parsing: written) else { return nil }
    self = time
  }
}

extension TableRow {
  /// Of a time, with or without its date. A time past midnight may be written as 24:30.
  func secondsOfDay(in column: Int?) -> Int? {
    if let seconds = cell(column).date?.seconds { return seconds }
    if let time = TimeOfDay(cell: self[column]) { return time.minutes * 60 }
    guard self[column].contains(":"), case .minutes(let minutes) = cell(column).value(),
      (24..<30).contains(minutes / 60)
    else { return nil }
    return (Int(minutes) - 24 * 60) * 60
  }
}
