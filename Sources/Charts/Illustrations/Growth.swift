import Drawing
import HabitCore
import HabitStats

/// A total as it grew, day by day.
struct Growth: Illustration {
  let totals: RunningTotal
  let days: ClosedRange<Day>
  var phrase: String { "growth" }

  /// At most 160 days, the first and last among them, each with the total up to it.
  var samples: [(day: Day, total: Double)] {
    let count = min(160, days.dayCount)
    return (0..<count).map { index in
      let day = days.lowerBound + index * (days.dayCount - 1) / max(1, count - 1)
      return (day, totals[days.lowerBound...day])
    }
  }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let dot = frame.font.size * 0.8
    let floor = frame.height - frame.labelHeight
    let highest = max(1e-9, totals[days])
    func x(_ day: Day) -> Double { Double(day - days.lowerBound + 1) / Double(days.dayCount) * (frame.width - dot) }
    let line = [Point(2, floor)] + samples.map { Point(x($0.day), floor - $0.total / highest * (floor - dot)) }
    drawing.addClimb(line, floor: floor, weight: dot * 0.32)
    drawing.add(.lines([line.suffix(1)], thickness: dot * 1.2, .shade(4)))
    let labels = frame.phrases.landmarks(in: days).map { (x: x($0.day), text: $0.text) }
    frame.write(labels, y: frame.height - frame.font.size * 0.25, in: &drawing)
    return drawing
  }
}
