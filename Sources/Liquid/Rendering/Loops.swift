import Diagnostics
import Markup

/// Where a loop stands: `forloop` and `tablerowloop`.
struct LoopPosition: Sendable {
  let index: Int
  let length: Int
  var name: String = ""
  var parent: Value = .null
  var columns: Int = 1

  private static let counting: Schema<LoopPosition> = Schema(
    "a loop",
    [
      "index": { .int($0.index + 1) },
      "index0": { .int($0.index) },
      "rindex": { .int($0.length - $0.index) },
      "rindex0": { .int($0.length - $0.index - 1) },
      "first": { .bool($0.index == 0) },
      "last": { .bool($0.index == $0.length - 1) },
      "length": { .int($0.length) },
    ])

  static let forLoop: Schema<LoopPosition> = Schema(
    "a loop", ["name": { .string($0.name) }, "parentloop": { $0.parent }], including: counting.properties { $0 })

  static let tableLoop: Schema<LoopPosition> = Schema(
    "a table loop",
    [
      "col": { .int($0.index % $0.columns + 1) },
      "col0": { .int($0.index % $0.columns) },
      "col_first": { .bool($0.index % $0.columns == 0) },
      "col_last": { .bool($0.index % $0.columns == $0.columns - 1) },
      "row": { .int($0.index / $0.columns + 1) },
    ], including: counting.properties { $0 })
}

extension Renderer {
  func run(_ loop: Loop, body: [Statement], otherwise: [Statement]) throws -> Flow {
    let items: [Value] = try items(of: loop)
    guard !items.isEmpty else { return try run(otherwise) }
    let parent: Value = scope.loop
    scope.bound += [("forloop", .null), (loop.variable, .null)]
    defer {
      scope.bound.removeLast(2)
      scope.loop = parent
    }
    let slot: Int = scope.bound.count - 2
    for (index, item) in items.enumerated() {
      try step()
      scope.loop = LoopPosition.forLoop(
        LoopPosition(index: index, length: items.count, name: loop.name, parent: parent))
      scope.bound[slot].value = scope.loop
      scope.bound[slot + 1].value = item
      if try run(body) == .breakLoop { break }
    }
    return .next
  }

  func runTable(_ loop: Loop, body: [Statement]) throws {
    let items: [Value] = try items(of: loop)
    let columns: Int = max(1, try option("cols", of: loop) ?? items.count)
    func write(_ markup: HTML) { output.write(source: markup.bytes[...]) }
    write("<tr class=\"row1\">\n")
    for (index, item) in items.enumerated() {
      try step()
      if index > 0, index % columns == 0 { write("</tr>\n<tr class=\"row\(index / columns + 1)\">") }
      write("<td class=\"col\(index % columns + 1)\">")
      scope.bound += [
        ("tablerowloop", LoopPosition.tableLoop(LoopPosition(index: index, length: items.count, columns: columns))),
        (loop.variable, item),
      ]
      defer { scope.bound.removeLast(2) }
      let flow: Flow = try run(body)
      write("</td>")
      if flow == .breakLoop { break }
    }
    write("</tr>\n")
  }

  private func items(of loop: Loop) throws -> [Value] {
    let all: [Value] = try evaluate(loop.collection).elements()
    let offset: Int = max(0, loop.continues ? scope.loopOffsets[loop.name] ?? 0 : try option("offset", of: loop) ?? 0)
    let chosen: ArraySlice<Value> = all.dropFirst(offset).prefix(max(0, try option("limit", of: loop) ?? .max))
    scope.loopOffsets[loop.name] = chosen.endIndex
    return loop.isReversed ? chosen.reversed() : Array(chosen)
  }

  private func option(_ name: String, of loop: Loop) throws -> Int? {
    guard let value = try loop.options[name].map(evaluate), !value.isNull else { return nil }
    return try value.truncated()
  }
}
