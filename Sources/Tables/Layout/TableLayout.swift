import Containers
import Diagnostics

/// Finds the header, which may have a title and export details above it, and for text the separator.
package struct TableLayout {
  /// One way to split the source into cells.
  private final class Reading {
    let firstRows: [TableRow]
    let grid: () throws -> Grid
    /// Each of the first rows as a header, which every known export asks about.
    lazy var headers: [Header] = firstRows.map(Header.init)

    init(firstRows: [TableRow], grid: @escaping () throws -> Grid) {
      self.firstRows = firstRows
      self.grid = grid
    }

    var isEven: Bool {
      firstRows.count > 2 && firstRows.allSatisfy { $0.cells.count > 2 && $0.cells.count == firstRows[0].cells.count }
    }
  }

  package let name: String
  /// Nil for what came as a grid.
  package let text: SourceText?
  private var readings: [Reading] = []
  /// Why the text could not be split, which matters only if no header is found before that point.
  private(set) var damage: (any Error)?
  /// A row has more cells than the limit.
  private(set) var isTooWide: Bool = false

  package init(_ grid: Grid) {
    name = grid.name
    text = nil
    readings = [Reading(firstRows: Array(grid.rows.prefix(Limits.previewRows))) { grid }]
  }

  package init(_ source: SourceText) {
    name = source.name
    text = source
    for separator in ",;\t|".utf8 {
      var text = DelimitedText(source, separator: separator)
      var rows: [TableRow] = []
      do {
        while rows.count < Limits.previewRows, let row = try text.next() { rows.append(row) }
      } catch {
        isTooWide = isTooWide || text.isTooWide
        damage = text.isTooWide ? error : damage ?? error
      }
      readings.append(Reading(firstRows: rows) { try Grid(source, separator: separator) })
    }
    // Where every row has as many tabs, the commas are in its words.
    if readings[2].isEven { readings.removeAll { !$0.isEven } }
    let isUnsplit = readings.allSatisfy { $0.firstRows.allSatisfy { $0.cells.count == 1 } }
    // "2026-03-01 Sun" is one cell, in a list of dates.
    if isUnsplit, readings.first?.firstRows.last?.cell(0).isDate == false, let spaced = TableLayout.spaced(source) {
      readings = [spaced]
    }
  }

  /// For lines such as "2026-03-01 12", each of as many words. A date and its time are one cell.
  private static func spaced(_ source: SourceText) -> Reading? {
    var text = DelimitedText(source, separator: UInt8(ascii: " "))
    var rows: [TableRow] = []
    while rows.count < Limits.previewRows, let row = try? text.next() { rows.append(row) }
    guard rows.count > 2, rows[0].filledCount > 1, rows.allSatisfy({ $0.filledCount == rows[0].filledCount }),
      rows.dropFirst().allSatisfy({ $0[0].count >= 8 && $0.cell(0).date != nil && !$0[1].contains(":") })
    else { return nil }
    return Reading(firstRows: rows) { try Grid(source, separator: UInt8(ascii: " ")) }
  }

  /// The table between a title and the next empty line. Nil when there is no such title.
  func section(_ title: String) throws -> TableLayout? {
    if let text { return text.section(title).map(TableLayout.init) }
    return try readings[0].grid().section(title).map(TableLayout.init)
  }

  /// Whether several rows agree on a number of columns above one.
  var isTabular: Bool {
    readings.contains { reading in
      let widths: [Int] = reading.firstRows.map(\.cells.count)
      return widths.count > 1 && widths.count { $0 > 1 && $0 == widths.last } * 2 > widths.count
    }
  }

  /// Whether dated rows begin only below the rows in which a header is looked for.
  var hasLateTable: Bool {
    readings.contains { reading in
      let rows = (try? reading.grid())?.rows.prefix(100 * Limits.previewRows) ?? []
      let first = rows.firstIndex { $0.cells.count > 1 && $0.cells.prefix(20).contains(where: \.isDate) }
      return first.map { $0 >= Limits.previewRows } ?? false
    }
  }

  /// Whether one of the first rows has such a cell.
  func beginsWithCell(where accepts: (Cell) -> Bool) -> Bool {
    readings.contains { $0.firstRows.contains { $0.cells.contains(where: accepts) } }
  }

  /// All rows, split in the first way in which the first ones are accepted.
  package func grid(where accepts: ([TableRow]) -> Bool) throws -> Grid? {
    try readings.first { accepts($0.firstRows) }?.grid()
  }

  /// The table below the first header that is accepted.
  /// - Parameter isUndated: No date may stand below it.
  package func table(
    options: ReadOptions, fewestColumns: Int = 2, isUndated: Bool = false, where accepts: (Header) -> Bool
  ) throws -> Table? {
    for reading in readings {
      let rows = reading.firstRows
      let index = rows.indices.first { index in
        rows[index].cells.count >= fewestColumns && accepts(reading.headers[index]) && !isDetail(rows[index])
      }
      guard let index, !isUndated || !rows[(index + 1)...].contains(where: \.hasDate) else { continue }
      return try Table(reading.grid(), headerIndex: index, options: options)
    }
    return nil
  }

  /// A heading, and nothing but dates below it.
  func listOfDates(options: ReadOptions) throws -> Table? {
    guard let rows = readings.first?.firstRows, rows.count > 1, !rows[0].hasDate,
      rows.allSatisfy({ $0.filledCount == 1 }), rows.dropFirst().allSatisfy({ $0.cell(0).isDate })
    else { return nil }
    return try Table(readings[0].grid(), headerIndex: 0, options: options)
  }

  /// A line such as "Date, 2026-04-01" above the table, which only looks like a header.
  private func isDetail(_ row: TableRow) -> Bool { row.filledCount == 2 && row.cell(1).isDate }

  /// All rows, split so that the first one has most cells.
  func numberedTable(options: ReadOptions) throws -> Table? {
    func firstWidth(_ reading: Reading) -> Int { reading.firstRows.first?.cells.count ?? 0 }
    guard let grid = try readings.max(by: { firstWidth($0) < firstWidth($1) })?.grid() else { return nil }
    // Commas may split a number or a note, and so only the first rows say how many columns there are.
    let telling = grid.rows.prefix(grid.separator == UInt8(ascii: ",") ? Limits.previewRows : .max)
    guard let width = telling.map(\.cells.count).max() else { return nil }
    return try Table(grid, headerIndex: nil, names: (1...width).map(String.init), options: options)
  }

  /// The table whose header stands above the most dates, or else the one with dates across its header.
  func datedTable(options: ReadOptions) throws -> (table: Table, dateColumn: Int)? {
    var best: (rank: (Int, Int), reading: Reading, index: Int, column: Int)?
    for reading in readings {
      let rows = reading.firstRows
      let dates: [[Int]] = rows.map { row in row.cells.indices.filter { row.cell($0).isDate } }
      for index in rows.indices where dates[index].isEmpty && rows[index].cells.count > 1 {
        guard let (column, rank) = dateColumn(below: index, in: reading, dates: dates) else { continue }
        if rank >= best?.rank ?? (0, 0) { best = (rank, reading, index, column) }
      }
      if let index = dates.firstIndex(where: { $0.count > 2 && $0[0] > 0 }), best?.rank.0 ?? 0 < 2,
        dates.indices.dropFirst(index + 1).allSatisfy({
          dates[$0].isEmpty || dates[$0 - 1].isEmpty && dates[$0][0] == dates[index][0]
        })
      {
        let table = try Table(reading.grid(), headerIndex: index, options: options)
        return (try table.transposed(firstDay: dates[index][0]), 0)
      }
    }
    return try best.map {
      try Table($0.reading.grid(), headerIndex: $0.index, options: options).joiningBlocks(
        dateColumn: $0.column)
    }
  }

  /// A column that is named as a date outranks one that only holds dates.
  private func dateColumn(below index: Int, in reading: Reading, dates: [[Int]]) -> (Int, (Int, Int))? {
    let rows = reading.firstRows
    let header = reading.headers[index]
    let below: Range<Int> = index + 1..<rows.count
    // A heading may spell out its format, as "Date (YYMMDD)" does.
    let spelledOut = header.keys.firstIndex { $0.hasPrefix("date") && $0.contains("yy") }
    let named: [Int] = (Header.dateKeys.map { header.column($0.columnKey) } + [spelledOut]).compactMap(\.self)
    for column in named {
      let count: Int = below.count { rows[$0].cell(column).date != nil }
      if count > 0 { return (column, (2, count)) }
    }
    if let column = header.dayColumn(among: below.first.map { dates[$0] } ?? [], above: rows[below]),
      header.keys.indices.contains(column),
      header.row.filledCount > (header.row[column].isEmpty ? 0 : 1), !header.names.contains(where: \.isDigits)
    {
      let count: Int = below.prefix { dates[$0].contains(column) }.count
      // Among dated rows, one that lacks its date is no header.
      let isAmongRows = (0..<index).count { dates[$0].contains(column) && rows[$0].filledCount > 2 } > 1
      if !isAmongRows, count > 1 || below.count == 1 { return (column, (1, count)) }
    }
    guard header.row.filledCount > 1 else { return nil }
    // In a list of books, the first may not be finished yet.
    let dateWords: Set<String> = ["date", "finish", "finished", "completed", "start", "started", "from"]
    let partlyNamed = header.names.indices.first { column in
      header.names[column].headingWords.contains(where: dateWords.contains)
        && below.contains { dates[$0].contains(column) || WrittenDate.lacksOnlyYear(rows[$0][column]) }
    }
    let isWhole = below.allSatisfy { rows[$0].filledCount <= header.row.filledCount }
    if named.isEmpty, isWhole, let partlyNamed { return (partlyNamed, (2, 0)) }
    return named.first.map { ($0, (0, below.count)) }
  }
}
