import Containers
import Diagnostics

/// Decides how a grid is read: as its owner says, as an app's export, or as a person's own spreadsheet.
package enum TableReader {
  /// - Parameter title: Its sheet's name, which may say which month it is.
  package static func read(_ whole: TableLayout, title: String = "", options: ReadOptions) throws -> SourceContents {
    let mapping = options.mapping
    let layout = try mapping.section.map { try section($0, of: whole) } ?? whole
    if !mapping.describesRows, mapping.date == nil, let contents = try export(layout, options: options) {
      return contents
    }
    var dated =
      try (mapping.hasHeader ? namedTable(in: layout, options: options) : numberedTable(in: layout, options: options))
      ?? datedTable(in: layout, title: title, options: options)
    dated.table = try tidied(dated.table, dateColumn: dated.dateColumn)
    if let punches = Punches(in: dated.table, dateColumn: dated.dateColumn) { dated.table = try punches.paired() }
    let isRenamed = mapping.habits == nil && (mapping.series.name != nil || mapping.series.unit != nil)
    guard mapping.describesRows || isRenamed else {
      guard mapping.hasHeader else { throw lackOfHeader(dated) }
      return try Spreadsheet.read(dated.table, dateColumn: dated.dateColumn)
    }
    return try MappedTable(table: dated.table, mapping: mapping, dateColumn: dated.dateColumn).read()
  }

  /// With what its owner split up, shortened or left out written in full.
  private static func tidied(_ table: Table, dateColumn: Int) throws -> Table {
    try table.sharingDatesAmongSets(in: dateColumn)
      .joiningSplitTimes(dateColumn: dateColumn)
      .withoutScales()
      .withoutShorthand()
      .withoutDottedTimes()
      .countingPages()
  }

  private static func export(_ layout: TableLayout, options: ReadOptions) throws -> SourceContents? {
    for known in options.knownExports + KnownExport.builtIn {
      if let contents = try known.read(layout, options: options) { return contents }
    }
    return try options.appExport(layout, options)
  }

  private static func section(_ title: String, of layout: TableLayout) throws -> TableLayout {
    guard let section = try layout.section(title) else {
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
      // The ends of a log of punches get a column only when they are paired.
      if date.names == [Punches.endHeading], let dated = try? datedTable(in: layout, title: "", options: options),
        Punches(in: dated.table, dateColumn: dated.dateColumn) != nil
      {
        return dated
      }
      throw Diagnostic(
        "the source has no column \((date.names.first ?? "").quoted)", at: date.place,
        hint: "write the heading as the file has it")
    }
    guard !table.rows.contains(where: { $0.cell(column).date != nil }) else {
      return (try table.withInstants(), column)
    }
    return try layout.tableOfPeriods(options: options) ?? (table, column)
  }

  /// A table without a header, whose columns go by their numbers.
  private static func numberedTable(in layout: TableLayout, options: ReadOptions) throws -> (
    table: Table, dateColumn: Int
  )? {
    guard let table = try layout.numberedTable(options: options.within(.header, "false")), let first = table.rows.first
    else { return nil }
    let found =
      first.cells.firstIndex(where: \.isDate) ?? first.cells.firstIndex { $0.text.count >= 10 && $0.date != nil }
    return try (options.mapping.date?.column(in: table.header) ?? found).map { (try table.withInstants(), $0) }
  }

  private static func lackOfHeader(_ dated: (table: Table, dateColumn: Int)) -> Diagnostic {
    Question(table: dated.table, dateColumn: dated.dateColumn).diagnostic(because: "it is without a header")
  }

  private static func datedTable(in layout: TableLayout, title: String, options: ReadOptions) throws
    -> (table: Table, dateColumn: Int)
  {
    if let joined = try layout.tableWithSplitDates(options: options) { return joined }
    if let periods = try layout.tableOfPeriods(options: options) { return periods }
    let grid = try (MonthGrid.dating(layout, title: title) ?? MonthGrid.cropping(layout))
      .map(TableLayout.init)
    if let dated = try (grid ?? layout).datedTable(options: options) {
      return (try dated.table.withInstants(), dated.dateColumn)
    }
    if let instants = try layout.tableOfInstants(options: options) { return instants }
    if let list = try layout.listOfDates(options: options) { return (list, 0) }
    if layout.isTabular || layout.isTooWide, let damage = layout.damage { throw damage }
    guard !layout.hasLateTable else {
      throw Diagnostic(
        "no header is within the first \(Limits.previewRows) rows, which is the limit",
        hint: "remove the rows above the table")
    }
    if let dated = try? numberedTable(in: layout, options: options) { throw lackOfHeader(dated) }
    throw Signature.refusal(ofText: layout.text?.bytes ?? [], isTabular: layout.isTabular)
  }
}
