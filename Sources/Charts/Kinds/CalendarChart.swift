import Drawing
import HabitCore
import HabitStats

/// A row a week, with day numbers.
enum CalendarChart {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.range + [.legend], draw: draw)

  private static let pitch: Double = 38

  static func draw(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> = request.days(orLast: 60)
    let start: Day = Week(containing: days.lowerBound, start: request.weekStart).first
    let left: Double =
      (request.phrases.shortMonths.map { request.context.measure.width(of: $0, Font(13)) }.max() ?? 0).rounded() + 8
    let top: Double = 22
    let height: Double = top + Double((days.upperBound - start) / 7 + 1) * pitch
    var drawing: Drawing = request.drawing(
      width: left + 7 * pitch, height: height, summary: request.doneSummary("calendar", days: days))
    let track = request.shaded(in: days)
    var cells = DayCells(side: pitch - 4, roundness: request.context.roundness)
    var hover = HoverMap(slot: Box(left, top, pitch, pitch), firstDay: days.lowerBound, request: request)
    hover.lanes = 7
    hover.runsAcross = true
    let showsValues = request.soFar.hasValues
    hover.skipped = days.lowerBound - start
    for (column, weekday) in request.weekStart.week.enumerated() {
      drawing.write(
        request.phrases.shortWeekdays[weekday.rawValue], x: left + (Double(column) + 0.5) * pitch, y: 13, Font(12),
        anchor: .middle)
    }
    for day in days {
      let corner = Point(
        left + Double((day - start) % 7) * pitch + 2, top + Double((day - start) / 7) * pitch + 2)
      let mark: DayMark = track[day]
      cells.add(mark, at: corner, isToday: day == request.asOf, isMarked: false)
      hover.add(mark, showsValue: showsValues)
      let ink: Ink = mark.shade == 4 ? .surface : mark.shade > 0 ? .text : .muted
      drawing.write(
        String(day.dayOfMonth), x: corner.x + 17, y: corner.y + 21, Font(13, isBold: mark.state == .done), ink,
        anchor: .middle)
      if day.dayOfMonth == 1 || (day == days.lowerBound && day.month.last - start >= 6) {
        drawing.write(request.phrases.shortMonths[day.month.number - 1], x: 0, y: corner.y + 21)
      }
    }
    drawing.shapes.insert(contentsOf: cells.shapes, at: 0)
    if request.showsLegend ?? true {
      drawing.append(
        legend: Legend.states(request, tracks: [track], days: days, width: 7 * pitch - 2, font: Font(12)),
        x: left + 2)
    }
    drawing.hover = hover
    drawing.fit = .natural
    return drawing
  }
}
