import CYaml
import Diagnostics

extension Node {
  /// - Parameter range: The bytes that hold the YAML, when it is only a part of the file.
  package init(yaml source: SourceText, range: Range<Int>? = nil) throws {
    let span: Range<Int> = range ?? source.bytes.indices
    self = try source.bytes[span].withUnsafeBufferPointer { input in
      guard let start = input.baseAddress, !input.isEmpty else {
        return Node(content: .null, spelling: "", source: source, offset: span.lowerBound)
      }
      let reader = YAMLReader(source: source, span: span, input: start)
      return try reader.document()
    }
  }
}

private final class YAMLReader {
  private struct Event {
    let type: yaml_event_type_t
    let offset: Int
    var text: String = ""
    var isPlain: Bool = false
    var anchor: String?
  }

  /// Aliases can multiply a small file, so what they stand for is counted: 1 for a value, and 1 for every 16 bytes of text.
  private static let maximumSize: Int = 500_000

  private let parser: UnsafeMutablePointer<yaml_parser_t> = .allocate(capacity: 1)
  private let source: SourceText
  private let span: Range<Int>
  private var anchors: [String: (node: Node, size: Int, height: Int)] = [:]
  private var size: Int = 0
  /// The greatest depth reached within the value that is being read.
  private var deepest: Int = 0
  private var cursor: (character: Int, offset: Int)

  init(source: SourceText, span: Range<Int>, input: UnsafePointer<UInt8>) {
    self.source = source
    self.span = span
    cursor = (0, span.lowerBound)
    yaml_parser_initialize(parser)
    yaml_parser_set_input_string(parser, input, span.count)
  }

  deinit {
    yaml_parser_delete(parser)
    parser.deallocate()
  }

  func document() throws -> Node {
    var root = Node(content: .null, spelling: "", source: source, offset: span.lowerBound)
    while case let event = try next(), event.type != YAML_STREAM_END_EVENT {
      guard event.type == YAML_DOCUMENT_START_EVENT else { continue }
      let found: Node = try node(from: try next(), depth: 0)
      guard root.isNull || found.isNull else {
        throw failure("a second YAML document starts here", at: event.offset, hint: "remove the '---' line")
      }
      if root.isNull { root = found }
    }
    return root
  }

  private func node(from event: Event, depth: Int) throws -> Node {
    let sizeBefore = size
    let deepestBefore = deepest
    deepest = depth
    defer { deepest = max(deepest, deepestBefore) }
    try count(1 + event.text.utf8.count / 16, depth: depth, at: event.offset)
    let content: Node.Content
    switch event.type {
    case YAML_ALIAS_EVENT:
      guard let target = anchors[event.text] else {
        throw failure(
          "there is no anchor \(event.text.quoted)", at: event.offset, hint: "put text that starts with * in quotes")
      }
      try count(target.size, depth: depth + target.height, at: event.offset)
      return target.node
    case YAML_SEQUENCE_START_EVENT:
      var items: [Node] = []
      while case let item = try next(), item.type != YAML_SEQUENCE_END_EVENT {
        items.append(try node(from: item, depth: depth + 1))
      }
      content = .list(items)
    case YAML_MAPPING_START_EVENT: content = .map(try fields(depth: depth + 1))
    default: content = event.isPlain ? YAMLReader.scalar(event.text) : .string
    }
    let result = Node(content: content, spelling: event.text, source: source, offset: event.offset)
    if let anchor = event.anchor { anchors[anchor] = (result, size - sizeBefore, deepest - depth) }
    return result
  }

  private func count(_ amount: Int, depth: Int, at offset: Int) throws {
    size += amount
    deepest = max(deepest, depth)
    guard size > YAMLReader.maximumSize || depth > Node.maximumDepth else { return }
    throw failure(
      "the YAML is too large or nested too deeply", at: offset, hint: "an alias counts as all that it stands for")
  }

  private func fields(depth: Int) throws -> [Node.Field] {
    var fields: [Node.Field] = []
    var inherited: [Node.Field] = []
    var keys: Set<String> = []
    while case let key = try next(), key.type != YAML_MAPPING_END_EVENT {
      guard key.type == YAML_SCALAR_EVENT else {
        throw failure("a key must be plain text", at: key.offset, hint: "put a value that starts with {{ in quotes")
      }
      try count(key.text.utf8.count / 16, depth: depth, at: key.offset)
      let value: Node = try node(from: try next(), depth: depth)
      if key.isPlain, key.text == "<<" {
        inherited += try (value.items ?? [value]).flatMap { try $0.map() }
      } else if keys.insert(key.text).inserted {
        fields.append(Node.Field(key: key.text, value: value, keyOffset: key.offset))
      } else {
        throw failure("\(key.text.quoted) is given twice", at: key.offset, hint: "join the two into one")
      }
    }
    return inherited.filter { keys.insert($0.key).inserted } + fields
  }

  private static func scalar(_ text: String) -> Node.Content {
    switch text {
    case "", "~", "null", "Null", "NULL": .null
    case "true", "True", "TRUE": .bool(true)
    case "false", "False", "FALSE": .bool(false)
    default: Node.decimal(text).map(Node.Content.number) ?? .string
    }
  }

  private func next() throws -> Event {
    var raw = yaml_event_t()
    guard yaml_parser_parse(parser, &raw) == 1 else { throw syntaxError() }
    defer { yaml_event_delete(&raw) }
    var event = Event(type: raw.type, offset: offset(ofCharacter: raw.start_mark.index))
    switch raw.type {
    case YAML_SCALAR_EVENT:
      event.text = String(
        decoding: UnsafeBufferPointer(start: raw.data.scalar.value, count: raw.data.scalar.length), as: UTF8.self)
      event.isPlain = raw.data.scalar.style == YAML_PLAIN_SCALAR_STYLE
      event.anchor = raw.data.scalar.anchor.map { String(cString: $0) }
    case YAML_ALIAS_EVENT: event.text = String(cString: raw.data.alias.anchor)
    case YAML_SEQUENCE_START_EVENT: event.anchor = raw.data.sequence_start.anchor.map { String(cString: $0) }
    case YAML_MAPPING_START_EVENT: event.anchor = raw.data.mapping_start.anchor.map { String(cString: $0) }
    default: break
    }
    return event
  }

  private func syntaxError() -> Diagnostic {
    let problem: String = parser.pointee.problem.map { String(cString: $0) } ?? "it cannot be read"
    let position: Int =
      parser.pointee.error == YAML_READER_ERROR
      ? span.lowerBound + parser.pointee.problem_offset : offset(ofCharacter: parser.pointee.problem_mark.index)
    // A no-break space, as pasted from a web page, joins a key to its value, and the parser stumbles only further on.
    if let colon = source.bytes[span].firstRange(of: ":\u{A0}".utf8)?.lowerBound, colon < position {
      return failure(
        "this is not valid YAML: a no-break space follows the colon", at: colon + 1,
        hint: "type an ordinary space there")
    }
    let isTab: Bool = position < source.bytes.count && source.bytes[position] == 0x09
    let hint: String =
      isTab
      ? "indent with spaces, not tabs" : "check the indentation and brackets, and put text with : # { or [ in quotes"
    return failure("this is not valid YAML: \(problem)", at: position, hint: hint)
  }

  /// libyaml counts characters, and mostly forwards.
  private func offset(ofCharacter character: Int) -> Int {
    if character < cursor.character { cursor = (0, span.lowerBound) }
    while cursor.character < character, cursor.offset < span.upperBound {
      repeat { cursor.offset += 1 } while cursor.offset < span.upperBound && source.bytes[cursor.offset] & 0xC0 == 0x80
      cursor.character += 1
    }
    return cursor.offset
  }

  private func failure(_ message: String, at offset: Int, hint: String? = nil) -> Diagnostic {
    Diagnostic(message, at: source.place(at: offset), hint: hint)
  }
}
