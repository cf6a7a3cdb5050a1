import Diagnostics

extension Renderer {
  func evaluate(_ expression: Expression) throws -> Value { try evaluate(expression, isStrict: environment.isStrict) }

  func evaluate(_ list: ArgumentList) throws -> Arguments {
    Arguments(
      values: try list.values.map(evaluate),
      named: try list.named.map { Arguments.Named(name: $0.name, value: try evaluate($0.value), span: $0.valueSpan) },
      renderer: self)
  }

  func holds(_ condition: Condition) throws -> Bool {
    switch condition {
    case .truthy(.path(let keys)): return try follow(keys, isStrict: environment.isStrict, isTest: true).isTruthy
    case .truthy(let expression): return try evaluate(expression).isTruthy
    case .not(let inner): return try !holds(inner)
    case .and(let left, let right): return try holds(left) && holds(right)
    case .or(let left, let right): return try holds(left) || holds(right)
    case .comparison(let first, let relation, let second):
      let left: Value = try evaluate(first)
      let right: Value = try evaluate(second)
      return switch relation {
      case .equal: left.equals(right)
      case .unequal: !left.equals(right)
      case .contains: left.contains(right)
      case .less: try left.order(against: right) == -1
      case .greater: try left.order(against: right) == 1
      case .atMost: try left.order(against: right) ?? 1 <= 0
      case .atLeast: try left.order(against: right) ?? -1 >= 0
      }
    }
  }

  func variable(_ name: String) -> Value? {
    if let index = scope.bound.lastIndex(where: { $0.name == name }) { return scope.bound[index].value }
    return scope.assigned[name] ?? scope.counters[name].map(Value.int) ?? globals[name]
  }

  private func evaluate(_ expression: Expression, isStrict: Bool) throws -> Value {
    switch expression {
    case .literal(let value): return value
    case .path(let keys): return try follow(keys, isStrict: isStrict)
    case .range(let first, let last): return .range(try bound(first), try bound(last))
    case .filtered(let input, let calls):
      // `| default` is how a template says that a name may be absent.
      var value: Value = try evaluate(input, isStrict: isStrict && calls[0].name != "default")
      for call in calls {
        let arguments: Arguments = try evaluate(call.arguments)
        value = try locating(at: place(of: call.span)) { try call.filter.apply(value, arguments) }
        if case .string(let text) = value { try charge(bytes: text.utf8.count) }
        if case .list(let items) = value { try charge(bytes: items.count * MemoryLayout<Value>.stride) }
      }
      return value
    }
  }

  private func bound(_ expression: Expression) throws -> Int {
    let value: Value = try evaluate(expression)
    return try (value.isNull || value.string != nil ? value.numeric : value).truncated()
  }

  /// - Parameter isTest: An absent key of the user's own is then false, unless it looks like a slip.
  private func follow(_ keys: [Expression.Key], isStrict: Bool, isTest: Bool = false) throws -> Value {
    var current: Value?
    for key in keys {
      switch key {
      case .name(let name, let span):
        let found: Value? = if let current { current.property(name) } else { variable(name) }
        if found == nil, isStrict, current?.isNull != true {
          let open: (any Object)? = isTest && current?.object?.isOpen == true ? current?.object : nil
          guard let open,
            !open.keys.contains(where: {
              abs($0.count - name.count) <= 1 && Suggestion.closest(to: name, among: [$0]) != nil
            })
          else {
            throw unknown(name, in: current, at: span)
          }
        }
        current = found ?? .null
      case .computed(let expression):
        switch (current, try evaluate(expression)) {
        case (nil, let name): current = variable(name.text) ?? .null
        case (.list(let items), .int(let index)):
          current =
            index >= -items.count && index < items.count ? items[index < 0 ? index + items.count : index] : .null
        case (.object(let object), let name): current = object[name.text] ?? .null
        default: current = .null
        }
      }
    }
    return current ?? .null
  }

  private func unknown(_ name: String, in owner: Value?, at span: Span) -> Diagnostic {
    guard let owner else {
      let names = Set(scope.bound.map(\.name) + scope.assigned.keys + globals.keys)
      return Diagnostic(
        "there is no variable \(name.quoted)", at: place(of: span),
        hint: Suggestion.hint(for: name, among: names.sorted()))
    }
    let names: [String] = owner.object?.keys ?? ["size", "first", "last"].filter { owner.property($0) != nil }
    return Diagnostic(
      "\(owner.noun) has no property \(name.quoted)", at: place(of: span),
      hint: Suggestion.hint(for: name, among: names))
  }
}
