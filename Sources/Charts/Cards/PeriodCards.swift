import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases

/// The cards about a year, a month, a week or a season.
extension CardRequest {
  /// A habit's real total, or how often all of them were done, over columns that add up to it.
  func overview() -> CardContent {
    if subject.isAveraged, let readings = subject.readings(in: days) {
      let mean = Amount(readings.mean, subject.measure)
      return content(
        "card.mean", amount: mean, days: days, ReadingsPicture(readings: readings, days: days, scale: scale))
    }
    let tally = Tally(subject, in: days)
    let parts = parts(of: days)
    guard subject.history != nil else {
      let stacks = stacks(of: tally.habits, over: parts) { $0.track.doneDays[$1] }
      var card = timesDone(
        tally, ColumnPicture(columns: stacks.columns, phrase: stacks.key.isEmpty ? "columns" : "stacks"))
      card.key = stacks.key
      return card
    }
    let (totals, measure) = subject.runningTotal(in: days)
    let columns = labelled(parts) { [(totals[$0], .shade(4))] }
    let key = measure != .days ? "card.amount" : subject.isAveraged ? "card.kept" : "card.done"
    return content(
      key, amount: Amount(totals[days], measure), days: days, ColumnPicture(columns: columns, phrase: "columns"))
  }

  /// A measure's latest reading over its line, where another habit has its done days.
  func heatmap() -> CardContent {
    if subject.isMeasure, let readings = subject.readings(in: days) {
      return content(
        "latest", count: readings.latest / scale.size, days: days,
        ReadingsPicture(readings: readings, days: days, scale: scale))
    }
    let noun = subject.isQuit ? "clean" : !subject.isScored ? "logged" : subject.history == nil ? "overview" : "heatmap"
    let ending = period != nil ? "_in_year" : days.dayCount < 365 ? "_so_far" : ""
    let picture = HeatPicture(track: track, days: days)
    guard period?.kind == .month else {
      return content(noun + ending, count: subject.countedDays[days], days: days, picture)
    }
    let amount = Amount(subject.countedDays[days], subject.isQuit ? .cleanDays : .days)
    let done = subject.history == nil ? "card.counted" : "card.done"
    return content(
      subject.isQuit ? "card.amount" : subject.isScored ? done : "card.kept", amount: amount, days: days, picture
    )
  }

  func wheel() -> CardContent {
    let wheel = WheelPicture(subject, days: period?.days ?? days, form: form, limit: nil, context: context)
    var card = CardContent(figure: wheel.figure, caption: wheel.caption, days: wheel.tally.days, picture: wheel)
    card.key = totals(of: wheel.habits, in: wheel.tally.days)
    card.name = periodName.map { name in
      subject.history == nil ? phrases("card.my_period", ["name": name]) : "\(subject.name) · \(name)"
    }
    return card
  }

  func summary() -> CardContent {
    let tally = Tally(subject, in: days)
    let noun = subject.dayNoun(in: tally)
    let caption = phrases("card.amount", ["unit": phrases(noun, count: tally.activeDays), "when": when])
    return CardContent(
      figure: phrases.number(tally.activeDays), caption: caption, days: days, picture: TotalsPicture(tally: tally))
  }

  func average() -> CardContent {
    let year = period?.days ?? ClosedRange(year: subject.lastDay.year)
    let lived = year.overlap(with: subject.life) ?? year
    func average(in days: ClosedRange<Day>) -> Double? {
      guard subject.isQuit else { return subject.average(in: days).map { $0 / scale.size } }
      return days.overlap(with: track.life).map { track.doneDays[$0] / Double($0.dayCount) }
    }
    let isShare = subject.history?.habit.kind == .check || subject.isQuit
    let kind: CalendarPeriod.Kind = lived.dayCount > 92 ? .month : .week
    let periods = CalendarPeriod.all(kind, covering: lived, weekStart: context.stats.weekStart)
    let columns = periods.map { period in
      let part = period.days.clamped(to: lived)
      let mean = average(in: part)
      let first = part.lowerBound
      return ColumnPicture.Column(
        parts: [(mean ?? 0, .shade(mean ?? 0 >= average(in: lived) ?? 0 ? 4 : 2))],
        label: kind == .month ? phrases.shortMonths[first.month.number - 1] : phrases.date(first, .short),
        figure: mean.map { isShare ? phrases.percent(min(1, $0)) : phrases.brief($0) })
    }
    let picture: any Illustration =
      subject.isMeasure
      ? ReadingsPicture(readings: subject.readings(in: lived), days: lived, scale: scale)
      : ColumnPicture(columns: columns, phrase: "means")
    let shareKey = subject.isQuit ? "average_clean" : "average_check"
    let key = subject.isMeasure ? "average_measure" : isShare ? shareKey : subject.isMood ? "average_mood" : "average"
    let mean = average(in: lived)
    let caption = content(key, count: mean ?? 0, days: lived, picture).caption
    let figure = mean.map { isShare ? phrases.percent(min(1, $0)) : phrases.number($0) } ?? phrases("format.nothing")
    return CardContent(figure: figure, caption: caption, days: lived, picture: picture)
  }

  func seasonTotal() throws -> CardContent {
    guard let season else {
      throw Diagnostic(
        "there is no season to draw", hint: "add one under 'seasons' in the settings, or with 'habitpress season add'")
    }
    let days = season.days
    let shown = days.lowerBound...min(days.upperBound, max(track.asOf, days.lowerBound + 13))
    let parts = parts(of: shown)
    var card: CardContent
    if subject.history == nil {
      let stacks = stacks(of: subject.habitsByUnits(in: days), over: parts) { $0.units[$1] }
      let picture = ColumnPicture(columns: stacks.columns, phrase: "wave", style: .wave)
      card = content("season", count: subject.units[days], days: days, picture)
      card.key = stacks.key
    } else {
      let (totals, measure) = subject.runningTotal(in: days)
      let picture = ColumnPicture(columns: labelled(parts) { [(totals[$0], .shade(4))] }, phrase: "wave", style: .wave)
      card = content("card.in_season", amount: Amount(totals[days], measure), days: days, picture)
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

  func totals(of habits: [HabitHistory], in days: ClosedRange<Day>) -> [CardContent.KeyEntry] {
    habits.map { history in
      CardContent.KeyEntry(
        name: history.habit.name, color: history.color, amount: phrases.total(of: history, in: days))
    }
  }

  /// The days of a short range, the weeks of a longer one, or the months of a very long one.
  private func parts(of days: ClosedRange<Day>) -> [ClosedRange<Day>] {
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
    of habits: [HabitHistory], over parts: [ClosedRange<Day>], value: (HabitHistory, ClosedRange<Day>) -> Double
  )
    -> (columns: [ColumnPicture.Column], key: [CardContent.KeyEntry])
  {
    let named = habits.prefix(WheelPicture.maximumHabits)
    let others = habits.dropFirst(named.count)
    func sum(_ some: ArraySlice<HabitHistory>, _ part: ClosedRange<Day>) -> Double {
      some.reduce(0) { $0 + value($1, part) }
    }
    guard subject.history == nil, parts.reduce(0, { $0 + sum(named, $1) - sum(others, $1) }) > 0 else {
      return (labelled(parts) { [(sum(habits[...], $0), .shade(4))] }, [])
    }
    let columns = labelled(parts) { part in
      named.map { (value($0, part), Ink.shade(4, of: $0.color)) } + [(sum(others, part), .empty)]
    }
    let rest =
      others.isEmpty ? [] : [CardContent.KeyEntry(name: phrases("receipt.more", count: others.count), color: nil)]
    return (columns, named.map { CardContent.KeyEntry(name: $0.habit.name, color: $0.color) } + rest)
  }
}

extension Subject {
  /// The phrase for what a tally's active days are.
  func dayNoun(in tally: Tally) -> String {
    if isQuit { return "noun.clean_day" }
    return tally.isOfDeeds ? "noun.active_day" : history?.rule.limit != nil ? "noun.day" : "noun.kept_day"
  }

  /// Those with units in `days`, most first.
  func habitsByUnits(in days: ClosedRange<Day>) -> [HabitHistory] {
    habits.filter { $0.units[days] > 0 }.sorted { $0.units[days] > $1.units[days] }.withDistinctColorsFirst
  }
}
