import Drawing
import Foundation
import HabitCore
import HabitStats
import Phrases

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

  let tally: Tally
  let form: WheelForm
  /// The whole circle, which may reach beyond the tally's days.
  var days: ClosedRange<Day>
  let habits: [Summary]
  var figure: String
  var caption: String
  /// False draws every habit in the accent.
  var hasOwnColors: Bool = true
  var showsLabels: Bool = true
  /// Each day is a spoke in the colour of its mood.
  let isOfMoods: Bool
  var phrase: String { isOfMoods ? "moods" : form.rawValue }

  /// A life that fills less than a third of the range gets the circle to itself.
  init(_ subject: Subject, days wanted: ClosedRange<Day>, form: WheelForm?, limit: Int?, context: ChartContext) {
    let lived = wanted.overlap(with: subject.life) ?? wanted
    let summary = Summary(of: subject, in: lived)
    tally = summary.tally
    days =
      lived.dayCount * 3 < wanted.dayCount ? lived.lowerBound...max(lived.upperBound, lived.lowerBound + 6) : wanted
    // A habit that was tried for a while does not get a ring beside those of a life.
    let most = tally.leaders.map(\.dayCount).max() ?? 0
    let lasting = tally.leaders.filter { part in
      part.outings != nil || part.dayCount * 10 >= most || lived.dayCount <= 366
    }
    habits = Array(lasting.prefix(limit ?? WheelPicture.maximumHabits))
    let isOfAmounts = [.amount, .distance].contains(summary.headline)
    self.form = tally.isOfDeeds ? form ?? (isOfAmounts ? .spokes : .lanes) : .lanes
    isOfMoods = summary.headline == .mean && form == nil
    (figure, caption) = WheelPicture.centre(of: summary, context.phrases)
  }

  static func centre(of summary: Summary, _ phrases: Phrasebook) -> (figure: String, unit: String) {
    if summary.headline == .mean {
      return (phrases.number(summary.goodDays), phrases("noun.good_day", count: summary.goodDays))
    }
    if [.amount, .distance].contains(summary.headline), let amount = summary.quantity(in: summary.days),
      amount.measure != .plain
    {
      return phrases.split(amount)
    }
    let count = summary.tally.activeDays
    return (phrases.number(count), phrases(summary.activeDayKey, count: count))
  }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    var labels = showsLabels ? labels(frame) : []
    let circle = DayCircle(centre: Point(frame.width / 2, frame.height / 2), days: days)
    let widest = labels.map { frame.width(of: $0.text) }.max() ?? 0
    let gap = showsLabels ? frame.font.size * 0.4 : 0
    var outer = min(frame.height / 2 - gap * 3.4, frame.width / 2 - widest - gap)
    // In little room, only the labels in the corners stay, which cost the wheel nothing.
    let side = min(frame.width, frame.height)
    if side < frame.font.size * 20, days.dayCount > 300 {
      labels = labels.filter { abs(sin(2 * circle.angle($0.day, part: 0.5))) > 0.92 }
      outer = min(side / 2, (frame.width / 2 - widest) / 0.85 - gap)
    }
    let inner = outer * (form == .lanes && habits.count < 3 && !isOfMoods ? 0.6 : 0.45)
    let usual = form == .lanes ? lanes : spokes
    let marks = isOfMoods ? moods : usual
    drawing.shapes = marks(circle, inner, outer)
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

  private func ink(of habit: Summary) -> Ink { .shade(4, of: hasOwnColors ? habit.subject.color : nil) }

  private func lanes(_ circle: DayCircle, from inner: Double, to outer: Double) -> [Shape] {
    let pitch = (outer - inner) / Double(max(1, habits.count))
    let thickness = pitch * 0.86
    var shapes: [Shape] = []
    for lane in 0..<max(1, habits.count) {
      let radius = outer - (Double(lane) + 0.5) * pitch
      if circle.isFine {
        let whole = circle.arc(
          from: circle.angle(days.lowerBound), to: circle.angle(days.upperBound + 1), radius: radius)
        shapes.append(.bands([whole], thickness: thickness, .rule))
      } else {
        shapes += circle.marks(on: Array(days), from: radius - thickness / 2, to: radius + thickness / 2, .rule)
      }
      guard let habit = habits.dropFirst(lane).first else { continue }
      let counted = habit.countedDays
      let done = days.overlap(with: habit.days)?.filter { counted[$0] > 0 } ?? []
      shapes += circle.marks(on: done, from: radius - thickness / 2, to: radius + thickness / 2, ink(of: habit))
    }
    return shapes
  }

  /// A better day is longer too, so that hue is not all that tells them apart.
  private func moods(_ circle: DayCircle, from inner: Double, to outer: Double) -> [Shape] {
    let points = habits.first?.readings?.points.filter { days.contains($0.day) } ?? []
    return Color.moods.enumerated().flatMap { level, color in
      let end = inner + (outer - inner) * (0.36 + 0.16 * Double(level))
      let spans = points.filter { Int($0.value.rounded()) == level + 1 }.map { (day: $0.day, from: inner, to: end) }
      return circle.marks(spans, width: circle.pitch * inner * 1.45, .shade(4, of: color))
    }
  }

  private func spokes(_ circle: DayCircle, from inner: Double, to outer: Double) -> [Shape] {
    let isOfDistances = habits.allSatisfy { $0.outings != nil }
    let values = habits.map { habit in
      let own = habits.count == 1 && habit.hasValues ? habit.subject.amounts : habit.subject.units
      let amounts = isOfDistances ? habit.growth.totals : own
      return days.map { habit.days.contains($0) ? amounts[$0] : 0 }
    }
    let sums = (0..<days.dayCount).map { offset in values.reduce(0) { $0 + $1[offset] } }
    let ranked = sums.filter { $0 > 0 }.sorted()
    // One huge day would shrink all the others to nothing, so it stops at the rim.
    let ceiling = ranked.last.map { min($0, 1.4 * ranked[ranked.count * 9 / 10]) } ?? 1
    let hub = circle.arc(
      from: circle.angle(days.lowerBound), to: circle.angle(days.upperBound + 1), radius: inner * 0.96)
    var shapes: [Shape] = [.bands([hub], thickness: inner * 0.025, .empty)]
    var reached = Array(repeating: inner, count: days.dayCount)
    for (habit, own) in zip(habits, values) {
      var spans: [(day: Day, from: Double, to: Double)] = []
      for (offset, value) in own.enumerated() where value > 0 {
        let length = value / max(ceiling, sums[offset]) * (outer - inner)
        spans.append((days.lowerBound + offset, reached[offset], reached[offset] + length))
        reached[offset] += length
      }
      shapes += circle.marks(spans, width: circle.pitch * inner * 1.15, ink(of: habit))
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
}
