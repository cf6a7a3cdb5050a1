import Diagnostics
import Markup

/// When a change to a habit's rule or unit takes effect.
package enum ChangeStart: Equatable, Sendable {
  case wholeHistory
  case day(RelativeDay)

  package init(parsing text: String) throws {
    self = text == "start" ? .wholeHistory : .day(try RelativeDay(parsing: text))
  }
}

extension Habit {
  /// The first day of a change, which is today unless `start` says otherwise. Nil when there is no earlier day to protect.
  package func firstDay(ofChange start: ChangeStart?, today: Day) -> Day? {
    var day = today
    switch start {
    case .wholeHistory: return nil
    case .day(let named): day = named.resolved(today: today)
    case nil: break
    }
    guard let first = life(today: today)?.lowerBound, first < day else { return nil }
    return day
  }

  /// Has the habit logged in whole units from now on. Earlier entries keep the unit that they were logged in.
  /// - Returns: The first day of the new unit; nil for the whole history.
  package mutating func define(_ unit: UnitDefinition, from start: ChangeStart?, today: Day, relabels: Bool) throws
    -> Day?
  {
    guard !kind.isAveraged else { throw Diagnostic("a \(kind.rawValue) has no units") }
    let before = self
    var definition = unit
    // What was logged today keeps its meaning.
    let isTodayTaken = start == nil && entries.contains { $0.day == today && $0.value > 0 }
    definition.from = isTodayTaken ? today + 1 : firstDay(ofChange: start, today: today)
    if unitDefinitions.isEmpty { try convertRule(to: definition, today: today) }
    if kind == .check { kind = .count }
    unitDefinitions.removeAll { old in
      guard let first = definition.from else { return true }
      return old.from.map { $0 >= first } ?? false
    }
    unitDefinitions.append(definition)
    try keepAmounts(loggedAs: before, relabels: relabels)
    return definition.from
  }

  /// Converts past entries after a change of unit, and refuses one that would make them say something else.
  mutating func keepAmounts(loggedAs old: Habit, relabels: Bool) throws {
    let stuck = convertEntries(from: old, to: self)
    guard stuck > 0, !relabels else { return }
    throw Diagnostic(
      "\(counted(stuck, "earlier entry", "earlier entries")) cannot be converted to the new unit",
      hint: "change it from a day on with 'habitpress habit unit', "
        + "or add --relabel to keep their numbers under the new name")
  }

  /// Otherwise a minimum, goal or limit in the old measure would be read as units.
  private mutating func convertRule(to definition: UnitDefinition, today: Day) throws {
    let rule = rule(on: definition.from ?? today)
    let oneUnit = definition.size.plainText(places: 6) + definition.label
    let oldPerUnit = try? Quantity(parsing: oneUnit).value(in: amountUnit)
    guard oldPerUnit != nil || !(rule.schedule.isSum || rule.limit != nil) else { return }
    func converted(_ amount: Double?) -> Double? {
      guard let amount, let oldPerUnit else { return nil }
      return amount / oldPerUnit
    }
    var change = RuleChange(from: definition.from)
    change.minimum = .some(converted(rule.minimum))
    change.goal = .some(converted(rule.goal))
    change.limit = .some(converted(rule.limit))
    try apply(change)
  }

  /// What a bare number means when no unit is defined.
  var amountUnit: String? { kind == .duration ? "minutes" : unit }

  /// Nil goes back to the daily minimum.
  package mutating func setUnitSize(_ size: Quantity?) throws {
    unitSize = try size?.value(in: amountUnit)
    if unitSize == 0 { throw Diagnostic("a unit's size must be above 0") }
  }
}
