import Markup

/// Turns a template's Markdown into HTML without letting the parser see any data.
///
/// Data and ready markup are replaced by placeholders of letters and digits, which survive table cells, links and code
/// spans, and are put back afterwards.
package struct Markdown {
  private static let marker: StaticString = "hpqz"
  private static let blockTags: [StaticString] = [
    "<div", "<figure", "<section", "<article", "<header", "<footer", "<nav", "<aside", "<details", "<table", "<ul",
    "<ol",
    "<dl", "<p>", "<p ", "<pre", "<h1", "<h2", "<h3", "<h4", "<blockquote",
  ]

  private let pieces: [Draft.Piece]
  private var result: HTML = HTML()
  private var anchors: [String: Int] = [:]

  package static func html(from draft: Draft) -> HTML {
    var markdown = Markdown(pieces: draft.pieces)
    markdown.substitute(in: CommonMark.html(from: markdown.withPlaceholders()))
    return markdown.result
  }

  /// For data that a template asks to have read as Markdown, such as a note.
  package static func html(fromUntrusted text: String) -> HTML {
    HTML(trusted: CommonMark.html(from: Array(text.utf8), isTrusted: false))
  }

  private init(pieces: [Draft.Piece]) { self.pieces = pieces }

  private func withPlaceholders() -> [UInt8] {
    var text = HTML()
    for (index, piece) in pieces.enumerated() {
      if case .source(let bytes) = piece {
        text.append(trusted: bytes)
        continue
      }
      // A comment is a block of its own, so a chart is not wrapped in a paragraph.
      var isBlock: Bool = false
      if case .html(let html) = piece {
        let start: Int = html.bytes.firstIndex { !$0.isSpace } ?? 0
        isBlock = Markdown.blockTags.contains { html.bytes.has($0, at: start) }
      }
      if isBlock { text.append(literal: "<!--") }
      text.append(literal: Markdown.marker)
      text.append(index)
      text.append(literal: isBlock ? "z-->" : "z")
    }
    return text.bytes
  }

  /// The piece whose placeholder starts at `index`, and where the placeholder ends.
  private func placeholder(in html: [UInt8], at index: Int) -> (piece: Draft.Piece, end: Int)? {
    let isBlock: Bool = html.has("<!--", at: index)
    let start: Int = index + (isBlock ? 4 : 0)
    guard html.has(Markdown.marker, at: start) else { return nil }
    let digits: ArraySlice<UInt8> = html[(start + Markdown.marker.utf8CodeUnitCount)...].prefix(9).prefix(
      while: \.isDigit)
    let number: Int = digits.reduce(0) { $0 * 10 + Int($1 - 48) }
    guard !digits.isEmpty, number < pieces.count, html.has(isBlock ? "z-->" : "z", at: digits.endIndex) else {
      return nil
    }
    return (pieces[number], digits.endIndex + (isBlock ? 4 : 1))
  }

  private mutating func substitute(in html: [UInt8]) {
    var copied: Int = 0
    var index: Int = 0
    while index < html.count {
      guard html[index] == UInt8(ascii: "h") || html[index] == UInt8(ascii: "<") else {
        index += 1
        continue
      }
      if let (piece, end) = placeholder(in: html, at: index) {
        result.append(trusted: html[copied..<index])
        if case .text(let text) = piece { result.append(data: text) }
        if case .html(let markup) = piece { result += markup }
        copied = end
        index = end
      } else if html.has("<h", at: index), html.has(">", at: index + 3), html[index + 2].isDigit,
        let anchor = anchor(in: html, from: index + 4)
      {
        result.append(trusted: html[copied..<index + 3])
        result += " id=\"\(anchor)\""
        copied = index + 3
        index = index + 3
      } else if html.has("<input type=\"checkbox\"", at: index) {
        // A task list's box has no label, and its item's text says what it is.
        result.append(trusted: html[copied..<index + 6])
        result += " aria-label=\"\(plainText(in: html, from: index, until: "\n").trimmedForLabel)\""
        copied = index + 6
        index = index + 6
      } else {
        index += 1
      }
    }
    result.append(trusted: html[copied...])
  }

  /// GitHub's rule: lower case, without punctuation, with a number after a repeat.
  private mutating func anchor(in html: [UInt8], from start: Int) -> String? {
    let text: String = plainText(in: html, from: start, until: "</h").lowercased().trimmedForLabel
    let name = String(
      text.filter { $0.isLetter || $0.isNumber || " -_".contains($0) }.map { $0 == " " ? "-" : $0 })
    guard !name.isEmpty else { return nil }
    let repeats: Int = anchors[name, default: 0]
    anchors[name] = repeats + 1
    return repeats == 0 ? name : "\(name)-\(repeats)"
  }

  /// Without tags and entities.
  private func plainText(in html: [UInt8], from start: Int, until closer: StaticString) -> String {
    let end: Int = html.offset(of: closer, from: start) ?? html.count
    var text: [UInt8] = []
    var index: Int = start
    while index < end {
      if let (piece, next) = placeholder(in: html, at: index) {
        if case .text(let data) = piece { text += data.utf8 }
        index = next
      } else if html[index] == UInt8(ascii: "<") || html[index] == UInt8(ascii: "&") {
        index = (html.offset(of: html[index] == UInt8(ascii: "<") ? ">" : ";", from: index) ?? index) + 1
      } else {
        text.append(html[index])
        index += 1
      }
    }
    return String(decoding: text, as: UTF8.self)
  }
}

extension String {
  fileprivate var trimmedForLabel: String { split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}
