import Drawing
import HabitCore
import HabitStats

/// The last 30 days in reading order, small enough for a habit's card.
enum DayGrid {
  static let chart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .limit, .legend, .labels], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> = request.days(orLast: 30, shortest: 10)
    let perRow: Int = min(days.dayCount, request.limit ?? 10)
    let pitch: Double = (request.width ?? 300) / Double(perRow)
    let rows: Int = (days.dayCount + perRow - 1) / perRow
    var drawing: Drawing = request.drawing(
      width: pitch * Double(perRow), height: pitch * Double(rows), summary: request.doneSummary("grid", days: days))
    let margin: Double = (pitch / 12 * 2).rounded() / 2
    let track = request.shaded(in: days)
    var cells = DayCells(side: pitch - 2 * margin, roundness: request.context.roundness)
    var hover = HoverMap(slot: Box(0, 0, pitch, pitch), firstDay: days.lowerBound, request: request)
    hover.lanes = perRow
    hover.runsAcross = true
    let showsValues = request.soFar.hasValues
    for (offset, day) in days.enumerated() {
      cells.add(
        track[day],
        at: Point(Double(offset % perRow) * pitch + margin, Double(offset / perRow) * pitch + margin),
        isToday: day == request.asOf)
      hover.add(track[day], showsValue: showsValues)
    }
    drawing.shapes = cells.shapes
    drawing.hover = hover
    if request.showsLabels {
      drawing.height += 18
      let ends = [days.lowerBound, days.upperBound].map { request.phrases.date($0, .short) }
      drawing.write(ends[0], x: margin, y: drawing.height - 4, Font(12))
      if drawing.width >= 120, days.dayCount > 1 {
        drawing.write(ends[1], x: drawing.width - margin, y: drawing.height - 4, Font(12), anchor: .end)
      }
    }
    if request.showsLegend == true {
      drawing.append(
        legend: Legend.states(
          request, tracks: [track], days: days, width: drawing.width - margin, font: Font(12)), x: margin)
    }
    return drawing
  }
}
