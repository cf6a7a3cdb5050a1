import Diagnostics
import Drawing
import HabitCore
import HabitStats

/// What a chart takes, and how it is drawn. Each stands beside its drawing code.
struct ChartDefinition: Sendable {
  /// Those that change it, apart from `color`, which every chart takes.
  let options: [ChartOption]
  /// True when it brings its own background, and so needs no frame as a file.
  var isFramed: Bool = false
  let draw: @Sendable (ChartRequest) throws -> Drawing
}

/// Every chart. A raw value is both the template tag and the name that `habitpress chart` takes.
package enum ChartKind: String, CaseIterable, Sendable {
  case heatmap, wall, completion, grid, calendar, bars, mood, trend, weekdays, streaks, hours, pile, matrix, ranking,
    ring
  case completionLines = "completion_lines"
  case averageLines = "average_lines"
  case routine, badge, today, totals, measure, links, wheel, cumulative, weeks, portrait, target

  private var definition: ChartDefinition {
    switch self {
    case .heatmap: Heatmap.chart
    case .wall: Wall.chart
    case .completion: CompletionBars.chart
    case .grid: DayGrid.chart
    case .calendar: CalendarChart.chart
    case .bars: AmountBars.chart
    case .mood: MoodLine.chart
    case .measure: MeasureLine.chart
    case .totals: Totals.chart
    case .links: LinkIntervals.chart
    case .target: TargetChart.chart
    case .wheel: Wheel.chart
    case .portrait: Portrait.chart
    case .cumulative: Cumulative.chart
    case .weeks: WeekStrip.chart
    case .trend: Patterns.trendChart
    case .weekdays: Patterns.weekdaysChart
    case .hours: Patterns.hoursChart
    case .streaks: Rankings.streaksChart
    case .ranking: Rankings.habitsChart
    case .routine: Rankings.routineChart
    case .pile: Pile.chart
    case .matrix: Matrix.chart
    case .ring: Ring.chart
    case .completionLines: RollingLines.completionChart
    case .averageLines: RollingLines.averagesChart
    case .badge: Widgets.badgeChart
    case .today: Widgets.todayChart
    }
  }

  /// The options that change this chart. Any other is refused, so that none is silently ignored.
  package var options: [ChartOption] { definition.options + [.color] }

  package func draw(_ request: ChartRequest) throws -> Drawing {
    if let from = request.from, let to = request.to, to < from {
      throw Diagnostic(
        "the chart would end on \(to), before it begins on \(from)", hint: "give the earlier day as 'from'")
    }
    return try definition.draw(request)
  }

  /// What this chart is about when it is asked for on its own: the mood and measure charts take a group's first
  /// habit of their kind.
  package func standaloneSubject(from subject: Subject) -> Subject {
    guard self == .mood || self == .measure else { return subject }
    return subject.habits.map(Subject.init).first { suits($0.summary) } ?? subject
  }

  /// Whether it has something true to show of such a subject. Pages leave the others out.
  package func suits(_ summary: Summary) -> Bool {
    let headline = summary.headline
    return switch self {
    case .measure: headline == .change
    case .mood: headline == .mean
    case .bars:
      summary.hasValues && [.timesDone, .distance, .amount, .daysWithin].contains(headline) && !summary.isSparse
    case .averageLines: summary.hasValues && headline != .cleanDays && !(summary.isDeed && summary.isSparse)
    case .cumulative: summary.isDeed || summary.history == nil
    case .heatmap, .grid, .weeks: headline != .change
    case .trend, .weekdays: headline != .change && headline != .cleanDays
    case .completion, .streaks: summary.hasConsistency
    case .completionLines: summary.hasConsistency && headline != .cleanDays
    case .wall, .pile, .ranking: summary.units != nil
    case .matrix: summary.history == nil || headline == .daysWithin || (summary.isDeed && !summary.isSparse)
    case .target: summary.subject.habits.contains { !$0.targets.isEmpty }
    case .portrait, .calendar, .hours, .ring, .routine, .badge, .today, .totals, .links, .wheel: true
    }
  }

  /// As a file of its own, with a background. A chart that could only be empty is an error.
  package func drawStandalone(_ request: ChartRequest) throws -> Drawing {
    if self == .hours, !request.subject.habits.contains(where: { $0.entries.contains { $0.time != nil } }) {
      throw Diagnostic(
        "no entry has a published time of day", hint: "set 'publish: {times: true}', or add --private for your own use")
    }
    if self == .measure, request.subject.history == nil {
      throw Diagnostic("there is no measure to draw", hint: "name a habit with --habit, or give one the kind 'measure'")
    }
    if self == .links, request.context.stats.links == nil {
      throw Diagnostic(
        "links are not published", hint: "set 'publish: {insights: true}', or add --private for your own use")
    }
    let drawing = try draw(request)
    return definition.isFramed ? drawing : drawing.framed()
  }
}

extension Diagnostic {
  static let streaksAreOff: Diagnostic = Diagnostic("streaks are turned off", hint: "set 'streaks: true' to show them")
}
