import Diagnostics

extension Filter {
  static let lists: [String: Filter] = [
    "size": Filter { input, _ in .int(input.size ?? 0) },
    "first": Filter { input, _ in input.property("first") ?? .null },
    "last": Filter { input, _ in input.object == nil ? input.property("last") ?? .null : .null },
    "reverse": Filter { input, _ in .list(try input.flattened().reversed()) },
    "join": Filter(0...1) { .string(try $0.flattened().map(\.text).joined(checking: $1[0]?.text ?? " ")) },
    "concat": Filter(1...1) { input, arguments in
      guard case .list(let more) = arguments.values[0] else {
        throw Diagnostic("'concat' needs a list, not \(arguments.values[0].noun)")
      }
      return .list(try input.flattened() + more)
    },
    "slice": Filter(1...2) { input, arguments in
      let start: Int = try arguments.values[0].integer()
      let length: Int = arguments[1]?.isNull == false ? max(0, try arguments.values[1].integer()) : 1
      func cut<Element>(_ all: [Element]) -> [Element] {
        start < -all.count ? [] : Array(all.dropFirst(start < 0 ? start + all.count : start).prefix(length))
      }
      return if case .list(let items) = input { .list(cut(items)) } else { .string(String(cut(Array(input.text)))) }
    },
    "map": Filter(1...1) { input, arguments in .list(try input.flattened().map { try arguments.field(of: $0) }) },
    "compact": Filter(0...1) { input, arguments in
      .list(try input.flattened().filter { try !arguments.key(of: $0).isNull })
    },
    "uniq": Filter(0...1) { input, arguments in
      var seen: [String: [Value]] = [:]
      return .list(
        try input.flattened().filter { item in
          let key: Value = try arguments.key(of: item)
          let bucket: String = key.object == nil ? key.text : ""
          guard !seen[bucket, default: []].contains(where: key.equals) else { return false }
          seen[bucket, default: []].append(key)
          return true
        })
    },
    "sum": Filter(0...1) { input, arguments in
      try input.flattened().reduce(.int(0)) { $0.adding(try arguments.key(of: $1)) }
    },
    "sort": Filter(0...1) { input, arguments in
      try arguments.sorted(input) { left, right in
        guard let order = try left.order(against: right) ?? (left.equals(right) ? 0 : nil) else {
          throw Diagnostic("cannot sort \(left.noun) against \(right.noun)", hint: "name a property to sort by")
        }
        return order < 0
      }
    },
    "sort_natural": Filter(0...1) { input, arguments in
      try arguments.sorted(input) { $0.text.lowercased() < $1.text.lowercased() }
    },
    "where": selecting { items, matches in .list(try items.filter(matches)) },
    "reject": selecting { items, matches in .list(try items.filter { try !matches($0) }) },
    "has": selecting { items, matches in .bool(try items.contains(where: matches)) },
    "find": selecting { items, matches in try items.first(where: matches) ?? .null },
    "find_index": selecting { items, matches in try items.firstIndex(where: matches).value },
  ]

  private struct NoProperties: Error {}

  /// A filter that tests each item's property: for a value when one is given, else for being true.
  private static func selecting(_ select: @escaping @Sendable ([Value], (Value) throws -> Bool) throws -> Value)
    -> Filter
  {
    Filter(1...2) { input, arguments in
      let wanted: Value = arguments[1] ?? .null
      do {
        return try select(arguments.values[0].isNull ? [] : try input.flattened()) { item in
          if item.isNull { throw NoProperties() }
          let field: Value = try arguments.field(of: item)
          return wanted.isNull ? field.isTruthy : field.equals(wanted)
        }
      } catch is NoProperties { return .null }
    }
  }
}

extension Arguments {
  /// The property that the first argument names. Dots reach deeper: "completion.last_30".
  package func field(of item: Value) throws -> Value {
    let name: Value = values[0]
    if item.number != nil, name.string != nil { throw Diagnostic("a number has no property \(name.text.quoted)") }
    if item.string != nil { return name.string != nil && item.contains(name) ? name : .null }
    guard let object = item.object, !name.isNull else { return .null }
    if let value = object[name.text] { return value }
    return try name.text.split(separator: ".").map(String.init).reduce(item) { owner, key in
      if let value = owner.object?[key] { return value }
      guard renderer.environment.isStrict, let drop = owner.object, !(drop is Map) else { return .null }
      throw Diagnostic("\(drop.noun) has no property \(key.quoted)", hint: Suggestion.hint(for: key, among: drop.keys))
    }
  }

  /// The items for which a Liquid condition holds, each being `variable` in turn.
  package func filter(_ list: Value, as variable: String, by condition: String) throws -> [Value] {
    let source = SourceText(name: "", bytes: Array(condition.utf8))
    do {
      var parser = ExpressionParser(source: source, range: source.bytes.indices, filters: [:])
      let test: Condition = try parser.condition()
      try parser.finish()
      return try list.flattened().filter { item in
        renderer.scope.bound.append((variable, item))
        defer { renderer.scope.bound.removeLast() }
        return try renderer.holds(test)
      }
    } catch let problem as Diagnostic {
      // Its position is one in the condition, not in the file.
      throw Diagnostic(problem.message, hint: problem.hint)
    }
  }

  /// That property if one is named, else the item itself.
  fileprivate func key(of item: Value) throws -> Value { self[0]?.isNull == false ? try field(of: item) : item }

  /// Items without a key go last.
  fileprivate func sorted(_ input: Value, by precedes: (Value, Value) throws -> Bool) throws -> Value {
    let keyed: [(key: Value, item: Value)] = try input.flattened().map { (try key(of: $0), $0) }
    return .list(try keyed.sorted { try !$0.key.isNull && ($1.key.isNull || precedes($0.key, $1.key)) }.map(\.item))
  }
}
