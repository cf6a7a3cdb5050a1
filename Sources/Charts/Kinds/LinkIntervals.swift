import Drawing
import HabitCore
import HabitStats
import Phrases

/// Each link as a dot on its interval, beside a line for no difference. Every outcome has its own scale.
enum LinkIntervals {
  static let chart: ChartDefinition = ChartDefinition(options: [.width, .limit], draw: draw)

  private static let pitch: Double = 48

  static func draw(_ request: ChartRequest) -> Drawing {
    let phrases = request.phrases
    let links = Array(request.context.stats.links(about: request.subject).prefix(request.limit ?? 8))
    let summary = links.isEmpty ? phrases("chart.nothing_yet") : links.map(phrases.text(of:)).joined(separator: " ")
    var drawing = request.drawing(
      width: request.width ?? 440, height: max(24, Double(links.count) * pitch), summary: summary)
    if links.isEmpty { drawing.write(summary, x: 0, y: 15, Font(14)) }
    let zero = drawing.width / 2
    let measure = request.context.measure
    for (row, link) in links.enumerated() {
      let alike = links.filter { $0.outcome.history === link.outcome.history }
      let reach = alike.map { max(-$0.interval.lowerBound, $0.interval.upperBound) }.max() ?? 1
      let y = Double(row) * pitch + 31
      func point(_ value: Double) -> Point { Point(zero + (zero - 8) * value / reach, y) }

      let figure = phrases.difference(Amount(link.difference, link.outcome.measure))
      let label = phrases(
        link.lag == 0 ? "link.label" : "link.label_next",
        ["habit": phrases.condition(of: link), "outcome": phrases.name(of: link.outcome)])
      let room = drawing.width - measure.width(of: figure, Font(14, isBold: true)) - 14
      drawing.write(measure.clipped(label, Font(14), to: room), x: 0, y: y - 16, Font(14))
      drawing.write(figure, x: drawing.width - 2, y: y - 16, Font(14, isBold: true), .text, anchor: .end)
      let color = request.color(of: link.history)
      drawing.add(.lines([[Point(1, y), Point(drawing.width - 2, y)]], thickness: 1, .rule))
      drawing.add(.lines([[Point(zero, y - 7), Point(zero, y + 7)]], thickness: 1.5, .muted))
      drawing.add(
        .lines(
          [[point(link.interval.lowerBound), point(link.interval.upperBound)]], thickness: 6, .shade(2, of: color)))
      drawing.add(.lines([[point(link.difference)]], thickness: 12, .shade(4, of: color)))
    }
    return drawing
  }
}
