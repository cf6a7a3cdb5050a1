import Drawing
import HabitCore
import HabitStats

/// How far a target has come, beside the straight line that it has to keep up with.
struct TargetPicture: Illustration {
  private static let mostPoints: Int = 160

  let standing: TargetStanding
  var phrase: String { "target" }

  /// A challenge of days is its own calendar.
  static func of(_ standing: TargetStanding) -> any Illustration {
    guard standing.target.kind == .days, let last = standing.to, last - standing.from < 366 else {
      return TargetPicture(standing: standing)
    }
    return HeatPicture(track: standing.history.track, days: standing.from...last, known: standing.through)
  }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let size = frame.font.size
    let days =
      standing.from...max(standing.from + 6, standing.to ?? standing.through + (standing.through - standing.from) / 4)
    let course = course
    let values = course.map(\.value) + [standing.goal, standing.start ?? standing.goal]
    let lowest = values.min() ?? 0
    let spread = max(1e-9, (values.max() ?? 0) - lowest)
    let isDown = standing.goal < (standing.start ?? 0)
    let area = Box(size * 0.3, size * 1.7, frame.width - size, frame.height - frame.labelHeight - size * 2.1)
    func point(_ day: Day, _ value: Double) -> Point {
      let across = Double(day - days.lowerBound) / Double(standing.to.map { $0 - standing.from + 1 } ?? days.dayCount)
      return Point(area.x + across * area.width, area.maxY - (value - lowest) / spread * area.height)
    }
    let level = point(days.lowerBound, standing.goal).y
    let line = course.map { point($0.day, $0.value) }
    drawing.add(.lines([[Point(area.x, level), Point(area.maxX, level)]], thickness: size / 12, .empty))
    if standing.target.kind == .value {
      drawing.add(.lines([line], thickness: size * 0.24, .shade(4)))
    } else {
      drawing.addClimb(line, floor: area.maxY, weight: size * 0.24)
    }
    let plan = standing.line.map { point($0.day, $0.value) }
    drawing.add(.lines([plan], thickness: size / 9, isDashed: true, .muted))
    drawing.add(.lines([line.suffix(1)], thickness: size * 0.8, .shade(4)))
    let goal = frame.phrases.parts(of: standing).goal
    drawing.write(goal, x: area.x, y: level - size * 0.4, Font(size, isBold: true), .text)
    if !plan.isEmpty { writeKey(y: isDown ? size : area.maxY - size * 0.5, in: &drawing, frame) }
    let marks = frame.phrases.landmarks(in: standing.from...(standing.to ?? days.upperBound))
    frame.write(marks.map { (point($0.day, 0).x, $0.text) }, y: frame.height - size * 0.25, in: &drawing)
    return drawing
  }

  /// Where it stood at the start of each day, up to the one after the last that counts.
  private var course: [(day: Day, value: Double)] {
    guard let start = standing.start, standing.through >= standing.from else { return [] }
    let length = standing.through - standing.from + 1
    let count = min(TargetPicture.mostPoints, length)
    let days = (1...count).map { standing.from + $0 * length / count }
    return [(standing.from, start)] + days.map { ($0, standing.value(on: $0 - 1) ?? start) }
  }

  private func writeKey(y: Double, in drawing: inout Drawing, _ frame: Frame) {
    let size = frame.font.size
    let text = frame.phrases("target.line")
    let end = frame.width - size * 1.5 - frame.width(of: text)
    let sample = [Point(end - size * 1.6, y - size * 0.33), Point(end, y - size * 0.33)]
    drawing.add(.lines([sample], thickness: size / 9, isDashed: true, .muted))
    drawing.write(text, x: frame.width - size * 1.1, y: y, frame.font, .text, anchor: .end)
  }
}
