import Synchronization

/// A position in a file. Lines and columns count from 1.
package struct Place: Hashable, Sendable, CustomStringConvertible {
  package var file: String
  package var line: Int?
  package var column: Int?
  /// For files without lines, such as "table Habits, row 3".
  package var part: String?
  var excerpt: String?
  var length: Int = 1

  package init(file: String, line: Int? = nil, column: Int? = nil, part: String? = nil) {
    self.file = file
    self.line = line
    self.column = column
    self.part = part
  }

  package var description: String {
    file + (line.map { ":\($0)" } ?? "") + (column.map { ":\($0)" } ?? "") + (part.map { ": \($0)" } ?? "")
  }

  /// The source line and a caret under it, cut to what fits a terminal.
  var excerptLines: [String] {
    guard let excerpt, let line, let column else { return [] }
    let skipped: Int = max(0, column - 80)
    let shown = String(excerpt.dropFirst(skipped).prefix(140))
    let indent: Int = String(shown.prefix(column - 1 - skipped)).displayWidth
    let tail: Int = max(0, min(length, shown.count - indent) - 1)
    let gutter = String(repeating: " ", count: String(line).count)
    let caret = String(repeating: " ", count: indent) + "^" + String(repeating: "~", count: tail)
    return ["  \(line) | \(shown)", "  \(gutter) | \(caret)"]
  }
}

/// A file's UTF-8 text. Parsers keep byte offsets, which become lines and columns only when an error needs them.
package final class SourceText: Sendable {
  package let name: String
  package let bytes: [UInt8]
  private let isQuotable: Bool
  /// The offset of each line, found when the first place is asked for.
  private let lineStarts: Mutex<[Int]> = Mutex([])

  /// - Parameter isQuotable: False for habit data, whose lines may hold private notes.
  package init(name: String, bytes: [UInt8], isQuotable: Bool = true) {
    self.name = name
    self.bytes = bytes
    self.isQuotable = isQuotable
  }

  /// The offset and length are in bytes.
  package func place(at offset: Int, length: Int = 1) -> Place {
    let position: Int = min(max(0, offset), bytes.count)
    let (line, start) = lineStarts.withLock { starts in
      if starts.isEmpty { starts = [0] + bytes.indices.lazy.filter { self.bytes[$0] == 0x0A }.map { $0 + 1 } }
      var low = 0
      var high = starts.count
      while high - low > 1 {
        let middle = (low + high) / 2
        if starts[middle] <= position { low = middle } else { high = middle }
      }
      return (low + 1, starts[low])
    }
    // A column in a line of many pages helps nobody, and is slow to count.
    guard position - start < 2000 else { return Place(file: name, line: line) }
    let end: Int = bytes[position...].prefix(2000).prefix { $0 != 0x0A && $0 != 0x0D }.endIndex

    var place = Place(file: name, line: line, column: text(start..<position).count + 1)
    if isQuotable {
      place.excerpt = text(start..<end)
      place.length = text(position..<min(end, position + max(0, length))).count
    }
    return place
  }

  package func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }
}
