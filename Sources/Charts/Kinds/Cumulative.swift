import Drawing
import HabitCore
import HabitStats

/// A total as it grew.
enum Cumulative {
  static let chart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height, .labels], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let phrases = request.phrases
    let asked = request.days(orLast: Day.supported.dayCount, shortest: 14)
    let told = request.summary(in: asked.lowerBound...max(asked.lowerBound, min(asked.upperBound, request.asOf)))
    let days = told.days
    let (totals, measure) = told.growth
    let scale = AmountScale(measure, isInHours: totals[days] >= 120, phrases)
    let summary = request.summary("cumulative", days: days, phrases.amount(Amount(totals[days], measure)))
    var drawing = request.drawing(width: request.width ?? 440, height: request.height ?? 200, summary: summary)
    let ceiling = scale.ceiling(above: totals[days])
    let ticks = [0, ceiling / 2, ceiling].map { (value: $0, label: scale.text($0, phrases)) }
    let plot = Plot(in: &drawing, request, days: days, ticks: ticks)
    let line = Growth(totals: totals, days: days).samples.map { Point(plot.x($0.day), plot.y($0.total)) }
    drawing.addClimb(line, floor: plot.area.maxY, weight: 2.5)
    return drawing
  }
}
