import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases

/// A picture to share: one huge figure, a short label and one chart.
package struct Card: Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case overview, lifetime, average, heatmap, wall, completion, streak, comeback, season, receipt
  }

  package enum Size: String, CaseIterable, Sendable {
    case og, square, story
  }

  enum Chart: Sendable {
    case heatmap(ChartRequest)
    /// Drawn for the room that the layout has.
    case sized(ChartKind, ChartRequest)
    case months([Patterns.Column], ChartRequest)
    case receipt(FormattedReceipt)
  }

  package var title: String
  package var caption: String
  package let figure: String
  let icon: String?
  let footnote: String
  let accent: Color?
  let chart: Chart

  /// What a screen reader or a link preview says in its place.
  package var summary: String { "\(title): \(figure) \(caption)" }

  /// - Parameter year: For `average` and `heatmap`. By default they show this year and the last 12 months.
  package init(
    _ kind: Kind, of subject: Subject, in context: ChartContext, year: Int? = nil, season: Season? = nil,
    week: Week? = nil
  ) throws {
    let phrases: Phrasebook = context.phrases
    let track: Track = subject.track
    if let year, year > track.today.year {
      throw Diagnostic("\(year) has not begun", hint: "choose this year or an earlier one")
    }
    var request = ChartRequest(
      context: context, subject: subject, days: year.map(ClosedRange.init(year:)))
    // After a long rest, the last year would be empty.
    if year == nil, kind != .completion, let last = subject.lastLogged, subject.lastDay - last > 180 {
      request.to = last
    }
    var days: ClosedRange<Day> = Heatmap.days(of: request)
    var name: String = subject.history?.habit.name ?? context.title
    var key: String = kind.rawValue
    var count: Double = 0
    var shown: String? = nil
    let doneKey: String = !subject.isScored ? "logged" : subject.history == nil ? "overview" : "heatmap"
    var chart: Chart = .heatmap(request)
    switch kind {
    case .overview, .heatmap:
      if year == nil { days = request.lastDay.window(of: 365) }
      key = doneKey + (year == nil ? "" : "_in_year")
      count = subject.countedDays[days]
    case .lifetime:
      days = track.life ?? days
      (key, count) = subject.units.total > 0 ? (key, subject.units.total) : ("lifetime_days", subject.countedDays.total)
    case .average:
      days = ClosedRange(year: year ?? subject.lastDay.year)
      count = subject.average(in: days) ?? 0
      let isShare: Bool = subject.history?.habit.kind == .check
      let columns: [Patterns.Column] = (days.lowerBound.month...days.upperBound.month).map { month in
        let average: Double? = subject.average(in: month.days)
        return Patterns.Column(
          label: phrases.shortMonths[month.number - 1], value: average ?? 0,
          figure: average.map { phrases.compact(isShare ? (100 * min(1, $0)).rounded() : $0) } ?? "")
      }
      chart = .months(columns, request)
      if isShare {
        key = "average_check"
        shown = phrases.percent(min(1, count))
      }
      if subject.isMood { key = "average_mood" }
    case .wall:
      guard subject.units.total > 0 else {
        throw Diagnostic(
          "\(subject.name.quoted) has no units to build a wall from", hint: "choose the kind heatmap or lifetime")
      }
      days = subject.lastDay.window(of: 14)
      request.from = days.lowerBound
      request.to = days.upperBound
      count = subject.units[days]
      chart = .sized(.wall, request)
    case .completion:
      guard track.step != nil else { throw Card.neverDue(subject) }
      days = subject.lastDay.window(of: 30)
      request.from = nil
      request.to = nil
      shown = phrases.percent(track.completion(in: days))
      if subject.lastDay < track.today { key = "completion_final" }
      chart = .sized(.completion, request)
    case .streak:
      guard context.showsStreaks else { throw Diagnostic.streaksAreOff }
      guard let consistency = track.consistency, let step = track.step else { throw Card.neverDue(subject) }
      let isCurrent: Bool = consistency.currentStreak > 0
      key = (isCurrent ? "streak_" : "best_streak_") + step.rawValue
      count = Double(isCurrent ? consistency.currentStreak : consistency.bestStreak)
      days = (isCurrent ? consistency.streaks.last : consistency.longestStreaks(1).first)?.days ?? days
      request.from = nil
      request.to = isCurrent ? nil : days.upperBound
      request.dayCount = days.dayCount + 7
      chart = days.dayCount <= 150 ? .sized(.grid, request) : .heatmap(ChartRequest(context: context, subject: subject))
    case .comeback:
      guard let consistency = track.consistency else { throw Card.neverDue(subject) }
      days = track.life ?? days
      count = Double(consistency.comebacks.count)
      chart = .sized(.completionLines, request)
    case .season:
      guard let season else {
        throw Diagnostic(
          "there is no season to draw", hint: "add one under 'seasons' in the settings, or with 'habitpress season add'"
        )
      }
      days = season.days
      count = subject.units[season.days]
      name = subject.history == nil ? season.name : "\(name) · \(season.name)"
      request.from = days.lowerBound
      request.to = min(days.upperBound, max(track.today, days.lowerBound + 13))
      chart = days.dayCount <= 120 ? .sized(.bars, request) : .heatmap(request)
    case .receipt:
      let formatted = FormattedReceipt(
        context.receipt(for: week ?? context.stats.finishedWeeks.last ?? context.stats.thisWeek), context: context)
      name = formatted.heading
      days = formatted.receipt.week.days
      count = Double(formatted.receipt.units)
      chart = .receipt(formatted)
    }
    self.chart = chart
    let unit: String = subject.measure == .plain ? "" : phrases.label(of: subject.measure)
    title = phrases("card.title", ["name": name, "site": context.title])
    figure = shown ?? phrases.number(count)
    caption = phrases("card." + key, count: count, ["year": String(days.lowerBound.year), "unit": unit]).trimmed
    let lived: ClosedRange<Day> = kind == .receipt || kind == .season ? days : days.overlap(with: track.life) ?? days
    footnote = phrases.dates(lived)
    accent = kind == .receipt ? nil : subject.color
    icon = subject.history.map { Icon($0.habit.icon, name: $0.habit.name) }.flatMap {
      $0.isEmoji && kind != .receipt && !name.contains($0.text) ? $0.text : nil
    }
  }

  private static func neverDue(_ subject: Subject) -> Diagnostic {
    Diagnostic(
      "\(subject.name.quoted) is never due, so it has no streaks, comebacks or completion",
      hint: "choose the kind heatmap or lifetime")
  }
}
