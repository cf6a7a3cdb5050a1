import HabitCore

/// How far a journal's sources reach. A source cannot know what happened after it was made.
package struct KnownDays: Sendable {
  package struct OfHabit: Sendable {
    /// The latest day of its own sources.
    package let asOf: Day
    /// Days between the end of one of its sources and the start of the next.
    package let gaps: [ClosedRange<Day>]
    /// Its source is late, and has not been left, so receipts wait for it.
    package let isAwaited: Bool

    package init(asOf: Day, gaps: [ClosedRange<Day>] = [], isAwaited: Bool = false) {
      self.asOf = asOf
      self.gaps = gaps
      self.isAwaited = isAwaited
    }
  }

  /// The latest day of any source. It is still open, and cannot be missed.
  package let asOf: Day
  private let habits: [Habit.ID: OfHabit]

  package init(asOf: Day, habits: [Habit.ID: OfHabit] = [:]) {
    self.asOf = asOf
    self.habits = habits
  }

  package subscript(id: Habit.ID) -> OfHabit { habits[id] ?? OfHabit(asOf: asOf) }

  /// The last day that every source which is still in use has delivered.
  package var completeThrough: Day { habits.values.filter(\.isAwaited).map(\.asOf).min() ?? asOf }
}
