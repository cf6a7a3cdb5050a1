import Diagnostics

/// Some parts of a rule, to be laid over the rules that a habit has.
package struct RuleChange: Sendable {
  /// Nil changes the whole history.
  package var from: Day?
  package var schedule: Schedule?
  /// An inner nil removes the value.
  package var minimum: Double??
  package var goal: Double??
  package var limit: Double??
  /// True makes it a quit habit. False takes that back, and the limit of 0 with it.
  package var quit: Bool?

  package init(from: Day? = nil) { self.from = from }

  package var isEmpty: Bool { schedule == nil && minimum == nil && goal == nil && limit == nil && quit == nil }

  /// A limit and a minimum exclude each other, so setting one drops the other.
  fileprivate func applied(to old: Rule) -> Rule {
    if quit == true { return Rule(from: old.from, limit: 0) }
    let limit = quit == false && old.limit == 0 ? limit ?? .some(nil) : limit
    let setsFloor: Bool = (minimum ?? nil) != nil || (goal ?? nil) != nil
    let setsLimit: Bool = (limit ?? nil) != nil
    let newMinimum: Double? = minimum ?? (setsLimit ? nil : old.minimum)
    let keptGoal: Double? = old.goal.flatMap { setsLimit || $0 <= newMinimum ?? 0 ? nil : $0 }
    return Rule(
      from: old.from, schedule: schedule ?? old.schedule, minimum: newMinimum, goal: goal ?? keptGoal,
      limit: limit ?? (setsFloor ? nil : old.limit))
  }
}

extension Habit {
  /// Days before the change keep the rule that they had.
  package mutating func apply(_ change: RuleChange) throws {
    guard !change.isEmpty else { return }
    if change.quit == true {
      guard change.schedule ?? .daily == .daily, (change.minimum ?? change.goal ?? nil) == nil,
        (change.limit ?? nil) ?? 0 == 0
      else {
        throw Diagnostic(
          "a quit habit has no schedule, minimum, goal or limit of its own", hint: "to cut down, give only a limit")
      }
      emptyDaysSucceed = true
    }
    if let from = change.from, !rules.contains(where: { $0.from == from }) {
      var split: Rule = rules.last { $0.from ?? from <= from } ?? rules[0]
      split.from = from
      rules[0].from = nil
      rules.insert(split, at: rules.firstIndex { $0.from ?? from > from } ?? rules.count)
    }
    for index in rules.indices where change.from.map({ from in rules[index].from.map { $0 >= from } ?? false }) ?? true
    {
      rules[index] = change.applied(to: rules[index])
      try rules[index].validate()
    }
    for index in rules.indices.dropFirst().reversed() {
      var same: Rule = rules[index]
      same.from = rules[index - 1].from
      if same == rules[index - 1] { rules.remove(at: index) }
    }
  }

}
