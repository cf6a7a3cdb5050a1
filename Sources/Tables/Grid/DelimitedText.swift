import Containers
import Diagnostics

/// Splits CSV or TSV into rows, passing over empty ones. Any of the three line ends will do.
struct DelimitedText {
  private let name: String
  private let bytes: [UInt8]
  private let separator: UInt8
  private var index: Int = 0
  private var line: Int = 1
  private(set) var isTooWide: Bool = false

  private static let quote: UInt8 = UInt8(ascii: "\"")

  init(_ source: SourceText, separator: UInt8) {
    name = source.name
    bytes = source.bytes
    self.separator = separator
  }

  mutating func next() throws -> TableRow? {
    while index < bytes.count {
      var row = TableRow(line: line, cells: [try cell()])
      while index < bytes.count, bytes[index] == separator {
        index += 1
        let isSpaced = index < bytes.count && bytes[index] == 0x20
        row.cells.append(try cell())
        if isSpaced, row.cells.last?.text.first?.isLetter == true { row.spacedCells.append(row.cells.count - 1) }
        guard row.cells.count <= Limits.columns else {
          isTooWide = true
          throw Diagnostic(
            "this row has more than \(Limits.columns) cells, which is the limit", at: Place(file: name, line: row.line),
            hint: "remove the columns that are not habits")
        }
      }
      index += index + 1 < bytes.count && bytes[index] == 0x0D && bytes[index + 1] == 0x0A ? 2 : 1
      line += 1
      if row.cells.contains(where: { !$0.isEmpty }) { return row }
    }
    return nil
  }

  private var isAtCellEnd: Bool {
    index >= bytes.count || bytes[index] == separator || bytes[index] == 0x0A || bytes[index] == 0x0D
  }

  private mutating func cell() throws -> Cell {
    while index < bytes.count, bytes[index] == 0x20 { index += 1 }
    guard index < bytes.count, bytes[index] == DelimitedText.quote else { return text(plainBytes()) }
    let firstLine: Int = line
    let quoted: [UInt8]? = quotedBytes()
    let rest: ArraySlice<UInt8> = plainBytes()
    // A stray quote would otherwise swallow every row up to the next one.
    guard let quoted, line == firstLine || rest.allSatisfy({ $0 == 0x20 }) else {
      throw Diagnostic(
        "a quote opens on this line and is never closed, so the file is cut off or damaged",
        at: Place(file: name, line: firstLine), hint: "close the quote, or export the file again")
    }
    return text((quoted + rest)[...])
  }

  private mutating func plainBytes() -> ArraySlice<UInt8> {
    let start: Int = index
    while !isAtCellEnd { index += 1 }
    return bytes[start..<index]
  }

  private mutating func quotedBytes() -> [UInt8]? {
    var content: [UInt8] = []
    index += 1
    while index < bytes.count {
      let byte: UInt8 = bytes[index]
      index += 1
      let following: UInt8? = index < bytes.count ? bytes[index] : nil
      if byte == DelimitedText.quote {
        guard following == DelimitedText.quote else { return content }
        index += 1
      } else if byte == 0x0D, following == 0x0A {
        continue
      } else if byte == 0x0A || byte == 0x0D {
        line += 1
      }
      content.append(byte == 0x0D || byte == 0x0B ? 0x0A : byte)
    }
    return nil
  }

  private func text(_ cell: ArraySlice<UInt8>) -> Cell {
    guard let first = cell.first, let last = cell.last else { return .empty }
    let text = String(decoding: cell.contains(0) ? cell.filter { $0 != 0 }[...] : cell, as: UTF8.self)
    let isTrimmed = first > 0x20 && first < 0x80 && last > 0x20 && last < 0x80
    return Cell(trimmed: isTrimmed ? text : text.trimmed)
  }
}

extension Grid {
  package init(_ source: SourceText, separator: UInt8) throws {
    self.init(name: source.name)
    self.separator = separator
    isTerminated = source.bytes.last == 0x0A || source.bytes.last == 0x0D
    var text = DelimitedText(source, separator: separator)
    while let row = try text.next() { rows.append(row) }
  }
}
