import Drawing
import HabitCore
import HabitStats

/// A day's units as a heap of blocks in their habits' colours.
enum Pile {
  static let chart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height, .legend], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> = request.days(orLast: 1)
    let units = Int(request.subject.units[days])
    let column = WallColumn(units: units)
    let summary: String = request.summary("pile", days: days, request.phrases("count.unit", count: units))
    var drawing: Drawing = request.drawing(width: request.width ?? 280, height: request.height ?? 140, summary: summary)
    let base: Int = (4...).first { width in (0..<min(width, 5)).reduce(0) { $0 + width - $1 } >= column.blocks } ?? 4
    let rows: Int =
      (3...5).first { rows in (0..<rows).reduce(0) { $0 + base - $1 } >= max(column.blocks, base == 4 ? 10 : 0) } ?? 5
    let pitch: Double = min((drawing.width - 8) / Double(base), (drawing.height - 8) / Double(rows)).rounded(.down)
    let side: Double = pitch - 3
    let floor: Double = drawing.height - 4
    let slots: [Point] = (0..<min(base, 5)).flatMap { row in
      (0..<base - row).map {
        Point(
          (drawing.width - Double(base - row) * pitch) / 2 + Double($0) * pitch + 1.5, floor - Double(row + 1) * pitch)
      }
    }
    let radius: Double = side * request.context.roundness
    // An empty pile shows the places that are waiting.
    drawing.add(
      .cells(Array(slots.prefix(10).dropFirst(column.blocks)), width: side, height: side, radius: radius, .ghost))
    for (beat, (owner, slot)) in zip(column.owners(among: request.subject.habits, in: days), slots).enumerated() {
      drawing.add(
        .falling(
          [
            .box(
              Box(slot.x, slot.y, side, side), radius: radius,
              owner.map { .shade(3, of: request.color(of: $0)) } ?? .muted)
          ],
          beat: beat))
    }
    drawing.add(.lines([[Point(2, floor + 1), Point(drawing.width - 2, floor + 1)]], thickness: 2, .rule))
    if column.bundle > 1 {
      drawing.write("×\(column.bundle)", x: drawing.width - 2, y: 16, Font(14, isBold: true), anchor: .end)
    }
    if let legend = Legend.blocks(in: days, request, width: drawing.width, font: Font(11)) {
      drawing.append(legend: legend, x: ((drawing.width - legend.width) / 2).rounded())
    }
    drawing.fit = .natural
    return drawing
  }
}
