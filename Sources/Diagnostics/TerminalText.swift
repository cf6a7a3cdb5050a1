extension String {
  /// Without control characters and direction overrides, which could move the cursor or disguise a line.
  package var terminalSafe: String {
    if utf8.allSatisfy({ $0 >= 0x20 && $0 < 0x7F }) { return self }
    var scalars = UnicodeScalarView()
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0x09, 0x0A, 0x0D, 0x2028, 0x2029: scalars.append(" ")
      case 0..<0x20, 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069: scalars.append("\u{FFFD}")
      default: scalars.append(scalar)
      }
    }
    return String(scalars)
  }

  /// Terminal columns: two for emoji and East Asian characters.
  package var displayWidth: Int { utf8.allSatisfy { $0 < 0x80 } ? utf8.count : reduce(0) { $0 + $1.displayWidth } }

  /// Cut with an ellipsis to at most `width` terminal columns.
  package func shortened(to width: Int) -> String {
    guard displayWidth > width else { return self }
    var used: Int = 0
    let kept: Substring = prefix { character in
      used += character.displayWidth
      return used < width
    }
    return String(kept).trimmed + "…"
  }

  /// In quotes and short enough for a message.
  package var quoted: String { "'\(shortened(to: 60))'" }

  package var trimmed: String {
    guard let start = firstIndex(where: { !$0.isWhitespace }), let end = lastIndex(where: { !$0.isWhitespace })
    else { return "" }
    return String(self[start...end])
  }

  package var nonEmpty: String? { isEmpty ? nil : self }

  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}

extension Character {
  package var displayWidth: Int {
    guard let first = unicodeScalars.first, first.value >= 0x80 else { return 1 }
    if first.properties.isEmojiPresentation || unicodeScalars.contains("\u{FE0F}") { return 2 }
    switch first.value {
    case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE6F, 0xFF00...0xFF60,
      0x20000...0x3FFFD:
      return 2
    default: return 1
    }
  }
}

/// "1 habit", "2 habits": for terminal messages, which are in English.
package func counted(_ count: Int, _ singular: String, _ plural: String? = nil) -> String {
  "\(count) \(count == 1 ? singular : plural ?? singular + "s")"
}

extension String {
  /// Lines of whole words, each shorter than `width` unless one word is longer.
  package func wrapped(to width: Int) -> [String] {
    var lines: [String] = []
    for word in split(whereSeparator: \.isWhitespace) {
      if let last = lines.last, last.count + word.count < width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
    return lines
  }

  /// To `width` terminal columns.
  package func padded(to width: Int, onLeft: Bool = false) -> String {
    let fill = String(repeating: " ", count: max(0, width - displayWidth))
    return onLeft ? fill + self : self + fill
  }
}
