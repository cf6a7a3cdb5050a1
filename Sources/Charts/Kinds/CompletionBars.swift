import Drawing
import HabitCore
import HabitStats

/// Completion over the last 7, 30 and 90 days.
enum CompletionBars {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.end + [.width, .height], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let last: Day = min(request.lastDay, request.asOf)
    let rates: [(label: String, rate: Double?)] = Figure.windows.map { count in
      (
        request.phrases(last < request.asOf ? "chart.final_days" : "chart.last_days", count: count),
        request.track.step == nil ? nil : request.track.completion(in: last.window(of: count))
      )
    }
    let detail: String = rates.map { "\($0.label) \(request.phrases.percent($0.rate))" }.joined(separator: ", ")
    var drawing: Drawing = request.drawing(
      width: request.width ?? 440, height: request.height ?? 200,
      summary: request.summary("completion", days: last.window(of: 90), detail))
    let pitch: Double = (drawing.height + 14) / 3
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
}
