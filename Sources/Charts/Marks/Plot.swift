import Drawing
import Foundation
import HabitCore

/// The scales and axes that charts over time share.
struct Plot {
  let area: Box
  let days: ClosedRange<Day>
  let values: ClosedRange<Double>

  /// Labels get room for this size, to which a page enlarges them when it shrinks the chart for a phone.
  static let roomyFont: Font = Font(15)

  /// The next round number whose half is round too.
  static func ceiling(above value: Double) -> Double {
    guard value > 0 else { return 1 }
    let magnitude: Double = pow(10, log10(value).rounded(.down))
    return magnitude * ([1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].first { $0 * magnitude >= value - 1e-9 } ?? 10)
  }

  /// Three to six round values that enclose a range, which need not hold 0.
  static func ticks(from lowest: Double, to highest: Double) -> [Double] {
    let margin = highest - lowest > 1e-6 ? 0 : max(abs(highest) / 100, 1)
    let rough = (highest - lowest + 2 * margin) / 4
    let magnitude = pow(10, log10(rough).rounded(.down))
    let step = magnitude * ([1, 2, 5].first { $0 * magnitude >= rough - 1e-9 } ?? 10)
    let first = Int(((lowest - margin) / step + 1e-9).rounded(.down))
    let last = Int(((highest + margin) / step - 1e-9).rounded(.up))
    return (first...max(last, first + 1)).map { Double($0) * step }
  }

  /// Draws the pauses, the grid lines and both axes.
  init(
    in drawing: inout Drawing, _ request: ChartRequest, days: ClosedRange<Day>, ticks: [(value: Double, label: String)],
    top: Double = 10
  ) {
    self.days = days
    values = (ticks.first?.value ?? 0)...(ticks.last?.value ?? 1)
    guard request.showsLabels else {
      area = Box(0, 4, drawing.width, drawing.height - 8)
      return
    }
    let left: Double =
      (ticks.map { request.context.measure.width(of: $0.label, Plot.roomyFont) }.max() ?? 0).rounded() + 8
    // A group shows only the pauses in which nothing was due.
    let pauses = request.subject.pauses(in: days).filter { pause in
      pause.days.clamped(to: days).contains { request.track[$0].reason == .paused }
    }
    let top = top + (pauses.isEmpty ? 0 : 10)
    area = Box(left, top, drawing.width - left - 4, drawing.height - top - 26)
    draw(pauses, in: &drawing, request)
    drawing.add(.lines(ticks.map { [Point(area.x, y($0.value)), Point(area.maxX, y($0.value))] }, thickness: 1, .rule))
    for tick in ticks { drawing.write(tick.label, x: left - 5, y: y(tick.value) + 4, anchor: .end) }
    var free: Double = 0
    for (day, text) in dateLabels(request) {
      let half: Double = request.context.measure.width(of: text, Plot.roomyFont) / 2
      guard x(day) - half >= free, x(day) + half <= drawing.width else { continue }
      drawing.write(text, x: x(day), y: drawing.height - 6, anchor: .middle)
      free = x(day) + half + 4
    }
  }

  var dayWidth: Double { area.width / Double(days.dayCount) }

  /// The middle of a day.
  func x(_ day: Day) -> Double { area.x + (Double(day - days.lowerBound) + 0.5) * dayWidth }

  func y(_ value: Double) -> Double {
    area.maxY - area.height * min(1, max(0, (value - values.lowerBound) / (values.upperBound - values.lowerBound)))
  }

  /// A dashed line and a flag on each day when the habit's rule or unit changed.
  func changeMarks(_ request: ChartRequest) -> [Shape] {
    let positions: [Double] = (request.subject.history?.changeDays ?? []).filter(days.contains).map {
      x($0) - dayWidth / 2
    }
    return [.lines(positions.map { [Point($0, area.y), Point($0, area.maxY)] }, thickness: 1, isDashed: true, .muted)]
      + positions.map { .changeFlag(x: $0, y: area.y - 3) }
  }

  /// A band behind each pause, with its name above it where there is room.
  private func draw(_ pauses: [Pause], in drawing: inout Drawing, _ request: ChartRequest) {
    var free = area.x
    for pause in pauses {
      let shown = pause.days.clamped(to: days)

      let band = Box(x(shown.lowerBound) - dayWidth / 2, area.y, Double(shown.dayCount) * dayWidth, area.height)
      drawing.add(.box(band, radius: 0, .ghost))
      let name = request.context.measure.clipped(pause.name ?? request.phrases("state.paused"), Plot.roomyFont, to: 140)
      let half = request.context.measure.width(of: name, Plot.roomyFont) / 2
      let middle = min(max(band.midX, area.x + half), area.maxX - half)
      guard middle - half >= free else { continue }
      drawing.write(name, x: middle, y: area.y - 5, Font(12), anchor: .middle)
      free = middle + half + 4
    }
  }

  private func dateLabels(_ request: ChartRequest) -> [(Day, String)] {
    if days.dayCount <= 75 {
      let step: Int = days.dayCount <= 8 ? 2 : days.dayCount <= 35 ? 7 : 14
      return stride(from: days.upperBound - step / 2, through: days.lowerBound, by: -step).reversed().map {
        ($0, request.phrases.date($0, .short))
      }
    }
    let needed: Double = 30 * dayWidth
    let step: Int = [1, 2, 3, 6, 12, 24, 60].first { Double($0) * needed >= 48 } ?? 120
    return (days.lowerBound.month...days.upperBound.month).filter {
      ($0.year * 12 + $0.number - 1) % step == 0 && days.contains($0.first)
    }
    .map { ($0.first, $0.number == 1 ? String($0.year) : request.phrases.shortMonths[$0.number - 1]) }
  }
}

extension Shape {
  /// A small triangle that points down at a day when the rule or unit changed.
  static func changeFlag(x: Double, y: Double) -> Shape {
    .polygon([Point(x - 4, y - 5), Point(x + 4, y - 5), Point(x, y + 1)], .text)
  }
}
