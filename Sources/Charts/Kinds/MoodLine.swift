import Drawing
import HabitCore
import HabitStats

/// Each day's value as a dot, joined by a line.
enum MoodLine {
  static let chart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height, .labels], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    if request.soFar.headline == .change { return MeasureLine.draw(request) }
    let days: ClosedRange<Day> = request.days(orLast: 60, shortest: 14)
    let logged: [Day] = days.filter { request.track[$0].hasEntry }
    let mean: String =
      request.track.loggedAverage(in: days).map { request.phrases.number($0) } ?? request.phrases("format.nothing")
    var drawing: Drawing = request.drawing(
      width: request.width ?? 440, height: request.height ?? 200, summary: request.summary("mood", days: days, mean))
    let values: [Double] = logged.map { request.track[$0].value }
    let highest: Double = Plot.ceiling(above: max(5, values.max() ?? 5))
    let ticks: [Double] = highest == 5 && values.allSatisfy { $0 >= 1 } ? [1, 2, 3, 4, 5] : [0, highest / 2, highest]
    let plot = Plot(in: &drawing, request, days: days, ticks: ticks.map { ($0, request.phrases.compact($0)) })
    let points: [Point] = zip(logged, values).map { Point(plot.x($0), plot.y($1)) }
    if let first = points.first, let last = points.last {
      drawing.shapes.insert(
        .polygon([Point(first.x, plot.area.maxY)] + points + [Point(last.x, plot.area.maxY)], .wash), at: 0)
      drawing.add(.lines([points], thickness: 2, .shade(3)))
      if plot.dayWidth >= 4 { drawing.add(.lines(points.map { [$0] }, thickness: 5, .shade(4))) }
    } else {
      drawing.add(
        .lines(
          [[Point(plot.area.x, plot.area.midY), Point(plot.area.maxX, plot.area.midY)]], thickness: 2, isDashed: true,
          .empty))
    }
    var hover = HoverMap(
      slot: Box(plot.area.x, plot.area.y, plot.dayWidth, plot.area.height), firstDay: days.lowerBound, request: request)
    for day in days { hover.add(value: request.track[day].hasEntry ? request.track[day].value : nil) }
    drawing.hover = hover
    return drawing
  }
}
