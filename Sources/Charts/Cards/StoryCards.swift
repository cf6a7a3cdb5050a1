import Drawing
import HabitCore
import HabitStats
import Phrases

extension CardRequest {
  /// A card for each statement about its period.
  package var story: [Card] {
    guard let period, let story = YearStory(of: subject, in: period, showsStreaks: context.showsStreaks) else {
      return []
    }
    return story.statements.map { statement in
      var content = content(of: statement, tally: story.tally)
      content.accent = content.history?.color
      let heading = phrases("story.\(statement.slug)_title")
      content.name = content.history.map { "\(heading): \($0.habit.name)" } ?? heading
      return Card(name: statement.slug, content: content, request: self)
    }
  }

  private func content(of statement: Statement, tally: Tally) -> CardContent {
    switch statement {
    case .total(let history): about(history, total(of: history))
    case .run(let history, let streak): about(history, run(streak, of: history))
    case .bestMonth(let month): best(month, of: tally)
    case .comeback(let told): about(told.history, comeback(told.highlight))
    case .improved(let told): about(told.history, improvement(told.highlight))
    case .bestDay(let history, let day): about(history, best(day, of: history))
    case .milestone(let told): milestone(told)
    case .change(let now, let before): change(from: before, to: now)
    case .weekday(let weekday): best(weekday, of: tally)
    }
  }

  private func about(_ history: HabitHistory, _ content: CardContent) -> CardContent {
    var card = content
    card.history = history
    return card
  }

  private func total(of history: HabitHistory) -> CardContent {
    let (totals, measure) = Subject(history).runningTotal(in: days)
    return content("card.amount", amount: Amount(totals[days], measure), days: days, Growth(totals: totals, days: days))
  }

  private func run(_ streak: Consistency.Streak, of history: HabitHistory) -> CardContent {
    let noun = history.isQuit ? "clean" : (history.track.streakNoun ?? .day).rawValue
    return content("streak_" + noun, count: Double(streak.length), days: streak.days, Chain(length: streak.length))
  }

  private func best(_ month: Month, of tally: Tally) -> CardContent {
    let columns = (days.lowerBound.month...days.upperBound.month).map { other in
      column(
        Double(tally.timesDone(in: other.days)), label: phrases.shortMonths[other.number - 1], isBest: other == month)
    }
    return CardContent(
      figure: phrases.months[month.number - 1], caption: phrases("story.times", count: tally.timesDone(in: month.days)),
      days: month.days.clamped(to: days), picture: ColumnPicture(columns: columns, phrase: "months"))
  }

  private func best(_ weekday: Weekday, of tally: Tally) -> CardContent {
    let counts = tally.meanByWeekday
    let columns = context.stats.weekStart.week.map { other in
      column(counts[other.rawValue], label: phrases.shortWeekdays[other.rawValue], isBest: other == weekday)
    }
    return CardContent(
      figure: phrases.weekdays[weekday.rawValue], caption: phrases("story.weekday", count: counts[weekday.rawValue]),
      days: days, picture: ColumnPicture(columns: columns, phrase: "weekdays"))
  }

  /// Among the days around it.
  private func best(_ day: Day, of history: HabitHistory) -> CardContent {
    let around = ((day - 10)...(day + 10)).clamped(to: days)
    let columns = around.map { other in
      ColumnPicture.Column(
        parts: [(history.track[other].value, .shade(other == day ? 4 : 2))],
        label: other == day ? phrases.date(day, .short) : nil)
    }
    let amount = history.mainAmount(in: day...day)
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

  private func change(from before: Tally, to now: Tally) -> CardContent {
    let sides = [before, now].map { (amount: Amount(Double($0.timesDone), .plain), days: $0.days) }
    let key = now.timesDone > before.timesDone ? "story.more" : "story.fewer"
    return comparison(sides[0], sides[1], key: key)
  }

  private func comparison(
    _ before: (amount: Amount, days: ClosedRange<Day>), _ now: (amount: Amount, days: ClosedRange<Day>), key: String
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
    let (figure, unit) = phrases.split(now.amount)
    let caption = phrases(key, ["unit": unit, "before": phrases.roughAmount(before.amount)])
    return CardContent(
      figure: figure, caption: caption, days: now.days, picture: ColumnPicture(columns: columns, phrase: "pair"))
  }

  private func column(_ count: Double, label: String, isBest: Bool) -> ColumnPicture.Column {
    ColumnPicture.Column(parts: [(count, .shade(isBest ? 4 : 2))], label: label, figure: phrases.number(count))
  }
}
