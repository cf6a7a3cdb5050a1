import Drawing
import HabitCore
import HabitStats

/// A column a week, a row a weekday.
enum Heatmap {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.range + [.legend, .labels], draw: draw)

  static let pitch: Double = 15
  private static let font: Font = Font(11)

  static func draw(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> = days(of: request)
    let firstWeek = Week(containing: days.lowerBound, start: request.weekStart)
    let weekdays: [(row: Int, name: String)] = [0, 2, 4].map { index in
      ((index + 7 - request.weekStart.rawValue) % 7, request.phrases.shortWeekdays[index])
    }
    let left: Double =
      request.showsLabels
      ? (weekdays.map { request.context.measure.width(of: $0.name, font) }.max() ?? 0).rounded() + 7 : 2
    let top: Double = request.showsLabels ? 20 : 2
    func corner(_ day: Day) -> Point {
      Point(left + Double((day - firstWeek.first) / 7) * pitch, top + Double((day - firstWeek.first) % 7) * pitch)
    }

    var drawing: Drawing = request.drawing(
      width: corner(days.upperBound).x + pitch, height: top + 7 * pitch,
      summary: request.doneSummary("heatmap", days: days))
    var cells = DayCells(side: 12, roundness: request.context.roundness)
    var hover = HoverMap(
      slot: Box(left - 1.5, top - 1.5, pitch, pitch), firstDay: days.lowerBound, request: request)
    hover.lanes = 7
    hover.skipped = days.lowerBound - firstWeek.first
    let track = request.shaded(in: days)
    let today: Day = request.asOf
    let showsValues = request.soFar.hasValues
    for offset in 0..<days.dayCount {
      let day: Day = days.lowerBound + offset
      let mark: DayMark = track[day]
      cells.add(mark, at: corner(day), isToday: day == today)
      if day <= today { hover.add(mark, showsValue: showsValues) }
    }
    drawing.shapes = cells.shapes
    if request.showsLabels {
      var side = Drawing(width: left - 3, height: drawing.height, summary: "")
      for (row, name) in weekdays { side.write(name, x: 0, y: top + Double(row) * pitch + 10, font) }
      drawing.pin(side: side)
      labelMonths(of: days, in: &drawing, request) { corner($0).x }
    }
    if request.showsLegend ?? true {
      let legend: Drawing = Legend.states(
        request, tracks: [track], days: days, width: max(200, drawing.width - left), font: font)
      drawing.append(legend: legend, x: max(left, drawing.width - 3 - legend.width).rounded())
    }
    drawing.hover = hover
    drawing.fit = .scrolling
    drawing.focus = corner(min(days.upperBound, max(days.lowerBound, request.subject.lastDay))).x
    return drawing
  }

  /// A range given in weeks starts with a whole one, and the default covers a full year.
  static func days(of request: ChartRequest) -> ClosedRange<Day> {
    guard request.from == nil, request.dayCount == nil || request.isInWeeks else { return request.days(orLast: 1) }
    let lastWeek = Week(containing: request.lastDay, start: request.weekStart)
    return lastWeek.advanced(by: 1 - ((request.dayCount ?? 371) + 6) / 7).first...request.lastDay
  }

  /// From the right, so that a sliver of a month at the start gives way to the whole one after it.
  private static func labelMonths(
    of days: ClosedRange<Day>, in drawing: inout Drawing, _ request: ChartRequest, x: (Day) -> Double
  ) {
    var free: Double = drawing.width + 4
    for month in (days.lowerBound.month...days.upperBound.month).reversed() {
      let text: String =
        month.number == 1 && days.dayCount > 372 ? String(month.year) : request.phrases.shortMonths[month.number - 1]
      let width: Double = request.context.measure.width(of: text, font)
      let start: Double = min(x(min(days.upperBound, max(days.lowerBound, month.first + 3))), drawing.width - width)
      guard start >= x(days.lowerBound), start + width + 4 <= free else { continue }
      drawing.write(text, x: start, y: 12, font)
      free = start
    }
    for day in request.subject.history?.changeDays ?? [] where days.contains(day) {
      drawing.add(.polygon([Point(x(day) + 2.5, 14.5), Point(x(day) + 9.5, 14.5), Point(x(day) + 6, 19)], .text))
    }
  }
}
