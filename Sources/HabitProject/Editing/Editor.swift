import Diagnostics
import HabitCore
import HabitStats
import HabitStore
import Phrases

extension Project {
  /// Changes the database in one undoable step, and says what was done.
  func change(_ edit: (inout Store.Contents) throws -> String) throws {
    let typed: String = call.words.map { $0.contains(" ") ? "'\($0)'" : $0 }.joined(separator: " ")
    try console.say(
      Store(path: databasePath).change(named: typed.shortened(to: 200)) { contents in
        let before: Journal = contents.journal
        let summary: String = try edit(&contents)
        try refuseExposure(from: before, to: contents.journal)
        // What only its old name kept private must stay so under the new one.
        for old in before.habits where settings.hides(old) {
          guard let new = contents.journal.habit(old.id), new.name != old.name, settings.hides(new) else { continue }
          contents.journal.linkTraces(named: [old.name.matchKey], to: old.id)
        }
        return summary
      })
  }

  /// The name that the database has for a habit which the settings rename.
  func storedName(_ name: String) -> String {
    settings.habits.first { $0.shownName?.matchKey == name.matchKey }?.key ?? name
  }

  func storedJournal() throws -> Journal { try storedContents().journal }

  func storedContents() throws -> Store.Contents {
    try Store.requireOurs(at: databasePath)
    return try Store.read(databasePath)
  }

  /// "Reading, today: 12 pages. Done, 5 days in a row."
  func state(of habit: Habit, on day: Day) throws -> String {
    var journal = Journal(habits: [habit])
    journal.normalize()
    try settings.apply(to: &journal)
    let history: HabitHistory = ownersFigures(of: journal).habits[0]
    let mark: DayMark = history.track[day]
    let rule: Rule = history.habit.rule(on: day)
    let phrases: Phrasebook = try Phrasebook.english()
    func amount(_ value: Double) -> String { phrases.amount(Amount(value, history.measure(on: day))) }
    var parts: [String] = []
    if mark.hasEntry, habit.kind != .check || history.measure(on: day) == .units {
      parts.append(habit.kind == .mood ? phrases.mood(mark.value) : phrases.amounts(history.amounts(in: day...day)))
    }
    if history.measure(on: day) == .units, mark.value > 0 { parts[0] = "\(amount(mark.value)) (\(parts[0]))" }
    if mark.state == .done {
      parts.append(
        habit.kind == .mood
          ? "logged"
          : rule.limit != nil ? "within the limit" : rule.goal.map { mark.value >= $0 } == true ? "goal met" : "done")
    } else if let minimum = rule.dailyMinimum, mark.isPartial {
      parts.append("\(amount(minimum - mark.value)) to go")
    } else {
      parts.append(
        mark.state == .missed && rule.limit != nil && mark.hasEntry
          ? "over the limit" : mark.state == .skipped ? "skipped" : "nothing logged")
    }
    if history.standing.period != .day { parts.append(phrases.standing(of: history)) }
    if let streak = history.track.consistency?.currentStreak, streak > 1, let step = history.track.step, showsStreaks {
      parts.append(phrases.steps(Double(streak), of: step) + " in a row")
    }
    return "\(habit.name), \(day == today ? "today" : day.description): \(parts.joined(separator: ", "))."
  }
}

extension Journal {
  /// By name, slug or unique prefix. An active habit wins over an archived one.
  func index(ofHabit name: String) throws -> Int {
    let slugs: [String] = Slugs.assign(to: habits)
    let active: [Int] = habits.indices.filter { !habits[$0].isArchived }
    let isExact: Bool = habits.contains { $0.name.matchKey == name.matchKey }
    if let match = try? NameMatch.index(
      of: name, among: active.map { habits[$0].name }, noun: "habit", aliases: active.map { slugs[$0] }),
      !isExact || habits[active[match]].name.matchKey == name.matchKey
    {
      return active[match]
    }
    guard !habits.isEmpty else {
      throw Diagnostic("there are no habits yet", hint: "add one with 'habitpress habit add NAME'")
    }
    return try NameMatch.index(of: name, among: habits.map(\.name), noun: "habit", aliases: slugs)
  }

  var nextHabitID: Habit.ID { (habits.map(\.id).max() ?? 0) + 1 }

  func habit(_ id: Habit.ID?) -> Habit? { habits.first { $0.id == id } }
}

extension String {
  /// For something that is about to be named.
  func asName() throws -> String {
    guard let name = trimmed.nonEmpty, name == name.terminalSafe else {
      throw UsageError("a name cannot be empty or hold control characters")
    }
    return name
  }
}
