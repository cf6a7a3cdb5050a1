import HabitCore
import Synchronization

/// What a figure, chart or card is about: one habit, or several through their Day Score. What can be said of it is in a
/// `Summary`.
package final class Subject: Sendable {
  /// All else is read from it, since a site makes a subject for each habit in each week.
  private enum Source {
    case habit(HabitHistory)
    case group(HabitGroup, name: String, color: Color?)
  }

  private let source: Source
  private let knownActivity: Mutex<Subject?> = Mutex(nil)

  package init(_ history: HabitHistory) { source = .habit(history) }

  package init(_ group: HabitGroup, name: String, color: Color? = nil) {
    source = .group(group, name: name, color: color)
  }

  /// Some habits as `activity` sees them.
  package convenience init(_ habits: [HabitHistory], in stats: JournalStats) {
    self.init(HabitGroup(habits: habits, threshold: nil, asOf: stats.asOf, weekStart: stats.weekStart), name: "")
  }

  /// Nil for a group.
  package var history: HabitHistory? { if case .habit(let history) = source { history } else { nil } }
  var group: HabitGroup? { if case .group(let group, _, _) = source { group } else { nil } }

  package var name: String {
    switch source {
    case .habit(let history): history.title
    case .group(_, let name, _): name
    }
  }

  package var color: Color? {
    switch source {
    case .habit(let history): history.color
    case .group(_, _, let color): color
    }
  }

  package var track: Track {
    switch source {
    case .habit(let history): history.track
    case .group(let group, _, _): group.track
    }
  }

  package var units: RunningTotal {
    switch source {
    case .habit(let history): history.units
    case .group(let group, _, _): group.units
    }
  }

  package var habits: [HabitHistory] {
    switch source {
    case .habit(let history): [history]
    case .group(let group, _, _): group.habits
    }
  }

  package var thisWeek: Week {
    switch source {
    case .habit(let history): history.thisWeek
    case .group(let group, _, _): group.thisWeek
    }
  }

  /// The days that amounts are averaged over. A group's begin with its first habit or finished task.
  package var life: ClosedRange<Day>? {
    switch source {
    case .habit(let history): history.track.life
    case .group(let group, _, _): group.life
    }
  }

  /// A group as visitors see it: a day counts when anything was done, and nothing is ever missed.
  package var activity: Subject {
    guard let group else { return self }
    return knownActivity.withLock { known in
      let activity = known ?? Subject(group.activity, name: name, color: color)
      known = activity
      return activity
    }
  }

  /// Of its whole life.
  package var summary: Summary { Summary(of: self, in: life ?? lastDay...lastDay) }

  /// The last known day, or an archived habit's last day.
  package var lastDay: Day { track.life?.upperBound ?? track.asOf }
  /// Of a group, only if all of its habits have distances.
  package var outings: Outings? { history?.outings ?? group?.outings }
  package var lastLogged: Day? { habits.compactMap(\.lastActiveDay).max() }

  /// The days of its life so far.
  package var age: Int { life?.dayCount ?? 0 }

  /// Its last 365 days, or all of a shorter life. After a long rest those would be empty, so they end with the last
  /// entry.
  package var latestDays: ClosedRange<Day> {
    let last = lastLogged.flatMap { lastDay - $0 > 180 ? $0 : nil } ?? lastDay
    return last.window(of: 365).overlap(with: life) ?? last...last
  }

  /// What amounts are read from: a habit's values, or a group's units.
  package var amounts: RunningTotal { history == nil ? units : track.values }

  /// Nil for a measure, whose readings do not add up.
  package func total(in days: ClosedRange<Day>) -> Double? { history?.habit.kind == .measure ? nil : amounts[days] }

  /// Per day of the life; for a mood or measure, per day with an entry.
  package func average(in days: ClosedRange<Day>) -> Double? {
    if history?.rule.aim == .observe { return track.loggedAverage(in: days) }
    return days.overlap(with: life).map { amounts[$0] / Double($0.dayCount) }
  }

  /// Those of any of its habits, each once.
  package func pauses(in days: ClosedRange<Day>) -> [Pause] { habits.flatMap { $0.pauses(in: days) }.joined }

  /// A reading is not a deed, and "done: Smoking" would say the opposite of a clean day.
  package func habitsDone(on day: Day) -> [HabitHistory] {
    habits.filter { $0.track[day].state == .done && $0.habit.kind != .measure && $0.habit.aim(on: day) != .quit }
  }
}
