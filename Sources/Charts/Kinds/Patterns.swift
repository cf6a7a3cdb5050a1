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
    let days: ClosedRange<Day> = request.days(orLast: months, shortest: 28)
    let columns: [Column] = request.track.trend(in: days).map { bucket in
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
    let rates: [Double?] = request.track.weekdayRates(in: days, countsRest: request.subject.history != nil)
    let columns: [Column] = request.weekStart.week.map(\.rawValue).map { index in
      Column(
        label: request.phrases.shortWeekdays[index], value: rates[index] ?? 0,
        figure: request.phrases.percent(rates[index]))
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

  static func draw(_ columns: [Column], _ request: ChartRequest, key: String, days: ClosedRange<Day>) -> Drawing {
    let detail: String = columns.suffix(24).filter { !$0.figure.isEmpty }.map { "\($0.label) \($0.figure)" }.joined(
      separator: ", ")
    var drawing: Drawing = request.drawing(
      width: request.width ?? 440, height: request.height ?? 180, summary: request.summary(key, days: days, detail))
    let pitch: Double = drawing.width / Double(max(1, columns.count))
    let width: Double = min(44, pitch * 0.72)
    let floor: Double = drawing.height - 24
    let highest: Double = columns.map(\.value).max() ?? 0
    func room(_ texts: [String]) -> Double { texts.map { request.context.measure.width(of: $0, Font(14)) }.max() ?? 0 }
    let every: Int = max(1, Int((room(columns.map(\.label)) / pitch).rounded(.up)))
    let showsFigures: Bool = room(columns.map(\.figure)) <= pitch
    for (position, column) in columns.enumerated() {
      let middle: Double = (Double(position) + 0.5) * pitch
      let height: Double = column.value > 0 ? max(3, (floor - 22) * column.value / highest) : 3
      let ink: Ink = column.value <= 0 ? .empty : .shade(column.value == highest ? 4 : 2)
      drawing.add(
        .box(Box(middle - width / 2, floor - height, width, height), radius: 20 * request.context.roundness, ink))
      if showsFigures {
        drawing.write(column.figure, x: middle, y: floor - height - 6, Font(13), .text, anchor: .middle)
      }
      let half: Double = room([column.label]) / 2
      if position % every == every / 2, middle >= half, middle + half <= drawing.width {
        drawing.write(column.label, x: middle, y: drawing.height - 5, anchor: .middle)
      }
    }
    return drawing
  }
}
