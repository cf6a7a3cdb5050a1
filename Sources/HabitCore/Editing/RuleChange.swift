/// Some parts of a rule, to be laid over the rules that a habit has.
package struct RuleChange: Sendable {
  /// Nil changes the whole history.
  package var from: Day?
  package var schedule: Schedule?
  /// An inner nil removes the value.
  package var minimum: Double??
  package var goal: Double??
  package var limit: Double??

  package init(from: Day? = nil) { self.from = from }

  package var isEmpty: Bool { schedule == nil && minimum == nil && goal == nil && limit == nil }

  /// A limit and a minimum exclude each other, so setting one drops the other.
  fileprivate func applied(to old: Rule) -> Rule {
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
