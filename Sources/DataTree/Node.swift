import Diagnostics

/// A value read from JSON or YAML. It keeps its key order and its place, so that errors can point at it.
package struct Node: Sendable {
  package enum Content: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string
    case list([Node])
    case map([Field])
  }

  package struct Field: Sendable {
    package let key: String
    package let value: Node
    let keyOffset: Int

    package var place: Place { value.source.place(at: keyOffset, length: key.utf8.count) }
  }

  /// Deeper documents are refused, which keeps recursion off the end of the stack.
  package static let maximumDepth: Int = 64

  package let content: Content
  /// A scalar as it was written, so that a habit named `2026` or `No` keeps its name.
  let spelling: String
  let source: SourceText
  let offset: Int

  package var place: Place { source.place(at: offset, length: spelling.utf8.count) }

  package var isNull: Bool { if case .null = content { true } else { false } }
  package var items: [Node]? { if case .list(let items) = content { items } else { nil } }
  package var fields: [Field]? { if case .map(let fields) = content { fields } else { nil } }

  /// Any scalar but null, as written.
  package var text: String? {
    switch content {
    case .bool, .number, .string: spelling
    case .null, .list, .map: nil
    }
  }

  /// Nil when the key is absent or its value is null.
  package subscript(key: String) -> Node? {
    guard case .map(let fields) = content, let field = fields.last(where: { $0.key == key }) else { return nil }
    return field.value.isNull ? nil : field.value
  }

  /// An error that points at this value.
  package func error(_ message: String, hint: String? = nil) -> Diagnostic {
    Diagnostic(message, at: place, hint: hint)
  }
}

extension Node: JSONConvertible {
  package var json: JSON {
    switch content {
    case .null: .null
    case .bool(let flag): .bool(flag)
    case .number(let number): .number(number)
    case .string: .string(spelling)
    case .list(let items): items.json
    case .map(let fields): .map(fields.map { ($0.key, $0.value.json) })
    }
  }
}
