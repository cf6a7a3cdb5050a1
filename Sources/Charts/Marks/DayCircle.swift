import Drawing
import Foundation
import HabitCore

/// Where days lie on the wheel.
struct DayCircle {
  /// The part that is left open, so that the start and the end do not meet.
  private static let opening: Double = 0.02

  let centre: Point
  let days: ClosedRange<Day>

  /// The angle that one day takes.
  var pitch: Double { 2 * .pi * (1 - DayCircle.opening) / Double(days.dayCount) }
  /// A day is then so thin that a straight stroke does for its wedge.
  var isFine: Bool { days.dayCount > 100 }

  func angle(_ day: Day, part: Double = 0) -> Double {
    .pi * DayCircle.opening + (Double(day - days.lowerBound) + part) * pitch
  }

  func point(_ angle: Double, radius: Double) -> Point {
    Point(centre.x + radius * sin(angle), centre.y - radius * cos(angle))
  }

  func arc(from start: Double, to end: Double, radius: Double) -> [Point] {
    let steps = max(2, Int((end - start) * 14))
    return (0...steps).map { point(start + (end - start) * Double($0) / Double(steps), radius: radius) }
  }

  func marks(on days: [Day], from inner: Double, to outer: Double, _ ink: Ink) -> [Shape] {
    marks(days.map { ($0, inner, outer) }, width: pitch * (inner + outer) / 2 * 0.8, ink)
  }

  func marks(_ spans: [(day: Day, from: Double, to: Double)], width: Double, _ ink: Ink) -> [Shape] {
    guard isFine else { return spans.map { wedge(on: $0.day, from: $0.from, to: $0.to, ink) } }
    let strokes = spans.map { day, inner, outer in
      let middle = angle(day, part: 0.5)
      let (across, up) = (sin(middle), cos(middle))
      return [
        Point(centre.x + inner * across, centre.y - inner * up),
        Point(centre.x + outer * across, centre.y - outer * up),
      ]
    }
    return [.bands(strokes, thickness: max(0.3, width), ink)]
  }

  private func wedge(on day: Day, from inner: Double, to outer: Double, _ ink: Ink) -> Shape {
    let gap = min(0.012, pitch * 0.08)
    let start = angle(day) + gap
    let end = angle(day + 1) - gap
    return .polygon(
      arc(from: start, to: end, radius: outer) + arc(from: start, to: end, radius: inner).reversed(), ink)
  }
}
