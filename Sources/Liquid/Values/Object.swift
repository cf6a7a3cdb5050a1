/// A value with named properties.
package protocol Object: AnyObject, Sendable {
  /// For errors: "a habit".
  var noun: String { get }
  var keys: [String] { get }
  /// As it prints.
  var text: String { get }
  /// Whether its keys are the user's own, so that a template may test for one that is absent.
  var isOpen: Bool { get }
  subscript(key: String) -> Value? { get }
}

extension Object {
  package var isOpen: Bool { false }
}

/// Keys and values from a data file, in their order.
package final class Map: Object {
  package let noun: String
  package let keys: [String]
  private let values: [String: Value]
  /// How deeply its values nest, and how many there are when each use of a shared one is counted.
  let extent: Extent

  package init(_ fields: [(String, Value)], noun: String = "this object") {
    var seen: Set<String> = []
    self.noun = noun
    keys = fields.map(\.0).filter { seen.insert($0).inserted }
    values = Dictionary(fields) { $1 }
    extent = Extent(holding: fields.map(\.1))
  }

  package subscript(key: String) -> Value? { values[key] }
  package var text: String { "{" + keys.map { "\"\($0)\"=>\(values[$0]?.text ?? "")" }.joined(separator: ", ") + "}" }
  package var isOpen: Bool { true }
  var pairs: [Value] { keys.map { .list([.string($0), values[$0] ?? .null]) } }
}

/// Printing, comparing and freeing a value all walk it, so a filter that wraps values must keep this in bounds.
struct Extent {
  var depth: Int = 1
  var count: Int = 1

  init(holding values: [Value]) {
    for value in values {
      let inner: Extent? =
        switch value {
        case .list(let items): Extent(holding: items)
        case .object(let map as Map): map.extent
        default: nil
        }
      depth = max(depth, 1 + (inner?.depth ?? 0))
      count += inner?.count ?? 1
    }
  }
}

extension Value {
  /// Refuses a value that a template has wrapped too often.
  package func checkedForNesting() throws -> Value {
    let extent = Extent(holding: [self])
    guard extent.depth <= Limits.depth * 2, extent.count <= Limits.listLength * 5 else {
      throw LimitReached("the template builds a value that is too large or nested too deeply")
    }
    return self
  }
}

/// The properties that templates see on one Swift type. Each is computed when it is asked for.
package final class Schema<Subject: Sendable>: Sendable {
  package typealias Getter = @Sendable (Subject) -> Value

  package let noun: String
  package let keys: [String]
  private let positions: [String: Int]
  private let getters: [Getter]

  package init(_ noun: String, _ properties: KeyValuePairs<String, Getter>, including shared: [(String, Getter)] = []) {
    let all: [(String, Getter)] = properties.map { ($0.key, $0.value) } + shared
    self.noun = noun
    keys = all.map(\.0)
    positions = Dictionary(uniqueKeysWithValues: zip(keys, keys.indices))
    getters = all.map(\.1)
  }

  package func callAsFunction(_ subject: Subject?) -> Value {
    guard let subject else { return .null }
    return .object(Drop(subject: subject, schema: self))
  }

  package func value(_ key: String, of subject: Subject) -> Value? {
    guard let position = positions[key] else { return nil }
    return getters[position](subject)
  }

  /// These properties, for the schema of a type that holds a `Subject`.
  package func properties<Whole>(of part: @escaping @Sendable (Whole) -> Subject) -> [(
    String, @Sendable (Whole) -> Value
  )] {
    zip(keys, getters).map { key, getter in (key, { @Sendable whole in getter(part(whole)) }) }
  }
}

/// A Swift value seen through its schema.
package final class Drop<Subject: Sendable>: Object {
  package let subject: Subject
  private let schema: Schema<Subject>

  init(subject: Subject, schema: Schema<Subject>) {
    self.subject = subject
    self.schema = schema
  }

  package var noun: String { schema.noun }
  package var keys: [String] { schema.keys }
  package var text: String { (self["text"] ?? self["name"])?.text ?? "" }
  package subscript(key: String) -> Value? { schema.value(key, of: subject) }
}

extension Value {
  /// The Swift value behind a drop.
  package func subject<Subject: Sendable>(as type: Subject.Type) -> Subject? { (object as? Drop<Subject>)?.subject }
}
