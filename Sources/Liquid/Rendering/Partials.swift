import Diagnostics

extension Renderer {
  func run(_ call: PartialCall) throws -> Flow {
    if scope.isIsolated, !call.isIsolated {
      throw Diagnostic("'include' cannot be used in a partial that 'render' called", hint: "use 'render' here too")
    }
    guard let name = (try? evaluate(call.name))?.string else {
      throw Diagnostic("a partial's name must be text", hint: "put it in quotes: {% include 'note.html' %}")
    }
    let partial: Template = try environment.partial(name)
    let arguments: [(name: String, value: Value)] = try call.arguments.named.map { ($0.name, try evaluate($0.value)) }
    guard let subject = try call.subject.map(evaluate) else {
      return try run(partial, arguments: arguments, isIsolated: call.isIsolated)
    }
    let variable: String = call.alias ?? String(name.split(separator: "/").last?.prefix { $0 != "." } ?? "")
    let isList: Bool = subject.noun == Value.list([]).noun
    guard isList, call.repeats || !call.isIsolated else {
      return try run(partial, arguments: arguments + [(variable, subject)], isIsolated: call.isIsolated)
    }
    let items: [Value] = try subject.elements()
    for (index, item) in items.enumerated() {
      var bound: [(name: String, value: Value)] = arguments + [(variable, item)]
      if call.isIsolated {
        bound.append(("forloop", LoopPosition.forLoop(LoopPosition(index: index, length: items.count, name: name))))
      }
      if try run(partial, arguments: bound, isIsolated: call.isIsolated) == .breakLoop { return .breakLoop }
    }
    return .next
  }

  private func run(_ partial: Template, arguments: [(name: String, value: Value)], isIsolated: Bool) throws -> Flow {
    try step()
    let caller: Template = template
    let outer: Scope? = isIsolated ? scope : nil
    if isIsolated {
      scope = Scope(assigned: Dictionary(arguments.map { ($0.name, $0.value) }) { $1 }, isIsolated: true)
    } else {
      scope.bound += arguments
    }
    template = partial
    defer {
      template = caller
      if let outer { scope = outer } else { scope.bound.removeLast(arguments.count) }
    }
    let flow: Flow
    if output.mode == .plain || partial.format == caller.format {
      flow = try run(partial.statements)
    } else {
      let result: (output: Output, flow: Flow) = try collect(
        partial.statements, as: partial.format == .markdown ? .draft : .html)
      output.write(markup: partial.format == .markdown ? environment.markdown(result.output.draft) : result.output.html)
      flow = result.flow
    }
    return isIsolated ? .next : flow
  }
}
