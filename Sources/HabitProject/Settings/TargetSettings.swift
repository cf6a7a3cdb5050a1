import DataTree
import Diagnostics
import HabitCore

/// One entry of `targets`. Its amount means something only once its habit is known.
struct TargetSettings: Sendable {
  private enum Key: String, CaseIterable {
    case habit, name, total, days, value, from, to, every
  }

  let habitName: String
  let place: Place
  private let outline: Target
  private let amount: Quantity

  init(_ node: Node) throws {
    let values: [Key: Node] = try node.keyedFields(noun: "target setting")
    let amounts = [Key.total, .days, .value].compactMap { key in values[key].map { (key: key, node: $0) } }
    guard let habit = values[.habit], amounts.count == 1, let kind = Target.Kind(rawValue: amounts[0].key.rawValue)
    else {
      throw node.error(
        "a target needs a 'habit', and one of 'total', 'days' and 'value'",
        hint: "write {habit: Run, total: 1000 km, every: year}")
    }
    habitName = try habit.string()
    place = node.place
    amount = try amounts[0].node.parsed { try Quantity(parsing: $0, readsThousands: true) }
    outline = Target(
      name: try values[.name]?.string().trimmed.nonEmpty, kind, 1, from: try values[.from]?.parsed(Day.init(parsing:)),
      to: try values[.to]?.parsed(Day.init(parsing:)), every: try values[.every]?.choice(noun: "period"))
    try locating(at: place, outline.validate)
  }

  func target(for habit: Habit) throws -> Target {
    try locating(at: place) {
      var target = outline
      try habit.set(amount, as: outline.kind, of: &target)
      try habit.check(target)
      guard target.from == nil, let first = habit.firstDay, let last = target.to, last < first else { return target }
      throw Diagnostic("this target ends on \(last), before \(habit.name.quoted) begins", hint: "correct 'to'")
    }
  }
}

extension Settings {
  /// Adds those that can work. Each takes the place of a stored one of its name.
  func applyTargets(to journal: inout Journal) {
    for setting in targets {
      guard let index = position(ofHabit: setting.habitName, in: journal),
        let target = try? setting.target(for: journal.habits[index])
      else { continue }
      journal.habits[index].targets.removeAll(where: target.isSame)
      journal.habits[index].targets.append(target)
    }
  }

  /// Refuses a target of the settings that cannot work. A stored one only gets a warning, since it may have been
  /// sound when it was set.
  /// - Parameter isWhole: False when the journal lacks sources that the settings name, and so perhaps habits.
  func checkTargets(in journal: Journal, isWhole: Bool) throws -> [Diagnostic] {
    var errors = DiagnosticList()
    for setting in targets {
      if let index = position(ofHabit: setting.habitName, in: journal) {
        if isWhole { _ = errors.attempt { try setting.target(for: journal.habits[index]) } }
      } else if isWhole {
        let hint = Suggestion.hint(for: setting.habitName, among: journal.habits.map(\.name))
        errors.add(
          Diagnostic(
            "this target is for \(setting.habitName.quoted), but no habit has that name", at: setting.place, hint: hint)
        )
      }
    }
    try errors.throwIfAny()
    return journal.habits.flatMap { habit in
      habit.targets.compactMap { target in
        guard case .failure(let problem as Diagnostic) = Result(catching: { try habit.check(target) }) else {
          return nil
        }
        return .warning("a target is left out: " + problem.message, hint: "change it with 'habitpress target edit'")
      }
    }
  }

  /// By the name that the site shows, else by one in a source, else by its title. The settings must have been applied.
  func position(ofHabit name: String, in journal: Journal) -> Int? {
    let given = entries(for: name).map { $0.shownName ?? $0.key }
    let habits = journal.habits
    return habits.firstIndex { $0.isNamed(name) } ?? habits.firstIndex { given.contains(where: $0.isNamed) }
      ?? habits.firstIndex { $0.title.matchKey == name.matchKey }
  }
}
