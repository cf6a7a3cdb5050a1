import Drawing
import Foundation
import HabitCore
import HabitStats

/// One day as a ring: the Day Score, or a habit's share of its goal.
enum Ring {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.end + [.width], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let day: Day = min(request.lastDay, request.asOf)
    let mark: DayMark = request.track[day]
    var share: Double? = mark.hasEntry ? mark.value / 100 : nil
    if let rule = request.subject.history?.habit.rule(on: day) {
      share =
        (rule.schedule.isSum ? nil : rule.goal ?? rule.minimum).map { min(1, mark.value / $0) }
        ?? (mark.state == .done ? 1 : 0)
    }
    // A reading is no share of anything.
    let reading = mark.hasEntry ? request.scale.text(mark.value, request.phrases) : request.phrases("format.nothing")
    let text = request.soFar.countedDay == .logged ? reading : request.phrases.percent(share)
    let side: Double = request.width ?? 120
    var drawing: Drawing = request.drawing(
      width: side, height: side, summary: request.summary("ring", days: day...day, text))
    let thickness: Double = (side / 10).rounded()
    let radius: Double = (side - thickness) / 2
    drawing.add(.outline(Box(0, 0, side, side).inset(by: thickness / 2), radius: radius, thickness: thickness, .empty))
    if let share, share > 0 {
      let arc: [Point] = (0...60).map { Double($0) / 60 * share * 2 * .pi }.map {
        Point(side / 2 + radius * sin($0), side / 2 - radius * cos($0))
      }
      drawing.add(.lines([arc], thickness: thickness, .shade(4)))
    }
    let font: Font = request.context.measure.shrunk(
      Font((side * 0.25).rounded(), isBold: true, family: .display), toFit: text, in: side * 0.7)
    drawing.write(text, x: side / 2, y: side / 2 + font.size * 0.35, font, .text, anchor: .middle)
    drawing.fit = .natural
    return drawing
  }
}
