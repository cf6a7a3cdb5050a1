import Drawing
import HabitCore
import HabitStats

/// The 7, 30 and 90-day figures as they stood on each day.
enum RollingLines {
  static let completionChart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height, .legend, .labels], draw: completion)
  static let averagesChart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height, .legend, .labels], draw: averages)

  private static let styles: [(thickness: Double, isDashed: Bool, ink: Ink)] = [
    (1.2, false, .shade(2)), (2.5, false, .shade(4)), (1.6, true, .text),
  ]

  static func completion(_ request: ChartRequest) -> Drawing {
    draw(
      request, key: "completion_lines", unit: "%", ticks: { _ in [0, 50, 100] },
      label: { request.phrases.percent($0 / 100) },
      value: { days in request.track.completion(in: days).map { $0 * 100 } })
  }

  static func averages(_ request: ChartRequest) -> Drawing {
    let scale = request.scale
    func ticks(for values: [Double]) -> [Double] {
      if request.soFar.headline == .change { return Plot.ticks(from: values.min() ?? 0, to: values.max() ?? 1) }
      let ceiling = Plot.ceiling(above: values.max() ?? 0)
      return [0, ceiling / 2, ceiling]
    }
    return draw(
      request, key: "average_lines", unit: scale.label, ticks: ticks,
      label: { scale.text($0 * scale.size, request.phrases) },
      value: { days in request.subject.average(in: days).map { $0 / scale.size } })
  }

  private static func draw(
    _ request: ChartRequest, key: String, unit: String, ticks: ([Double]) -> [Double], label: (Double) -> String,
    value: (ClosedRange<Day>) -> Double?
  ) -> Drawing {
    let days: ClosedRange<Day> = request.days(orLast: 182, shortest: 14)
    let step: Int = (days.dayCount + 99) / 100
    let samples: [Day] = stride(from: days.upperBound, through: days.lowerBound, by: -step).reversed()
    // A young habit has no 90-day figure yet.
    let windows = Figure.windows.filter { $0 <= max(7, request.subject.age) }
    let series: [[Double?]] = windows.map { count in
      samples.map { $0 <= request.subject.lastDay ? value($0.window(of: count)) : nil }
    }
    let names: [String] = windows.map { request.phrases("count.day", count: $0) }
    let detail: String = zip(names, series).map { "\($0) \($1.last?.map(label) ?? request.phrases("format.nothing"))" }
      .joined(separator: ", ")
    var drawing: Drawing = request.drawing(
      width: request.width ?? 440, height: request.height ?? 200, summary: request.summary(key, days: days, detail))

    let showsLegend: Bool = request.showsLegend ?? request.showsLabels
    let plot = Plot(
      in: &drawing, request, days: days, ticks: ticks(series.joined().compactMap(\.self)).map { ($0, label($0)) },
      top: showsLegend ? 34 : 10)
    drawing.shapes += plot.changeMarks(request)
    var legendX: Double = plot.area.x
    for (index, style) in styles.prefix(windows.count).enumerated() {
      let points: [Point?] = zip(samples, series[index]).map { day, value in
        value.map { Point(plot.x(day), plot.y($0)) }
      }
      var lines: [[Point]] = points.split(separator: nil).map { $0.compactMap(\.self) }
      if showsLegend {
        lines.append([Point(legendX, 9), Point(legendX + 18, 9)])
        drawing.write(names[index], x: legendX + 24, y: 13)
        legendX += 38 + request.context.measure.width(of: names[index], Plot.roomyFont)
      }
      drawing.add(.lines(lines, thickness: style.thickness, isDashed: style.isDashed, style.ink))
    }
    let width: Double = plot.dayWidth * Double(step)
    var hover = HoverMap(
      slot: Box(plot.x(samples[0]) - width / 2, plot.area.y, width, plot.area.height), firstDay: samples[0], unit: unit)
    hover.daysPerSlot = step
    hover.series = names
    for position in samples.indices { hover.add(values: series.map { $0[position] }) }
    drawing.hover = hover
    return drawing
  }
}
