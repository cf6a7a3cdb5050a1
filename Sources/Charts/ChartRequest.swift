import Drawing
import HabitCore
import HabitStats
import Phrases

/// What one chart is to show. Nil leaves a matter to the chart.
package struct ChartRequest: Sendable {
  package let context: ChartContext
  package let subject: Subject
  package var from: Day?
  package var to: Day?
  /// How many days, when `from` is not given.
  package var dayCount: Int?
  /// `dayCount` was given as so many weeks.
  package var isInWeeks: Bool = false
  /// What each column of totals covers.
  package var period: CalendarPeriod.Kind?
  package var form: WheelForm?
  package var width: Double?
  package var height: Double?
  /// Nil leaves it to the chart.
  package var showsLegend: Bool?
  package var showsLabels: Bool = true
  package var limit: Int?

  package var routine: RoutineFigures?
  package var target: TargetStanding?
  /// In place of the colours of the subject and of its habits.
  package var color: Color?

  package init(context: ChartContext, subject: Subject, days: ClosedRange<Day>? = nil) {
    self.context = context
    self.subject = subject
    from = days?.lowerBound
    to = days?.upperBound
  }

  var phrases: Phrasebook { context.phrases }
  var track: Track { subject.track }
  /// The last day that is known of the subject. Charts outline it.
  var asOf: Day { track.asOf }
  var weekStart: Weekday { context.stats.weekStart }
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

  /// What can be said of the subject in `days`.
  func summary(in days: ClosedRange<Day>) -> Summary { Summary(of: subject, in: days) }

  /// Of all that had happened by the chart's last day, which decides how the subject is drawn.
  var soFar: Summary { summary(in: min(Day.supported.lowerBound, lastDay)...lastDay) }

  /// The subject's days, with their shades ranked among `days`.
  func shaded(in days: ClosedRange<Day>) -> ShadedDays { ShadedDays(track, in: days) }

  func drawing(width: Double, height: Double, summary: String) -> Drawing {
    Drawing(width: width, height: height, summary: summary, accent: color ?? subject.color)
  }

  /// For one habit among several; nil is the drawing's own accent.
  func color(of history: HabitHistory) -> Color? { color == nil ? history.color : nil }

  /// A summary for screen readers, from the phrase `summary.<key>`.
  func summary(_ key: String, days: ClosedRange<Day>, _ detail: String) -> String {
    phrases("summary." + key, ["name": subject.name, "dates": phrases.dates(days), "detail": detail])
  }

  func doneSummary(_ key: String, days: ClosedRange<Day>) -> String {
    summary(key, days: days, phrases.countedDays(of: summary(in: days)))
  }
}
