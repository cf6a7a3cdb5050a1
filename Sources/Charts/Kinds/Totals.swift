import Drawing
import HabitCore
import HabitStats
import Phrases

/// What each week, month or year came to: amounts, a quit habit's slips, or the mean of a measure.
enum Totals {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.range + [.by, .width, .height], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let phrases = request.phrases
    let kind = request.period ?? period(fitting: request)
    let days = days(of: request, by: kind)
    let periods = CalendarPeriod.all(kind, covering: days, weekStart: request.weekStart)
    let series = Series(of: request.subject, in: days)
    let values = periods.map { $0.days.clamped(to: days).overlap(with: request.subject.life).flatMap(series.value) }
    let scale = AmountScale(series.measure, isInHours: values.contains { $0 ?? 0 >= 120 }, phrases)
    let columns = zip(periods, values).map { period, value in
      Patterns.Column(
        label: label(of: period, isOverYears: days.dayCount > 366, phrases), value: value ?? 0,
        figure: value.map { phrases.brief($0 / scale.size) } ?? "")
    }
    let caption = phrases(series.captionKey + kind.rawValue, ["unit": scale.label])
    return Patterns.draw(columns, request, key: "totals", days: days, caption: caption)
  }

  private static func period(fitting request: ChartRequest) -> CalendarPeriod.Kind {
    let dayCount = request.days(orLast: 365, shortest: 1).dayCount
    return dayCount <= 70 ? .week : dayCount <= 731 ? .month : .year
  }

  /// By default the last twelve, or as many as the life has.
  private static func days(of request: ChartRequest, by kind: CalendarPeriod.Kind) -> ClosedRange<Day> {
    guard request.from == nil, request.dayCount == nil else { return request.days(orLast: 1) }
    var first = CalendarPeriod(kind, containing: request.lastDay, weekStart: request.weekStart)
    let start = request.subject.life?.lowerBound ?? request.lastDay
    for _ in 1..<12 where first.days.lowerBound > start { first = first.previous }
    return first.days.lowerBound...request.lastDay
  }

  private static func label(of period: CalendarPeriod, isOverYears: Bool, _ phrases: Phrasebook) -> String {
    switch period {
    case .week(let week): phrases.date(week.first, .short)
    case .month(let month):
      month.number == 1 && isOverYears ? String(month.year) : phrases.shortMonths[month.number - 1]
    case .year(let year): String(year)
    }
  }

  private struct Series {
    let measure: Amount.Measure
    /// Is followed by the kind of period.
    let captionKey: String
    let value: (ClosedRange<Day>) -> Double?

    init(of subject: Subject, in days: ClosedRange<Day>) {
      // A check with a limit is counted, so its total is not its done days.
      let sum = subject.history.map { $0.rule.limit == nil ? $0.amounts : $0.loggedAmounts }
      let amounts = sum?(days) ?? []
      if subject.isAveraged {
        measure = subject.measure
        captionKey = "chart.mean_by_"
        value = subject.average
      } else if subject.isQuit {
        measure = .plain
        captionKey = "chart.slips_by_"
        value = { Double(subject.track.daysOver(in: $0)) }
      } else if let sum, amounts.count == 1 {
        measure = amounts[0].measure
        captionKey = measure == .plain ? "chart.count_by_" : "chart.total_by_"
        value = { part in sum(part).reduce(0) { $0 + $1.value } }
      } else {
        // Amounts of several kinds add up only as units.
        measure = .units
        captionKey = "chart.total_by_"
        value = { subject.units[$0] }
      }
    }
  }
}
