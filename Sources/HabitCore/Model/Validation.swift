import Diagnostics

extension Journal {
  package static let maximumHabits: Int = 5000
  package static let maximumEntries: Int = 2_000_000
  /// Of one habit, and in the settings.
  package static let maximumTargets: Int = 200
  /// For seasons, routines and a habit's pauses, each of which is a page or a part of one.
  private static let maximumGroupings: Int = 1000
  /// So that an id is exact in JSON, and there is always a next one.
  private static let ids: ClosedRange<Int> = -(1 << 53)...(1 << 53)

  /// Refuses what no figure could be computed from. Readers check first where they can name the row, but a database
  /// may have been written with its checks turned off.
  package func validate() throws {
    try Journal.check(count: habits.count, of: "habits", limit: Journal.maximumHabits)
    try Journal.check(count: entryCount, of: "entries", limit: Journal.maximumEntries)
    try Journal.check(count: seasons.count, of: "seasons", limit: Journal.maximumGroupings)
    for list in [pauses] + habits.map(\.pauses) {
      try Journal.check(count: list.count, of: "pauses", limit: Journal.maximumGroupings)
    }
    try Journal.check(count: routines.count, of: "routines", limit: Journal.maximumGroupings)
    for habit in habits { try naming("habit \(habit.name.quoted)") { try Journal.validate(habit) } }
    for task in tasks {
      try naming("a task") {
        try Journal.check(task.units, in: 1...5, "the number of units")
        try Journal.check(task.habitID, in: Journal.ids, "the habit id")
        _ = try task.doneOn?.checked()
      }
    }
    for routine in routines { try naming("routine \(routine.name.quoted)") { try Journal.validate(routine) } }
    for intention in intentions {
      try naming("an intention") {
        try Entry.check(amount: Double(intention.times))
        try Journal.check(intention.habitID, in: Journal.ids, "the habit id")
        _ = try intention.day.checked()
      }
    }
    for pause in pauses { try pause.validate() }
    for season in seasons { _ = try [season.days.lowerBound.checked(), season.days.upperBound.checked()] }
    try Journal.check(dayScore, in: 0...100, "the Day Score")
  }

  package static func check(count: Int, of things: String, limit: Int) throws {
    guard count > limit else { return }
    throw Diagnostic(
      "there are more than \(limit) \(things), which is the limit",
      hint: "check that these are the right files, or split them")
  }

  private static func validate(_ habit: Habit) throws {
    try check(habit.id, in: ids, "the id")
    let dated = [habit.createdOn, habit.archivedOn] + habit.rules.map(\.from) + habit.unitDefinitions.map(\.from)
    for case let day? in dated { _ = try day.checked() }
    for rule in habit.rules { try rule.validate() }
    for pause in habit.pauses { try pause.validate() }
    try check(count: habit.targets.count, of: "targets", limit: maximumTargets)
    for target in habit.targets { try target.validate() }
    let counts = [habit.softFloor, habit.intervals?.sets, habit.intervals?.workSeconds, habit.intervals?.restSeconds]
    let sizes = habit.unitDefinitions.map(\.size) + [habit.unitSize ?? 1]
    for amount in sizes + counts.compactMap({ $0.map(Double.init) }) { try Entry.check(amount: amount) }
    for entry in habit.entries {
      _ = try entry.day.checked()
      try Entry.check(amount: entry.value, isMeasure: habit.kind == .measure)
      if entry.isOuting {
        try Entry.check(amount: entry.metres)
        try Entry.check(amount: entry.minutes)
      }
    }
  }

  private static func validate(_ routine: Routine) throws {
    let outcomes = routine.sessions.flatMap(\.outcomes)
    for case let amount? in routine.steps.map(\.minutes) + outcomes.map(\.seconds) { try Entry.check(amount: amount) }
    for id in routine.steps.map(\.habitID) + outcomes.map(\.habitID) { try check(id, in: ids, "the habit id") }
    for session in routine.sessions {
      _ = try session.day.checked()
      try check(session.mood, in: 1...5, "the mood")
    }
  }

  private static func check(_ number: Int?, in range: ClosedRange<Int>, _ noun: String) throws {
    guard let number, !range.contains(number) else { return }
    throw Diagnostic("\(noun) \(number) is not between \(range.lowerBound) and \(range.upperBound)", hint: "correct it")
  }

  private func naming(_ owner: @autoclosure () -> String, _ work: () throws -> Void) throws {
    do {
      try work()
    } catch let problem as Diagnostic {
      throw Diagnostic("\(owner()): \(problem.message)", hint: problem.hint)
    }
  }
}
