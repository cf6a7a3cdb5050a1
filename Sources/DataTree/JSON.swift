/// A JSON document to write, with its keys in the order given.
package enum JSON: Sendable, ExpressibleByDictionaryLiteral {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case list([JSON])
  case map([(key: String, value: JSON)])

  package init(dictionaryLiteral elements: (String, any JSONConvertible)...) {
    self = .map(elements.map { ($0.0, $0.1.json) })
  }

  /// Without the keys whose value is null.
  package var compacted: JSON {
    guard case .map(let fields) = self else { return self }
    return .map(fields.filter { if case .null = $0.value { false } else { true } })
  }

  /// The fields of both maps.
  package func adding(_ other: JSON) -> JSON {
    guard case .map(let first) = self, case .map(let second) = other else { return self }
    return .map(first + second)
  }

  /// Indented, with a final newline.
  package var text: String {
    var text: String = ""
    write(to: &text, indent: "\n")
    return text + "\n"
  }

  private func write(to text: inout String, indent: String) {
    let inner: String = indent + "  "
    switch self {
    case .null: text += "null"
    case .bool(let value): text += value.description
    case .number(let value): text += Int(exactly: value)?.description ?? (value.isFinite ? value.description : "null")
    case .string(let value): JSON.write(value, to: &text)
    case .list(let items):
      text += "["
      for (position, item) in items.enumerated() {
        text += position == 0 ? inner : "," + inner
        item.write(to: &text, indent: inner)
      }
      text += items.isEmpty ? "]" : indent + "]"
    case .map(let fields):
      text += "{"
      for (position, field) in fields.enumerated() {
        text += position == 0 ? inner : "," + inner
        JSON.write(field.key, to: &text)
        text += ": "
        field.value.write(to: &text, indent: inner)
      }
      text += fields.isEmpty ? "}" : indent + "}"
    }
  }

  private static func write(_ string: String, to text: inout String) {
    text += "\""
    for scalar in string.unicodeScalars {
      switch scalar.value {
      case 0x22, 0x5C: text += "\\" + String(scalar)
      case 0x0A: text += "\\n"
      case 0..<0x20, 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069:
        text += "\\u" + String(scalar.value | 0x10000, radix: 16).dropFirst()
      default: text.unicodeScalars.append(scalar)
      }
    }
    text += "\""
  }
}

package protocol JSONConvertible {
  var json: JSON { get }
}

extension JSON: JSONConvertible {
  package var json: JSON { self }
}

extension Bool: JSONConvertible {
  package var json: JSON { .bool(self) }
}

extension Int: JSONConvertible {
  package var json: JSON { .number(Double(self)) }
}

extension Double: JSONConvertible {
  package var json: JSON { .number(self) }
}

extension String: JSONConvertible {
  package var json: JSON { .string(self) }
}

extension Array: JSONConvertible where Element: JSONConvertible {
  package var json: JSON { .list(map(\.json)) }
}

extension Optional: JSONConvertible where Wrapped: JSONConvertible {
  package var json: JSON { self?.json ?? .null }
}
