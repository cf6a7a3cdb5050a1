import Diagnostics
import HabitCore
import Markup

/// What the owner asks of a target. Nil leaves a matter alone, and an inner nil removes it.
package struct TargetChange: Sendable {
  package var amount: (kind: Target.Kind, quantity: Quantity)?
  package var name: String??
  package var from: Day?
  package var to: Day??
  package var every: CalendarPeriod.Kind??

  package init() {}
}

extension Editor {
  /// Where a stored target is.
  package typealias TargetPlace = (habit: Habit.ID, position: Int)

  /// It runs from today, unless the change says otherwise.
  package mutating func addTarget(to id: Habit.ID, _ change: TargetChange) throws -> TargetPlace {
    self[id].targets.append(Target(.days, 1, from: today))
    let place = (id, self[id].targets.count - 1)
    try changeTarget(at: place, change)
    try Journal.check(count: self[id].targets.count, of: "targets", limit: Journal.maximumTargets)
    return place
  }

  package mutating func changeTarget(at place: TargetPlace, _ change: TargetChange) throws {
    let habit = try shownHabit(place.habit)
    var target = self[place.habit].targets[place.position]
    if let (kind, quantity) = change.amount { try habit.set(quantity, as: kind, of: &target) }
    if let name = change.name { target.name = name }
    if let from = change.from { target.from = from }
    if let to = change.to { target.to = to }
    if let every = change.every { target.every = every }
    try habit.check(target)
    var others = self[place.habit].targets
    others.remove(at: place.position)
    guard !others.contains(where: target.isSame) else {
      throw Diagnostic("\(habit.name.quoted) has this target already", hint: "change it with 'habitpress target edit'")
    }
    self[place.habit].targets[place.position] = target
  }

  package mutating func deleteTarget(at place: TargetPlace) {
    self[place.habit].targets.remove(at: place.position)
  }

  package func target(at place: TargetPlace) -> Target { self[place.habit].targets[place.position] }

  /// By the start of its name, or by its habit and, where that has several, its number.
  package func target(named name: String, number: Int?) throws -> TargetPlace {
    let all = journal.habits.flatMap { habit in habit.targets.indices.map { (habit: habit.id, position: $0) } }
    let named = all.filter { target(at: $0).name != nil }
    let match = try? NameMatch.index(of: name, among: named.map { target(at: $0).name ?? "" }, noun: "target")
    let id = try? habitID(named: name)
    if let match, number == nil, id == nil || target(at: named[match]).name?.matchKey == name.matchKey {
      return named[match]
    }
    let own = all.filter { $0.habit == id }
    guard !own.isEmpty else {
      let hint =
        settings.targets.isEmpty ? "'habitpress target list' shows them" : "those in the settings are changed there"
      throw Diagnostic("the database has no target \(name.quoted)", hint: hint)
    }
    if let number, own.indices.contains(number - 1) { return own[number - 1] }
    guard number != nil || own.count > 1 else { return own[0] }
    let choices = own.map { place in
      let target = target(at: place)
      let amount = [target.kind.rawValue, target.amount.plainText(), target.unit].compactMap(\.self).joined(
        separator: " ")
      return "\(place.position + 1) for \(target.name ?? amount) from \(target.from?.description ?? "the start")"
    }
    throw Diagnostic("say which target of \(name.quoted) is meant", hint: "add " + choices.joined(separator: ", or "))
  }
}
