import Drawing
import HabitCore
import HabitStats

/// A column a day, a block a unit.
enum Wall {
  static let chart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height, .legend], draw: draw)

  private static let daysInView: Int = 14

  static func draw(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> = request.days(orLast: 84, shortest: daysInView)
    let pitch: Double = max(31, ((request.width ?? 0) / Double(daysInView)).rounded(.down))
    let counts: [Int] = days.map { Int(request.subject.units[$0]) }
    let columns: [WallColumn] = counts.map(WallColumn.init)
    let total: String = request.phrases("count.unit", count: request.subject.units[days])
    let tallest = Double(max(3, columns.map(\.blocks).max() ?? 0))
    let height: Double = request.height.map { max(120, $0) } ?? min(240, tallest * 27 + 80)
    var drawing: Drawing = request.drawing(
      width: Double(days.dayCount) * pitch, height: height, summary: request.summary("wall", days: days, total))
    let floor: Double = height - 42
    let rise: Double =
      (min(request.width == nil ? 27 : 54, (floor - (columns.contains { $0.bundle > 1 } ? 34 : 22)) / tallest) * 10)
      .rounded(.down) / 10
    let gap: Double = min(3, (rise * 2).rounded() / 10)

    var blocks: [Ink: [Point]] = [:]
    var bases: [Point] = []
    var separators: [[Point]] = []
    var hover = HoverMap(
      slot: Box(0, 0, pitch, height), firstDay: days.lowerBound, unit: request.phrases("noun.unit"))
    for (offset, column) in columns.enumerated() {
      let day: Day = days.lowerBound + offset
      let x = Double(offset) * pitch
      for (level, ink) in inks(of: column, on: day, request).enumerated() {
        blocks[ink, default: []].append(Point(x + 3.5, floor - Double(level + 1) * rise + gap))
      }
      let top: Double = floor - Double(column.blocks) * rise
      if column.blocks == 0 { bases.append(Point(x + 3.5, floor - 3)) }
      if column.bundle > 1 {
        drawing.write("×\(column.bundle)", x: x + pitch / 2, y: top - 17, Font(10), .strong, anchor: .middle)
      }
      if column.blocks > 0 {
        let count: String =
          counts[offset] < 10_000 ? String(counts[offset]) : request.phrases.compact(Double(counts[offset]))
        drawing.write(count, x: x + pitch / 2, y: top - 4, Font(count.count > 3 ? 11 : 13), .text, anchor: .middle)
      }
      let isToday: Bool = day == request.asOf
      if isToday { drawing.add(.outline(Box(x + 3.5, floor + 5, pitch - 7, 18), radius: 5, thickness: 1.2, .text)) }
      drawing.write(
        String(day.dayOfMonth), x: x + pitch / 2, y: floor + 18.5, Font(13), isToday ? .text : .muted, anchor: .middle)
      if day.weekday == request.weekStart {
        if offset > 0 { separators.append([Point(x, 4), Point(x, height - 2)]) }
        let label: String = request.phrases.date(day, .short)
        if x + 5 + request.context.measure.width(of: label, Font(11)) < drawing.width {
          drawing.write(label, x: x + 5, y: height - 4, Font(11))
        }
      }
      if request.subject.history?.changeDays.contains(day) == true { drawing.add(.changeFlag(x: max(4, x), y: 6)) }
      hover.add(value: Double(counts[offset]))
    }
    drawing.shapes.insert(.lines(separators, thickness: 1, .rule), at: 0)
    drawing.add(.cells(bases, width: pitch - 7, height: 3, radius: 1.5, .empty))
    for (ink, corners) in blocks.sorted(by: {
      ($0.key.accent?.rgb ?? 0, $0.key.role.rawValue) < ($1.key.accent?.rgb ?? 0, $1.key.role.rawValue)
    }) {
      drawing.add(
        .cells(
          corners, width: pitch - 7, height: rise - gap,
          radius: (min(rise, 20) * request.context.roundness * 2).rounded() / 2, ink))
    }
    if let legend = Legend.blocks(in: days, request, width: min(drawing.width, 340), font: Font(13)) {
      drawing.append(legend: legend, x: 0)
    }
    drawing.hover = hover
    drawing.fit = .window(Double(daysInView) * pitch)
    return drawing
  }

  /// From the bottom up. In a group's wall each block has the colour of the habit that earned it.
  private static func inks(of column: WallColumn, on day: Day, _ request: ChartRequest) -> [Ink] {
    guard request.subject.history == nil else {
      return Array(repeating: .shade(column.bundle > 1 ? 4 : 3), count: column.blocks)
    }
    return column.owners(among: request.subject.habits, in: day...day).map {
      $0.map { .shade(3, of: request.color(of: $0)) } ?? .muted
    }
  }
}
