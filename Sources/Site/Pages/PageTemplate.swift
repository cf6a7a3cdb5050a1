import DataTree
import Diagnostics
import Files
import HabitProject
import Liquid
import Markup

/// A file in `Templates/` that becomes one page, or one for each habit, week or other topic.
final class PageTemplate: Sendable {
  /// A front matter value that is itself Liquid.
  struct Field: Sendable {
    let template: Template
    let place: Place

    init(_ node: Node, wrap: (String) -> String = { $0 }, syntax: Environment) throws {
      let place: Place = node.place
      self.place = place
      let source = SourceText(name: place.file, bytes: Array(wrap(try node.string()).utf8))
      template = try Field.reporting(at: place) { try Template(source, format: .plain, environment: syntax) }
    }

    func text(_ scope: Scope) throws -> String {
      try Field.reporting(at: place) { try template.text(scope, scope.environment).trimmed }
    }

    /// Positions inside the value mean nothing in the file, so errors point at the value as a whole.
    private static func reporting<Result>(at place: Place, _ work: () throws -> Result) throws -> Result {
      var errors = DiagnosticList()
      if let result = errors.attempt(work) { return result }
      throw Diagnostic(errors.all[0].message, at: place, hint: errors.all[0].hint)
    }
  }

  static let keys: [String] = [
    "title", "description", "layout", "permalink", "menu", "menu_title", "each", "when", "draft", "published",
  ]

  /// Its path in `Templates/` without the ending: `index`, `notes/reading`.
  let name: String
  let body: Template
  let fields: [String: Field]
  let each: Topic.Kind?
  let layout: (name: String, place: Place?)
  /// Its place in the menu, lowest first.
  let menu: Double?
  let isDraft: Bool
  let isBuiltIn: Bool
  /// Front matter keys of the owner's own.
  let extras: [(String, Value)]

  /// - Parameters:
  ///   - versions: The file last. The built-in one before it lends the front matter that it leaves out.
  ///   - isPost: It is for another generator, in which keys such as `draft` and `menu` mean other things.
  init(name: String, versions: [SourceText], syntax: Environment, isPost: Bool = false) throws {
    var errors = DiagnosticList()
    var matter: [String: Node] = [:]
    var extras: [(String, Value)] = []
    var start: Int = 0
    for source in versions {
      let (header, bodyStart): (Node?, Int) = try PageTemplate.frontMatter(of: source)
      start = bodyStart
      for field in try header?.map() ?? [] {
        if isPost, !["title", "description", "each"].contains(field.key) {
          extras.append((field.key, Value(field.value)))
        } else if PageTemplate.keys.contains(field.key.lowercased()) {
          matter[field.key.lowercased()] = field.value.isNull ? nil : field.value
        } else if let close = Suggestion.closest(to: field.key, among: PageTemplate.keys),
          abs(close.count - field.key.count) <= 1, close.prefix(2) == field.key.prefix(2)
        {
          // A mistyped `draft` would publish the page.
          errors.add(
            Diagnostic(
              "there is no front matter key \(field.key.quoted)", at: field.place,
              hint: "did you mean '\(close)'? A key of your own needs a less similar name"))
        } else {
          extras.append((field.key, Value(field.value)))
        }
      }
    }
    self.name = name
    self.extras = extras
    isBuiltIn = versions.allSatisfy { $0.name.hasPrefix(ResourceFiles.builtInMark) }
    isDraft =
      errors.attempt {
        try matter["draft"]?.bool() == true || matter["published"]?.bool() == false
          || matter["permalink"]?.text == "false"
      } ?? false
    each =
      errors.attempt { try matter["each"]?.parsed { try Topic.Kind(named: $0, noun: "way to repeat a page by") } }
      ?? nil
    layout = (matter["layout"]?.text ?? "page", matter["layout"]?.place)
    menu =
      errors.attempt {
        try matter["menu"].flatMap { $0.text == "false" ? nil : $0.text == "true" ? 1000 : try $0.number() }
      } ?? nil
    var fields: [String: Field] = [:]
    for key in ["title", "description", "permalink", "menu_title", "when"] {
      guard let node = matter[key] else { continue }
      fields[key] = errors.attempt {
        try Field(node, wrap: { key == "when" ? "{% if \($0) %}yes{% endif %}" : $0 }, syntax: syntax)
      }
    }
    self.fields = fields
    let source: SourceText = versions[versions.count - 1]
    let format: Template.Format = ["html", "liquid"].contains(source.name.fileExtension) ? .html : .markdown
    // A draft may be unfinished.
    let range: Range<Int> = isDraft ? 0..<0 : start..<source.bytes.count
    let parsed: Template? = errors.attempt { [isSound = errors.all.isEmpty] in
      try Template(source, range: range, format: format, environment: syntax, defersMistakes: isSound)
    }
    try errors.throwIfAny()
    body = try parsed ?? Template(source, range: 0..<0, format: format, environment: syntax)
  }

  /// The YAML between two `---` lines at the top, and where the rest begins.
  static func frontMatter(of source: SourceText) throws -> (Node?, Int) {
    let lines: [ArraySlice<UInt8>] = Array(
      source.bytes.split(separator: 0x0A, omittingEmptySubsequences: false).drop { $0.allSatisfy(\.isSpace) })
    func isFence(_ line: ArraySlice<UInt8>) -> Bool {
      line.starts(with: "---".utf8) && line.dropFirst(3).allSatisfy(\.isSpace)
    }
    guard let first = lines.first, isFence(first) else { return (nil, 0) }
    guard let last = lines.dropFirst().first(where: isFence) else {
      throw Diagnostic(
        "this front matter is never closed", at: source.place(at: first.startIndex, length: 3),
        hint: "end it with a line of ---")
    }
    return (
      try Node(yaml: source, range: first.endIndex + 1..<last.startIndex), min(source.bytes.count, last.endIndex + 1)
    )
  }
}
