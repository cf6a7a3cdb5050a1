import Diagnostics

/// What counts as done, from a day on. It has a minimum and perhaps a higher goal, or else a limit.
package struct Rule: Hashable, Sendable {
  /// Nil for the rule that a habit starts with.
  package var from: Day?
  package var schedule: Schedule
  /// Nil means any amount above 0.
  package var minimum: Double?
  package var goal: Double?
  package var limit: Double?

  package init(
    from: Day? = nil, schedule: Schedule = .daily, minimum: Double? = nil, goal: Double? = nil, limit: Double? = nil
  ) {
    self.from = from
    self.schedule = schedule
    self.minimum = minimum.flatMap { $0 > 0 ? $0 : nil }
    self.goal = goal
    self.limit = limit
  }

  /// Nil when the minimum is on a week's or month's sum.
  package var dailyMinimum: Double? { schedule.isSum ? nil : minimum }

  /// Refuses amounts that contradict each other or the schedule.
  package func validate() throws {
    for amount in [minimum, goal, limit].compactMap(\.self) { try Entry.check(amount: amount) }
    if limit != nil, minimum != nil || goal != nil {
      throw Diagnostic("a habit has either a limit or a minimum and goal", hint: "remove one of them")
    }
    if let goal, goal <= minimum ?? 0 {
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
