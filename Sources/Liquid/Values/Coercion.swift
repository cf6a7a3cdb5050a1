import Diagnostics

extension Value {
  /// What arithmetic sees: a number, the number that a string starts with, or 0.
  var numeric: Value {
    if number != nil { return self }
    guard let text = string?.trimmed else { return .int(0) }
    if text.contains("."), text.utf8.allSatisfy({ $0.isDigit || "-.".utf8.contains($0) }), let value = Double(text) {
      return .float(value)
    }
    let sign: Substring = text.prefix(text.hasPrefix("-") ? 1 : 0)
    return .int(Int(sign + text.dropFirst(sign.count).prefix(while: \.isNumber)) ?? 0)
  }

  /// For counts and positions, where anything but a whole number is a mistake.
  package func integer() throws -> Int {
    if case .int(let value) = self { return value }
    guard let value = string.flatMap({ Int($0.trimmed) }) else {
      throw Diagnostic("expected a whole number, found \(string?.quoted ?? (number == nil ? noun : text))")
    }
    return value
  }

  /// Like `integer()`, but a fraction is cut off.
  func truncated() throws -> Int {
    guard case .float(let value) = self else { return try integer() }
    guard let whole = Int(exactly: value.rounded(.towardZero)) else {
      throw Diagnostic("the number \(value) is too large")
    }
    return whole
  }

  /// What a loop runs over.
  func elements() throws -> [Value] {
    switch self {
    case .list(let items): return items
    case .range(let first, let last):
      guard size ?? 0 <= Limits.listLength else {
        throw LimitReached("a range can hold at most \(Limits.listLength) numbers")
      }
      return last < first ? [] : (first...last).map(Value.int)
    case .object(let map as Map): return map.pairs
    case .string, .draft: return isEmpty ? [] : [self]
    default: return []
    }
  }

  /// What a list filter works on: nested lists are flattened, and a single value is a list of one.
  package func flattened() throws -> [Value] {
    switch self {
    case .list(let items): try items.flatMap { item in if case .list = item { try item.flattened() } else { [item] } }
    case .range: try elements()
    case .null: []
    default: [self]
    }
  }
}
