import Drawing
import HabitCore
import HabitStats

/// Each habit's real total in its colour, over a strip that is lit where it was done.
struct TotalsPicture: Illustration {
  let tally: Tally
  var phrase: String { "totals" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let measure = frame.context.measure
    let habits = tally.leaders.prefix(max(1, min(7, Int(frame.height / (frame.font.size * 3.2)))))
    let pitch = min(frame.height / Double(max(1, habits.count)), frame.font.size * 7).rounded(.down)
    let large = Font(
      max(frame.font.size, min(pitch * 0.42, frame.font.size * 2.4).rounded()), isBold: true, family: .display)
    let dayWidth = frame.width / Double(tally.days.dayCount)
    for (row, habit) in habits.enumerated() {
      let top = ((frame.height - Double(habits.count) * pitch) / 2).rounded() + Double(row) * pitch
      let amount = frame.phrases.total(of: habit)
      var font = measure.shrunk(large, toFit: amount, in: frame.width * 0.62)
      font.size = max(frame.font.size, font.size)
      let text = measure.clipped(amount, font, to: frame.width * 0.62)
      let baseline = top + large.size * 0.86
      let name = measure.clipped(habit.subject.name, frame.font, to: frame.width - measure.width(of: text, font) - 24)
      drawing.write(text, x: 0, y: baseline, font, Ink(.strong, accent: habit.subject.color))
      drawing.write(name, x: frame.width, y: baseline, frame.font, .text, anchor: .end)
      let strip = Box(
        0, (baseline + large.size * 0.3).rounded(), frame.width, (pitch * 0.84 - large.size * 1.16).rounded())
      let done = tally.days.filter { habit.dayCount(in: $0...$0) > 0 }
      let corners = done.map { Point(Double($0 - tally.days.lowerBound) * dayWidth, strip.y) }
      let width = dayWidth > 8 ? dayWidth * 0.86 : dayWidth.rounded(.up)
      drawing.add(.box(strip, radius: 0, .rule))
      drawing.add(.cells(corners, width: width, height: strip.height, radius: 0, .shade(4, of: habit.subject.color)))
    }
    return drawing
  }
}
