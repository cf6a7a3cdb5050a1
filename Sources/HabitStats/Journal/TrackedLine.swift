import HabitCore

/// A receipt's line for a habit that earns no units: a limit, a quit habit, a mood or a measure.
package struct TrackedLine: Sendable {
  package enum Outcome: Sendable {
    case limit(total: [Amount], daysWithin: Int, daysOver: Int)
    case quit(cleanDays: Int, slips: Int)
    case readings(Readings)
  }

  package let history: HabitHistory
  package let outcome: Outcome

  /// Nil for any other habit, and for one with nothing to tell in `days`.
  init?(_ history: HabitHistory, in days: ClosedRange<Day>) {
    guard let lived = days.overlap(with: history.track.life) else { return nil }
    self.history = history
    if history.habit.kind.isAveraged {
      guard let readings = Readings(of: history.track, in: lived) else { return nil }
      outcome = .readings(readings)
      return
    }
    guard history.habit.rules.contains(where: { $0.limit != nil }) else { return nil }
    let limited = lived.filter { history.habit.rule(on: $0).limit != nil }
    let within = limited.count { history.track[$0].state == .done }
    let over = limited.count { history.track[$0].isOver }
    guard within + over > 0, let last = limited.last else { return nil }
    outcome =
      history.habit.isQuit(on: last)
      ? .quit(cleanDays: within, slips: over)
      : .limit(total: history.loggedAmounts(in: lived), daysWithin: within, daysOver: over)
  }
}
