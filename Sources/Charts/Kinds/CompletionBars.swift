import Drawing
import HabitCore
import HabitStats

/// Completion over the last 7, 30 and 90 days.
enum CompletionBars {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.end + [.width, .height], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let last: Day = min(request.lastDay, request.asOf)
    let isJudged = request.soFar.streakNoun != nil
    let rates = windows(of: request, endingOn: last).map { label, days in
      (label: label, rate: isJudged ? request.track.completion(in: days) : nil)
    }
    let detail: String = rates.map { "\($0.label) \(request.phrases.percent($0.rate))" }.joined(separator: ", ")
    var drawing: Drawing = request.drawing(
      width: request.width ?? 440, height: request.height ?? (Double(rates.count) * 214 / 3 - 14).rounded(),
      summary: request.summary("completion", days: last.window(of: 90), detail))
    let pitch: Double = (drawing.height + 14) / Double(rates.count)
    for (row, (label, rate)) in rates.enumerated() {
      let bar = Box(0, Double(row + 1) * pitch - 30, drawing.width, 14)
      drawing.write(label, x: 0, y: bar.y - 10, Font(16))
      drawing.write(
        request.phrases.percent(rate), x: drawing.width - 1, y: bar.y - 9, Font(24, isBold: true, family: .display),
        .text, anchor: .end)
      let radius: Double = 24 * request.context.roundness
      drawing.add(.box(bar, radius: radius, .ghost))
      if let rate, rate > 0 {
        drawing.add(.box(Box(0, bar.y, max(4, bar.width * rate), bar.height), radius: radius, .shade(4 - row)))
      }
    }
    return drawing
  }

  /// A young habit has its whole life in place of the windows that are longer.
  private static func windows(of request: ChartRequest, endingOn last: Day) -> [(label: String, days: ClosedRange<Day>)]
  {
    let first = min(last, request.track.life?.lowerBound ?? last)
    let key = last < request.asOf ? "chart.final_days" : "chart.last_days"
    let lived = Figure.windows.filter { $0 <= last - first + 1 }.map {
      (request.phrases(key, count: $0), last.window(of: $0))
    }
    guard lived.count < Figure.windows.count, lived.last?.1 != first...last else { return lived }
    return lived + [(request.phrases("figure.since", ["date": request.phrases.date(first, .short)]), first...last)]
  }
}
