import HabitCore

/// What a chart is about: one habit, or several through their Day Score.
package struct Subject: Sendable {
  package let name: String
  package let track: Track
  package let units: RunningTotal
  package let color: Color?
  /// Nil for a group.
  package let history: HabitHistory?
  package let habits: [HabitHistory]
  /// False for a mood or measure, and for a group in which nothing was ever due. Their days are logged rather than done.
  package let isScored: Bool
  /// Done days, non-zero days, or for a group without a score the days on which anything was logged.
  package let countedDays: RunningTotal
  package let thisWeek: Week
  /// The days that amounts are averaged over. A group's begin with its first habit or finished task.
  package let life: ClosedRange<Day>?

  package init(_ history: HabitHistory) {
    name = history.habit.name
    track = history.track
    units = history.units
    color = history.color
    self.history = history
    thisWeek = history.thisWeek
    life = history.track.life
    habits = [history]
    isScored = !history.habit.kind.isAveraged
    countedDays = history.track.doneDays
  }

  package init(_ group: HabitGroup, name: String, color: Color? = nil) {
    self.name = name
    track = group.track
    units = group.units
    self.color = color
    history = nil
    thisWeek = group.thisWeek
    life = group.life
    habits = group.habits
    isScored = group.isScored
    countedDays = group.isScored ? group.track.doneDays : group.activeDays
  }

  /// The last known day, or an archived habit's last day.
  package var lastDay: Day { track.life?.upperBound ?? track.asOf }

  /// The phrase for a number of `countedDays`.
  package var countKey: String {
    if isQuit { return "count.clean_day" }
    if isAveraged { return "count.logged_day" }
    return history == nil && isScored ? "count.non_zero_day" : "count.done_day"
  }

  /// The phrase for one of them in a legend.
  package var doneKey: String {
    guard isScored else { return "state.logged" }
    guard let history else { return "state.non_zero" }
    return isQuit ? "state.clean" : history.rule.limit == nil ? "state.done" : "state.within"
  }

  /// Those of any of its habits, each once.
  package func pauses(in days: ClosedRange<Day>) -> [Pause] { habits.flatMap { $0.pauses(in: days) }.joined }

  /// A reading is not a deed, and "done: Smoking" would say the opposite of a clean day.
  package func habitsDone(on day: Day) -> [HabitHistory] {
    habits.filter { $0.track[day].state == .done && $0.habit.kind != .measure && !$0.habit.isQuit(on: day) }
  }

  package var lastLogged: Day? { habits.compactMap { $0.lastActiveDay }.max() }

  /// What amounts are read from: a habit's values, or a group's units.
  package var amounts: RunningTotal { history == nil ? units : track.values }
  package var measure: Amount.Measure { history?.measure(on: lastDay) ?? .units }
  package var isMood: Bool { history?.habit.kind == .mood }

  package var isMeasure: Bool { history?.habit.kind == .measure }
  package var isAveraged: Bool { isMood || isMeasure }
  package var isQuit: Bool { history?.isQuit ?? false }

  /// Nil for a measure, whose readings do not add up.
  package func total(in days: ClosedRange<Day>) -> Double? { isMeasure ? nil : amounts[days] }

  /// Nil for anything but a mood or measure.
  package func readings(in days: ClosedRange<Day>) -> Readings? { isAveraged ? Readings(of: track, in: days) : nil }

  /// Nil for a habit without a limit, and for a group.
  package func daysOver(in days: ClosedRange<Day>) -> Int? {
    history?.rule.limit == nil ? nil : track.daysOver(in: days)
  }

  /// Per day of the life; for a mood or measure, per day with an entry.
  package func average(in days: ClosedRange<Day>) -> Double? {
    if isAveraged { return track.loggedAverage(in: days) }
    return days.overlap(with: life).map { amounts[$0] / Double($0.dayCount) }
  }
}
