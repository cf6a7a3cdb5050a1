import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases

/// The cards about a year, a month, a week or a season.
extension CardRequest {
  /// The lead's portrait, or how often all habits were done, over columns that add up to it.
  func overview() -> CardContent {
    if let lead = context.stats.lead(of: subject, in: days) { return portrait(of: lead) }
    let tally = summary.tally
    let stacks = stacks(of: tally.leaders, over: parts(of: days)) { $0.dayCount(in: $1) }
    var card = timesDone(
      tally, ColumnPicture(columns: stacks.columns, phrase: stacks.key.isEmpty ? "columns" : "stacks"))
    card.key = stacks.key
    return card
  }

  /// A measure's latest reading over its line, where another habit has its done days.
  func heatmap() -> CardContent {
    let summary = summary
    if summary.headline == .change, let readings = summary.readings {
      return content(
        "latest", count: readings.latest / scale.size, days: days,
        ReadingsPicture(readings: readings, days: days, scale: scale))
    }
    let picture = HeatPicture(track: summary.countedDay == .active ? subject.activity.track : track, days: days)
    if period?.kind == .month {
      let amount = Amount(summary.dayCount, summary.countedDay == .clean ? .cleanDays : .days)
      return content(summary.countedKey, amount: amount, days: days, picture)
    }
    var key = summary.countedDay.keys.card
    if period != nil { key += "_in_year" } else if days.dayCount < 365 { key += "_so_far" }
    return content(key, count: summary.dayCount, days: days, picture)
  }

  /// Readings, clean days and books have better pictures than a wheel, unless a form is asked for.
  var prefersPortrait: Bool {
    form == nil && ([.change, .cleanDays].contains(summary.headline) || Shelf(of: summary) != nil)
  }

  func wheel() -> CardContent {
    if prefersPortrait, period != nil { return portrait(of: summary) }
    let wheel = WheelPicture(subject, days: period?.days ?? days, form: form, limit: nil, context: context)
    var card = CardContent(figure: wheel.figure, caption: wheel.caption, days: wheel.tally.days, picture: wheel)
    card.isFigureInPicture = true
    card.key = key(of: wheel, summary)
    card.name = periodName.map { name in
      subject.history == nil ? phrases("card.my_period", ["name": name]) : "\(subject.name) · \(name)"
    }
    return card
  }

  /// What stands under a wheel. One habit's total is at the centre already, so it gets its other facts.
  func key(of wheel: WheelPicture, _ summary: Summary) -> [CardContent.KeyEntry] {
    if wheel.isOfMoods { return moodKey(of: summary) }
    guard summary.history != nil, summary.headline != .doneDays else { return totals(of: wheel.habits) }
    return Facts(of: summary, phrases, showsStreaks: context.showsStreaks).beside.prefix(3).map { fact in
      CardContent.KeyEntry(name: fact.label, color: subject.color, amount: fact.figureWithUnit)
    }
  }

  func activeDays() -> CardContent {
    let tally = summary.tally
    let noun = summary.activeDayKey
    let caption = phrases("card.amount", ["unit": phrases(noun, count: tally.activeDays), "when": when])
    return CardContent(
      figure: phrases.number(tally.activeDays), caption: caption, days: days, picture: TotalsPicture(tally: tally))
  }

  func average() -> CardContent {
    let year = period?.days ?? ClosedRange(year: subject.lastDay.year)
    let summary = Summary(of: subject, in: year)
    let lived = summary.lived ?? year
    let scale =
      summary.outings.map { AmountScale($0.measure, isInHours: false, phrases) } ?? AmountScale(of: summary, phrases)
    let key =
      switch summary.headline {
      case .timesDone, .distance, .amount: "average"
      case .doneDays: "average_check"
      case .daysWithin: summary.hasValues ? "average" : "average_check"
      case .cleanDays: "average_clean"
      case .mean: "average_mood"
      case .change: "average_measure"
      }
    let isShare = key == "average_check" || key == "average_clean"
    func average(in days: ClosedRange<Day>) -> Double? {
      if let outings = summary.outings { return outings.distances[days] / Double(days.dayCount) }
      guard isShare else { return subject.average(in: days).map { $0 / scale.size } }
      return days.overlap(with: track.life).map { summary.dayCount(in: $0) / Double($0.dayCount) }
    }
    let mean = average(in: lived)
    let kind: CalendarPeriod.Kind = lived.dayCount > 92 ? .month : .week
    let periods = CalendarPeriod.all(kind, covering: lived, weekStart: context.stats.weekStart)
    let columns = periods.map { period in
      let part = period.days.clamped(to: lived)
      let own = average(in: part)
      let first = part.lowerBound
      return ColumnPicture.Column(
        parts: [(own ?? 0, .shade((own ?? 0) >= (mean ?? 0) ? 4 : 2))],
        label: kind == .month ? phrases.shortMonths[first.month.number - 1] : phrases.date(first, .short),
        figure: own.map { isShare ? phrases.percent($0) : phrases.brief($0) })
    }
    let picture: any Illustration =
      summary.headline == .change
      ? ReadingsPicture(readings: summary.readings, days: lived, scale: scale)
      : ColumnPicture(columns: columns, phrase: "means")
    let caption = phrases("card." + key, count: mean ?? 0, ["year": String(year.lowerBound.year), "unit": scale.label])
    let figure = mean.map { isShare ? phrases.percent($0) : phrases.number($0) } ?? phrases("format.nothing")
    return CardContent(figure: figure, caption: caption, days: lived, picture: picture)
  }

  func seasonTotal() throws -> CardContent {
    guard let season else {
      throw Diagnostic(
        "there is no season to draw", hint: "add one under 'seasons' in the settings, or with 'habitpress season add'")
    }
    let summary = Summary(of: subject, in: season.days)
    let days = summary.days
    let shown = days.lowerBound...min(days.upperBound, max(track.asOf, days.lowerBound + 13))
    let parts = parts(of: shown)
    var card: CardContent
    if summary.readings != nil {
      card = portrait(of: summary)
    } else if summary.headline == .timesDone {
      let stacks = stacks(of: subject.habitsByUnits(in: days), over: parts) { $0.subject.units[$1] }
      let picture = ColumnPicture(columns: stacks.columns, phrase: "wave", style: .wave)
      card = content("season", count: subject.units[days], days: days, picture)
      card.key = stacks.key
    } else {
      let totals = summary.growth.totals
      let picture = ColumnPicture(columns: labelled(parts) { [(totals[$0], .shade(4))] }, phrase: "wave", style: .wave)
      card = content("card.in_season", amount: summary.total, days: days, picture)
    }
    card.name = subject.history == nil ? season.name : "\(subject.name) · \(season.name)"
    return card
  }

  func receipt() -> CardContent {
    let formatted = context.receipt(for: period ?? .week(context.stats.latestWeek))
    let receipt = formatted.receipt
    let whole = receipt.period.kind == .week ? "card.receipt" : "card.receipt_" + receipt.period.kind.rawValue
    let caption = phrases(receipt.isPartial ? "card.receipt_so_far" : whole, count: receipt.units)
    var card = CardContent(figure: phrases.number(receipt.units), caption: caption, days: receipt.knownDays)
    if !formatted.hasUnits { card = CardContent(figure: formatted.brief, caption: "", days: receipt.knownDays) }
    card.key = (formatted.lines + formatted.tracked).prefix(12).map {
      CardContent.KeyEntry(name: $0.label, color: nil, amount: $0.amount)
    }
    card.receipt = formatted
    card.name = formatted.heading
    return card
  }

  func timesDone(_ tally: Tally, _ picture: any Illustration) -> CardContent {
    content(tally.isOfDeeds ? "showed_up" : "entries", count: Double(tally.timesDone), days: tally.days, picture)
  }

  func totals(of habits: [Summary]) -> [CardContent.KeyEntry] {
    habits.map { CardContent.KeyEntry(name: $0.subject.name, color: $0.subject.color, amount: phrases.total(of: $0)) }
  }

  /// The days of a short range, the weeks of a longer one, or the months of a very long one.
  func parts(of days: ClosedRange<Day>) -> [ClosedRange<Day>] {
    guard days.dayCount > 92 else { return days.map { $0...$0 } }
    let kind: CalendarPeriod.Kind = days.dayCount > 500 ? .month : .week
    return CalendarPeriod.all(kind, covering: days, weekStart: context.stats.weekStart).map {
      $0.days.clamped(to: days)
    }
  }

  func labelled(_ parts: [ClosedRange<Day>], _ values: (ClosedRange<Day>) -> [(value: Double, ink: Ink)])
    -> [ColumnPicture.Column]
  {
    guard let first = parts.first, let last = parts.last else { return [] }
    let landmarks = phrases.landmarks(in: first.lowerBound...last.upperBound)
    return parts.map { part in
      ColumnPicture.Column(parts: values(part), label: landmarks.first { part.contains($0.day) }?.text)
    }
  }

  /// The first few habits in their colours, and the others as one. Where those would be most of it, all are the accent.
  func stacks(
    of habits: [Summary], over parts: [ClosedRange<Day>], value: (Summary, ClosedRange<Day>) -> Double
  )
    -> (columns: [ColumnPicture.Column], key: [CardContent.KeyEntry])
  {
    let named = habits.prefix(WheelPicture.maximumHabits)
    let others = habits.dropFirst(named.count)
    func sum(_ some: ArraySlice<Summary>, _ part: ClosedRange<Day>) -> Double {
      some.reduce(0) { $0 + value($1, part) }
    }
    guard habits.count > 1 || subject.history == nil, parts.reduce(0, { $0 + sum(named, $1) - sum(others, $1) }) > 0
    else {
      return (labelled(parts) { [(sum(habits[...], $0), .shade(4))] }, [])
    }
    let columns = labelled(parts) { part in
      named.map { (value($0, part), Ink.shade(4, of: $0.subject.color)) } + [(sum(others, part), .empty)]
    }
    let rest =
      others.isEmpty ? [] : [CardContent.KeyEntry(name: phrases("receipt.more", count: others.count), color: nil)]
    return (columns, named.map { CardContent.KeyEntry(name: $0.subject.name, color: $0.subject.color) } + rest)
  }
}

extension Summary {
  /// The phrase for what its tally's active days are.
  var activeDayKey: String {
    switch countedDay {
    case .done: "noun.active_day"
    case .within: "noun.day"
    case .clean: "noun.clean_day"
    case .logged: "noun.kept_day"
    case .nonZero, .active: tally.isOfDeeds ? "noun.active_day" : "noun.kept_day"
    }
  }

  /// The caption under a number of its counted days.
  var countedKey: String {
    switch countedDay {
    case .done, .within: "card.done"
    case .clean: "card.amount"
    case .logged: "card.kept"
    case .active: tally.isOfDeeds ? "card.done" : "card.kept"
    case .nonZero: "card.counted"
    }
  }
}

extension Subject {
  /// Those with units in `days`, most first.
  func habitsByUnits(in days: ClosedRange<Day>) -> [Summary] {
    let earners = habits.filter { $0.units[days] > 0 }.sorted { $0.units[days] > $1.units[days] }
    return earners.map { Summary(of: $0, in: days) }.withDistinctColorsFirst
  }
}
