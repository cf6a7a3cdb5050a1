import Diagnostics

/// Finds the separator and the header, which may have a title and export details above it.
struct TableLayout {
  private let source: SourceText
  /// The first rows, split at each likely separator.
  private var previews: [(separator: UInt8, rows: [TableRow])] = []
  /// Why the text could not be split, which matters only if no header is found before that point.
  private(set) var damage: (any Error)?
  /// A row has more cells than the limit.
  private(set) var isTooWide: Bool = false

  init(_ source: SourceText) {
    self.source = source
    for separator in ",;\t|".utf8 {
      var text = DelimitedText(source, separator: separator)
      var rows: [TableRow] = []
      do {
        while rows.count < Limits.previewRows, let row = try text.next() { rows.append(row) }
      } catch {
        isTooWide = isTooWide || text.isTooWide
        damage = text.isTooWide ? error : damage ?? error
      }
      previews.append((separator, rows))
    }
  }

  /// Whether several rows agree on a number of columns above one.
  var isTabular: Bool {
    previews.contains { preview in
      let widths: [Int] = preview.rows.map(\.cells.count)
      return widths.count > 1 && widths.count { $0 > 1 && $0 == widths.last } * 2 > widths.count
    }
  }

  /// Whether dated rows begin only below the rows in which a header is looked for.
  var hasLateTable: Bool {
    previews.contains { preview in
      var text = DelimitedText(source, separator: preview.separator)
      var count = 0
      while count < 100 * Limits.previewRows, let row = try? text.next() {
        count += 1
        if row.cells.count > 1, row.cells.prefix(20).contains(where: WrittenDate.isSpelledOut) {
          return count > Limits.previewRows
        }
      }
      return false
    }
  }

  /// The first separator at which the first rows are accepted.
  func separator(where accepts: ([TableRow]) -> Bool) -> UInt8? { previews.first { accepts($0.rows) }?.separator }

  /// The table below the first header that is accepted.
  func table(options: ReadOptions, fewestColumns: Int = 2, where accepts: (Header) -> Bool) throws -> Table? {
    for (separator, rows) in previews {
      guard let index = rows.firstIndex(where: { $0.cells.count >= fewestColumns && accepts(Header($0)) }) else {
        continue
      }
      return try Table(source, separator: separator, headerIndex: index, options: options)
    }
    return nil
  }

  /// The table whose header stands above the most dates, or else the one with dates across its header.
  func datedTable(options: ReadOptions) throws -> (table: Table, dateColumn: Int)? {
    var best: (rank: (Int, Int), separator: UInt8, index: Int, column: Int)?
    for (separator, rows) in previews {
      let dates: [[Int]] = rows.map { row in row.cells.indices.filter { WrittenDate.isSpelledOut(row[$0]) } }
      for index in rows.indices where dates[index].isEmpty && rows[index].cells.count > 1 {
        guard let (column, rank) = dateColumn(below: index, in: rows, dates: dates) else { continue }
        if rank >= best?.rank ?? (0, 0) { best = (rank, separator, index, column) }
      }
      if let index = dates.firstIndex(where: { $0.count > 2 && $0[0] > 0 }), best?.rank.0 ?? 0 < 2,
        dates.indices.dropFirst(index + 1).allSatisfy({
          dates[$0].isEmpty || dates[$0 - 1].isEmpty && dates[$0][0] == dates[index][0]
        })
      {
        let table = try Table(source, separator: separator, headerIndex: index, options: options)
        return (try table.transposed(firstDay: dates[index][0]), 0)
      }
    }
    return try best.map {
      try Table(source, separator: $0.separator, headerIndex: $0.index, options: options).joiningBlocks(
        dateColumn: $0.column)
    }
  }

  /// A column that is named as a date outranks one that only holds dates.
  private func dateColumn(below index: Int, in rows: [TableRow], dates: [[Int]]) -> (Int, (Int, Int))? {
    let header = Header(rows[index])
    let below: Range<Int> = index + 1..<rows.count
    let named: [Int] = Header.dateKeys.compactMap { header.column($0.columnKey) }
    for column in named {
      let count: Int = below.count { WrittenDate(rows[$0][column]) != nil }
      if count > 0 { return (column, (2, count)) }
    }
    if let column = below.first.flatMap({ dates[$0].first }),
      header.keys.indices.contains(column),
      header.row.filledCount > (header.row[column].isEmpty ? 0 : 1), !header.row.cells.contains(where: \.isDigits)
    {
      let count: Int = below.prefix { dates[$0].contains(column) }.count
      if count > 1 || below.count == 1 { return (column, (1, count)) }
    }
    return named.first.flatMap { header.row.filledCount > 1 ? ($0, (0, below.count)) : nil }
  }
}
