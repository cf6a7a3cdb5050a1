import Drawing
import HabitCore
import HabitStats
import Phrases

extension CardRequest {
  /// A card for each statement about its period.
  package var story: [Card] {
    guard let (request, story) = focusedStory else { return [] }
    return story.statements.map { request.card(for: $0, of: story) }
  }

  /// The story, and then the cards that no page shows.
  package var storyWithCloseCalls: [Card] {
    guard let (request, story) = focusedStory else { return [] }
    let told = story.statements
    return (told + story.closeCalls(beside: told)).map { request.card(for: $0, of: story) }
  }

  /// The story of its period, and the request for whom that is about.
  var focusedStory: (request: CardRequest, story: YearStory)? {
    guard let period else { return nil }
    var request = self
    request.subject = context.stats.focus(of: subject, in: days)
    return YearStory(of: request.subject, in: period, showsStreaks: context.showsStreaks).map { (request, $0) }
  }

  func card(for statement: Statement, of story: YearStory) -> Card {
    var content = content(of: statement, in: story)
    content.history = content.history ?? subject.history
    content.accent = content.history?.color ?? subject.color
    let topic =
      switch statement {
      case .bestPart where period?.kind == .month: "week"
      case .longest: "longest"
      case .activeRun(_, let kind): kind == .week ? "weeks" : "months"
      default: statement.slug
      }
    let heading = phrases("story.\(topic)_title")
    let name = content.history?.title ?? (story.summary.headline == .distance ? subject.name : nil)
    content.name = name.map { "\(heading): \($0)" } ?? heading
    return Card(name: statement.slug, content: content, request: self)
  }

  private func content(of statement: Statement, in story: YearStory) -> CardContent {
    switch statement {
    case .total(let summary): about(summary.history, total(of: summary))
    case .run(let summary, let streak): about(summary.history, run(streak, of: summary))
    case .activeRun(let streak, let kind): activeRun(streak, of: kind, isOfDeeds: story.tally.isOfDeeds)
    case .bestPart(let position): best(part: position, of: story)
    case .comeback(let told): about(told.history, comeback(told.highlight))
    case .improved(let told): about(told.history, improvement(told.highlight))
    case .bestDay(let history, let day): about(history, best(day, of: history))
    case .longest(let outing, let sport): about(sport.history, longest(outing, of: sport))
    case .milestone(let told): milestone(told)
    case .change(let now, let before, let history): change(from: before, to: now, of: history)
    case .weekday(let weekday): best(weekday, of: story)
    case .pace(let sport): about(sport.history, pace(of: sport, in: story))
    case .activeDays: activeDays(of: story)
    case .mood(let level): mood(level, of: story.summary)
    case .extreme(let day, _): extreme(on: day, of: story)
    case .move(let position): move(at: position, of: story)
    case .cleanParts(let parts): clean(parts, of: story)
    case .spacing: spacing(of: story.summary)
    case .yearSoFar(let year): yearSoFar(year)
    case .soFar(let whole): soFar(whole)
    }
  }

  private func about(_ history: HabitHistory?, _ content: CardContent) -> CardContent {
    var card = content
    card.history = history
    return card
  }

  private func total(of summary: Summary) -> CardContent {
    let picture = Growth(totals: summary.growth.totals, days: summary.days)
    return content("card.amount", amount: summary.total, days: summary.days, picture)
  }

  private func run(_ streak: Consistency.Streak, of summary: Summary) -> CardContent {
    content(
      "streak_" + summary.streakKey, count: Double(streak.length), days: streak.days, Chain(length: streak.length))
  }

  private func activeRun(_ streak: Consistency.Streak, of kind: CalendarPeriod.Kind, isOfDeeds: Bool) -> CardContent {
    let weeks = isOfDeeds ? "story.weeks" : "story.logged_weeks"
    let caption = phrases(kind == .month ? "story.months" : weeks, count: streak.length)
    return CardContent(
      figure: phrases.number(streak.length), caption: caption, days: streak.days, picture: Chain(length: streak.length))
  }

  /// A month of a year, or the days of a month's week.
  func label(of part: ClosedRange<Day>) -> String {
    guard period?.kind == .month else { return phrases.shortMonths[part.lowerBound.month.number - 1] }
    return Set([part.lowerBound, part.upperBound]).sorted().map { String($0.dayOfMonth) }.joined(separator: "–")
  }

  private func best(part position: Int, of story: YearStory) -> CardContent {
    let amounts = story.parts.compactMap(story.summary.quantity(in:))
    let scale = AmountScale(amounts[position].measure, isInHours: amounts[position].value >= 120, phrases)
    let columns = zip(story.parts, amounts).map { part, amount in
      column(amount.value / scale.size, label: label(of: part), isBest: part == story.parts[position])
    }
    let best = story.parts[position]
    let count = amounts[position].value
    let amount =
      story.summary.headline == .mean ? phrases("count.good_day", count: count) : phrases.roughAmount(amounts[position])
    let caption =
      story.summary.headline == .timesDone
      ? phrases("story.times", count: count) : phrases("story.most", ["amount": amount])
    let isWeek = period?.kind == .month
    let dates = phrases(
      "format.range", ["from": String(best.lowerBound.dayOfMonth), "to": phrases.date(best.upperBound, .short)])
    return CardContent(
      figure: isWeek ? dates : phrases.months[best.lowerBound.month.number - 1], caption: caption, days: best,
      picture: ColumnPicture(columns: columns, phrase: isWeek ? "best_week" : "months"))
  }

  private func best(_ weekday: Weekday, of story: YearStory) -> CardContent {
    let means = story.meanByWeekday
    let mean = means[weekday.rawValue]
    let measure = story.summary.quantity(in: days)?.measure ?? .plain
    let columns = context.stats.weekStart.week.map { other in
      var column = column(means[other.rawValue], label: phrases.shortWeekdays[other.rawValue], isBest: other == weekday)
      if measure == .days { column.figure = phrases.percent(column.value) }
      return column
    }
    let caption =
      switch story.summary.headline {
      case .timesDone: phrases("story.weekday", count: mean)
      case .mean: phrases("story.weekday_good", ["share": phrases.percent(mean)])
      case .doneDays, .daysWithin, .cleanDays: phrases("story.weekday_done", ["share": phrases.percent(mean)])
      case .distance, .amount, .change:
        phrases("story.weekday_amount", ["amount": phrases.amount(Amount(mean, measure))])
      }
    return CardContent(
      figure: phrases.weekdays[weekday.rawValue], caption: caption, days: days,
      picture: ColumnPicture(columns: columns, phrase: "weekdays"))
  }

  /// Among the days around it.
  private func best(_ day: Day, of history: HabitHistory) -> CardContent {
    let around = ((day - 10)...(day + 10)).clamped(to: days)
    let columns = around.map { other in
      ColumnPicture.Column(
        parts: [(history.outings?.distances[other] ?? history.track[other].value, .shade(other == day ? 4 : 2))],
        label: other == day ? phrases.date(day, .short) : nil)
    }
    let amount = Summary(of: history, in: day...day).mainAmount
    return content("story.day", amount: amount, days: day...day, ColumnPicture(columns: columns, phrase: "columns"))
  }

  private func comeback(_ highlight: Highlight) -> CardContent {
    let away = Int(highlight.amount.value)
    let gap = (highlight.day - away - 1)...highlight.day
    let picture = Returns(gaps: [gap])
    return CardContent(
      figure: phrases.number(away), caption: phrases("story.return", count: away), days: gap, picture: picture)
  }

  private func improvement(_ highlight: Highlight) -> CardContent {
    let now = (amount: highlight.amount, days: highlight.days ?? days)
    return comparison(highlight.before ?? now, now, key: "story.improved")
  }

  private func change(from before: Statement.Side, to now: Statement.Side, of history: HabitHistory?) -> CardContent {
    let isMore = now.amount.value > before.amount.value
    if history == nil, summary.headline == .timesDone {
      return comparison(before, now, key: isMore ? "story.more" : "story.fewer")
    }
    return about(history, comparison(before, now, key: isMore ? "story.improved" : "story.after"))
  }

  private func comparison(
    _ before: Statement.Side, _ now: Statement.Side, key: String
  ) -> CardContent {
    let isOverYears = before.days.lowerBound.year != now.days.lowerBound.year && period?.kind == .year
    let columns = [before, now].map { amount, days in
      let ends = [days.lowerBound, days.upperBound].map { phrases.shortMonths[$0.month.number - 1] }
      let months =
        ends[0] != ends[1]
        ? ends.joined(separator: "–")
        : before.days.lowerBound.month != now.days.lowerBound.month ? ends[0] : phrases.date(days.lowerBound, .short)
      return ColumnPicture.Column(
        parts: [(amount.value, .shade(days == now.days ? 4 : 2))],
        label: isOverYears ? String(days.lowerBound.year) : months, figure: phrases.roughAmount(amount))
    }
    var (figure, unit) = phrases.split(now.amount)
    if summary.headline == .mean { unit = phrases("noun.good_day", count: now.amount.value) }
    let caption = phrases(key, ["unit": unit, "before": phrases.roughAmount(before.amount)])
    return CardContent(
      figure: figure, caption: caption, days: now.days, picture: ColumnPicture(columns: columns, phrase: "pair"))
  }

  func column(_ count: Double, label: String, isBest: Bool) -> ColumnPicture.Column {
    ColumnPicture.Column(
      parts: [(count, .shade(isBest ? 4 : 2))], label: label, figure: count > 0 ? phrases.brief(count) : nil)
  }
}
