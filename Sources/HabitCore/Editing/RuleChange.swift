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
  fileprivate func applied(to old: Rule, recordsOnlySlips: Bool) throws -> Rule {
    if quit == true { return Rule(from: old.from, aim: .quit) }
    let newMinimum = minimum ?? nil
    let newGoal = goal ?? nil
    let newLimit = limit ?? nil
    var terms = old.aim.terms
    if newLimit != nil { (terms.minimum, terms.goal) = (nil, nil) }
    if newMinimum != nil || newGoal != nil || (quit == false && terms.limit == 0) { terms.limit = nil }
    if let newMinimum, let oldGoal = terms.goal, oldGoal <= newMinimum { terms.goal = nil }
    let aim = try Aim(
      minimum: minimum ?? terms.minimum, goal: goal ?? terms.goal, limit: limit ?? terms.limit,
      emptyDaysSucceed: quit == nil && (terms.emptyDaysSucceed || recordsOnlySlips))
    return Rule(from: old.from, schedule: schedule ?? old.schedule, aim: aim)
  }

  /// Whether it asks for more than every day without.
  fileprivate var contradictsQuitting: Bool {
    let amounts = [minimum, goal, limit].compactMap { $0 ?? nil }
    return ![nil, .daily].contains(schedule) || amounts.contains { $0 != 0 }
  }
}

extension Habit {
  /// Days before the change keep the rule that they had.
  package mutating func apply(_ change: RuleChange) throws {
    guard !change.isEmpty else { return }
    if change.quit == true, change.contradictsQuitting {
      throw Diagnostic(
        "a quit habit has no schedule, minimum, goal or limit of its own", hint: "to cut down, give only a limit")
    }
    let first = change.from.map { splitRule(on: $0) } ?? 0
    for index in first..<rules.count {
      rules[index] = try change.applied(to: rules[index], recordsOnlySlips: recordsOnlySlips)
      try rules[index].validate()
    }
    rememberEmptyDays(succeed: recordsOnlySlips)
    for index in rules.indices.dropFirst().reversed() {
      let earlier = rules[index - 1]
      if rules[index].schedule == earlier.schedule, rules[index].aim == earlier.aim { rules.remove(at: index) }
    }
  }

  /// - Returns: The position of the rule that now begins on `day`.
  private mutating func splitRule(on day: Day) -> Int {
    // The first rule covers the days before its date too.
    rules[0].from = nil
    if let index = rules.firstIndex(where: { $0.from == day }) { return index }
    let index = rules.count(before: day) { $0.from ?? day - 1 }
    rules.insert(Rule(from: day, schedule: rules[index - 1].schedule, aim: rules[index - 1].aim), at: index)
    return index
  }
}
