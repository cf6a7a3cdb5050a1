import Diagnostics

extension Node {
  package init(json source: SourceText) throws {
    var reader = JSONReader(source: source, bytes: source.bytes)
    self = try reader.value(depth: 0)
    guard reader.peek() == nil else { throw reader.unexpected("the end of the file") }
  }
}

/// Foundation's readers lose both key order and positions, which templates and error messages need.
private struct JSONReader {
  /// Each takes about a hundred bytes, however short it is in the file.
  static let maximumValues: Int = 7_000_000

  let source: SourceText
  let bytes: [UInt8]
  var index: Int = 0
  var valueCount: Int = 0

  mutating func value(depth: Int) throws -> Node {
    let lead: UInt8? = peek()
    let start: Int = index
    guard depth <= Node.maximumDepth else {
      throw Diagnostic("the JSON is nested more than \(Node.maximumDepth) levels deep", at: source.place(at: start))
    }
    valueCount += 1
    guard valueCount <= JSONReader.maximumValues else {
      throw Diagnostic(
        "the JSON holds more than \(JSONReader.maximumValues) values, which is the limit", at: Place(file: source.name),
        hint: "check that it is the right file, or split it into several sources")
    }
    func node(_ content: Node.Content, _ spelling: String = "") -> Node {
      Node(content: content, spelling: spelling, source: source, offset: start)
    }
    switch lead {
    case UInt8(ascii: "{"): return node(.map(try elements(until: "}") { try $0.field(depth: depth + 1) }))
    case UInt8(ascii: "["): return node(.list(try elements(until: "]") { try $0.value(depth: depth + 1) }))
    case UInt8(ascii: "\""): return node(.string, try string())
    default:
      while index < bytes.count, bytes[index] > 0x20, !",]}".utf8.contains(bytes[index]) { index += 1 }
      let word: String = source.text(start..<index)
      if word == "null" { return node(.null) }
      if word == "true" || word == "false" { return node(.bool(word == "true"), word) }
      if let number = Node.decimal(word) { return node(.number(number), word) }
      if index < bytes.count { index = start }
      throw unexpected("a value")
    }
  }

  mutating func peek() -> UInt8? {
    while index < bytes.count, bytes[index] == 0x20 || (9...13).contains(bytes[index]) { index += 1 }
    return index < bytes.count ? bytes[index] : nil
  }

  func unexpected(_ expected: String) -> Diagnostic {
    guard index < bytes.count else {
      return Diagnostic("the JSON is cut off", at: source.place(at: index), hint: "export or copy the file again")
    }
    return Diagnostic(
      "the JSON is damaged: expected \(expected)", at: source.place(at: index),
      hint: "correct it, or export the file again")
  }

  private mutating func accept(_ symbol: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: symbol) else { return false }
    index += 1
    return true
  }

  /// Allows a comma after the last element, which editing by hand often leaves.
  private mutating func elements<Element>(until close: Unicode.Scalar, _ read: (inout JSONReader) throws -> Element)
    throws -> [Element]
  {
    index += 1
    var elements: [Element] = []
    while !accept(close) {
      elements.append(try read(&self))
      guard accept(",") || peek() == UInt8(ascii: close) else { throw unexpected("',' or '\(close)'") }
    }
    return elements
  }

  private mutating func field(depth: Int) throws -> Node.Field {
    guard peek() == UInt8(ascii: "\"") else { throw unexpected("a key in double quotes") }
    let offset: Int = index
    let key: String = try string()
    guard accept(":") else { throw unexpected("':'") }
    return Node.Field(key: key, value: try value(depth: depth), keyOffset: offset)
  }

  private mutating func string() throws -> String {
    index += 1
    var text: String = ""
    while true {
      let start: Int = index
      while index < bytes.count, bytes[index] != UInt8(ascii: "\""), bytes[index] != UInt8(ascii: "\\") { index += 1 }
      guard index < bytes.count else { throw unexpected("a closing quote") }
      text += source.text(start..<index)
      if accept("\"") { return text }
      text += try escape()
    }
  }

  private mutating func escape() throws -> String {
    var units: [UInt16] = []
    while bytes[index...].starts(with: "\\u".utf8) {
      let end: Int = min(index + 6, bytes.count)
      let unit = UInt16(source.text(index + 2..<end), radix: 16)
      index = end
      guard let unit else { throw unexpected("four hex digits after \\u") }
      units.append(unit)
    }
    if !units.isEmpty { return String(decoding: units, as: UTF16.self) }
    index += 1
    guard index < bytes.count, let text = JSONReader.escapes[Unicode.Scalar(bytes[index])] else {
      throw unexpected("an escape such as \\n")
    }
    index += 1
    return text
  }

  private static let escapes: [Unicode.Scalar: String] = [
    "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
  ]
}
