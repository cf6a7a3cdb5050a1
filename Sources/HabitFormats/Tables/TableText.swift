import Diagnostics
import HabitCore

/// Gathers rows from a workbook, a query or notes as tab-separated text, so that one reader serves them all.
struct TableText {
  private var bytes: [UInt8] = []
  private var lineCount: Int = 0
  /// Where each row ends, and how many cells it has.
  private var rows: [(end: Int, width: Int)] = []

  var size: Int { bytes.count }

  /// - Parameter line: Its number from 1, which errors will name. By default the next.
  mutating func add(_ cells: [String], line: Int? = nil) throws {
    let number = max(line ?? 0, lineCount + 1)
    try Limits.check(size: bytes.count + number - lineCount, isUnpacked: true)
    bytes += repeatElement(0x0A, count: number - lineCount - 1)
    lineCount = number
    for (position, cell) in cells.enumerated() {
      if position > 0 { bytes.append(0x09) }
      append(cell)
    }
    rows.append((bytes.count, cells.count))
    bytes.append(0x0A)
  }

  /// Every row is as wide as the widest, since a workbook leaves out empty cells at the end of a header too.
  func text(named name: String) throws -> SourceText {
    let width = rows.map(\.width).max() ?? 0
    try Journal.check(count: width * rows.count, of: "cells", limit: Limits.cells)
    var padded: [UInt8] = []
    var start = 0
    for row in rows {
      padded += bytes[start..<row.end]
      padded += repeatElement(0x09, count: width - row.width)
      start = row.end
    }
    return SourceText(name: name, bytes: padded + bytes[start...], isQuotable: false)
  }

  /// A line break in a cell becomes a space, so that lines and rows keep the same numbers.
  private mutating func append(_ cell: String) {
    guard cell.utf8.contains(where: { $0 < 0x20 || $0 == 0x22 || $0 == 0x2C || $0 == 0x3B || $0 == 0x7C }) else {
      bytes += cell.utf8
      return
    }
    bytes.append(0x22)
    for byte in cell.utf8 {
      if byte == 0x22 { bytes.append(byte) }
      bytes.append(byte < 0x20 ? 0x20 : byte)
    }
    bytes.append(0x22)
  }
}
