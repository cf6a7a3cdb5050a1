import Diagnostics
import HabitCore

struct DatedRow {
  let row: TableRow
  let day: Day
  let time: TimeOfDay?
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
  ///   - claim: Offered each row whose date is empty; true if it took the row.
  func dated(
    by column: Int?, offset: Int? = nil, isLocal: Bool = false, contents: inout SourceContents,
    claim: (TableRow) -> Bool = { _ in false }
  )
    throws -> [DatedRow]
  {
    var written: [(row: TableRow, date: WrittenDate)] = []
    for row in rows {
      if let date = WrittenDate(row[column]) {
        written.append((row, date))
      } else if !(row[column].isEmpty && claim(row)) {
        try omit(row, column, contents: &contents)
      }
    }
    let order: ReadOptions.DateOrder = try order(of: written.filter { !$0.date.isCertain }, column)
    return try written.map { row, date in
      var day: Day = date.day(in: order) ?? options.today
      var time: TimeOfDay? = date.seconds.flatMap { $0 == 0 ? nil : TimeOfDay(minutes: $0 / 60) }
      // Midnight is how programs write a bare day, so it is never moved to another zone.
      if let offset = date.offset ?? offset, time != nil, !isLocal {
        let instant: Double = Timestamp(day: day, seconds: date.seconds, offset: offset).instant(in: options.clock)
        day = options.clock.day(at: instant)
        time = options.clock.time(at: instant)
      }
      // The Persian and Hijri years are now near 1400, and the Thai ones near 2570.
      if (1300...1499).contains(day.year) || (2500...2699).contains(day.year) {
        throw error(
          "seems to be in another calendar, and only the Gregorian one is read", row, column,
          hint: "set the app or the sheet to it, and save the file again")
      }
      return DatedRow(row: row, day: try locating(at: place(row, column)) { try day.checked() }, time: time)
    }
  }

  private func omit(_ row: TableRow, _ column: Int?, contents: inout SourceContents) throws {
    let first: String = row.cells.first { !$0.isEmpty } ?? ""
    if row.cells.map(\.columnKey) == header.keys {
      contents.omit("repeats of the header")
    } else if row[column].isEmpty
      ? row.cells.contains(where: Table.isSummary) : row[column].columnWords.contains(where: Table.isSummary)
    {
      contents.omit("rows of totals")
    } else if first.hasPrefix("#") && row[column].nonEmpty ?? first == first
      || row.filledCount == 1 && first.first?.isNumber == false && first.count(where: \.isNumber) <= 4
    {
      contents.omit(Omitted.headings)
    } else if row[column].isEmpty || row.line == rows.first?.line && isLegend(row) {
      contents.omit("rows without a date", isWarning: true, line: row.line)
    } else {
      throw error(
        "is not a date", row, column, hint: "write a day that exists, with its year, such as 2026-03-21 or 21 Mar 2026")
    }
  }

  /// A row such as "YYYY-MM-DD, km, min" below the header.
  private func isLegend(_ row: TableRow) -> Bool {
    !row.cells.contains { $0.contains(where: \.isNumber) } && rows.count > 1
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
    orders = zip(orders, spans).filter { $1 <= (spans.min() ?? 0) + 366 }.map(\.0)
    // Where dates are written with dots, the day comes first.
    if orders == [.dmy, .mdy], dates.allSatisfy({ $0.row[column].count { $0 == "." } >= 2 }) { return .dmy }
    guard let doubtful = dates.first(where: { Set(orders.map($0.date.day(in:))).count > 1 }) else { return orders[0] }
    let readings: [String] = orders.compactMap { order in doubtful.date.day(in: order).map { "\($0) (\(order))" } }
    throw error(
      "can mean \(readings.joined(separator: " or ")), and no other date settles it", doubtful.row, column,
      hint: "set 'date_order' to \(orders.map(\.rawValue).joined(separator: " or ")) in the settings")
  }
}
