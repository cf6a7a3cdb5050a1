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
    let series = Series(of: request.summary(in: days))
    let values = periods.map { $0.days.overlap(with: series.days).flatMap(series.value) }
    let scale = AmountScale(series.measure, isInHours: values.contains { ($0 ?? 0) >= 120 }, phrases)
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
    if dayCount <= 70 { return .week }
    return dayCount <= 731 ? .month : .year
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
    let days: ClosedRange<Day>?
    let value: (ClosedRange<Day>) -> Double?

    init(of summary: Summary) {
      let subject = summary.subject
      days = summary.lived
      switch summary.headline {
      case .mean, .change: (measure, captionKey, value) = (summary.measure, "chart.mean_by_", subject.average)
      case .cleanDays:
        (measure, captionKey, value) = (.plain, "chart.slips_by_", { Double(subject.track.daysOver(in: $0)) })
      case .distance:
        (measure, captionKey, value) = (summary.total.measure, "chart.total_by_", { summary.quantity(in: $0)?.value })
      case .doneDays: (measure, captionKey, value) = (.days, "chart.total_by_", summary.dayCount(in:))
      case .amount, .daysWithin, .timesDone:
        // Amounts of several kinds add up only as units.
        let isOneKind = summary.logged.count == 1
        measure = isOneKind ? summary.logged[0].measure : .units
        captionKey = measure == .plain ? "chart.count_by_" : "chart.total_by_"
        value = { isOneKind ? Summary(of: subject, in: $0).logged[0].value : subject.units[$0] }
      }
    }
  }
}
