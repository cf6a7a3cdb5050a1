import Diagnostics

/// Tells how wide text will be: by estimate for pages, and from real fonts for PNGs.
package protocol TextMeasure: Sendable {
  func width(of text: String, _ font: Font) -> Double
}

/// Generous widths that need no fonts. Pages use them, since the reader's browser chooses the font.
package struct EstimatedText: TextMeasure {
  package init() {}

  package func width(of text: String, _ font: Font) -> Double {
    var ems = Double(text.displayWidth) * (font.isBold || font.family == .mono ? 0.61 : 0.57)
    for byte in text.utf8 where font.family != .mono {
      switch Unicode.Scalar(byte) {
      case "W", "M", "@", "%": ems += 0.42
      case "w", "m": ems += 0.3
      case "A"..."Z": ems += 0.18
      default: break
      }
    }
    return ems * font.size
  }
}

extension TextMeasure {
  /// On one line, cut with an ellipsis if it must be.
  package func clipped(_ text: String, _ font: Font, to limit: Double) -> String {
    let line: String = text.terminalSafe
    guard width(of: line, font) > limit else { return line }
    return String(line.prefix(fittingCount(of: line[...], font, limit: limit, suffix: "…"))).trimmed + "…"
  }

  /// The largest size, up to the font's own, at which the text fits on one line.
  package func shrunk(_ font: Font, toFit text: String, in limit: Double) -> Font {
    var result: Font = font
    result.size = min(font.size, (font.size * limit / max(1, width(of: text, font))).rounded(.down))
    // Widths do not shrink quite in step with the size.
    while result.size > 4, width(of: text, result) > limit { result.size -= 1 }
    return result
  }

  /// Shrinks and wraps the text until it fits a box, and cuts it only at the smallest size, by default half the font's.
  package func fitted(_ text: String, _ font: Font, width limit: Double, height: Double, smallest: Double? = nil) -> (
    lines: [String], font: Font
  ) {
    var font: Font = font
    let smallest = min(font.size, smallest ?? font.size / 2)
    while true {
      let room: Int = max(1, Int(height / (font.size * 1.2)))
      let lines: [String] = wrapped(text.terminalSafe.trimmed, font, limit: limit, maximumLines: room + 1)
      if lines.count <= room { return (lines, font) }
      if font.size <= smallest {
        return (lines.prefix(room - 1) + [clipped(lines[room - 1] + " " + lines[room], font, to: limit)], font)
      }
      font.size = max(smallest, (font.size * 0.9).rounded())
    }
  }

  /// In the font's own size, and cut where so many lines do not hold it.
  package func wrapped(_ text: String, _ font: Font, width: Double, lines: Int) -> [String] {
    fitted(text, font, width: width, height: (Double(lines) + 0.1) * font.size * 1.2, smallest: font.size).lines
  }

  private func wrapped(_ text: String, _ font: Font, limit: Double, maximumLines: Int) -> [String] {
    var lines: [String] = []
    var rest: Substring = text.prefix(400)
    while !rest.isEmpty, lines.count < maximumLines {
      var line: Substring = rest
      if width(of: String(rest), font) > limit {
        line = rest.prefix(max(1, fittingCount(of: rest, font, limit: limit, suffix: "")))
        if rest.dropFirst(line.count).first != " ", let space = line.lastIndex(of: " ") { line = line[..<space] }
      }
      lines.append(String(line))
      rest = rest[line.endIndex...].drop { $0 == " " }
    }
    return lines
  }

  private func fittingCount(of text: Substring, _ font: Font, limit: Double, suffix: String) -> Int {
    var low: Int = 0
    var high: Int = min(text.count, 400)
    while low < high {
      let middle: Int = (low + high + 1) / 2
      if width(of: text.prefix(middle) + suffix, font) <= limit { low = middle } else { high = middle - 1 }
    }
    return low
  }
}
