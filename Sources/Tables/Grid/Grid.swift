import Containers
import Diagnostics
import HabitCore

/// A line of a grid.
package struct TableRow {
  let line: Int
  var cells: [Cell]
  /// In delimited text, the cells that had a space between the separator and their first letter.
  var spacedCells: [Int] = []

  /// Empty for a column that the row or the table lacks.
  package func cell(_ column: Int?) -> Cell {
    guard let column, cells.indices.contains(column) else { return .empty }
    return cells[column]
  }

  package subscript(column: Int?) -> String { cell(column).text }

  func line(of column: Int?) -> Int { cell(column).line ?? line }
  package var texts: [String] { cells.map(\.text) }
  package var filledCount: Int { cells.count { !$0.isEmpty } }
  var hasDate: Bool { cells.contains(where: \.isDate) }
}

extension TableRow {
  /// A header that no file has.
  package init(names: [String]) { self.init(line: 1, cells: names.map(Cell.init(text:))) }

  /// With each separator that a space follows taken for punctuation, as in an unquoted "tired, but glad".
  package func rejoined(at separator: UInt8) -> TableRow {
    var joined = TableRow(line: line, cells: cells)
    for column in spacedCells.reversed() {
      let rest = joined.cells.remove(at: column).text
      joined.cells[column - 1] = Cell(trimmed: "\(self[column - 1])\(Unicode.Scalar(separator)) \(rest)")
    }
    return joined
  }
}

/// The rows of delimited text, a sheet, a query, JSON records or notes, without the empty ones.
package struct Grid {
  package let name: String
  package var rows: [TableRow] = []
  /// Only text has one, and so only there can cells have slipped out of their columns.
  var separator: UInt8?
  /// False for text that does not end in a line break.
  var isTerminated: Bool = true
  /// Roughly the bytes that its cells would take as text.
  private(set) var size: Int = 0

  package init(name: String) { self.name = name }

  /// - Parameter line: Its number from 1, which errors will name. By default the next.
  package mutating func add(_ cells: [Cell], line: Int? = nil) throws {
    guard cells.contains(where: { !$0.isEmpty }) else { return }
    size += cells.reduce(0) { $0 + $1.text.utf8.count + 1 }
    try Limits.check(size: size, isUnpacked: true)
    try Journal.check(count: cells.count, of: "cells in a row", limit: Limits.columns)
    rows.append(TableRow(line: max(line ?? 0, (rows.last?.line ?? 0) + 1), cells: cells))
  }

  /// Every row as wide as the widest, since a workbook leaves out empty cells at the end of a header too.
  func squared() throws -> Grid {
    let width = rows.lazy.map(\.cells.count).max() ?? 0
    try Journal.check(count: width * rows.count, of: "cells", limit: Limits.cells)
    var grid = self
    for index in rows.indices where rows[index].cells.count < width {
      grid.rows[index].cells += repeatElement(.empty, count: width - rows[index].cells.count)
    }
    return grid
  }

  /// The rows between a title and the next empty line. Nil when there is no such title.
  func section(_ title: String) -> Grid? {
    guard let start = rows.firstIndex(where: { $0.filledCount == 1 && $0.texts.contains(title) }) else { return nil }
    var grid = self
    grid.rows = zip(rows[start...], rows[(start + 1)...]).prefix { $1.line == $0.line + 1 }.map(\.1)
    return grid
  }
}
