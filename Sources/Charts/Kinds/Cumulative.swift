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
    let days = asked.lowerBound...max(asked.lowerBound, min(asked.upperBound, request.asOf))
    let (totals, measure) = request.subject.runningTotal(in: days)
    let scale = AmountScale(measure, isInHours: totals[days] >= 120, phrases)
    let summary = request.summary("cumulative", days: days, phrases.amount(Amount(totals[days], measure)))
    var drawing = request.drawing(width: request.width ?? 440, height: request.height ?? 200, summary: summary)
    let ceiling = scale.ceiling(above: totals[days])
    let ticks = [0, ceiling / 2, ceiling].map { (value: $0, label: scale.text($0, phrases)) }
    let plot = Plot(in: &drawing, request, days: days, ticks: ticks)
    let line = Growth(totals: totals, days: days).samples.map { Point(plot.x($0.day), plot.y($0.total)) }
    let base = [days.upperBound, days.lowerBound].map { Point(plot.x($0), plot.area.maxY) }
    drawing.add(.polygon(line + base, .shade(1)))
    drawing.add(.lines([line], thickness: 2.5, .shade(4)))
    return drawing
  }
}

extension Subject {
  /// What adds up over `days`: a habit's amount, its done or logged days, or units where amounts differ in kind.
  func runningTotal(in days: ClosedRange<Day>) -> (totals: RunningTotal, measure: Amount.Measure) {
    guard let history else { return units[days] > 0 ? (units, .units) : (countedDays, .days) }
    if isQuit { return (track.doneDays, .cleanDays) }
    let amounts = history.amounts(in: days)
    guard history.isDeed, let amount = amounts.first, amount.measure != .days else { return (track.doneDays, .days) }
    return amounts.count == 1 && amount.value == track.values[days] ? (track.values, amount.measure) : (units, .units)
  }
}
