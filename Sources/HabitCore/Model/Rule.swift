import Diagnostics

/// What counts as done, from a day on.
package struct Rule: Hashable, Sendable {
  /// Nil for the rule that a habit starts with.
  package var from: Day?
  package var schedule: Schedule
  package var aim: Aim

  package init(from: Day? = nil, schedule: Schedule = .daily, aim: Aim) {
    self.from = from
    self.schedule = schedule
    self.aim = aim
  }

  package init(from: Day? = nil, schedule: Schedule = .daily, minimum: Double? = nil, goal: Double? = nil) {
    self.init(from: from, schedule: schedule, aim: .reach(minimum: minimum.flatMap { $0 > 0 ? $0 : nil }, goal: goal))
  }

  package init(from: Day? = nil, schedule: Schedule = .daily, limit: Double) {
    self.init(from: from, schedule: schedule, aim: .stayUnder(limit: limit, emptyDaysSucceed: false))
  }

  package var minimum: Double? { aim.terms.minimum }
  package var goal: Double? { aim.terms.goal }
  package var limit: Double? { aim.terms.limit }
  package var hasAmounts: Bool { minimum != nil || goal != nil || limit != nil }

  /// Nil when the minimum is on a week's or month's sum.
  package var dailyMinimum: Double? { schedule.isSum ? nil : minimum }

  /// Refuses amounts that contradict each other or the schedule.
  package func validate() throws {
    for amount in [minimum, goal, limit].compactMap(\.self) { try Entry.check(amount: amount) }
    if let goal, goal <= (minimum ?? 0) {
      throw Diagnostic("the goal must be above the minimum", hint: "raise the goal, or lower the minimum")
    }
    if schedule.isSum, minimum == nil, limit == nil {
      throw Diagnostic("the schedule '\(schedule)' needs a minimum or a limit", hint: "say how much is to be reached")
    }
  }
}

/// What one unit means, from a day on: with size 5 and label "minutes", logging 3 is 15 minutes.
package struct UnitDefinition: Hashable, Sendable {
  package var from: Day?
  package var name: String
  package var shorthand: String
  package var size: Double
  package var label: String

  package init(from: Day? = nil, name: String, shorthand: String = "", size: Double = 1, label: String) {
    self.from = from
    self.name = name
    self.shorthand = shorthand
    self.size = size
    self.label = label
  }
}
