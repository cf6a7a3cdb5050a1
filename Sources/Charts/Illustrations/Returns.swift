import Drawing
import HabitCore

/// A line that hops over each gap, the higher the longer that was, and lands on a dot.
struct Returns: Illustration {
  /// From the last day before each gap to the day of the return; in order, and at least one.
  let gaps: [ClosedRange<Day>]
  var phrase: String { "returns" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let columns = gaps.count <= 3 ? gaps.count : frame.packing(gaps.count).columns
    let rows = (gaps.count + columns - 1) / columns
    let width = frame.width / Double(columns)
    let height = (frame.height - (gaps.count == 1 ? frame.labelHeight : 0)) / Double(rows)
    let thickness = max(1, min(frame.font.size * 0.8, min(width, height) * 0.11))
    let longest = Double(gaps.map(\.dayCount).max() ?? 1)
    var ground: [[Point]] = []
    var hops: [[Point]] = []
    for (index, gap) in gaps.enumerated() {
      let left = Double(index % columns) * width
      let y = Double(index / columns + 1) * height - thickness * 1.4
      let size = 0.3 + 0.7 * (Double(gap.dayCount) / longest).squareRoot()
      let start = left + width * (0.5 - 0.33 * size)
      let span = width * 0.66 * size
      let rise = min(height - thickness * 3.4, width * 1.2) * size
      let margin = thickness / 2
      ground.append([Point(max(margin, left), y), Point(start, y)])
      ground.append([Point(start + span, y), Point(min(frame.width - margin, left + width), y)])
      let shares = stride(from: 0.0, through: 1, by: gaps.count > 100 ? 1 / 8 : 1 / 32)
      hops.append(shares.map { Point(start + span * $0, y - rise * 4 * $0 * (1 - $0)) })
    }
    drawing.add(.lines(hops, thickness: max(1, thickness * 0.36), isDashed: gaps.count <= 3, .shade(4)))
    drawing.add(.lines(ground, thickness: thickness, .shade(2)))
    drawing.add(.lines(hops.map { $0.suffix(1) }, thickness: thickness * 2.2, .shade(4)))
    guard gaps.count == 1, let takeOff = hops[0].first, let landing = hops[0].last else { return drawing }
    let labels = [(takeOff.x, gaps[0].lowerBound), (landing.x, gaps[0].upperBound)]
    frame.write(
      labels.map { ($0, frame.phrases.date($1, .short)) }, y: frame.height - frame.font.size * 0.25, in: &drawing)
    return drawing
  }
}
