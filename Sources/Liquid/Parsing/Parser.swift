import Diagnostics
import Markup

/// Builds statements from tokens. After a mistake it goes on, so that one run reports them all.
struct Parser {
  let source: SourceText
  let tokens: [Token]
  let environment: Environment
  var errors: DiagnosticList = DiagnosticList()
  /// How many of the errors are in a statement that only prints.
  var independentErrors: Int = 0
  var depth: Int = 0
  private var position: Int = 0

  init(source: SourceText, tokens: [Token], environment: Environment) {
    self.source = source
    self.tokens = tokens
    self.environment = environment
  }

  mutating func parse() -> [Statement] { body(until: []).statements }

  mutating func next() -> Token? {
    defer { position += 1 }
    return position < tokens.count ? tokens[position] : nil
  }

  /// The parts of a block: the opening tag and each divider such as `else`, with the statements that follow it.
  mutating func sections(of opener: Token, named name: String, dividers: [String] = []) -> [(
    head: Token, body: [Statement]
  )] {
    depth += 1
    defer { depth -= 1 }
    guard depth <= Limits.depth else {
      errors.add(failure("tags are nested more than \(Limits.depth) levels deep", at: opener))
      position = .max / 2
      return [(opener, [])]
    }
    var sections: [(head: Token, body: [Statement])] = []
    var head: Token? = opener
    while let current = head, current.kind != .tag("end" + name) {
      let part: (statements: [Statement], end: Token?) = body(until: dividers + ["end" + name])
      sections.append((current, part.statements))
      head = part.end
    }
    if head == nil, position < .max / 2 {
      errors.add(failure("this '\(name)' is never closed", at: opener, hint: "add {% end\(name) %}"))
    }
    guard name != "capture", name != "tablerow", sections.allSatisfy({ $0.body.allSatisfy(\.isBlank) }) else {
      return sections
    }
    return sections.map { ($0.head, $0.body.filter { if case .text = $0.kind { false } else { true } }) }
  }

  /// Reads a token's content to its end; nil after an error.
  mutating func read<Result>(_ token: Token, _ work: (inout ExpressionParser) throws -> Result) -> Result? {
    var parser = ExpressionParser(source: source, range: token.content, filters: environment.filters)
    return errors.attempt {
      let result: Result = try work(&parser)
      try parser.finish()
      return result
    }
  }

  func failure(_ message: String, at token: Token, hint: String? = nil) -> Diagnostic {
    Diagnostic(message, at: source.place(at: token.span.lowerBound, length: token.span.count), hint: hint)
  }

  mutating func output(_ token: Token) -> Statement.Kind? {
    read(token) { .output($0.isAtEnd() ? .literal(.null) : try $0.filtered()) }
  }

  private mutating func body(until closers: [String]) -> (statements: [Statement], end: Token?) {
    var statements: [Statement] = []
    while let token = next() {
      let kind: Statement.Kind?
      var onlyPrints: Bool = token.kind == .output
      let known: Int = errors.all.count
      let independent: Int = independentErrors
      switch token.kind {
      case .text, .raw: kind = token.content.isEmpty ? nil : .text(source.bytes[token.content])
      case .lineEnd: kind = .lineEnd
      case .output: kind = output(token)
      case .tag(let name):
        if closers.contains(name) { return (statements, token) }
        kind = tag(name, token, expected: closers)
        onlyPrints = environment.tags[name] != nil
      }
      if onlyPrints { independentErrors += errors.all.count - known }
      // What is printed into a variable has dependants after all.
      if token.kind == .tag("capture") { independentErrors = independent }
      if let kind { statements.append(Statement(kind: kind, span: token.span)) }
    }
    return (statements, nil)
  }
}
