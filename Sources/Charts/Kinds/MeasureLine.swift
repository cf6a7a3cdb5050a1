import Drawing
import HabitCore
import HabitStats
import Phrases

/// Readings as a line, on an axis that fits them, under their latest, lowest, highest and change.
enum MeasureLine {
  static let chart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height, .legend, .labels], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let phrases = request.phrases
    let days = request.days(orLast: 365, shortest: 14)
    let readings = Readings(of: request.track, in: days)
    let figures = readings.map { MeasureLine.figures(of: $0, request) } ?? []
    let detail = figures.map { "\($0.label) \($0.text)" }.joined(separator: ", ")
    var drawing = request.drawing(
      width: request.width ?? 440, height: request.height ?? 240,
      summary: request.summary("measure", days: days, readings == nil ? phrases("chart.nothing_yet") : detail))
    let showsFigures = (request.showsLegend ?? request.showsLabels) && readings != nil
    if showsFigures { write(figures, in: &drawing, request) }

    let scale = request.scale
    let ticks = Plot.ticks(from: (readings?.lowest ?? 0) / scale.size, to: (readings?.highest ?? 1) / scale.size)
    let labelled = ticks.map {
      ($0 * scale.size, phrases.number($0, places: 6) + (scale.size == 1 ? "" : " " + scale.label))
    }
    let plot = Plot(in: &drawing, request, days: days, ticks: labelled, top: showsFigures ? 62 : 10)
    let points = readings?.points.map { Point(plot.x($0.day), plot.y($0.value)) } ?? []
    drawing.addReadings(points, across: plot.area.width, weight: 2)

    let slot = Box(plot.area.x, plot.area.y, plot.dayWidth, plot.area.height)
    var hover = HoverMap(slot: slot, firstDay: days.lowerBound, request: request)
    for day in days { hover.add(value: request.track[day].hasEntry ? request.track[day].value : nil) }
    drawing.hover = hover
    return drawing
  }

  private static func figures(of readings: Readings, _ request: ChartRequest) -> [(label: String, text: String)] {
    let phrases = request.phrases
    let measure = request.soFar.measure
    let values = [("latest", readings.latest), ("lowest", readings.lowest), ("highest", readings.highest)]
    let figures = values.map { (phrases("figure." + $0), phrases.amount(Amount($1, measure))) }
    guard let change = readings.change else { return figures }
    return figures + [(phrases("figure.change"), phrases.difference(Amount(change, measure)))]
  }

  private static func write(
    _ figures: [(label: String, text: String)], in drawing: inout Drawing, _ request: ChartRequest
  ) {
    let measure = request.context.measure
    let pitch = drawing.width / 4
    let fonts = figures.map { measure.shrunk(Font(20, isBold: true, family: .display), toFit: $0.text, in: pitch - 8) }
    let font = fonts.min { $0.size < $1.size } ?? Font(20)
    for (position, figure) in figures.enumerated() {
      let x = Double(position) * pitch
      drawing.write(measure.clipped(figure.label, Font(13), to: pitch - 8), x: x, y: 13)
      drawing.write(figure.text, x: x, y: 38, font, .text)
    }
  }
}
