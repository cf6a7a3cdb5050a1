import Diagnostics
import HabitCore
import HabitStats

extension Settings {
  /// Lays the settings over what the sources say.
  /// - Parameter joining: False keeps joined habits apart, as the database has them.
  func apply(to journal: inout Journal, joining: Bool = true) throws {
    let members = memberIDs(in: journal)
    for index in journal.habits.indices { journal.habits[index].isPrivate = hides(journal.habits[index]) }
    applyPauses(to: &journal)
    if joining { applyThresholds(to: &journal) }
    var positions = journal.positionsByID
    for (settings, ids) in zip(habits, members) {
      let present = ids.compactMap { positions[$0] }.map { journal.habits[$0] }
      let named = Set(settings.namedMembers(among: present))
      if joining, !settings.joined.isEmpty, present.count > 1, let target = named.first {
        for other in present where other.id != target { journal.join(habit: other.id, into: target) }
        positions = journal.positionsByID
      }
      for case let index? in ids.map({ positions[$0] }) {
        if named.contains(journal.habits[index].id) { settings.applyName(to: &journal.habits[index]) }
        try settings.applyDetails(to: &journal.habits[index])
      }
    }
    journal.seasons.removeAll { stored in seasons.contains { $0.name.matchKey == stored.name.matchKey } }
    journal.seasons += seasons
    journal.normalize()
    applyTargets(to: &journal)
  }

  /// Only the names and slugs, which cannot fail.
  func applyNames(to journal: inout Journal) {
    let positions = journal.positionsByID
    for (settings, ids) in zip(habits, memberIDs(in: journal)) {
      let members = ids.compactMap { positions[$0] }.map { journal.habits[$0] }
      for case let index? in settings.namedMembers(among: members).map({ positions[$0] }) {
        settings.applyName(to: &journal.habits[index])
      }
    }
  }

  /// All that is said about the habits of this name in a source.
  func entries(for name: String) -> [HabitSettings] {
    habitPositions[name.matchKey, default: []].map { habits[$0] }
  }

  func hides(_ habit: Habit) -> Bool {
    let own = entries(for: habit.name)
    let wishes = own.compactMap(\.isPrivate)
    return own.isEmpty && publishesListedOnly || (wishes.isEmpty ? habit.isPrivate : wishes.contains(true))
  }

  /// Gives amount habits their minimums before they are joined, since another source's tick is worth the minimum.
  func applyThresholds(to journal: inout Journal) {
    for (index, habit) in journal.habits.enumerated() where habit.kind != .check {
      var edited = habit
      // A mistake is reported when the settings are applied in full.
      for settings in entries(for: habit.name) { try? settings.applyDetails(to: &edited) }
      // The rules are in the new unit, so the entries must be too.
      for settings in entries(for: habit.name) where settings.changesUnit {
        var scaled = journal.habits[index]
        if (try? settings.applyScale(to: &scaled)) != nil { journal.habits[index] = scaled }
      }
      journal.habits[index].rules = edited.rules
    }
  }

  /// The names in the settings that no habit has. A joined habit may have a new name of its own, unless it is private.
  func unmatchedNames(in journal: Journal) -> [(name: String, settings: HabitSettings)] {
    let known = Set(journal.habits.map(\.name.matchKey))
    return habits.flatMap { settings in
      let names = settings.joined.isEmpty || settings.isPrivate == true ? settings.names : settings.joined
      return names.filter { !known.contains($0.matchKey) }.map { ($0, settings) }
    }
  }

  /// For each of `habits`, the journal's habits that it is about, in the journal's order.
  private func memberIDs(in journal: Journal) -> [[Habit.ID]] {
    guard !habits.isEmpty else { return [] }
    let positions = Dictionary(grouping: journal.habits.indices) { journal.habits[$0].name.matchKey }
    return habits.map { settings in
      Set(settings.names.flatMap { positions[$0.matchKey] ?? [] }).sorted().map { journal.habits[$0].id }
    }
  }
}

extension Journal {
  fileprivate var positionsByID: [Habit.ID: Int] {
    Dictionary(zip(habits.map(\.id), habits.indices)) { first, _ in first }
  }
}

extension HabitSettings {
  /// Those that take the name and slug: of joined habits only the one that the others go into.
  fileprivate func namedMembers(among members: [Habit]) -> [Habit.ID] {
    guard !joined.isEmpty else { return members.map(\.id) }
    return (members.first { $0.isNamed(key) } ?? members.first).map { [$0.id] } ?? []
  }

  fileprivate func applyName(to habit: inout Habit) {
    if !joined.isEmpty, !habit.isNamed(key) { habit.name = key }
    habit.name = shownName ?? habit.name
    habit.isNamedBySettings = shownName != nil
    habit.slug = slug ?? habit.slug
    habit.aliases += aliases
  }
}

extension Settings {
  /// A private habit can be named too. Where it is held back, the data chooses.
  func leadChoice(in journal: Journal) throws -> LeadChoice {
    guard let lead, !journal.habits.isEmpty else { return .automatic }
    if let index = position(ofHabit: lead.name, in: journal) { return .habit(journal.habits[index].id) }
    if lead.name.matchKey == "all" { return .none }
    let index = try locating(at: lead.place ?? Place(file: folder)) { try journal.index(ofHabit: lead.name) }
    return .habit(journal.habits[index].id)
  }
}
