import Diagnostics
import Markup

/// Everything that a host gives its templates: filters, tags and partials.
package struct Environment: Sendable {
  package var filters: [String: Filter] = Filter.standard
  package var tags: [String: Tag] = [:]
  /// Whether an unknown name is an error. Standard Liquid treats it as nil.
  package var isStrict: Bool = false
  /// What the `date` filter takes "now" for, in seconds since 1970 on the wall clock.
  package var now: Int = 0
  package var dateNames: DateNames?
  /// Finds a partial by the name that `render` or `include` gives.
  package var partial: @Sendable (String) throws -> Template = { throw Diagnostic("there is no partial \($0.quoted)") }
  /// Converts a Markdown partial that is used from HTML.
  package var markdown: @Sendable (Draft) -> HTML = { HTML(text: $0.plainText) }

  package init() {}
}

package struct Filter: Sendable {
  let arity: ClosedRange<Int>
  let apply: @Sendable (Value, Arguments) throws -> Value

  /// - Parameter arity: How many unnamed arguments it takes.
  package init(_ arity: ClosedRange<Int> = 0...0, apply: @escaping @Sendable (Value, Arguments) throws -> Value) {
    self.arity = arity
    self.apply = apply
  }

  package func callAsFunction(_ input: Value, _ arguments: Arguments) throws -> Value { try apply(input, arguments) }
}

/// A host's tag: `{% name subject, option: value %}`.
package struct Tag: Sendable {
  package let options: [String]
  let render: @Sendable (Arguments) throws -> HTML

  package init(options: [String], render: @escaping @Sendable (Arguments) throws -> HTML) {
    self.options = options
    self.render = render
  }
}

/// What a filter or tag was called with.
package struct Arguments {
  package struct Named {
    package let name: String
    package let value: Value
    let span: Range<Int>
  }

  package let values: [Value]
  package let named: [Named]
  let renderer: Renderer

  /// The object behind the template's global names.
  package var globals: any Object { renderer.globals }

  package subscript(index: Int) -> Value? { index < values.count ? values[index] : nil }
  package subscript(name: String) -> Value? { named.last { $0.name == name }?.value }

  /// Converts a named argument, placing any error at it. Nil when it is absent or nil.
  package func option<Result>(_ name: String, _ convert: (Value) throws -> Result) throws -> Result? {
    guard let found = named.last(where: { $0.name == name }), !found.value.isNull else { return nil }
    return try locating(at: renderer.place(of: found.span)) { try convert(found.value) }
  }
}

/// Bounds on one rendering, far above what a real page needs.
package enum Limits {
  package static let loopSteps: Int = 2_000_000
  package static let listLength: Int = 1_000_000
  package static let depth: Int = 100
  package static let outputBytes: Int = 64 << 20
  /// Of all the text and lists that filters and captures make.
  package static let workBytes: Int = 512 << 20
}

/// Unlike a `Diagnostic`, this ends the rendering.
struct LimitReached: Error {
  let message: String

  init(_ message: String) { self.message = message }
}
