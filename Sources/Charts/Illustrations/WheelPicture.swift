import Drawing
import Foundation
import HabitCore
import HabitStats

/// How a wheel shows a day.
package enum WheelForm: String, CaseIterable, Sendable {
  /// A ring for each habit, with a mark where it was done.
  case lanes
  /// One spoke, as long as the day's amount or its habits' units.
  case spokes
}

/// A range of days as a circle, clockwise from the top, around one figure.
struct WheelPicture: Illustration {
  /// More rings could not be told apart.
  static let maximumHabits: Int = 6
  /// The part of the circle that is left open, so that the start and the end do not meet.
  private static let opening: Double = 0.02

  let tally: Tally
  let form: WheelForm
  /// The whole circle, which may reach beyond the tally's days.
  var days: ClosedRange<Day>
  let habits: [HabitHistory]
  var figure: String
  var caption: String
  /// False draws every habit in the accent.
  var hasOwnColors: Bool = true
  var showsLabels: Bool = true
  var phrase: String { form.rawValue }

  /// A life that fills less than a third of the range gets the circle to itself.
  init(_ subject: Subject, days wanted: ClosedRange<Day>, form: WheelForm?, limit: Int?, context: ChartContext) {
    let lived = wanted.overlap(with: subject.life) ?? wanted
    tally = Tally(subject, in: lived)
    days =
      lived.dayCount * 3 < wanted.dayCount ? lived.lowerBound...max(lived.upperBound, lived.lowerBound + 6) : wanted
    habits = Array(tally.habits.prefix(limit ?? WheelPicture.maximumHabits))
    let hasAmounts = subject.history.map { $0.isDeed && $0.habit.kind != .check } ?? false
    self.form = tally.isOfDeeds ? form ?? (hasAmounts ? .spokes : .lanes) : .lanes
    figure = context.phrases.number(tally.activeDays)
    caption = context.phrases(subject.dayNoun(in: tally), count: tally.activeDays)
  }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    var labels = showsLabels ? labels(frame) : []
    let circle = Circle(centre: Point(frame.width / 2, frame.height / 2), days: days)
    let widest = labels.map { frame.width(of: $0.text) }.max() ?? 0
    let gap = showsLabels ? frame.font.size * 0.4 : 0
    var outer = min(frame.height / 2 - gap * 3.4, frame.width / 2 - widest - gap)
    // In little room, only the labels in the corners stay, which cost the wheel nothing.
    let side = min(frame.width, frame.height)
    if side < frame.font.size * 20, days.dayCount > 300 {
      labels = labels.filter { abs(sin(2 * circle.angle($0.day, part: 0.5))) > 0.92 }
      outer = min(side / 2, (frame.width / 2 - widest) / 0.85 - gap)
    }
    let inner = outer * (form == .lanes && habits.count < 3 ? 0.6 : 0.45)
    drawing.shapes = form == .lanes ? lanes(circle, from: inner, to: outer) : spokes(circle, from: inner, to: outer)
    for (day, text) in labels {
      let angle = circle.angle(day, part: 0.5)
      let edge = circle.point(angle, radius: outer + gap)
      let x = edge.x + sin(angle) * frame.width(of: text) / 2
      drawing.write(text, x: x, y: edge.y + frame.font.size * (0.36 - 0.5 * cos(angle)), frame.font, anchor: .middle)
    }
    writeCentre(radius: inner, in: &drawing, frame)
    return drawing
  }

  private func labels(_ frame: Frame) -> [(day: Day, text: String)] {
    guard days.dayCount <= 62 else {
      let all = frame.phrases.landmarks(in: days)
      return all.enumerated().filter { $0.offset.isMultiple(of: (all.count + 11) / 12) }.map(\.element)
    }
    let step = (days.dayCount + 15) / 16
    return stride(from: days.lowerBound, through: days.upperBound - step / 2, by: step).map {
      ($0, String($0.dayOfMonth))
    }
  }

  private func ink(of history: HabitHistory) -> Ink { .shade(4, of: hasOwnColors ? history.color : nil) }

  private func lanes(_ circle: Circle, from inner: Double, to outer: Double) -> [Shape] {
    let pitch = (outer - inner) / Double(max(1, habits.count))
    let thickness = pitch * 0.86
    var shapes: [Shape] = []
    for lane in 0..<max(1, habits.count) {
      let radius = outer - (Double(lane) + 0.5) * pitch
      let history = habits.dropFirst(lane).first
      let done = days.filter { history?.track[$0].state == .done }
      if circle.isFine {
        let whole = circle.arc(
          from: circle.angle(days.lowerBound), to: circle.angle(days.upperBound + 1), radius: radius)
        shapes.append(.bands([whole], thickness: thickness, .rule))
      } else {
        shapes += circle.marks(on: Array(days), from: radius - thickness / 2, to: radius + thickness / 2, .rule)
      }
      guard let history else { continue }
      shapes += circle.marks(on: done, from: radius - thickness / 2, to: radius + thickness / 2, ink(of: history))
    }
    return shapes
  }

  private func spokes(_ circle: Circle, from inner: Double, to outer: Double) -> [Shape] {
    let values = habits.map { history in
      days.map { habits.count == 1 && history.habit.kind != .check ? history.track[$0].value : history.units[$0] }
    }
    let sums = (0..<days.dayCount).map { offset in values.reduce(0) { $0 + $1[offset] } }
    let ranked = sums.filter { $0 > 0 }.sorted()
    // One huge day would shrink all the others to nothing, so it stops at the rim.
    let ceiling = ranked.last.map { min($0, 1.4 * ranked[ranked.count * 9 / 10]) } ?? 1
    let hub = circle.arc(
      from: circle.angle(days.lowerBound), to: circle.angle(days.upperBound + 1), radius: inner * 0.96)
    var shapes: [Shape] = [.bands([hub], thickness: inner * 0.025, .empty)]
    var reached = Array(repeating: inner, count: days.dayCount)
    for (history, own) in zip(habits, values) {
      var spans: [(day: Day, from: Double, to: Double)] = []
      for (offset, value) in own.enumerated() where value > 0 {
        let length = value / max(ceiling, sums[offset]) * (outer - inner)
        spans.append((days.lowerBound + offset, reached[offset], reached[offset] + length))
        reached[offset] += length
      }
      shapes += circle.marks(spans, width: circle.pitch * inner * 1.15, ink(of: history))
    }
    return shapes
  }

  private func writeCentre(radius: Double, in drawing: inout Drawing, _ frame: Frame) {
    let measure = frame.context.measure
    let lines = caption.isEmpty ? [] : measure.wrapped(caption, frame.font, width: radius * 1.66, lines: 2)
    let wanted = Font((radius * (lines.count > 1 ? 0.56 : 0.72)).rounded(), isBold: true, family: .display)
    let font = measure.shrunk(wanted, toFit: figure, in: radius * 1.5)
    let lineHeight = frame.font.size * 1.15
    let extra = lines.isEmpty ? 0 : Double(lines.count) * lineHeight + font.size * 0.08
    let baseline = frame.height / 2 + (font.size * 0.72 - extra) / 2
    drawing.write(figure, x: frame.width / 2, y: baseline, font, .text, anchor: .middle)
    for (row, line) in lines.enumerated() {
      let y = baseline + font.size * 0.08 + Double(row + 1) * lineHeight
      drawing.write(line, x: frame.width / 2, y: y, frame.font, anchor: .middle)
    }
  }

  /// Where days lie on the wheel.
  private struct Circle {
    let centre: Point
    let days: ClosedRange<Day>

    /// The angle that one day takes.
    var pitch: Double { 2 * .pi * (1 - opening) / Double(days.dayCount) }
    /// A day is then so thin that a straight stroke does for its wedge.
    var isFine: Bool { days.dayCount > 100 }

    func angle(_ day: Day, part: Double = 0) -> Double {
      .pi * opening + (Double(day - days.lowerBound) + part) * pitch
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
      let strokes = spans.map { day, inner, outer in [inner, outer].map { point(angle(day, part: 0.5), radius: $0) } }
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
}

/// A wheel for each year, with the year at its centre.
struct YearWheels: Illustration {
  let wheels: [WheelPicture]
  var phrase: String { "years" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let (pitch, columns) = frame.packing(wheels.count)
    let rows = (wheels.count + columns - 1) / columns
    let cell = Frame(
      width: pitch * 0.94, height: pitch * 0.94, font: Font((pitch / 22).rounded()), context: frame.context)
    for (index, wheel) in wheels.enumerated() {
      let row = index / columns
      let inRow = min(columns, wheels.count - row * columns)
      let x = (frame.width - Double(inRow) * pitch) / 2 + (Double(index % columns) + 0.03) * pitch
      let y = (frame.height - Double(rows) * pitch) / 2 + (Double(row) + 0.03) * pitch
      drawing.place(wheel.draw(in: cell), x: x, y: y)
    }
    return drawing
  }
}
