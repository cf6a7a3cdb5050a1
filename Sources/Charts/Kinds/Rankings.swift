import Diagnostics
import Drawing
import HabitCore
import HabitStats

/// Rows of a label, a figure and a bar.
enum Rankings {
  static let streaksChart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .limit], draw: streaks)
  static let habitsChart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .limit], draw: habits)
  static let routineChart: ChartDefinition = ChartDefinition(options: [.width], draw: steps)

  private struct Row {
    let label: String
    let value: Double
    let figure: String
    var ink: Ink = .shade(3)
    /// Marked with a tick.
    var target: Double?
  }

  static func streaks(_ request: ChartRequest) throws -> Drawing {
    guard request.context.showsStreaks else { throw Diagnostic.streaksAreOff }
    let days: ClosedRange<Day> = request.days(orLast: Day.supported.dayCount, shortest: 1)
    let told = request.summary(in: days)
    let streaks = told.consistency?.longestStreaks(request.limit ?? 5) ?? []
    let rows: [Row] = streaks.enumerated().map { position, streak in
      let figure: String = request.phrases.steps(Double(streak.length), of: told.streakNoun ?? .day)
      return Row(
        label: request.phrases.dates(streak.days), value: Double(streak.length), figure: figure,
        ink: .shade(position == 0 ? 4 : 2))
    }
    return draw(rows, request, key: "streaks", days: days)
  }

  static func habits(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> = request.days(
      orLast: request.lastDay - Week(containing: request.lastDay, start: request.weekStart).first + 1)
    let rows: [Row] = request.subject.habits.filter { $0.units[days] > 0 }.map { history in
      let units: Double = history.units[days]
      return Row(
        label: history.title, value: units, figure: request.phrases.number(units),
        ink: .shade(3, of: request.color(of: history)))
    }
    return draw(
      Array(rows.sorted { $0.value > $1.value }.prefix(request.limit ?? 5)), request, key: "ranking", days: days)
  }

  /// Actual against planned time.
  static func steps(_ request: ChartRequest) throws -> Drawing {
    guard let routine = request.routine else { throw Diagnostic("this chart needs a routine", hint: "name one") }
    let rows: [Row] = routine.steps.map { step in
      let times: [String] = [step.minutes, step.step.minutes].map {
        $0.map(request.phrases.duration) ?? request.phrases("format.nothing")
      }
      return Row(
        label: step.step.title, value: step.minutes ?? 0,
        figure: request.phrases("chart.of_planned", ["actual": times[0], "planned": times[1]]),
        target: step.step.minutes)
    }
    var drawing: Drawing = draw(
      rows, request, key: "routine", days: (routine.sessions.last?.day ?? request.asOf).window(of: 90))
    drawing.accent = request.color ?? routine.routine.color
    return drawing
  }

  private static func draw(_ rows: [Row], _ request: ChartRequest, key: String, days: ClosedRange<Day>) -> Drawing {
    let detail: String =
      rows.isEmpty
      ? request.phrases("chart.nothing_yet") : rows.map { "\($0.label) \($0.figure)" }.joined(separator: ", ")
    var drawing: Drawing = request.drawing(
      width: request.width ?? 440, height: Double(max(1, rows.count)) * 42 - 4,
      summary: request.summary(key, days: days, detail))
    let highest: Double = max(1e-9, rows.map { max($0.value, $0.target ?? 0) }.max() ?? 0)
    let font = Font(14)
    let radius: Double = 16 * request.context.roundness
    for (position, row) in (rows.isEmpty ? [Row(label: detail, value: 0, figure: "")] : rows).enumerated() {
      let bar = Box(0, Double(position) * 42 + 23, drawing.width - 2, 10)
      let room: Double = bar.width - request.context.measure.width(of: row.figure, Font(14, isBold: true)) - 14
      drawing.write(request.context.measure.clipped(row.label, font, to: room), x: 0, y: bar.y - 8, font)
      drawing.write(row.figure, x: bar.width, y: bar.y - 8, Font(14, isBold: true), .text, anchor: .end)
      drawing.add(.box(bar, radius: radius, .ghost))
      if row.value > 0 {
        drawing.add(.box(Box(0, bar.y, max(4, bar.width * row.value / highest), bar.height), radius: radius, row.ink))
      }
      if let x = row.target.map({ max(1, bar.width * $0 / highest) }) {
        drawing.add(.lines([[Point(x, bar.y - 2), Point(x, bar.maxY + 2)]], thickness: 2, .text))
      }
    }
    return drawing
  }
}
