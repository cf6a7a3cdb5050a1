import Charts
import Diagnostics
import HabitCore
import HabitStats
import Liquid
import Phrases

/// A habit or group over a range of days: what the `during` filter gives.
struct Span: Sendable {
  let subject: Subject
  let days: ClosedRange<Day>

  var lived: ClosedRange<Day>? { days.overlap(with: subject.track.life) }
  var summary: Summary { Summary(of: subject, in: days) }
}

extension Schemas {
  static let span: Schema<Scoped<Span>> = Schema(
    "a range of figures",
    [
      "from": { $0.item.days.lowerBound.value },
      "to": { $0.item.days.upperBound.value },
      "habit": { $0.scope.value(of: $0.item.subject.history) },
      "day_count": { ($0.item.lived?.dayCount ?? 0).value },
      "done_days": { $0.item.subject.track.doneDays[$0.item.days].value },
      "total": { $0.item.subject.total(in: $0.item.days).figure },
      "done_text": { $0.phrases.countedDays(of: $0.item.summary).value },
      "counted_days": { $0.item.summary.dayCount.value },
      "count_phrase": { $0.item.summary.countedDay.keys.count.value },
      "day_label": { $0.item.summary.isDeed ? .null : $0.phrases.legend(of: $0.item.summary).value },
      "figure": { $0.phrases.lead(of: $0.item.summary).figure.value },
      "caption": { $0.phrases.lead(of: $0.item.summary).caption.value },
      "brief": { $0.phrases.brief($0.item.summary).value },
      "clean_days": { $0.item.summary.countedDay == .clean ? $0.item.summary.dayCount.value : .null },
      "mean": { ($0.item.summary.readings?.mean).figure },
      "charts": { span in
        let summary = span.item.summary
        return .list(ChartKind.allCases.filter { $0.suits(summary) }.map(\.rawValue.value))
      },
      "lead": { span($0.item.lead(in: $0.scope.stats).map($0.scope.scoped)) },
      "focus": { span($0.item.focus(in: $0.scope.stats).map($0.scope.scoped)) },
      "activity": { span($0.scope.scoped(Span(subject: $0.item.subject.activity, days: $0.item.days))) },
      "color_class": { ($0.item.subject.color?.className).value },
      "headline": { $0.item.headline(in: $0.scope.site.context).value },
      "facts": { $0.scope.facts(of: Summary(of: $0.item.subject, in: $0.item.lived ?? $0.item.days), \.beside) },
      "distance": { ($0.item.summary.outings?.distances[$0.item.days]).figure },
      "distance_unit": { ($0.item.summary.outings?.unit.rawValue).value },
      "pace": { $0.item.summary.pace.figure },
      "highlights": { $0.scope.highlights(of: $0.item.subject, in: $0.item.days) },
      "first_day": { ($0.item.lived?.lowerBound).value },
      "last_day": { ($0.item.lived?.upperBound).value },
      "times_done": { $0.item.summary.tally.timesDone.value },
      "active_days": { $0.item.summary.tally.activeDays.value },
      "deeds": { $0.item.summary.tally.isOfDeeds.value },
      "share_done": { $0.item.summary.shareDone.figure },
      "leaders": { whole in
        let parts = whole.item.summary.tally.leaders.map { Span(subject: $0.subject, days: whole.item.days) }
        return .list(parts.map { span(whole.scope.scoped($0)) })
      },
      "short_amount": { $0.phrases.roughAmounts(of: $0.item.summary).value },
      "label": { $0.item.label($0.phrases).value },
      "slips": { $0.item.summary.daysOver.value },
      "amount": { $0.phrases.amounts($0.item.summary.amounts).value },
      "units": { $0.item.subject.units[$0.item.days].value },
      "average": { $0.item.subject.average(in: $0.item.days).figure },
      "completion": { $0.item.subject.track.completion(in: $0.item.days).figure },
      "progress": { $0.item.subject.track.progress(in: $0.item.days).figure },
      "best_streak": { span in
        let summary = span.item.summary
        let isFree = summary.history != nil && summary.streakNoun == nil
        return span.scope.streak(isFree ? nil : summary.consistency?.bestStreak ?? 0)
      },
      "comebacks": { $0.item.summary.comebackCount.value },
      "best_day": { span in
        span.item.summary.bestDay.map { span.scope.value(of: $0, for: span.item.subject, among: span.item.days) }
          ?? .null
      },
      "days": { span in
        let shades = ShadedDays(span.item.subject.track, in: span.item.days)
        return .list(span.item.lived?.map { day(span.scope.scoped((span.item.subject, $0, shades[$0]))) } ?? [])
      },
      "entries": { span in
        let dated: [(history: HabitHistory, entry: Entry)] = span.item.subject.habits.flatMap { history in
          history.entries.filter { span.item.days.contains($0.day) }.map { (history, $0) }
        }
        return .list(dated.sorted { $0.entry.day < $1.entry.day }.map { entry(span.scope.scoped($0)) })
      },
      "habits": { whole in
        let parts: [Span] = whole.item.subject.habits.map { Span(subject: Subject($0), days: whole.item.days) }
        return .list(parts.filter { $0.lived != nil }.map { Schemas.span(whole.scope.scoped($0)) })
      },
    ])

  static let day: Schema<Scoped<(subject: Subject, day: Day, mark: DayMark)>> = Schema(
    "a day",
    [
      "date": { $0.item.day.value },
      "state": { $0.item.mark.state.name.value },
      "value": { $0.item.mark.value.value },
      "look": { $0.item.mark.look.value },
      "initial": { $0.phrases.weekdayInitials[$0.item.day.weekday.rawValue].value },
      "shade": { Int($0.item.mark.shade).value },
      "week": { week($0.scope.scoped(Week(containing: $0.item.day, start: $0.scope.stats.weekStart))) },
      "done": { .list($0.item.subject.habitsDone(on: $0.item.day).map($0.scope.value(of:))) },
      "standing": { day in
        day.item.subject.history.map {
          day.phrases.standing(of: $0, on: day.item.day, isLive: day.scope.stats.isLive && day.item.day == day.asOf)
        }.value
      },
      "units": { $0.item.subject.units[$0.item.day].value },
    ])

  static let period: Schema<Scoped<Topic>> = Schema(
    "a year, month or season",
    [
      "name": { period in
        switch period.item {
        case .season(let season): season.item.name.value
        case .month(let month): period.phrases.date(month.first, .month).value
        default: period.item.slug.value
        }
      },
      "slug": { $0.item.slug.value },
      "url": { $0.scope.url(page: $0.item.key).value },
      "from": { ($0.item.days?.lowerBound).value },
      "to": { ($0.item.days?.upperBound).value },
      "running": { ($0.item.days?.contains($0.scope.stats.today)).value },
      "partial": { period in (period.item.days.map(period.scope.isComplete) == false).value },
      "receipt": { $0.item.period.map($0.scope.receipt(for:)) ?? .null },
      "day_count": { ($0.item.days?.dayCount).value },
      "outcome": { period in period.item.days.map(period.scope.outcome(of:)).value },
      "receipt_url": { $0.scope.url(page: $0.item.receiptKey).value },
      "units": { period in period.item.days.map { period.scope.stats.all.units[$0] }.value },
      "previous": { $0.neighbour { $0.lowerBound - 1 } },
      "next": { $0.neighbour { $0.upperBound + 1 } },
      "story": { $0.scope.story(of: $0.item) },
      "card": { $0.scope.card($0.item.key) },
      "months": { period in
        let lived: ClosedRange<Day>? = period.item.days?.overlap(with: period.scope.stats.all.life)
        return .list(
          lived.map { ($0.lowerBound.month...$0.upperBound.month).map { period.scope.value(of: .month($0)) } } ?? [])
      },
      "weeks": { period in
        .list(
          period.scope.stats.finishedWeeks.filter { period.item.days?.contains($0.thursday) == true }.map {
            period.scope.value(of: .week($0))
          })
      },
    ])

  static let week: Schema<Scoped<Week>> = Schema(
    "a week",
    [
      "name": { $0.item.description.value },
      "slug": { $0.item.description.value },
      "url": { $0.scope.url(page: Topic.week($0.item).key).value },
      "number": { $0.item.number.value },
      "year": { $0.item.year.value },
      "from": { $0.item.first.value },
      "to": { $0.item.last.value },
      "running": { $0.item.days.contains($0.scope.stats.today).value },
      "partial": { (!$0.scope.isComplete($0.item.days)).value },
      "units": { $0.scope.stats.all.units[$0.item.days].value },
      "outcome": { $0.scope.outcome(of: $0.item.days).value },
      "bulk": { week in
        let focus = week.scope.stats.receiptFocus(in: week.item.days)
        return
          (focus.map { $0.quantity(in: $0.days)?.value ?? $0.dayCount } ?? week.scope.stats.all.units[week.item.days])
          .value
      },
      "previous": { $0.neighbour(-1) },
      "next": { $0.neighbour(1) },
      "receipt": { $0.scope.receipt(for: .week($0.item)) },
      "plan": { week in
        .list(week.scope.stats.plan(for: .week, containing: week.item.first).map { planItem(week.scope.scoped($0)) })
      },
    ])
}

extension Scope {
  /// What the receipt of these days comes to.
  func outcome(of days: ClosedRange<Day>) -> String {
    let stats = site(for: days).stats
    return stats.receiptFocus(in: days).map(phrases.outcome(of:)) ?? phrases("count.unit", count: stats.all.units[days])
  }

  func receipt(for period: CalendarPeriod) -> Value {
    Schemas.receipt(site(for: period.days).context.receipt(for: period))
  }

  func isComplete(_ days: ClosedRange<Day>) -> Bool { site(for: days).stats.isComplete(days) }

  /// - Parameter days: Those among which its shade is ranked; by default the year up to it.
  func value(of day: Day, for subject: Subject, among days: ClosedRange<Day>? = nil) -> Value {
    Schemas.day(scoped((subject, day, ShadedDays(subject.track, in: days ?? day.window(of: 365))[day])))
  }
}

extension Topic {
  var period: CalendarPeriod? {
    switch self {
    case .habit, .category, .season: nil
    case .year(let year): .year(year)
    case .month(let month): .month(month)
    case .week(let week): .week(week)
    }
  }

  var days: ClosedRange<Day>? {
    switch self {
    case .habit, .category: nil
    case .season(let season): season.item.days
    case .year(let year): ClosedRange(year: year)
    case .month(let month): month.days
    case .week(let week): week.days
    }
  }
}

extension Scoped<Topic> {
  /// The year or month that holds a day beside this one's; nil outside the journal's life, and for a season.
  fileprivate func neighbour(_ beside: (ClosedRange<Day>) -> Day) -> Value {
    guard let period = item.period else { return .null }
    let day = beside(period.days)
    let stats = scope.site(for: day...day).stats
    guard stats.all.life?.contains(day) == true else { return .null }
    return scope.value(of: Topic(CalendarPeriod(period.kind, containing: day, weekStart: stats.weekStart)))
  }
}

extension Scoped<Week> {
  /// Nil beyond the finished weeks.
  fileprivate func neighbour(_ offset: Int) -> Value {
    let other: Week = item.advanced(by: offset)
    let stats = scope.site(for: other.days).stats
    guard let life = stats.all.life, other.last >= life.lowerBound, other.last < stats.today, other.first <= stats.asOf
    else { return .null }
    return scope.value(of: .week(other))
  }
}
