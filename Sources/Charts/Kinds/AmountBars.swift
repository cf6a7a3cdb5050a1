import Drawing
import HabitCore
import HabitStats

/// A bar a day, with lines at the minimum, the goal or the limit in force.
enum AmountBars {
  static let chart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height, .legend, .labels], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    // Bars stand on 0, which a measure may never come near.
    if request.soFar.headline == .change { return MeasureLine.draw(request) }
    let days: ClosedRange<Day> = request.days(orLast: 30)
    let scale = request.scale
    let subject: Subject = request.subject
    let total: String = request.phrases.amounts(
      subject.history?.loggedAmounts(in: days) ?? [Amount(subject.units[days], .units)])
    var drawing: Drawing = request.drawing(
      width: request.width ?? 440, height: request.height ?? 200, summary: request.summary("bars", days: days, total))
    let rules: [Rule?] = days.map { day in
      subject.history.map { $0.habit.rule(on: day) }.flatMap { $0.schedule.isSum ? nil : $0 }
    }
    let targets: [(key: String, levels: [Double?])] = [
      ("chart.minimum", rules.map { $0?.minimum }), ("chart.goal", rules.map { $0?.goal }),
      ("chart.limit", rules.map { $0?.limit }),
    ].filter { $0.1.contains { $0 != nil } }
    let highest: Double = max(
      tallestOrdinary(days.map { subject.amounts[$0] }), targets.flatMap(\.levels).compactMap(\.self).max() ?? 0)
    let ceiling = request.showsLabels || highest <= 0 ? scale.ceiling(above: highest) : highest
    let showsLegend: Bool = (request.showsLegend ?? request.showsLabels) && !targets.isEmpty
    let ticks: [(Double, String)] = [0, ceiling / 2, ceiling].map { ($0, scale.text($0, request.phrases)) }
    let plot = Plot(in: &drawing, request, days: days, ticks: ticks, top: showsLegend ? 34 : 10)
    let width: Double = max(0.5, plot.dayWidth * 0.74)
    let slot = Box(plot.area.x, plot.area.y, plot.dayWidth, plot.area.height)
    var hover = HoverMap(
      slot: slot, firstDay: days.lowerBound, unit: scale.label)
    hover.unitSize = scale.size
    let track = request.shaded(in: days)
    var hasNamedOutlier: Bool = false
    for day in days {
      var mark: DayMark = track[day]
      if subject.history == nil {
        mark.value = subject.units[day]
        mark.shade = 3
      }
      let height: Double = max(3, plot.area.maxY - plot.y(mark.value))
      let bar = Box(plot.x(day) - width / 2, plot.area.maxY - height, width, height)
      drawing.add(.box(bar, radius: width * request.context.roundness, ink(of: mark)))
      if mark.value > ceiling * 1.001 {
        drawing.add(.lines([[Point(bar.x - 1, bar.y + 9), Point(bar.maxX + 1, bar.y + 6)]], thickness: 2, .surface))
        let text: String = scale.text(mark.value, request.phrases)
        let isLeft: Bool = bar.midX > plot.area.midX
        if !hasNamedOutlier {
          drawing.write(
            text, x: isLeft ? bar.x - 3 : bar.maxX + 3, y: bar.y + 11, Font(11), .text, anchor: isLeft ? .end : .start)
        }
        hasNamedOutlier = true
      }
      if day == request.asOf {
        drawing.add(.outline(bar, radius: width * request.context.roundness, thickness: 1.2, .text))
      }
      hover.add(mark, showsValue: true)
    }
    var legendX: Double = plot.area.x
    for (key, levels) in targets {
      var lines: [[Point]] = segments(of: levels, on: plot)
      if showsLegend {
        let text: String = request.phrases(key) + " " + scale.text(levels.compactMap(\.self).last ?? 0, request.phrases)
        lines.append([Point(legendX, 9), Point(legendX + 18, 9)])
        drawing.write(text, x: legendX + 24, y: 13)
        legendX += 38 + request.context.measure.width(of: text, Plot.roomyFont)
      }
      drawing.add(.lines(lines, thickness: 1, isDashed: key != "chart.goal", .muted))
    }
    if request.showsLabels { drawing.shapes += plot.changeMarks(request) }
    drawing.hover = hover
    return drawing
  }

  private static func ink(of mark: DayMark) -> Ink {
    if mark.state == .done || (mark.shade > 0 && mark.value > 0) { return .shade(Int(mark.shade)) }
    if mark.isOver { return .muted }
    return mark.state == .missed || mark.value > 0 ? .empty : .ghost
  }

  /// A day far above all others is drawn broken off, so that it does not flatten them.
  private static func tallestOrdinary(_ values: [Double]) -> Double {
    let ranked: [Double] = values.filter { $0 > 0 }.sorted(by: >)
    return ranked.count >= 5 && ranked[0] > 5 * ranked[1] ? 1.25 * ranked[1] : ranked.first ?? 0
  }

  /// One level line for each run of days with the same target.
  private static func segments(of levels: [Double?], on plot: Plot) -> [[Point]] {
    var lines: [[Point]] = []
    for case (let offset, let level?) in levels.enumerated() {
      let end = Point(plot.area.x + Double(offset + 1) * plot.dayWidth, plot.y(level))
      if offset > 0, levels[offset - 1] == level {
        lines[lines.count - 1][1] = end
      } else {
        lines.append([Point(end.x - plot.dayWidth, end.y), end])
      }
    }
    return lines
  }
}
