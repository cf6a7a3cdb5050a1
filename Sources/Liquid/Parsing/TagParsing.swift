import Diagnostics
import Markup

extension Tag {
  package static let standardNames: [String] = [
    "assign", "break", "capture", "case", "comment", "continue", "cycle", "decrement", "doc", "echo", "for", "if",
    "ifchanged", "include", "increment", "liquid", "raw", "render", "tablerow", "unless",
  ]
}

extension Parser {
  /// Nil for a tag that leaves nothing to run, or after an error.
  mutating func tag(_ name: String, _ token: Token, expected closers: [String]) -> Statement.Kind? {
    switch name {
    case "echo": return output(token)
    case "assign":
      return read(token) { parser in
        let variable: String = try parser.name(isAssigned: true)
        try parser.expect("=")
        return .assign(variable, try parser.filtered())
      }
    case "capture":
      let variable: String? = read(token) { try $0.name(isAssigned: true) }
      let body: [Statement] = sections(of: token, named: name)[0].body
      return variable.map { .capture($0, body) }
    case "if", "unless": return conditional(name, token)
    case "case": return selection(token)
    case "for", "tablerow": return loop(name, token)
    case "break": return .breakLoop
    case "continue": return .continueLoop
    case "cycle": return read(token) { [source] in try Parser.cycle(&$0, spelling: source.text(token.content)) }
    case "increment", "decrement":
      return read(token) { .counter(try $0.name(isAssigned: true), step: name == "increment" ? 1 : -1) }
    case "ifchanged": return .ifChanged(sections(of: token, named: name)[0].body)
    case "include", "render": return read(token) { .partial(try Parser.partial(&$0, isIsolated: name == "render")) }
    case "liquid": return liquid(token)
    case "raw", "doc":
      _ = read(token) { _ in }
      let body: Span = next()?.content ?? 0..<0
      _ = next()
      // A group with a line that prints nothing keeps raw white space from counting as blank.
      let parts: [Statement.Kind] = [.text(source.bytes[body]), .output(.literal(.null))]
      return name == "raw" ? .group(parts.map { Statement(kind: $0, span: token.span) }) : nil
    case "comment": skipComment(token)
    case "#":
      let lines: [ArraySlice<UInt8>] = source.bytes[token.content].split(
        separator: 0x0A, omittingEmptySubsequences: false)
      if lines.dropFirst().contains(where: { $0.first { !$0.isSpace } ?? 0x23 != 0x23 }) {
        errors.add(failure("every line of this comment must start with #", at: token))
      }
    default: return hostTag(name, token, expected: closers)
    }
    return nil
  }

  private mutating func hostTag(_ name: String, _ token: Token, expected closers: [String]) -> Statement.Kind? {
    guard let tag = environment.tags[name] else {
      if ["else", "elsif", "when"].contains(name)
        || name.hasPrefix("end") && Tag.standardNames.contains(String(name.dropFirst(3)))
      {
        errors.add(
          failure(
            "this '\(name)' has no open tag to belong to", at: token, hint: closers.last.map { "expected {% \($0) %}" })
        )
      } else {
        let close: String? = Suggestion.closest(to: name, among: Tag.standardNames + environment.tags.keys + closers)
        errors.add(failure("there is no tag \(name.quoted)", at: token, hint: close.map { "did you mean '\($0)'?" }))
      }
      return nil
    }
    return read(token) { parser in
      let arguments: ArgumentList = try parser.arguments()
      var unknown = DiagnosticList()
      for option in arguments.named where !tag.options.contains(option.name) {
        let hint: String? = Suggestion.hint(for: option.name, among: tag.options)
        unknown.add(parser.failure("'\(name)' has no option \(option.name.quoted)", at: option.nameSpan, hint: hint))
      }
      try unknown.throwIfAny()
      return .tag(tag, arguments)
    }
  }

  private mutating func conditional(_ name: String, _ token: Token) -> Statement.Kind {
    var branches: [Statement.Branch] = []
    for (head, body) in sections(of: token, named: name, dividers: ["elsif", "else"]) {
      let condition: Condition? = head.kind == .tag("else") ? nil : read(head) { try $0.condition() }
      branches.append(
        Statement.Branch(
          condition: head.kind == .tag("unless") ? condition.map(Condition.not) : condition, body: body, span: head.span
        ))
    }
    return .conditional(branches)
  }

  private mutating func selection(_ token: Token) -> Statement.Kind? {
    let subject: Expression? = read(token) { try $0.value() }
    let whens: [Statement.When] = sections(of: token, named: "case", dividers: ["when", "else"]).dropFirst().map {
      head, body in
      guard head.kind == .tag("when") else { return Statement.When(values: nil, body: body) }
      let values: [Expression]? = read(head) { parser in
        var values: [Expression] = []
        repeat { values.append(try parser.value()) } while parser.accept(",") || parser.accept(word: "or")
        return values
      }
      return Statement.When(values: values, body: body)
    }
    return subject.map { .selection($0, whens) }
  }

  private mutating func loop(_ name: String, _ token: Token) -> Statement.Kind? {
    let options: [String] = name == "for" ? ["limit", "offset", "reversed"] : ["limit", "offset", "cols"]
    let header: Loop? = read(token) { [source] parser in
      let variable: String = try parser.name()
      guard parser.accept(word: "in") else {
        throw parser.failure("expected 'in'", hint: "write: \(name) item in list")
      }
      let start: Int = parser.index
      let collection: Expression = try parser.value()
      var loop = Loop(
        variable: variable, collection: collection, name: variable + "-" + source.text(start..<parser.index).trimmed)
      while true {
        if parser.accept(",") { continue }
        if parser.accept(word: "reversed") {
          loop.isReversed = true
          continue
        }
        guard let option = try parser.namedArgument() else { return loop }
        guard options.contains(option.name) else {
          throw parser.failure(
            "'\(name)' has no option \(option.name.quoted)", at: option.nameSpan,
            hint: Suggestion.hint(for: option.name, among: options))
        }
        if option.name == "offset", source.text(option.valueSpan).trimmed == "continue" {
          loop.continues = true
        } else {
          loop.options.named.append(option)
        }
      }
    }
    let bodies: [[Statement]] = sections(of: token, named: name, dividers: name == "for" ? ["else"] : []).map(\.body)
    return header.map {
      name == "for" ? .loop($0, body: bodies[0], otherwise: bodies.dropFirst().first ?? []) : .tableRow($0, bodies[0])
    }
  }

  private static func cycle(_ parser: inout ExpressionParser, spelling: String) throws -> Statement.Kind {
    var values: [Expression] = [try parser.value()]
    var group: Expression = .literal(.string(spelling.filter { !$0.isWhitespace }))
    if parser.accept(":") {
      group = values[0]
      values = [try parser.value()]
    }
    while parser.accept(",") { values.append(try parser.value()) }
    return .cycle(group: group, values)
  }

  private static func partial(_ parser: inout ExpressionParser, isIsolated: Bool) throws -> PartialCall {
    let before: ExpressionParser = parser
    var call = PartialCall(name: try parser.value(), isIsolated: isIsolated)
    if isIsolated, case .path = call.name { throw before.failure("'render' needs the partial's name in quotes") }
    call.repeats = parser.accept(word: "for")
    if call.repeats || parser.accept(word: "with") { call.subject = try parser.value() }
    if parser.accept(word: "as") { call.alias = try parser.name() }
    while true {
      _ = parser.accept(",")
      guard let argument = try parser.namedArgument() else { return call }
      call.arguments.named.append(argument)
    }
  }

  private mutating func liquid(_ token: Token) -> Statement.Kind? {
    guard depth < Limits.depth else {
      errors.add(failure("tags are nested more than \(Limits.depth) levels deep", at: token))
      return nil
    }
    var inner = Parser(
      source: source, tokens: Lexer.lines(in: token.content, of: source), environment: environment)
    inner.depth = depth + 1
    let statements: [Statement] = inner.parse()
    errors.add(inner.errors)
    return .group(statements)
  }

  private mutating func skipComment(_ opener: Token) {
    var open: Int = 1
    while open > 0 {
      guard let token = next() else {
        return errors.add(failure("this 'comment' is never closed", at: opener, hint: "add {% endcomment %}"))
      }
      open += token.kind == .tag("comment") ? 1 : token.kind == .tag("endcomment") ? -1 : 0
    }
  }
}
