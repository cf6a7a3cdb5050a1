import Diagnostics
import Markup

/// A parsed template, ready to be rendered any number of times from any thread.
package final class Template: Sendable {
  package enum Format: Sendable {
    /// Standard Liquid: nothing is escaped.
    case plain
    case html
    /// A line that holds only control tags disappears, since a blank line would end a table.
    case markdown
  }

  package let source: SourceText
  package let format: Format
  /// Deferred, and thrown by every run together with those that only a run can find.
  package let mistakes: [Diagnostic]
  let statements: [Statement]

  /// Reports every syntax error that it can tell apart.
  /// - Parameters:
  ///   - range: The template's bytes, when front matter comes before them.
  ///   - defersMistakes: Keeps the errors for later if the rest of the template cannot depend on what they spoil.
  package init(
    _ source: SourceText, range: Range<Int>? = nil, format: Format, environment: Environment,
    defersMistakes: Bool = false
  ) throws {
    self.source = source
    self.format = format
    var lexer = Lexer(source: source, range: range ?? source.bytes.indices)
    var parser = Parser(
      source: source, tokens: try lexer.tokens(droppingControlLines: format == .markdown), environment: environment)
    statements = parser.parse()
    mistakes = parser.errors.all
    if !defersMistakes || parser.independentErrors < mistakes.count { try parser.errors.throwIfAny() }
  }

  /// Unescaped.
  package func text(_ globals: any Object, _ environment: Environment) throws -> String {
    try run(globals, environment, into: Output(.plain)).html.description
  }

  package func html(_ globals: any Object, _ environment: Environment) throws -> HTML {
    format == .markdown
      ? environment.markdown(try draft(globals, environment)) : try run(globals, environment, into: Output(.html)).html
  }

  package func draft(_ globals: any Object, _ environment: Environment) throws -> Draft {
    try run(globals, environment, into: Output(.draft)).draft
  }

  private func run(_ globals: any Object, _ environment: Environment, into output: Output) throws -> Output {
    let renderer = Renderer(template: self, globals: globals, environment: environment, output: output)
    try renderer.runToEnd()
    return output
  }
}
