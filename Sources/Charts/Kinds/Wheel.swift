import Drawing
import HabitCore
import HabitStats

/// A year as a circle.
enum Wheel {
  static let chart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.form, .width, .limit, .legend, .labels], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let isOpen = request.from == nil && request.to == nil && request.dayCount == nil
    let days = isOpen ? request.subject.latestDays : request.days(orLast: 365)
    var wheel = WheelPicture(
      request.subject, days: days, form: request.form, limit: request.limit, context: request.context)
    wheel.hasOwnColors = request.color == nil
    wheel.showsLabels = request.showsLabels
    let side = request.width ?? 520
    let font = Font((side / 31).rounded())
    var drawing = wheel.draw(in: Frame(width: side, height: side, font: font, context: request.context))
    let totals = wheel.habits.map { "\($0.subject.name) \(request.phrases.amounts($0.amounts))" }
    let detail = (["\(wheel.figure) \(wheel.caption)"] + totals).joined(separator: ", ")
    drawing.summary = request.summary("wheel", days: wheel.tally.days, detail)
    drawing.accent = request.color ?? request.subject.color
    if wheel.isOfMoods, request.showsLegend ?? true {
      let entries = Color.moods.enumerated().reversed().map {
        (name: request.phrases("mood.level_\($0 + 1)"), ink: Ink.shade(4, of: $1))
      }
      let legend = Legend.swatches(entries, width: side, font: font, context: request.context)
      drawing.append(legend: legend, x: ((side - legend.width) / 2).rounded())
    } else if request.showsLegend ?? (request.subject.history == nil) {
      let legend = Legend.habits(wheel.habits.compactMap(\.history), request, shade: 4, width: side, font: font)
      drawing.append(legend: legend, x: ((side - legend.width) / 2).rounded())
    }
    return drawing
  }
}
