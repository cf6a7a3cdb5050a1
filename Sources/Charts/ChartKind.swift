import Diagnostics
import Drawing

/// Every chart. A raw value is both the template tag and the name that `habitpress chart` takes.
package enum ChartKind: String, CaseIterable, Sendable {
  case heatmap, wall, completion, grid, calendar, bars, mood, trend, weekdays, streaks, hours, pile, matrix, ranking,
    ring
  case completionLines = "completion_lines"
  case averageLines = "average_lines"
  case routine, badge, today

  package func draw(_ request: ChartRequest) throws -> Drawing {
    if let from = request.from, let to = request.to, to < from {
      throw Diagnostic(
        "the chart would end on \(to), before it begins on \(from)", hint: "give the earlier day as 'from'")
    }
    switch self {
    case .heatmap: return Heatmap.draw(request)
    case .wall: return Wall.draw(request)
    case .completion: return CompletionBars.draw(request)
    case .grid: return DayGrid.draw(request)
    case .calendar: return CalendarChart.draw(request)
    case .bars: return AmountBars.draw(request)
    case .mood: return MoodLine.draw(request)
    case .trend: return Patterns.trend(request)
    case .weekdays: return Patterns.weekdays(request)
    case .hours: return Patterns.hours(request)
    case .pile: return Pile.draw(request)
    case .matrix: return Matrix.draw(request)
    case .ranking: return Rankings.habits(request)
    case .ring: return Ring.draw(request)
    case .completionLines: return RollingLines.completion(request)
    case .averageLines: return RollingLines.averages(request)
    case .badge: return Widgets.badge(request)
    case .today: return Widgets.today(request)
    case .streaks:
      guard request.context.showsStreaks else { throw Diagnostic.streaksAreOff }
      return Rankings.streaks(request)
    case .routine:
      guard let routine = request.routine else { throw Diagnostic("this chart needs a routine", hint: "name one") }
      return Rankings.steps(of: routine, request)
    }
  }
}

extension Diagnostic {
  static let streaksAreOff: Diagnostic = Diagnostic("streaks are turned off", hint: "set 'streaks: true' to show them")
}
