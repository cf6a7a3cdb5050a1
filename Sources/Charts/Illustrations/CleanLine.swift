import Drawing
import HabitCore
import HabitStats

/// The days of a quit habit as one line that winds down the picture. It breaks at a slip, and is fullest since the last.
struct CleanLine: Illustration {
  let track: Track
  let days: ClosedRange<Day>
  var phrase: String { "clean" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let size = frame.font.size
    let area = Box(size, size * 2.2, frame.width - 2 * size, frame.height - size * 3.4)
    let roomy = max(2, min(7, Int(area.height / (size * 3.4)) + 1))
    let course = Course(
      area: area, rows: max(roomy - (days.dayCount < 60 ? 2 : 0), Int(area.height / area.width * 2.5) + 2))
    let thickness = min(course.pitch * 0.26, size * 1.1)
    func share(_ day: Day, _ part: Double) -> Double { (Double(day - days.lowerBound) + part) / Double(days.dayCount) }
    func line(_ run: ClosedRange<Day>) -> [Point] {
      course.line(from: share(run.lowerBound, 0), to: share(run.upperBound, 1))
    }
    let slips = days.filter { track[$0].isOver }
    let since = slips.last.map { $0 + 1 } ?? days.lowerBound
    if since > days.lowerBound {
      drawing.add(.lines([line(days.lowerBound...(since - 1))], thickness: thickness * 0.6, .shade(2)))
    }
    if since <= days.upperBound {
      drawing.add(.lines([line(since...days.upperBound)], thickness: thickness, .shade(4)))
      drawing.add(.lines([[course.point(1)]], thickness: thickness * 2, .shade(4)))
    }
    let gaps = slips.map { [course.point(share($0, 0.5))] }
    drawing.add(.lines(gaps, thickness: thickness * 1.25, .muted))
    drawing.add(.lines(gaps, thickness: thickness * 0.9, .ground))
    var taken: [Box] = []
    for day in [days.upperBound, min(since, days.upperBound), days.lowerBound] {
      let text = frame.phrases.date(day, days.lowerBound.year == days.upperBound.year ? .short : .medium)
      let point = course.point(share(day, day == days.upperBound ? 1 : 0))
      let half = frame.width(of: text) / 2
      let row = area.y + ((point.y - area.y) / course.pitch).rounded() * course.pitch
      let margin = day == days.lowerBound ? 0 : course.pitch * 0.6
      let box = Box(
        min(max(point.x - half, margin), frame.width - margin - 2 * half), row - thickness - size * 0.3, 2 * half, size)
      guard !taken.contains(where: { $0.y == box.y && $0.x < box.maxX + size && box.x < $0.maxX + size }) else {
        continue
      }
      taken.append(box)
      drawing.write(text, x: box.midX, y: box.y, frame.font, anchor: .middle)
    }
    return drawing
  }
}
