import Diagnostics

extension Journal {
  /// By name, slug or unique start. An active habit wins over an archived one.
  package func index(ofHabit name: String) throws -> Int {
    guard !habits.isEmpty else {
      throw Diagnostic("there are no habits yet", hint: "add one with 'habitpress habit add NAME'")
    }
    let slugs = Slugs.assign(to: habits)
    let active = habits.indices.filter { !habits[$0].isArchived }
    let isWholeName = habits.contains { $0.isNamed(name) }
    let match = try? NameMatch.index(
      of: name, among: active.map { habits[$0].name }, noun: "habit", aliases: active.map { slugs[$0] })
    if let match, !isWholeName || habits[active[match]].isNamed(name) { return active[match] }
    return try NameMatch.index(of: name, among: habits.map(\.name), noun: "habit", aliases: slugs)
  }

  package var nextHabitID: Habit.ID { (habits.map(\.id).max() ?? 0) + 1 }

  package func habit(_ id: Habit.ID?) -> Habit? { habits.first { $0.id == id } }

  /// By name, or by kind.
  package func index(ofRoutine name: String) throws -> Int {
    let ofKind = routines.indices.filter { routines[$0].kind.rawValue == name }
    if ofKind.count == 1, !routines.contains(where: { $0.name.matchKey == name }) { return ofKind[0] }
    return try NameMatch.index(of: name, among: routines.map(\.name), noun: "routine")
  }

  /// By its number, or by the start of an open task's title.
  package func index(ofTask name: String) throws -> Int {
    if let number = Int(name), number >= 1, number <= tasks.count { return number - 1 }
    let open = tasks.indices.filter { tasks[$0].doneOn == nil }
    let match = try NameMatch.index(
      of: name, among: open.map { tasks[$0].title }, noun: "open task", aliases: open.map { String($0 + 1) })
    return open[match]
  }
}

extension Habit {
  /// Without regard to letter case or spacing.
  package func isNamed(_ other: String) -> Bool { name.matchKey == other.matchKey }
}

extension String {
  /// For something that is about to be named.
  package func asName() throws -> String {
    guard let name = trimmed.nonEmpty, name == name.terminalSafe else {
      throw UsageError("a name cannot be empty or hold control characters")
    }
    return name
  }
}
