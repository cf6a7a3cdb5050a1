import Containers
import Diagnostics
import HabitCore

package struct DatedRow {
  package let row: TableRow
  package let day: Day
  package let time: TimeOfDay?
}

extension Table {
  private static let summaryKeys: Set<String> = [
    "total", "totals", "grandtotal", "subtotal", "sum", "average", "avg", "mean", "count", "summe", "gesamt", "streak",
    "goal", "target",
  ]

  static func isSummary(_ text: String) -> Bool { summaryKeys.contains(text.columnKey) }

  /// Gives each row its day, settling the order of day and month from the whole column. Other rows are recorded.
  /// - Parameters:
  ///   - offset: Seconds east of UTC, for a format that writes instants without saying so.
  ///   - isLocal: Any offset that is written is ignored.
  ///   - forgivesStrays: A few cells that are no date cost only their rows.
  ///   - claim: Offered each row whose date is empty; true if it took the row.
  package func dated(
    by column: Int?, offset: Int? = nil, isLocal: Bool = false, forgivesStrays: Bool = false,
    contents: inout SourceContents,
    claim: (TableRow) -> Bool = { _ in false }
  )
    throws -> [DatedRow]
  {
    var written: [(row: TableRow, date: WrittenDate)] = []
    var yearless = Set<Int>()
    var strays: [Diagnostic] = []
    let yearColumn = header.column("year")
    let forgivesStrays = forgivesStrays || options.mapping.date != nil
    // Below "Mar 28", 12.3 is a figure of some summary. Below 11.3, it is a day.
    let hasBareDays = rows.first { !$0[column].isEmpty }?.cell(column).number != nil
    lazy var lastLine = lineOfNextTable(datesIn: column) ?? .max
    for row in rows {
      let date = row.cell(column).date
      if forgivesStrays, date?.certainDay == Day(number: 0) {
        // Programs write the first day of 1970 for no date at all.
        contents.omit("rows without a date", isWarning: true, line: row.line)
      } else if let date, !date.isMistyped {
        written.append((row, date))
      } else if let year = Int(row[yearColumn]), let date = WrittenDate(row[column], in: year) {
        written.append((row, date))
      } else if let year = options.mapping.year, hasBareDays || row.cell(column).number == nil,
        let date = WrittenDate(row[column], in: year)
      {
        yearless.insert(written.count)
        written.append((row, date))
      } else if !(row[column].isEmpty && claim(row)) {
        guard row.line < lastLine else {
          contents.omit("rows of another table below the dated one", isWarning: true, line: row.line)
          continue
        }
        guard let stray = omit(row, column, contents: &contents) else { continue }
        if forgivesStrays, Table.namesOnlyPeriod(row[column]) {
          contents.omit("rows with only a year or a month", isWarning: true, line: row.line)
          continue
        }
        if options.mapping.date != nil, !row[column].contains(where: \.isNumber) {
          contents.omit("rows with words in place of a date", isWarning: true, line: row.line)
          continue
        }
        strays.append(stray)
        if strays.count * 10 > max(10, rows.count) { throw strays[0] }
      }
    }
    if let first = strays.first, written.count < 10 { throw first }
    if let first = strays.first, !forgivesStrays {
      let heading = header.row[column].nonEmpty
      throw first.offering(first.settings + (heading.map { [options.settingsLine([("date", $0.asSetting)])] } ?? []))
    }
    passOver(strays, as: "rows whose date cannot be read", contents: &contents)
    let isLocal = isLocal || (offset == nil && header.isLocal(column))
    let offset = offset ?? (header.isUniversal(column) ? 0 : nil)
    let order: ReadOptions.DateOrder = try order(of: written.filter { $0.date.certainDay == nil }, column)
    var previous: Day?
    return try written.indices.map { index in
      let (row, date) = written[index]
      var day: Day = date.day(in: order) ?? options.today
      if yearless.contains(index) { day = previous.map(day.inYear(nearest:)) ?? day }
      previous = day
      var time: TimeOfDay? = date.seconds.flatMap { $0 == 0 ? nil : TimeOfDay(minutes: $0 / 60) }
      // Midnight is how programs write a bare day, so it is never moved to another zone.
      if let offset = date.offset ?? offset, time != nil, !isLocal {
        let instant: Double = Timestamp(day: day, seconds: date.seconds, offset: offset).instant(in: options.clock)
        day = options.clock.day(at: instant)
        time = options.clock.time(at: instant)
      }
      if day.isInOtherCalendar {
        throw error(
          "seems to be in another calendar, and only the Gregorian one is read", row, column,
          hint: "set the app or the sheet to it, and save the file again")
      }
      return DatedRow(row: row, day: try locating(at: place(row, column)) { try day.checked() }, time: time)
    }
  }

  /// For guessing: the column's days in the order of day and month that fits most of them, and then keeps them closest.
  func likelyDays(in column: Int) -> [Day] {
    if let known = guessedDays[column] { return known }
    let dates = rows.compactMap { $0.cell(column).date }
    let yearless = options.mapping.year.map { year in rows.compactMap { WrittenDate($0[column], in: year) } } ?? []
    let readings = ReadOptions.DateOrder.allCases.map { order in
      dates.compactMap { $0.day(in: order) } + Day.runningOn(yearless.compactMap { $0.day(in: order) })
    }
    func spread(_ days: [Day]) -> Int { (days.max()?.number ?? 0) - (days.min()?.number ?? 0) }
    let days = readings.min { (-$0.count, spread($0)) < (-$1.count, spread($1)) } ?? []
    guessedDays[column] = days
    return days
  }

  /// Where a header of its own follows the last date and an empty line, as that of a report's totals does.
  private func lineOfNextTable(datesIn column: Int?) -> Int? {
    guard let last = rows.lastIndex(where: { $0.cell(column).isDate }), last + 2 < rows.count else { return nil }
    let next = rows[last + 1]
    return next.line > rows[last].line + 1 && next.filledCount > 1 && isLegend(next) ? next.line : nil
  }

  /// "2018", "2018-04" or "Spring 2018", as lists of books have for what was read long ago.
  private static func namesOnlyPeriod(_ text: String) -> Bool {
    text.utf8.count <= 30 && text.wholeMatch(of: /\D*(?:\d\d?\/)?(?:19|20)\d\d(?:[-\/]\d\d?)?\D*/) != nil
  }

  /// - Returns: What is wrong with a row that should have had a date.
  private func omit(_ row: TableRow, _ column: Int?, contents: inout SourceContents) -> Diagnostic? {
    let first: String = row.texts.first { !$0.isEmpty } ?? ""
    if row.texts.map(\.columnKey) == header.keys {
      contents.omit("repeats of the header")
    } else if row[column].isEmpty
      ? row.texts.contains(where: Table.isSummary) : row[column].columnWords.contains(where: Table.isSummary)
    {
      contents.omit("rows of totals")
    } else if first.hasPrefix("#") && row[column].nonEmpty ?? first == first
      || row.filledCount == 1 && first.first?.isNumber == false && first.count(where: \.isNumber) <= 4
    {
      contents.omit(Omitted.headings)
    } else if ["", "-"].contains(row[column]) || row.line == rows.first?.line && isLegend(row) {
      contents.omit("rows without a date", isWarning: true, line: row.line)
    } else if row.cell(column).date != nil {
      return error("is outside the years 1980 to 2199", row, column, hint: "correct the year")
    } else if options.mapping.year == nil, WrittenDate(row[column], in: 2000) != nil {
      return lackOfYear(row, column)
    } else {
      return error(
        "is not a date", row, column, hint: "write a day that exists, with its year, such as 2026-03-21 or 21 Mar 2026")
    }
    return nil
  }

  func lackOfYear(_ row: TableRow, _ column: Int?) -> Diagnostic {
    let named = file.fileName.split { !$0.isNumber }.compactMap { Int($0) }
    let past = (0...11).map { options.today.year - $0 }
    let recent = past.filter(named.contains) + past.filter { !named.contains($0) }
    // A weekday in or beside the date rules out most years.
    let cells = [row[column], row[header.column(among: ["day"] + Header.calendarKeys)]]
    let weekday = cells.compactMap { try? Weekday(parsing: $0.columnWords.first ?? "") }.first
    let fitting = recent.filter {
      WrittenDate(row[column], in: $0)?.readings.contains { $0.weekday == weekday } == true
    }
    let years = (fitting.isEmpty ? recent : fitting).prefix(3).map { options.settingsLine([("year", String($0))]) }
    return error("is not a date, since it has no year", row, column, hint: "give the year of the first row:")
      .offering(years)
  }

  /// A row such as "YYYY-MM-DD, km, min" below the header.
  private func isLegend(_ row: TableRow) -> Bool {
    !row.texts.contains { $0.contains(where: \.isNumber) } && rows.count > 1
  }

  private func order(of dates: [(row: TableRow, date: WrittenDate)], _ column: Int?) throws -> ReadOptions.DateOrder {
    var orders: [ReadOptions.DateOrder] = ReadOptions.DateOrder.allCases
    for (row, date) in dates {
      orders.removeAll { date.day(in: $0) == nil }
      guard orders.isEmpty else { continue }
      throw error(
        "has its day and month in another order than the dates above it", row, column,
        hint: "write all dates the same way, best as 2026-03-21")
    }
    if let chosen = options.dateOrder, orders.contains(chosen) { return chosen }
    // Taking a day for a two-digit year spreads a month over decades, or lands in the future.
    let spans: [Int] = orders.map { order in
      let days: [Day] = dates.compactMap { $0.date.day(in: order) }
      guard let first = days.min(), let last = days.max() else { return 0 }
      return last - first + (last > options.today + 731 ? 100_000 : 0)
    }
    let closestFirst = zip(orders, spans).sorted { $0.1 < $1.1 }.map(\.0)
    orders = zip(orders, spans).filter { $1 <= (spans.min() ?? 0) + 366 }.map(\.0)
    // Where dates are written with dots, the day comes first.
    if orders == [.dmy, .mdy], dates.allSatisfy({ $0.row[column].count { $0 == "." } >= 2 }) { return .dmy }
    guard let doubtful = dates.first(where: { Set(orders.map($0.date.day(in:))).count > 1 }) else { return orders[0] }
    let readings: [String] = orders.compactMap { order in doubtful.date.day(in: order).map { "\($0) (\(order))" } }
    throw error(
      "can mean \(readings.joined(separator: " or ")), and no other date settles it", doubtful.row, column,
      hint: "set 'date_order' to \(orders.map(\.rawValue).joined(separator: " or ")) in the settings"
    ).offering(closestFirst.filter(orders.contains).map { options.settingsLine([("date_order", $0.rawValue)]) })
  }
}

extension WrittenDate {
  fileprivate var readings: [Day] { ReadOptions.DateOrder.allCases.compactMap(day) }

  /// Its year is a slip or a placeholder, as 0024 and 1901 are.
  fileprivate var isMistyped: Bool { readings.allSatisfy { !Day.supported.contains($0) && !$0.isInOtherCalendar } }
}

extension Day {
  /// The Persian and Hijri years are now near 1400, and the Thai ones near 2570.
  fileprivate var isInOtherCalendar: Bool { (1300...1499).contains(year) || (2500...2699).contains(year) }

  fileprivate static func runningOn(_ days: [Day]) -> [Day] {
    days.reduce(into: []) { found, day in found.append(found.last.map(day.inYear(nearest:)) ?? day) }
  }

  /// A log that is written without years goes on from December to January.
  fileprivate func inYear(nearest other: Day) -> Day {
    let days = (-1...1).compactMap { Day(year: other.year + $0, month: month.number, day: dayOfMonth) }
    return days.min { abs($0 - other) < abs($1 - other) } ?? self
  }
}
