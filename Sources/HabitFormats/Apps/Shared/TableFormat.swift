import Tables

/// An app whose export is a table.
protocol TableFormat {
  static func recognizes(_ header: Header) -> Bool
  static func read(_ table: Table) throws -> SourceContents
}

extension SourceReader {
  private static var tableFormats: [any TableFormat.Type] {
    [
      StreaksExport.self, HabitBullExport.self, HabitifyExport.self, DaylioExport.self, HabiticaCSV.self,
      WayOfLifeExport.self,
    ]
  }

  /// Nil for a table that is no app's.
  static func appExport(_ layout: TableLayout, options: ReadOptions) throws -> SourceContents? {
    let table = try layout.table(options: options) { header in tableFormats.contains { $0.recognizes(header) } }
    guard let table, let format = tableFormats.first(where: { $0.recognizes(table.header) }) else {
      return try LoopParts.read(layout, options: options)
    }
    guard !table.rows.isEmpty else { throw table.lackOfRows }
    return try format.read(table)
  }
}
