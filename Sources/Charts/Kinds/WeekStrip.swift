import Drawing
import HabitCore
import HabitStats

/// One row with a cell a week, fuller where more of its days were done. Several make a habit-by-week matrix.
enum WeekStrip {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.range + [.width, .height], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let days = request.days(orLast: 365, shortest: 28)
    let weeks = CalendarPeriod.all(.week, covering: days, weekStart: request.weekStart).map {
      $0.days.clamped(to: days)
    }
    var drawing = request.drawing(
      width: request.width ?? 742, height: request.height ?? 22, summary: request.doneSummary("grid", days: days))
    let pitch = drawing.width / Double(weeks.count)
    let width = pitch * 0.84
    let counted = request.summary(in: days).countedDays
    var layers: [[Point]] = Array(repeating: [], count: 5)
    for (column, week) in weeks.enumerated() where week.overlap(with: request.track.life) != nil {
      let done = Int(counted[week])
      layers[done == 7 ? 4 : (done + 1) / 2].append(Point(Double(column) * pitch, 0))
    }
    for (level, corners) in layers.enumerated() {
      // Heights differ too, since the palest shade is close to an empty week's grey.
      let height = level == 0 ? 3 : drawing.height * (0.2 + 0.2 * Double(level))
      let standing = corners.map { Point($0.x, drawing.height - height) }
      let radius = min(width, 14) * request.context.roundness
      let ink: Ink = level == 0 ? .empty : .shade(max(2, level))
      drawing.add(.cells(standing, width: width, height: height, radius: radius, ink))
    }
    return drawing
  }
}
