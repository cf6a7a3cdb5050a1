import HabitCore
import HabitStats

/// What a chart is about: one habit, or several through their Day Score.
package struct Subject: Sendable {
  package let name: String
  package let track: Track
  package let units: RunningTotal
  package let color: Color?
  /// Nil for a group.
  package let history: HabitHistory?
  package let habits: [HabitHistory]

  package init(_ history: HabitHistory) {
    (name, track, units, color) = (history.habit.name, history.track, history.units, history.color)
    self.history = history
    habits = [history]
  }

  package init(_ group: HabitGroup, name: String, color: Color? = nil) {
    (self.name, track, units, self.color) = (name, group.track, group.units, color)
    history = nil
    habits = group.habits
  }

  /// Today, or an archived habit's last day.
  package var lastDay: Day { track.life?.upperBound ?? track.today }

  package var lastLogged: Day? { habits.compactMap { $0.entries.last?.day }.max() }

  /// What amounts are read from: a habit's values, or a group's units.
  package var amounts: RunningTotal { history == nil ? units : track.values }
  package var measure: Amount.Measure { history?.measure(on: lastDay) ?? .units }
  package var isMood: Bool { history?.habit.kind == .mood }

  /// Per day of the life; for a mood, per day with an entry.
  package func average(in days: ClosedRange<Day>) -> Double? {
    isMood ? track.loggedAverage(in: days) : days.overlap(with: track.life).map { amounts[$0] / Double($0.dayCount) }
  }
}
