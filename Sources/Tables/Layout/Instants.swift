extension TableLayout {
  private static let startKeys: [String] = ["start", "starttime", "started", "begin", "from", "time", "ts"]
  private static let endKeys: [String] = ["end", "endtime", "ended", "stop", "to", "until"]

  /// For a table without dates, in which a program wrote each row's start and end as Unix time.
  func tableOfInstants(options: ReadOptions) throws -> (table: Table, dateColumn: Int)? {
    guard var table = try table(options: options, where: { $0.column(among: TableLayout.startKeys) != nil }),
      let start = table.header.column(among: TableLayout.startKeys),
      table.rows.first?.cell(start).instant != nil
    else { return nil }
    for column in [start, table.header.column(among: TableLayout.endKeys)].compactMap(\.self) {
      table = try table.replacing(column: column) { $0.cell(column).instant?.text ?? $0[column] }
    }
    return (table, start)
  }
}

extension Cell {
  /// Nil unless it is seconds or milliseconds since 1970.
  fileprivate var instant: Cell? {
    guard text.isDigits, let number = Int(text), [10, 13].contains(text.count) else { return nil }
    return Cell(.instant(text.count == 10 ? number : number / 1000))
  }
}
