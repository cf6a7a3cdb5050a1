import DataTree
import Diagnostics
import HabitCore

/// One entry of `pauses`.
struct PauseSettings: Sendable {
  private enum Key: String, CaseIterable {
    case from, to, name, habits
  }

  let pause: Pause
  /// Empty for all habits.
  let habitNames: [String]
  let place: Place

  init(_ node: Node) throws {
    let values: [Key: Node] = try node.keyedFields(noun: "pause setting")
    guard let first = try values[.from]?.parsed(Day.init(parsing:)) else {
      throw node.error("a pause needs 'from'", hint: "write {from: 2026-08-08, to: 2026-08-22}")
    }
    pause = Pause(name: try values[.name]?.string(), from: first, to: try values[.to]?.parsed(Day.init(parsing:)))
    habitNames = try values[.habits]?.strings() ?? []
    place = node.place
    try locating(at: place, pause.validate)
  }
}

extension Settings {
  /// A habit answers to its name in the source, and to those that the settings give it.
  func applyPauses(to journal: inout Journal) {
    for setting in pauses {
      if setting.habitNames.isEmpty { journal.pauses.append(setting.pause) }
      let wanted = Set(setting.habitNames.map(\.matchKey))
      for index in journal.habits.indices where !wanted.isDisjoint(with: names(of: journal.habits[index])) {
        journal.habits[index].pauses.append(setting.pause)
      }
    }
  }

  func unmatchedPauseWarnings(in journal: Journal) -> [Diagnostic] {
    guard !pauses.isEmpty else { return [] }
    let known = Set(journal.habits.flatMap(names(of:)))
    return pauses.flatMap { setting in
      setting.habitNames.filter { !known.contains($0.matchKey) }.map { name in
        .warning("this pause names \(name.quoted), but no habit has that name", at: setting.place)
      }
    }
  }

  private func names(of habit: Habit) -> [String] {
    let given = entries(for: habit.name).flatMap { $0.names + [$0.shownName].compactMap(\.self) }
    return ([habit.name] + given).map(\.matchKey)
  }
}
