import Diagnostics

extension Node {
  /// An absent or null value is an error.
  package func required(_ key: String) throws -> Node {
    _ = try map()
    guard let value = self[key] else {
      throw error("'\(key)' is missing here", hint: "add it, or export the file again")
    }
    return value
  }

  /// Any scalar, as it was written.
  package func string() throws -> String {
    guard let text else { throw mismatch("text") }
    return text
  }

  /// Also accepts a number in quotes.
  package func number() throws -> Double {
    if case .number(let number) = content { return number }
    guard let number = text.flatMap({ Node.decimal($0.trimmed) }) else {
      throw mismatch("a number", hint: "write digits, with a point for decimals: 1.5")
    }
    return number
  }

  package func integer(in range: ClosedRange<Int> = -(1 << 53)...(1 << 53)) throws -> Int {
    guard let integer = Int(exactly: try number()) else { throw mismatch("a whole number") }
    guard range.contains(integer) else { throw mismatch("a number from \(range.lowerBound) to \(range.upperBound)") }
    return integer
  }

  /// Also accepts yes, no, on, off, 1 and 0.
  package func bool() throws -> Bool {
    switch text?.lowercased() {
    case "true", "yes", "on", "1": true
    case "false", "no", "off", "0": false
    default: throw mismatch("true or false")
    }
  }

  package func list() throws -> [Node] {
    guard let items else { throw mismatch("a list") }
    return items
  }

  /// Null counts as empty, as an empty YAML section is.
  package func map() throws -> [Field] {
    guard let fields = isNull ? [] : fields else { throw mismatch("keys with values") }
    return fields
  }

  /// Converts the text, placing any error at this value.
  package func parsed<Value>(_ parse: (String) throws -> Value) throws -> Value {
    try locating(at: place) { try parse(try string()) }
  }

  /// Calls `read` for each field that has a value, with its key in lower case with underscores.
  /// Unknown keys and bad values are all reported together.
  /// - Parameter neverEmpty: Keys for which no value is more likely a slip than a choice.
  package func readFields(
    _ keys: [String], noun: String, neverEmpty: [String] = [], _ read: (String, Node) throws -> Void
  ) throws {
    var errors = DiagnosticList()
    for field in try map() {
      let key = String(field.key.lowercased().map { $0 == "-" || $0 == " " ? "_" : $0 })
      if !keys.contains(key) {
        let hint: String? = Suggestion.hint(for: key, among: keys)
        errors.add(Diagnostic("there is no \(noun) \(field.key.quoted)", at: field.place, hint: hint))
      } else if field.value.isNull, neverEmpty.contains(key) {
        errors.add(
          Diagnostic(
            "'\(key)' has no value", at: field.place, hint: "give it one; a value that starts with # needs quotes"))
      } else if !field.value.isNull {
        errors.attempt { try locating(at: field.value.place) { try read(key, field.value) } }
      }
    }
    try errors.throwIfAny()
  }

  /// Like `readFields(_:noun:neverEmpty:_:)`, with the cases of an enum as the keys.
  package func readFields<Key: CaseIterable & RawRepresentable<String>>(
    noun: String, neverEmpty: [Key] = [], _ read: (Key, Node) throws -> Void
  ) throws {
    try readFields(Key.allCases.map(\.rawValue), noun: noun, neverEmpty: neverEmpty.map(\.rawValue)) { name, value in
      try read(Key(named: name, noun: noun), value)
    }
  }

  /// The fields that have a value. An unknown key is an error.
  package func keyedFields<Key: CaseIterable & RawRepresentable<String>>(noun: String) throws -> [Key: Node] {
    var values: [Key: Node] = [:]
    try readFields(noun: noun) { values[$0] = $1 }
    return values
  }

  /// The case of an enum that the text names.
  package func choice<Choice: CaseIterable & RawRepresentable<String>>(noun: String) throws -> Choice {
    try parsed { try Choice(named: $0, noun: noun) }
  }

  /// A list of texts, or a single one.
  package func strings() throws -> [String] { try (items ?? [self]).map { try $0.string() } }

  /// Unlike `Double.init`, refuses hex, "nan" and "inf".
  static func decimal(_ text: String) -> Double? {
    guard text.utf8.allSatisfy({ (48...57).contains($0) || "+-.eE".utf8.contains($0) }) else { return nil }
    return Double(text).flatMap { $0.isFinite ? $0 : nil }
  }

  private func mismatch(_ expected: String, hint: String? = nil) -> Diagnostic {
    let found: String = text?.quoted ?? (isNull ? "nothing" : items == nil ? "keys with values" : "a list")
    return error("expected \(expected), found \(found)", hint: hint)
  }
}
