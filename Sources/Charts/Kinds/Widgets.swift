import Drawing
import HabitCore
import HabitStats
import Phrases

/// Small pictures for a profile README.
enum Widgets {
  static let badgeChart: ChartDefinition = ChartDefinition(options: [], isFramed: true, draw: badge)
  static let todayChart: ChartDefinition = ChartDefinition(options: [], isFramed: true, draw: today)

  /// The current streak when there is one to show, else the done days.
  static func badge(_ request: ChartRequest) -> Drawing {
    let measure: any TextMeasure = request.context.measure
    let font = Font(11)
    let name: String = measure.clipped(request.subject.name, font, to: 200)
    let summary = request.subject.summary
    var figure = request.phrases.countedDays(of: summary)
    if request.context.showsStreaks, let streak = summary.consistency?.currentStreak, streak > 1 {
      figure = request.phrases("chart.in_a_row", ["steps": request.phrases.streak(streak, of: summary)])
    }
    figure += " · " + request.phrases.date(request.subject.lastDay, .short)
    let left: Double = (measure.width(of: name, font) + 14).rounded()
    let right: Double = (measure.width(of: figure, font) + 12).rounded()
    var drawing: Drawing = request.drawing(
      width: left + right, height: 20, summary: "\(request.subject.name): \(figure)")
    drawing.add(.box(Box(0, 0, left + right, 20), radius: 4, .strong))
    drawing.add(.box(Box(0, 0, left, 20), radius: 4, .text))
    drawing.add(.box(Box(left - 4, 0, 4, 20), radius: 0, .text))
    drawing.write(name, x: left / 2, y: 14, font, .surface, anchor: .middle)
    drawing.write(figure, x: left + right / 2, y: 14, font, .surface, anchor: .middle)
    drawing.fit = .natural
    return drawing
  }

  /// The latest day with an entry, by its date, since the picture is seen long after it was drawn.
  static func today(_ request: ChartRequest) -> Drawing {
    let phrases: Phrasebook = request.phrases
    let day = request.context.stats.shownDay(of: request.subject)
    let measure: any TextMeasure = request.context.measure
    let state: String =
      request.subject.history.map { phrases.standing(of: $0, on: day, isLive: false) }
      ?? phrases("home.done", count: request.subject.habitsDone(on: day).count)
    var drawing: Drawing = request.drawing(
      width: 360, height: 104, summary: request.summary("today", days: day...day, state))
    drawing.add(.box(Box(0, 0, 360, 104), radius: 12, .surface))
    drawing.add(.outline(Box(0.5, 0.5, 359, 103), radius: 12, thickness: 1, .rule))
    var part = ChartRequest(
      context: request.context, subject: request.subject, days: day.window(of: 14))
    part.width = 238
    part.limit = 14
    part.showsLabels = false
    part.color = request.color
    drawing.place(DayGrid.draw(part), x: 105, y: 71)
    part.width = 76
    drawing.place(Ring.draw(part), x: 14, y: 14)
    let date: String = phrases.date(day)
    drawing.write(date, x: 344, y: 29, Font(12), anchor: .end)
    drawing.write(
      measure.clipped(request.subject.name, Font(13), to: 230 - measure.width(of: date, Font(12))), x: 106, y: 29)
    drawing.write(
      state, x: 106, y: 56, measure.shrunk(Font(19, isBold: true, family: .display), toFit: state, in: 240), .text)
    drawing.fit = .natural
    return drawing
  }
}
