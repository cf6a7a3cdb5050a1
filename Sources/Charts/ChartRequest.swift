import Drawing
import HabitCore
import HabitStats
import Phrases

/// What every chart and card of one run shares.
package struct Studio: Sendable {
  package let figures: Figures
  package let phrases: Phrasebook
  package let title: String
  package let showsStreaks: Bool
  package let listsGeneralEffort: Bool
  /// A cell's corner radius as a share of its side.
  package let roundness: Double
  package var measure: any TextMeasure = EstimatedText()

  package init(
    figures: Figures, phrases: Phrasebook, title: String, showsStreaks: Bool, listsGeneralEffort: Bool,
    roundness: Double
  ) {
    self.figures = figures
    self.phrases = phrases
    self.title = title
    self.showsStreaks = showsStreaks
    self.listsGeneralEffort = listsGeneralEffort
    self.roundness = roundness
  }

  package var everything: Subject { Subject(figures.all, name: phrases("chart.all_habits")) }

  package func receipt(for week: Week) -> Receipt {
    Receipt(week: week, figures: figures, listsGeneralEffort: listsGeneralEffort)
  }
}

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

package struct ChartRequest: Sendable {
  package let studio: Studio
  package let subject: Subject
  package var from: Day?
  package var to: Day?
  /// How many days, when `from` is not given.
  package var dayCount: Int?
  package var width: Double?
  package var height: Double?
  /// Nil leaves it to the chart.
  package var showsLegend: Bool?
  package var showsLabels: Bool = true
  package var limit: Int?
  package var routine: RoutineFigures?

  package init(studio: Studio, subject: Subject, days: ClosedRange<Day>? = nil) {
    self.studio = studio
    self.subject = subject
    (from, to) = (days?.lowerBound, days?.upperBound)
  }

  var phrases: Phrasebook { studio.phrases }
  var track: Track { subject.track }
  var today: Day { studio.figures.today }
  var weekStart: Weekday { studio.figures.weekStart }
  var lastDay: Day {
    to ?? from.map { first in max(first, dayCount.map { first + ($0 - 1) } ?? subject.lastDay) } ?? subject.lastDay
  }

  /// The days asked for, else the last `count`.
  func days(orLast count: Int) -> ClosedRange<Day> {
    from.map { min($0, lastDay)...lastDay } ?? lastDay.window(of: dayCount ?? count)
  }

  /// Like `days(orLast:)`, but a young habit's chart starts with its life, though it shows at least `shortest` days.
  func days(orLast count: Int, shortest: Int) -> ClosedRange<Day> {
    days(orLast: min(count, max(shortest, lastDay - (track.life?.lowerBound ?? lastDay) + 1)))
  }

  func drawing(width: Double, height: Double, summary: String) -> Drawing {
    Drawing(width: width, height: height, summary: summary, accent: subject.color)
  }

  /// A summary for screen readers, from the phrase `summary.<key>`.
  func summary(_ key: String, days: ClosedRange<Day>, _ detail: String) -> String {
    phrases("summary." + key, ["name": subject.name, "dates": phrases.dates(days), "detail": detail])
  }

  func doneSummary(_ key: String, days: ClosedRange<Day>) -> String {
    summary(
      key, days: days,
      phrases(subject.history == nil ? "count.non_zero_day" : "count.done_day", count: track.doneDays[days]))
  }
}
