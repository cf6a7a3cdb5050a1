import DataTree

extension Value {
  /// JSON or YAML as template data.
  package init(_ node: Node) {
    switch node.content {
    case .null: self = .null
    case .bool(let value): self = .bool(value)
    case .number(let value): self = node.text.flatMap { Int($0) }.map(Value.int) ?? .float(value)
    case .string: self = .string(node.text ?? "")
    case .list(let items): self = .list(items.map(Value.init))
    case .map(let fields): self = .object(Map(fields.map { ($0.key, Value($0.value)) }))
    }
  }
}
