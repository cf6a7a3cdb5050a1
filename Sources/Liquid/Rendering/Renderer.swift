import Diagnostics
import Markup

/// One run of a template. A statement that fails is noted and passed over, so that one run reports every mistake.
final class Renderer {
  /// What `render` hides from a partial and `include` shares with it.
  struct Scope {
    var assigned: [String: Value] = [:]
    /// Loop variables and arguments, innermost last.
    var bound: [(name: String, value: Value)] = []
    var counters: [String: Int] = [:]
    var cycles: [String: Int] = [:]
    var loopOffsets: [String: Int] = [:]
    var loop: Value = .null
    var lastChanged: String?
    var isIsolated: Bool = false
  }

  enum Flow {
    case next, breakLoop, continueLoop
  }

  let globals: any Object
  let environment: Environment
  var template: Template
  var output: Output
  var scope: Scope = Scope()
  private var errors: DiagnosticList = DiagnosticList()
  private var depth: Int = 0
  private var steps: Int = 0
  private var work: Int = 0

  private struct Stopped: Error {}

  init(template: Template, globals: any Object, environment: Environment, output: Output) {
    self.template = template
    self.globals = globals
    self.environment = environment
    self.output = output
  }

  func runToEnd() throws {
    for mistake in template.mistakes { errors.add(mistake) }
    _ = try? run(template.statements)
    try errors.throwIfAny()
  }

  func place(of span: Span) -> Place { template.source.place(at: span.lowerBound, length: span.count) }

  /// Counts a loop step or a partial.
  func step() throws {
    steps += 1
    if steps > Limits.loopSteps {
      throw LimitReached("loops and partials have run more than \(Limits.loopSteps) times")
    }
  }

  /// Counts what a filter or capture has made.
  func charge(bytes: Int) throws {
    work += bytes
    if work > Limits.workBytes || bytes > Limits.outputBytes { throw LimitReached("the template builds too much text") }
  }

  @discardableResult
  func run(_ statements: [Statement]) throws -> Flow {
    depth += 1
    defer { depth -= 1 }
    if depth > Limits.depth + 1 {
      throw LimitReached("tags and partials are nested more than \(Limits.depth) levels deep")
    }
    for statement in statements {
      do {
        let flow: Flow = try run(statement.kind)
        if output.size > Limits.outputBytes {
          throw LimitReached("the output is larger than \(Limits.outputBytes >> 20) MB")
        }
        if flow != .next { return flow }
      } catch let limit as LimitReached {
        errors.add(
          Diagnostic(
            limit.message, at: place(of: statement.span), hint: "look for a huge range, or a partial that uses itself"))
        throw Stopped()
      } catch let stopped as Stopped {
        throw stopped
      } catch {
        errors.add((error as? Diagnostic)?.located(at: place(of: statement.span)) ?? error)
        // A failing statement is slow, and a long loop would only repeat it.
        steps += 1000
      }
    }
    return .next
  }

  /// Runs `statements` into an output of their own.
  func collect(_ statements: [Statement], as mode: Output.Mode) throws -> (output: Output, flow: Flow) {
    let outer: Output = output
    defer { output = outer }
    output = Output(mode)
    let flow: Flow = try run(statements)
    try charge(bytes: output.size)
    return (output, flow)
  }

  private func run(_ kind: Statement.Kind) throws -> Flow {
    switch kind {
    case .text(let bytes): output.write(source: bytes)
    case .output(let expression): output.write(try evaluate(expression))
    case .lineEnd: if !output.endsLine { output.write(source: [0x0A]) }
    case .assign(let name, let expression):
      // The name exists even after a failure, so that its uses are not reported as well.
      var value: Value = .null
      defer { scope.assigned[name] = value }
      value = try evaluate(expression)
    case .capture(let name, let body):
      let (captured, flow): (Output, Flow) = try collect(body, as: output.mode == .plain ? .plain : .draft)
      scope.assigned[name] = captured.mode == .plain ? .string(captured.html.description) : .draft(captured.draft)
      return flow
    case .conditional(let branches):
      for branch in branches where try locating(at: place(of: branch.span), { try branch.condition.map(holds) ?? true })
      {
        return try run(branch.body)
      }
    case .selection(let subject, let whens): return try select(try evaluate(subject), among: whens)
    case .loop(let loop, let body, let otherwise): return try run(loop, body: body, otherwise: otherwise)
    case .tableRow(let loop, let body): try runTable(loop, body: body)
    case .breakLoop: return .breakLoop
    case .continueLoop: return .continueLoop
    case .cycle(let group, let values):
      let key: String = try evaluate(group).text
      let position: Int = scope.cycles[key] ?? 0
      if position < values.count { output.write(try evaluate(values[position])) }
      scope.cycles[key] = position + 1 < values.count ? position + 1 : 0
    case .counter(let name, let step):
      let before: Int = scope.counters[name] ?? 0
      scope.counters[name] = before + step
      output.write(.int(min(before, before + step)))
    case .ifChanged(let body):
      let (captured, flow): (Output, Flow) = try collect(body, as: .draft)
      if captured.draft.plainText != scope.lastChanged { output.write(.draft(captured.draft)) }
      scope.lastChanged = captured.draft.plainText
      return flow
    case .partial(let call): return try run(call)
    case .group(let body): return try run(body)
    case .tag(let tag, let arguments): output.write(markup: try tag.render(try evaluate(arguments)))
    }
    return .next
  }

  /// Every matching `when` runs, and an `else` runs when none before it has.
  private func select(_ subject: Value, among whens: [Statement.When]) throws -> Flow {
    var hasMatched: Bool = false
    for when in whens {
      let matches: Int = try when.values?.count { subject.equals(try evaluate($0)) } ?? (hasMatched ? 0 : 1)
      hasMatched = hasMatched || (matches > 0 && when.values != nil)
      for _ in 0..<matches {
        if case let flow = try run(when.body), flow != .next { return flow }
      }
    }
    return .next
  }
}
