/// What can be asked of a chart. A raw value is the option's name in a tag.
package enum ChartOption: String, CaseIterable, Sendable {
  case from, to, days, weeks, year, during, width, height, legend, labels, limit, color
}

extension ChartKind {
  /// The options that change this chart. Any other is refused, so that none is silently ignored.
  package var options: [ChartOption] {
    let end: [ChartOption] = [.to, .year, .during]
    let range: [ChartOption] = [.from, .days, .weeks] + end
    let own: [ChartOption] =
      switch self {
      case .heatmap: range + [.legend, .labels]
      case .calendar, .matrix: range + [.legend]
      case .grid: range + [.width, .limit, .legend]
      case .wall, .pile, .trend, .weekdays, .hours: range + [.width, .height]
      case .mood: range + [.width, .height, .labels]
      case .bars, .completionLines, .averageLines: range + [.width, .height, .legend, .labels]
      case .streaks, .ranking: range + [.width, .limit]
      case .completion: end + [.width, .height]
      case .ring: end + [.width]
      case .routine: [.width]
      case .badge, .today: []
      }
    return own + [.color]
  }
}
