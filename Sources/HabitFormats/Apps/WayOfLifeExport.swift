import Tables

/// Way of Life's CSV: a wide spreadsheet of colours, with a column of notes after each habit.
enum WayOfLifeExport: TableFormat {
  static func recognizes(_ header: Header) -> Bool {
    header.has("date") && header.names.contains { $0.lowercased().hasPrefix("notes (") }
  }

  static func read(_ table: Table) throws -> SourceContents {
    try WideSheet(table: table, dateColumn: table.header.column("date") ?? 0).read(format: "Way of Life export")
  }
}
