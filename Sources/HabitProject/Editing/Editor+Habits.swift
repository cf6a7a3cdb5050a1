import Diagnostics
import HabitCore

extension Editor {
  /// Adds a habit that begins today.
  package mutating func addHabit(named name: String, from preset: Habit? = nil, _ change: HabitChange) throws
    -> Habit.ID
  {
    var habit = preset ?? Habit(id: 0, name: name)
    habit.id = journal.nextHabitID
    habit.name = name
    habit.createdOn = today
    warnings += try habit.apply(change, from: nil, today: today, shown: scaled)
    warnOfRepeatedName(of: habit)
    journal.habits.append(habit)
    settlePrivacy(of: habit.id, after: change)
    return habit.id
  }

  /// - Parameter start: When a changed rule takes effect; nil for today.
  package mutating func changeHabit(
    _ id: Habit.ID, name: String? = nil, _ change: HabitChange, from start: ChangeStart?
  )
    throws
  {
    if case .day = start, change.unit != nil || change.unitSize != nil || !change.changesRule {
      throw UsageError(
        "--from applies only to a schedule, minimum, goal or limit",
        hint: "change other things in a step of their own; 'habitpress habit unit' changes the unit from a day on")
    }
    var habit = self[id]
    if let name { rename(&habit, to: name) }
    let from = habit.firstDay(ofChange: start, today: today)
    warnings += try habit.apply(change, from: from, today: today, shown: scaled)
    self[id] = habit
    settlePrivacy(of: id, after: change)
    warnOfOverrides(of: id)
  }

  /// - Returns: The first day of the new unit; nil for the whole history.
  package mutating func defineUnit(_ unit: UnitDefinition, of id: Habit.ID, from start: ChangeStart?, relabels: Bool)
    throws -> Day?
  {
    // The old amounts are in the kind and unit that the owner saw, which the database keeps from here on.
    var habit = scaled(self[id])
    let first = try habit.define(unit, from: start, today: today, relabels: relabels)
    self[id] = habit
    warnOfOverrides(of: id)
    return first
  }

  /// - Parameter place: A number from 1, or up, down, first or last.
  /// - Returns: The new place, from 1.
  package mutating func moveHabit(_ id: Habit.ID, to place: String) throws -> Int {
    let index = position(of: id)
    let count = journal.habits.count
    let words = [
      "up": max(1, index), "down": min(count, index + 2), "first": 1, "top": 1, "last": count, "bottom": count,
    ]
    guard let number = words[place] ?? Int(place), (1...count).contains(number) else {
      throw UsageError(
        "\(place.quoted) is not a position", hint: "give a number from 1 to \(count), or up, down, first or last")
    }
    let habit = journal.habits.remove(at: index)
    journal.habits.insert(habit, at: number - 1)
    return number
  }

  package mutating func archiveHabit(_ id: Habit.ID, lastDay: Day?) throws {
    let today = today
    try self[id].archive(lastDay: lastDay, today: today)
    if settings.entries(for: self[id].name).contains(where: { $0.isArchived != nil }) { warnOfOverrides(of: id) }
  }

  package mutating func restoreHabit(_ id: Habit.ID) throws {
    if let setting = settings.entries(for: self[id].name).last(where: { $0.isArchived == true }) {
      let hint = "remove 'archived' from its settings"
      guard self[id].isArchived else { throw Diagnostic("the settings archive it", at: setting.place, hint: hint) }
      warnings.append(.warning("the settings still archive it", at: setting.place, hint: hint))
    }
    guard self[id].isArchived else { throw Diagnostic("\(self[id].name.quoted) is not archived") }
    let today = today
    self[id].restore(on: today)
  }

  /// With its entries. A private habit takes its tasks, intentions and routine steps with it.
  package mutating func deleteHabit(_ id: Habit.ID) {
    let habit = journal.habits.remove(at: position(of: id))
    // What only the link kept private must not become public when the link goes.
    if settings.hides(habit) { journal.removeTraces(of: [id], named: [habit.name.matchKey]) }
  }

  package func entryCount(of id: Habit.ID) -> Int { self[id].entries.count }

  private mutating func rename(_ habit: inout Habit, to name: String) {
    let wasHidden = settings.hides(habit)
    // A published address should outlive a new name.
    if !habit.entries.isEmpty, !wasHidden, habit.slug == nil { habit.slug = Slugs.plain(habit.name).nonEmpty }
    journal.nameHistories.append(NameHistory([habit.name, name]))
    // The settings know only the old name. Merely being unlisted there is no mark, unless the new name is listed.
    let isMarked = settings.entries(for: habit.name).contains { $0.isPrivate == true }
    if wasHidden { journal.linkTraces(named: [habit.name.matchKey], to: habit.id) }
    habit.name = name
    if isMarked || (wasHidden && !settings.hides(habit)) { habit.isPrivate = true }
    warnOfRepeatedName(of: habit)
  }

  private mutating func settlePrivacy(of id: Habit.ID, after change: HabitChange) {
    if change.isPrivate == false { contents.madePublic.insert(id) }
    settlePrivacy()
  }

  /// With the kind and unit that the settings give it. Where they convert its amounts it stays as it is stored, since
  /// that is the unit in which its rules are kept.
  private func scaled(_ habit: Habit) -> Habit {
    var result = habit
    for setting in settings.entries(for: habit.name) { try? setting.applyScale(to: &result) }
    return habit.scale(on: today)?.isConverted(to: result.scale(on: today)) == true ? habit : result
  }

  private mutating func warnOfOverrides(of id: Habit.ID) {
    guard let setting = settings.entries(for: self[id].name).first(where: \.hasOverrides) else { return }
    warnings.append(.warning("these settings win over the database wherever both say something", at: setting.place))
  }

  private mutating func warnOfRepeatedName(of habit: Habit) {
    guard journal.habits.contains(where: { $0.id != habit.id && $0.isNamed(habit.name) }) else { return }
    warnings.append(
      .warning(
        "another habit is already named \(habit.name.quoted)",
        hint: "name each by its slug from 'habitpress habit list', or take this back with 'habitpress undo'"))
  }
}
