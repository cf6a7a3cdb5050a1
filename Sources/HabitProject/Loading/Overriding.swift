import HabitCore
import HabitFormats

extension Settings {
  /// Lays the settings over what the sources say.
  func apply(to journal: inout Journal) throws {
    func matches(_ habit: Habit, _ names: [String]) -> Bool { names.contains { $0.matchKey == habit.name.matchKey } }
    let targets: [[Habit.ID]] = habits.map { settings in journal.habits.filter(settings.covers).map(\.id) }
    for index in journal.habits.indices { journal.habits[index].isPrivate = hides(journal.habits[index]) }
    applyTargets(to: &journal)
    for (settings, ids) in zip(habits, targets) {
      let members: [Habit] = journal.habits.filter { ids.contains($0.id) }
      if !settings.joined.isEmpty, let target = members.first(where: { matches($0, [settings.key]) }) ?? members.first {
        for other in members where other.id != target.id { journal.join(habit: other.id, into: target.id) }
        if let index = journal.habits.firstIndex(where: { $0.id == target.id }), !matches(target, [settings.key]) {
          journal.habits[index].name = settings.key
        }
      }
      for index in journal.habits.indices where ids.contains(journal.habits[index].id) {
        try settings.apply(to: &journal.habits[index])
      }
    }
    journal.seasons =
      journal.seasons.filter { stored in !seasons.contains { $0.name.matchKey == stored.name.matchKey } } + seasons
    journal.normalize()
  }

  func hides(_ habit: Habit) -> Bool {
    let own: [HabitSettings] = habits.filter { $0.covers(habit) }
    let wishes: [Bool] = own.compactMap(\.isPrivate)
    return own.isEmpty && publishesListedOnly || (wishes.isEmpty ? habit.isPrivate : wishes.contains(true))
  }

  /// Gives amount habits their minimums before they are joined, since another source's tick is worth the minimum.
  func applyTargets(to journal: inout Journal) {
    for (index, habit) in journal.habits.enumerated() where habit.kind != .check {
      var edited: Habit = habit
      // A mistake is reported when the settings are applied in full.
      for settings in habits where settings.covers(habit) { try? settings.apply(to: &edited) }
      journal.habits[index].rules = edited.rules
    }
  }

  /// The names in the settings that no habit has. A joined habit may have a new name of its own, unless it is private.
  func unmatchedNames(in journal: Journal) -> [(name: String, settings: HabitSettings)] {
    let known = Set(journal.habits.map(\.name.matchKey))
    return habits.flatMap { settings in
      let names: [String] =
        settings.joined.isEmpty || settings.isPrivate == true ? settings.names : settings.joined
      return names.filter { !known.contains($0.matchKey) }.map { ($0, settings) }
    }
  }
}
