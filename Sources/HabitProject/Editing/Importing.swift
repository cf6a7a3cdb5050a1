import Diagnostics
import Files
import HabitCore
import HabitStore
import Markup

extension Editor {
  /// Merges another journal in. Habits of the same name join, and a day that both have keeps the larger amount.
  /// - Parameter replacing: Drops what is there first.
  /// - Returns: What was added, in words.
  package mutating func add(_ incoming: Journal, replacing: Bool) throws -> String {
    let marks = journal.marks(bySlugAmong: incoming.habits)
    let base = replacing ? Journal() : journal
    let renamed = incoming.followingRenames(in: base)
    warnings += project.mixedUnitWarnings(in: [base, renamed])
    journal = Journal.merged([base, renamed])
    journal.nameHistories += marks
    settlePrivacy()
    try journal.validate()
    try journal.checkWorkload(today: today)
    if replacing { contents.timers = [] }
    warnings += journal.raises(since: base)
    return journal.additions(since: base)
  }

  /// What the database holds, in words.
  package var inventory: String { journal.additions(since: Journal()) }
}

extension Database {
  private var exists: Bool { !FileSystem.isAbsent(path) }

  /// The database, or an empty one where there is none yet, to try a change on.
  package func rehearse() throws -> Editor {
    try exists ? inspect() : Editor(project: project, contents: Store.Contents())
  }

  /// Makes the database from a first import.
  /// - Returns: What it holds, in words; nil when there is one already, which another import may just have made.
  package func create(holding journal: Journal) throws -> String? {
    guard !exists else { return nil }
    try journal.checkWorkload(today: project.today)
    do {
      try Store.create(at: path, holding: journal)
    } catch  where exists {
      return nil
    }
    return journal.additions(since: Journal())
  }

  /// - Returns: The path of the copy.
  package func backUpBeforeReplacing() throws -> String {
    try Store(path: path).backUp(as: "before-replace.backup")
  }
}

extension Journal {
  /// Gives a habit the name that it has been given in the database since, which its former names or its slug tell.
  fileprivate func followingRenames(in base: Journal) -> Journal {
    let known = Set(base.habits.map(\.name.matchKey))
    var own = Set(habits.map(\.name.matchKey))
    let bySlug = Dictionary(base.habits.compactMap { habit in habit.slug.map { ($0, habit.name) } }) { first, _ in first
    }
    let names = Dictionary(base.habits.map { ($0.name.matchKey, $0.name) }) { first, _ in first }
    var heirs: [String: String] = [:]
    for history in base.nameHistories {
      let bearers = history.names.compactMap { names[$0] }
      for name in history.names where bearers.count == 1 { heirs[name] = bearers[0] }
    }
    var result = self
    for (index, habit) in habits.enumerated() where !known.contains(habit.name.matchKey) {
      guard let heir = heirs[habit.name.matchKey] ?? bySlug[Slugs.plain(habit.name)], own.insert(heir.matchKey).inserted
      else { continue }
      result.habits[index].name = heir
    }
    return result
  }

  /// An amount that was corrected here comes back with another machine's copy.
  fileprivate func raises(since old: Journal) -> [Diagnostic] {
    func sums(_ habit: Habit) -> [Day: Double] {
      Dictionary(habit.entries.filter { !$0.isSkip }.map { ($0.day, $0.value) }, uniquingKeysWith: +)
    }
    let now = Dictionary(uniqueKeysWithValues: habits.map { ($0.id, $0) })
    let raised = old.habits.flatMap { before -> [String] in
      guard let habit = now[before.id], habit.kind == before.kind, habit.entries != before.entries else { return [] }
      let after = sums(habit)
      return sums(before).sorted { $0.key < $1.key }.compactMap { day, sum in
        guard let new = after[day], new > sum + 1e-6 else { return nil }
        return "\(habit.name) on \(day) from \(sum.plainText()) to \(new.plainText())"
      }
    }
    guard !raised.isEmpty else { return [] }
    let list = raised.prefix(10).joined(separator: "; ") + (raised.count > 10 ? "; …" : "")
    return [
      .warning(
        "the import raises \(counted(raised.count, "day")): \(list)",
        hint: "'habitpress undo' takes an import back; to log on two devices, use an inbox")
    ]
  }

  fileprivate func additions(since old: Journal) -> String {
    let before = Dictionary(uniqueKeysWithValues: old.habits.map { ($0.id, Set($0.entries)) })
    let entries = habits.reduce(0) { sum, habit in
      let known = before[habit.id] ?? []
      return sum + habit.entries.count { known.isEmpty || !known.contains($0) }
    }
    let gains: [(count: Int, singular: String, plural: String?)] = [
      (habits.count - old.habits.count, "habit", nil),
      (entries, "entry", "entries"),
      (tasks.count - old.tasks.count, "task", nil),
      (routines.count - old.routines.count, "routine", nil),
      (sessionCount - old.sessionCount, "session", nil),
      (seasons.count - old.seasons.count, "season", nil),
      (pauseCount - old.pauseCount, "pause", nil),
    ]
    let parts = gains.filter { $0.count > 0 }.map { counted($0.count, $0.singular, $0.plural) }
    if parts.isEmpty { return old == self ? "nothing" : "details of existing habits" }
    return parts.joined(separator: ", ")
  }

  private var pauseCount: Int { habits.reduce(pauses.count) { $0 + $1.pauses.count } }
  private var sessionCount: Int { routines.reduce(0) { $0 + $1.sessions.count } }
}
