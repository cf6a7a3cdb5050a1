import Diagnostics
import Markup

struct Token {
  enum Kind: Equatable {
    case text, raw, output, lineEnd
    case tag(String)
  }

  let kind: Kind
  /// The text, or what stands between the delimiters after a tag's name.
  var content: Span
  /// What an error about the whole token points at.
  var span: Span
}

/// Splits a template into text, outputs and tags.
struct Lexer {
  private static let controlTags: Set<String> = [
    "if", "elsif", "else", "endif", "unless", "endunless", "case", "when", "endcase", "for", "endfor", "break",
    "continue",
    "assign", "capture", "endcapture", "comment", "endcomment", "#", "doc", "enddoc", "raw", "endraw", "liquid",
    "ifchanged", "endifchanged",
  ]

  private let source: SourceText
  private let bytes: [UInt8]
  private let range: Span
  private var index: Int
  private var found: [Token] = []
  private var trimsNextText: Bool = false

  init(source: SourceText, range: Span) {
    self.source = source
    self.range = range
    bytes = source.bytes
    index = range.lowerBound
  }

  /// The tokens alternate: text, perhaps empty, stands before and after every other token.
  mutating func tokens(droppingControlLines: Bool) throws -> [Token] {
    while let open = nextOpening(from: index) {
      addText(upTo: open)
      let isTag: Bool = bytes[open + 1] == UInt8(ascii: "%")
      guard let close = bytes.offset(of: isTag ? "%}" : "}}", from: open + 2), close < range.upperBound else {
        throw Diagnostic(
          "this is never closed", at: source.place(at: open, length: 2), hint: "end it with \(isTag ? "%}" : "}}")")
      }
      trimsNextText = close > open + 2 && bytes[close - 1] == UInt8(ascii: "-")
      let end: Int = close - (trimsNextText ? 1 : 0)
      let inner: Span = min(end, open + (bytes[open + 2] == UInt8(ascii: "-") ? 3 : 2))..<end
      let token: Token =
        isTag ? Lexer.tag(in: inner, of: source) : Token(kind: .output, content: inner, span: open..<close + 2)
      found.append(token)
      index = close + 2
      if case .tag(let name) = token.kind, name == "raw" || name == "doc" {
        try addVerbatim(until: "end" + name, opener: token)
      }
    }
    addText(upTo: range.upperBound)
    return droppingControlLines ? withoutControlLines() : found
  }

  /// The tags of a `liquid` block, one a line.
  static func lines(in range: Span, of source: SourceText) -> [Token] {
    source.bytes[range].split(separator: 0x0A).filter { !$0.allSatisfy(\.isSpace) }.map {
      tag(in: $0.indices, of: source)
    }
  }

  private static func tag(in range: Span, of source: SourceText) -> Token {
    let rest: ArraySlice<UInt8> = source.bytes[range].drop(while: \.isSpace)
    let name: ArraySlice<UInt8> =
      rest.first == UInt8(ascii: "#")
      ? rest.prefix(1) : rest.prefix { $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "_") }
    return Token(kind: .tag(source.text(name.indices)), content: name.endIndex..<range.upperBound, span: name.indices)
  }

  private func nextOpening(from start: Int) -> Int? {
    (start..<max(start, range.upperBound - 1)).first { position in
      bytes[position] == UInt8(ascii: "{")
        && (bytes[position + 1] == UInt8(ascii: "{") || bytes[position + 1] == UInt8(ascii: "%"))
    }
  }

  private mutating func addText(upTo end: Int) {
    var text: ArraySlice<UInt8> = bytes[index..<end]
    if trimsNextText { text = text.drop(while: \.isSpace) }
    if end < range.upperBound, bytes.has("-", at: end + 2) {
      while text.last?.isSpace == true { text.removeLast() }
    }
    found.append(Token(kind: .text, content: text.indices, span: text.indices))
  }

  private mutating func addVerbatim(until name: String, opener: Token) throws {
    var start: Int = index
    while let open = bytes.offset(of: "{%", from: start), let close = bytes.offset(of: "%}", from: open + 2),
      close < range.upperBound
    {
      let token: Token = Lexer.tag(in: min(close, open + (bytes.has("-", at: open + 2) ? 3 : 2))..<close, of: source)
      if token.kind == .tag(name) {
        found += [Token(kind: .raw, content: index..<open, span: index..<open), token]
        index = close + 2
        trimsNextText = bytes.has("-", at: close - 1)
        return
      }
      start = open + 2
    }
    throw Diagnostic(
      "this is never closed", at: source.place(at: opener.span.lowerBound, length: opener.span.count),
      hint: "add {% \(name) %}")
  }

  private func withoutControlLines() -> [Token] {
    var tokens: [Token] = found
    var lineEnds: [Int] = []
    var first: Int = 1
    func isIndent(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 || byte == 0x0D }
    func isControl(_ position: Int) -> Bool {
      if position < found.count, case .tag(let name) = found[position].kind {
        Lexer.controlTags.contains(name)
      } else {
        false
      }
    }
    while first < found.count {
      var last: Int = first
      while isControl(last), isControl(last + 2), bytes[found[last + 1].content].allSatisfy(isIndent) { last += 2 }
      defer { first = last + 2 }
      let isPartial: Bool = found[first].kind == .tag("render") || found[first].kind == .tag("include")
      guard isControl(first) || isPartial else { continue }
      let before: Span = found[first - 1].content
      let after: Span = found[last + 1].content
      let lineStart: Int = bytes[before].lastIndex { !isIndent($0) }.map { $0 + 1 } ?? before.lowerBound
      let startsLine: Bool = lineStart == range.lowerBound || bytes[lineStart - 1] == 0x0A
      guard startsLine, let lineEnd = bytes[after].firstIndex(where: { !isIndent($0) }), bytes[lineEnd] == 0x0A else {
        continue
      }
      tokens[last + 1].content = lineEnd + 1..<after.upperBound
      if isPartial {
        lineEnds.append(last + 1)
      } else {
        tokens[first - 1].content = min(lineStart, tokens[first - 1].content.lowerBound)..<lineStart
        for gap in stride(from: first + 1, to: last, by: 2) { tokens[gap].content = 0..<0 }
      }
    }
    for position in lineEnds.reversed() {
      tokens.insert(Token(kind: .lineEnd, content: 0..<0, span: found[position].span), at: position)
    }
    return tokens
  }
}
