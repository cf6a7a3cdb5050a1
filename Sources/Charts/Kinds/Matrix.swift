import Drawing
import HabitCore
import HabitStats

/// A row a habit, a column a day, for one month.
enum Matrix {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.range + [.legend], draw: draw)

  private static let pitch: Double = 22

  static func draw(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> =
      request.from == nil && request.dayCount == nil ? request.lastDay.month.days : request.days(orLast: 31)
    let habits: [HabitHistory] = request.subject.habits.filter { history in
      let isLeft = request.context.stats.isDormant(history) && history.track.doneDays[days] == 0
      return days.overlap(with: history.track.life) != nil && !(isLeft && days.contains(request.context.stats.shownDay))
    }
    let measure: any TextMeasure = request.context.measure
    let names: [String] = habits.map { measure.clipped($0.title, Font(13), to: 150) }
    let counts: [String] = habits.map { history in
      let lived = days.overlap(with: history.track.life)?.dayCount ?? 0
      return request.phrases("chart.of_days", count: history.track.doneDays[days], ["days": String(lived)])
    }
    func room(_ texts: [String]) -> Double { (texts.map { measure.width(of: $0, Font(13)) }.max() ?? 0).rounded() + 4 }
    let left: Double = room(names)
    let top: Double = 20
    let detail: String = zip(habits, counts).prefix(30).map { "\($0.title) \($1)" }.joined(separator: ", ")
    var drawing: Drawing = request.drawing(
      width: left + Double(days.dayCount) * pitch + room(counts), height: top + Double(habits.count) * pitch,
      summary: request.summary("matrix", days: days, detail))
    let tracks = habits.map { ShadedDays($0.track, in: days) }
    var side = Drawing(width: left, height: drawing.height, summary: "")
    for (row, history) in habits.enumerated() {
      let y: Double = top + Double(row) * pitch + 2
      var cells = DayCells(
        side: pitch - 4, roundness: request.context.roundness, accent: request.color(of: history))
      for (column, day) in days.enumerated() {
        cells.add(tracks[row][day], at: Point(left + Double(column) * pitch + 2, y))
      }
      drawing.shapes += cells.shapes
      side.write(names[row], x: 0, y: y + 13.5, Font(13), .text)
      drawing.write(counts[row], x: drawing.width - 1, y: y + 13.5, anchor: .end)
    }
    drawing.pin(side: side)
    var hover = HoverMap(slot: Box(left, top, pitch, pitch), firstDay: days.lowerBound)
    hover.lanes = max(1, habits.count)
    hover.laneNames = habits.map(\.title)
    for (column, day) in days.enumerated() {
      let x: Double = left + Double(column) * pitch
      drawing.write(
        String(day.dayOfMonth), x: x + pitch / 2, y: 13, Font(11, isBold: day.weekday == request.weekStart),
        anchor: .middle)
      if day == request.asOf {
        drawing.add(.outline(Box(x + 0.5, 1, pitch - 1, drawing.height - 1.5), radius: 4, thickness: 1, .text))
      }
      for history in habits where day <= request.asOf { hover.add(history.track[day], showsValue: false) }
    }
    if request.showsLegend ?? true {
      let legend: Drawing = Legend.states(
        habits.count == 1 ? ChartRequest(context: request.context, subject: Subject(habits[0])) : request,
        tracks: tracks, days: days, width: max(200, drawing.width), font: Font(12))
      drawing.append(legend: legend, x: max(0, drawing.width - legend.width).rounded())
    }
    drawing.hover = habits.isEmpty ? nil : hover
    drawing.fit = .scrolling
    drawing.focus = left + Double(min(days.upperBound, request.asOf) - days.lowerBound + 1) * pitch
    return drawing
  }
}
