import Markup

/// Anything that a template can hold.
package enum Value: Sendable {
  case null
  case bool(Bool)
  case int(Int)
  case float(Double)
  case string(String)
  case list([Value])
  case range(Int, Int)
  case object(any Object)
  /// Markup or a capture. It is printed without a second escaping, and is a string to everything else.
  case draft(Draft)
  case blank
  case empty

  package static func html(_ html: HTML) -> Value { .draft(Draft([.html(html)])) }

  package var isTruthy: Bool {
    switch self {
    case .null, .bool(false): false
    default: true
    }
  }

  package var isNull: Bool { if case .null = self { true } else { false } }

  /// As it prints.
  package var text: String {
    switch self {
    case .null, .blank, .empty: ""
    case .bool(let value): value.description
    case .int(let value): value.description
    case .float(let value): value.description
    case .string(let value): value
    case .list(let items): items.map(\.text).joined()
    case .range(let first, let last): "\(first)..\(last)"
    case .object(let object): object.text
    case .draft(let draft): draft.plainText
    }
  }

  /// Nil unless it is a string.
  package var string: String? {
    switch self {
    case .string, .draft: text
    default: nil
    }
  }

  /// Nil unless it is a number.
  package var number: Double? {
    switch self {
    case .int(let value): Double(value)
    case .float(let value): value
    default: nil
    }
  }

  package var object: (any Object)? { if case .object(let object) = self { object } else { nil } }

  /// For errors: "a list".
  package var noun: String {
    switch self {
    case .null, .blank, .empty: "nothing"
    case .bool: "true or false"
    case .int, .float: "a number"
    case .string, .draft: "text"
    case .list, .range: "a list"
    case .object(let object): object.noun
    }
  }

  var size: Int? {
    switch self {
    case .string, .draft: text.unicodeScalars.count
    case .list(let items): items.count
    case .range(let first, let last): last < first ? 0 : Int(min(Double(last) - Double(first) + 1, 1e18))
    case .object(let object): object.keys.count
    default: nil
    }
  }

  /// Nil when there is no such property.
  package func property(_ key: String) -> Value? {
    if case .object(let object) = self, let value = object[key] { return value }
    switch (self, key) {
    case (_, "size"): return size.map(Value.int)
    case (.list(let items), "first"): return items.first ?? .null
    case (.list(let items), "last"): return items.last ?? .null
    case (.range(let first, _), "first"): return .int(first)
    case (.range(_, let last), "last"): return .int(last)
    case (.object(let map as Map), "first"): return map.pairs.first ?? .null
    default: return nil
    }
  }
}

package protocol ValueConvertible {
  var value: Value { get }
}

extension Value: ValueConvertible {
  package var value: Value { self }
}

extension Bool: ValueConvertible {
  package var value: Value { .bool(self) }
}

extension Int: ValueConvertible {
  package var value: Value { .int(self) }
}

extension Double: ValueConvertible {
  /// A whole amount becomes an integer, so that 20 pages do not print as 20.0.
  package var value: Value { Int(exactly: self).map(Value.int) ?? .float(self) }
}

extension String: ValueConvertible {
  package var value: Value { .string(self) }
}

extension HTML: ValueConvertible {
  package var value: Value { .html(self) }
}

extension Array: ValueConvertible where Element: ValueConvertible {
  package var value: Value { .list(map(\.value)) }
}

extension Optional: ValueConvertible where Wrapped: ValueConvertible {
  package var value: Value { self?.value ?? .null }
}
