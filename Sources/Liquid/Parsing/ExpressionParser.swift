import Diagnostics
import Markup

/// Reads what stands inside one output or tag.
struct ExpressionParser {
  private static let keywords: [String: Value] = [
    "nil": .null, "null": .null, "true": .bool(true), "false": .bool(false), "blank": .blank, "empty": .empty,
  ]

  private let source: SourceText
  private let filters: [String: Filter]
  private let end: Int
  private(set) var index: Int
  private var depth: Int = 0

  init(source: SourceText, range: Span, filters: [String: Filter]) {
    self.source = source
    self.filters = filters
    index = range.lowerBound
    end = range.upperBound
  }

  mutating func isAtEnd() -> Bool { peek() == nil }

  mutating func finish() throws {
    guard !isAtEnd() else { return }
    let isArithmetic: Bool = "+-*/".utf8.contains(source.bytes[index])
    let hasEquals: Bool = source.bytes[index..<end].contains(UInt8(ascii: "="))
    let hint: String? =
      isArithmetic
      ? "Liquid calculates with filters: a | plus: b"
      : hasEquals ? "compare with ==, and write arguments as name: value" : nil
    throw failure("this was not expected here", hint: hint)
  }

  mutating func accept(_ symbol: StaticString) -> Bool {
    guard peek() != nil, index + symbol.utf8CodeUnitCount <= end, source.bytes.has(symbol, at: index) else {
      return false
    }
    index += symbol.utf8CodeUnitCount
    return true
  }

  mutating func accept(word: String) -> Bool {
    var ahead: ExpressionParser = self
    guard ahead.word()?.text == word else { return false }
    self = ahead
    return true
  }

  mutating func expect(_ symbol: StaticString) throws {
    guard accept(symbol) else { throw failure("expected '\(symbol)'") }
  }

  /// - Parameter isAssigned: An assigned name may start with a digit or be in quotes, and cannot end in `?`.
  mutating func name(isAssigned: Bool = false) throws -> String {
    if isAssigned, let text = try quoted() { return text }
    guard let name = word(allowingDigit: isAssigned)?.text, !(isAssigned && name.hasSuffix("?")) else {
      throw failure("expected a name")
    }
    return name
  }

  mutating func value() throws -> Expression {
    try descend()
    defer { depth -= 1 }
    if let text = try quoted() { return .literal(.string(text)) }
    if let number = number() { return .literal(number) }
    if accept("(") {
      let first: Expression = try value()
      try expect("..")
      let last: Expression = try value()
      try expect(")")
      return .range(first, last)
    }
    var keys: [Expression.Key] = []
    if peek() != UInt8(ascii: "[") {
      guard let (name, span) = word() else { throw failure("expected a name, a number or text in quotes") }
      if let literal = ExpressionParser.keywords[name], peek() != UInt8(ascii: "[") { return .literal(literal) }
      keys.append(.name(name, span))
    }
    while true {
      if accept("[") {
        keys.append(.computed(try value()))
        try expect("]")
      } else if !source.bytes.has("..", at: index), accept(".") {
        guard let (name, span) = word() else {
          throw failure("expected a property's name", hint: "write a position as list[0]")
        }
        keys.append(.name(name, span))
      } else {
        return .path(keys)
      }
    }
  }

  mutating func filtered() throws -> Expression {
    let input: Expression = try value()
    var calls: [FilterCall] = []
    while accept("|") {
      guard let (name, span) = word() else { throw failure("expected a filter's name") }
      guard let filter = filters[name] else {
        let close: String? = Suggestion.closest(to: name, among: filters.keys)
        throw failure("there is no filter \(name.quoted)", at: span, hint: close.map { "did you mean '\($0)'?" })
      }
      let list: ArgumentList = accept(":") ? try arguments() : ArgumentList()
      guard filter.arity.contains(list.values.count) else {
        let fewest: Int = filter.arity.lowerBound
        let most: Int = filter.arity.upperBound
        throw failure(
          "'\(name)' takes \(fewest == most ? "" : "\(fewest) to ")\(counted(most, "argument")), not \(list.values.count)",
          at: span)
      }
      calls.append(FilterCall(name: name, filter: filter, arguments: list, span: span))
    }
    return calls.isEmpty ? input : .filtered(input, calls)
  }

  /// Values and `name: value` pairs. The comma before a pair may be left out.
  mutating func arguments() throws -> ArgumentList {
    var list = ArgumentList()
    var isSeparated: Bool = true
    while !isAtEnd(), peek() != UInt8(ascii: "|") {
      if let pair = try namedArgument() {
        list.named.append(pair)
      } else if isSeparated {
        list.values.append(try value())
      } else {
        break
      }
      isSeparated = accept(",")
    }
    return list
  }

  mutating func namedArgument() throws -> ArgumentList.Named? {
    var ahead: ExpressionParser = self
    guard let (name, span) = ahead.word(), ahead.accept(":") else { return nil }
    self = ahead
    _ = peek()
    let start: Int = index
    return ArgumentList.Named(name: name, value: try value(), nameSpan: span, valueSpan: start..<index)
  }

  /// `and` and `or` have one precedence, and group from the right.
  mutating func condition() throws -> Condition {
    try descend()
    defer { depth -= 1 }
    let left: Expression = try value()
    let first: Condition = try comparison().map { .comparison(left, $0, try value()) } ?? .truthy(left)
    if accept(word: "and") { return .and(first, try condition()) }
    if accept(word: "or") { return .or(first, try condition()) }
    return first
  }

  func failure(_ message: String, at span: Span? = nil, hint: String? = nil) -> Diagnostic {
    let culprit: Span = span ?? source.bytes[index..<end].prefix { !$0.isSpace }.indices
    return Diagnostic(message, at: source.place(at: culprit.lowerBound, length: culprit.count), hint: hint)
  }

  private mutating func comparison() -> Condition.Operator? {
    if accept("==") { return .equal }
    if accept("!=") || accept("<>") { return .unequal }
    if accept("<=") { return .atMost }
    if accept(">=") { return .atLeast }
    return accept("<") ? .less : accept(">") ? .greater : accept(word: "contains") ? .contains : nil
  }

  private mutating func descend() throws {
    depth += 1
    if depth > Limits.depth { throw failure("this is nested more than \(Limits.depth) levels deep") }
  }

  private mutating func peek() -> UInt8? {
    while index < end, source.bytes[index].isSpace { index += 1 }
    return index < end ? source.bytes[index] : nil
  }

  private mutating func word(allowingDigit: Bool = false) -> (text: String, span: Span)? {
    func isLetter(_ byte: UInt8) -> Bool { byte.isLetter || byte == UInt8(ascii: "_") || byte >= 0xC3 && byte != 0xE2 }
    guard let lead = peek(), isLetter(lead) || (allowingDigit && lead.isDigit) else { return nil }
    let start: Int = index
    index =
      source.bytes[start..<end].prefix { isLetter($0) || $0.isDigit || $0 >= 0x80 || $0 == UInt8(ascii: "-") }.endIndex
    if index < end, source.bytes[index] == UInt8(ascii: "?") { index += 1 }
    return (source.text(start..<index), start..<index)
  }

  private mutating func quoted() throws -> String? {
    guard let quote = peek(), quote == UInt8(ascii: "'") || quote == UInt8(ascii: "\"") else { return nil }
    guard let close = source.bytes[index + 1..<end].firstIndex(of: quote) else {
      throw failure("this quote is never closed")
    }
    defer { index = close + 1 }
    return source.text(index + 1..<close)
  }

  private mutating func number() -> Value? {
    func digitsEnd(from start: Int) -> Int { source.bytes[min(start, end)..<end].prefix(while: \.isDigit).endIndex }
    let start: Int = index + (peek() == UInt8(ascii: "-") ? 1 : 0)
    var stop: Int = digitsEnd(from: start)
    guard stop > start else { return nil }
    if source.bytes.has(".", at: stop), digitsEnd(from: stop + 1) > stop + 1 { stop = digitsEnd(from: stop + 1) }
    let text: String = source.text(index..<stop)
    index = stop
    return Int(text).map(Value.int) ?? Double(text).map(Value.float)
  }
}
