import Diagnostics

/// Decides how delimited text is read: as its owner says, as an app's export, or as a person's own spreadsheet.
enum TableReader {
  private static var formats: [any TableFormat.Type] {
    [
      StreaksExport.self, HabitBullExport.self, HabitifyExport.self, DaylioExport.self, HabiticaCSV.self,
      WayOfLifeExport.self,
    ]
  }

  /// - Parameter title: Its sheet's name, which may say which month it is.
  static func read(_ whole: SourceText, title: String = "", options: ReadOptions) throws -> SourceContents {
    let mapping = options.mapping
    let text = try mapping.section.map { try section($0, of: whole) } ?? whole
    let layout = TableLayout(text)
    if !mapping.describesRows, mapping.date == nil, let contents = try export(text, layout: layout, options: options) {
      return contents
    }
    let dated =
      try namedTable(in: layout, options: options)
      ?? datedTable(in: text, layout: layout, title: title, options: options)
    let isRenamed = mapping.habits == nil && (mapping.series.name != nil || mapping.series.unit != nil)
    guard mapping.describesRows || isRenamed else {
      return try Spreadsheet.read(dated.table, dateColumn: dated.dateColumn)
    }
    return try MappedTable(table: dated.table, mapping: mapping, dateColumn: dated.dateColumn).read()
  }

  private static func export(_ text: SourceText, layout: TableLayout, options: ReadOptions) throws -> SourceContents? {
    for known in options.knownExports + KnownExport.builtIn {
      if let contents = try known.read(text, layout: layout, options: options) { return contents }
    }
    if let table = try layout.table(options: options, where: { header in formats.contains { $0.recognizes(header) } }),
      let format = formats.first(where: { $0.recognizes(table.header) })
    {
      guard !table.rows.isEmpty else { throw table.lackOfRows }
      return try format.read(table)
    }
    return try LoopParts.read(text, layout: layout, options: options)
  }

  private static func section(_ title: String, of text: SourceText) throws -> SourceText {
    guard let section = text.section(title) else {
      throw Diagnostic(
        "no line holds just \(title.quoted)", hint: "'section' is the title above one of the file's tables")
    }
    return section
  }

  private static func namedTable(in layout: TableLayout, options: ReadOptions) throws -> (
    table: Table, dateColumn: Int
  )? {
    guard let date = options.mapping.date else { return nil }
    guard let table = try layout.table(options: options, fewestColumns: 1, where: { date.column(in: $0) != nil }),
      let column = date.column(in: table.header)
    else {
      throw Diagnostic(
        "the source has no column \((date.names.first ?? "").quoted)", at: date.place,
        hint: "write the heading as the file has it")
    }
    return (table, column)
  }

  private static func datedTable(in text: SourceText, layout: TableLayout, title: String, options: ReadOptions) throws
    -> (table: Table, dateColumn: Int)
  {
    if let joined = try layout.tableWithSplitDates(options: options) { return joined }
    let grid = try (MonthGrid.dating(text, layout: layout, title: title) ?? MonthGrid.cropping(text, layout: layout))
      .map(TableLayout.init)
    if let dated = try (grid ?? layout).datedTable(options: options) { return dated }
    if layout.isTabular || layout.isTooWide, let damage = layout.damage { throw damage }
    guard !layout.hasLateTable else {
      throw Diagnostic(
        "no header is within the first \(Limits.previewRows) rows, which is the limit",
        hint: "remove the rows above the table")
    }
    throw Signature.refusal(of: text, isTabular: layout.isTabular)
  }
}
