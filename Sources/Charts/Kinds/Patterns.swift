import Drawing
import HabitCore
import HabitStats

/// Column charts with their figures written on them.
enum Patterns {
  static let trendChart: ChartDefinition = ChartDefinition(options: ChartOption.range + [.width, .height], draw: trend)
  static let weekdaysChart: ChartDefinition = ChartDefinition(
    options: ChartOption.range + [.width, .height], draw: weekdays)
  static let hoursChart: ChartDefinition = ChartDefinition(options: ChartOption.range + [.width, .height], draw: hours)

  struct Column {
    let label: String
    let value: Double
    let figure: String
  }

  static func trend(_ request: ChartRequest) -> Drawing {
    let months: Int = request.lastDay - request.lastDay.month.advanced(by: -11).first + 1
    var days = request.days(orLast: months, shortest: 28)
    if request.from == nil, request.dayCount == nil, days.dayCount < 54 {
      days = Week(containing: days.lowerBound, start: request.weekStart).first...days.upperBound
    }
    let columns: [Column] = request.track.trend(in: days, weekStart: request.weekStart).map { bucket in
      let month: Month = bucket.days.lowerBound.month
      let name: String =
        month.number == 1 && days.dayCount > 366 ? String(month.year) : request.phrases.shortMonths[month.number - 1]
      return Column(
        label: days.dayCount < 60 ? request.phrases.date(bucket.days.lowerBound, .short) : name,
        value: Double(bucket.done),
        figure: bucket.days.overlap(with: request.track.life) == nil ? "" : String(bucket.done))
    }
    return draw(columns, request, key: "trend", days: days)
  }

  static func weekdays(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> = request.days(orLast: 365, shortest: 1)
    let isAveraged = request.soFar.countedDay == .logged
    let values =
      isAveraged
      ? request.track.weekdayMeans(in: days)
      : request.track.weekdayRates(in: days, countsRest: request.summary(in: days).countedDay != .nonZero)
    let columns = request.weekStart.week.map(\.rawValue).map { index in
      let mean = values[index].map { request.scale.text($0, request.phrases) } ?? request.phrases("format.nothing")
      return Column(
        label: request.phrases.shortWeekdays[index], value: values[index] ?? 0,
        figure: isAveraged ? mean : request.phrases.percent(values[index]))
    }
    return draw(columns, request, key: "weekdays", days: days)
  }

  static func hours(_ request: ChartRequest) -> Drawing {
    let days: ClosedRange<Day> = request.days(orLast: 365, shortest: 1)
    let counts: [[Int]] = request.subject.habits.map { $0.hourCounts(in: days) }
    let columns: [Column] = stride(from: 0, to: 24, by: 2).map { hour in
      let count: Int = counts.reduce(0) { $0 + $1[hour] + $1[hour + 1] }
      return Column(
        label: hour.padded(to: 2), value: Double(count),
        figure: count == 0 ? "" : request.phrases.compact(Double(count)))
    }
    return draw(columns, request, key: "hours", days: days)
  }

  /// - Parameter caption: What the figures are, written above them.
  static func draw(
    _ columns: [Column], _ request: ChartRequest, key: String, days: ClosedRange<Day>, caption: String? = nil
  ) -> Drawing {
    let detail: String = columns.suffix(24).filter { !$0.figure.isEmpty }.map { "\($0.label) \($0.figure)" }.joined(
      separator: ", ")
    var drawing: Drawing = request.drawing(
      width: request.width ?? 440, height: request.height ?? 180,
      summary: request.summary(key, days: days, (caption.map { $0 + ": " } ?? "") + detail))
    if let caption { drawing.write(caption, x: 0, y: 13) }
    let pitch: Double = drawing.width / Double(max(1, columns.count))
    let width: Double = min(44, pitch * 0.72)
    let highest = max(0, columns.map(\.value).max() ?? 0)
    let lowest = min(0, columns.map(\.value).min() ?? 0)
    let perValue = (drawing.height - (caption == nil ? 46 : 68)) / max(1e-9, highest - lowest)
    let floor = drawing.height - 24 + lowest * perValue
    func room(_ texts: [String]) -> Double { texts.map { request.context.measure.width(of: $0, Font(14)) }.max() ?? 0 }
    let every: Int = max(1, Int((room(columns.map(\.label)) / pitch).rounded(.up)))
    let figureSize: Double? = [13, 11].first { size in room(columns.map(\.figure)) * size / 13 <= pitch }
    // Under a limit, the tallest column is nothing to single out.
    let best = request.soFar.rule?.limit == nil ? highest : nil
    for (position, column) in columns.enumerated() {
      let middle: Double = (Double(position) + 0.5) * pitch
      let height = max(3, abs(column.value) * perValue)
      let top = column.value < 0 ? floor : floor - height
      let ink: Ink = column.value == 0 ? .empty : .shade(column.value == best ? 4 : 2)
      drawing.add(.box(Box(middle - width / 2, top, width, height), radius: 20 * request.context.roundness, ink))
      if let figureSize {
        drawing.write(column.figure, x: middle, y: top - 6, Font(figureSize), .text, anchor: .middle)
      }
      let half: Double = room([column.label]) / 2
      if position % every == every / 2, middle >= half, middle + half <= drawing.width {
        drawing.write(column.label, x: middle, y: drawing.height - 5, anchor: .middle)
      }
    }
    return drawing
  }
}
