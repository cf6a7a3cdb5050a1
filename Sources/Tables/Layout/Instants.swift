extension TableLayout {
  /// For a table without dates, in which a program wrote Unix time.
  func tableOfInstants(options: ReadOptions) throws -> (table: Table, dateColumn: Int)? {
    func isTimed(_ header: Header) -> Bool {
      header.row.filledCount > 1 && header.names.contains(where: \.mayNameInstants)
    }
    guard beginsWithCell(where: { $0.instant != nil }), let table = try table(options: options, where: isTimed),
      let start = table.header.dayColumn(among: table.columnsOfInstants, above: table.rows.prefix(50))
    else { return nil }
    return (try table.withInstants(), start)
  }
}

extension Table {
  /// With Unix times as the moments that they are.
  func withInstants() throws -> Table {
    try columnsOfInstants.reduce(self) { table, column in
      try table.replacing(column: column) { $0.cell(column).instant?.text ?? $0[column] }
    }
  }

  fileprivate var columnsOfInstants: [Int] {
    let numbers = header.names.indices.filter { rows.first?.cell($0).instant != nil }
    // Without headings, a start and an end show in being alike, as an id and a moment are not.
    let beginnings = numbers.map { rows[0][$0].prefix(4) }
    let columns = numbers.filter { column in
      guard header.names[column].isDigits else { return header.names[column].mayNameInstants }
      return beginnings.count { $0 == rows[0][column].prefix(4) } > 1
    }
    // Each costs a pass over the table.
    return Array(columns.prefix(8))
  }
}

extension String {
  private static let momentWords: Set<String> =
    MomentWords.all.union(["date", "time", "timestamp", "at", "ts", "t", "epoch", "from", "to", "until"])

  /// A large number under such a heading is a moment, and no id.
  var mayNameInstants: Bool { headingWords.contains(where: String.momentWords.contains) }
}

extension Cell {
  /// Nil unless it is seconds or milliseconds since 1970.
  fileprivate var instant: Cell? {
    guard text.isDigits, let number = Int(text), [10, 13].contains(text.count) else { return nil }
    return Cell(.instant(text.count == 10 ? number : number / 1000))
  }
}
