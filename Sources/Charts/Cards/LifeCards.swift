import Drawing
import HabitCore
import HabitStats
import Phrases

/// The statements that only some kinds of life have.
extension CardRequest {
  func longest(_ outing: Outings.Outing, of sport: Summary) -> CardContent {
    let amount = Amount(outing.distance, sport.total.measure)
    return content("story.longest", amount: amount, days: outing.day...outing.day, Road(distance: amount))
  }

  func pace(of sport: Summary, in story: YearStory) -> CardContent {
    let unit = sport.outings?.unit ?? .km
    let average = sport.pace ?? 0
    let (figure, label) = phrases.pace(average, in: unit)
    let paces = story.parts.compactMap { sport.outings?.pace(in: $0) }
    let slowest = paces.max() ?? average
    let step = max(slowest - (paces.min() ?? average), average / 20) / 7
    let columns = story.parts.map { part in
      let own = sport.outings?.pace(in: part)
      let written = own.map { phrases.pace($0, in: unit) }
      var column = ColumnPicture.Column(
        parts: [(own == nil ? 0 : step, .shade((own ?? 0) <= average ? 4 : 2))], label: self.label(of: part),
        figure: written?.unit == label ? written?.figure : nil)
      column.base = own.map { slowest - $0 + step } ?? 0
      return column
    }
    return CardContent(
      figure: figure, caption: phrases("story.pace", ["unit": label]), days: days,
      picture: ColumnPicture(columns: columns, phrase: "pace"))
  }

  func activeDays(of story: YearStory) -> CardContent {
    if story.summary.headline == .cleanDays {
      let share = phrases.percent(story.summary.dayCount / Double(days.dayCount))
      let caption = phrases("story.share_clean", ["when": when])
      return CardContent(figure: share, caption: caption, days: days, picture: HeatPicture(track: track, days: days))
    }
    let count = story.tally.activeDays
    let caption = phrases("card.amount", ["unit": phrases(story.summary.activeDayKey, count: count), "when": when])
    let subject =
      story.tally.isOfDeeds ? Subject(story.tally.leaders.compactMap(\.history), in: context.stats) : subject
    return CardContent(
      figure: phrases.number(count), caption: caption, days: days,
      picture: HeatPicture(track: subject.track, days: days))
  }

  func mood(_ level: Int, of summary: Summary) -> CardContent {
    let columns = summary.moodDays.enumerated().map { other, count in
      ColumnPicture.Column(
        parts: [(Double(count), .shade(4, of: Color.moods[other]))], label: Icon.mood(Double(other + 1)),
        figure: count > 0 ? phrases.number(count) : nil)
    }
    return CardContent(
      figure: phrases("mood.level_\(level + 1)"), caption: phrases("story.mood", count: summary.moodDays[level]),
      days: days,
      picture: ColumnPicture(columns: columns, phrase: "levels"))
  }

  func extreme(on day: Day, of story: YearStory) -> CardContent {
    let whole = story.summary.readings
    let spread = (whole?.highest ?? 0) - (whole?.lowest ?? 0)
    let columns = story.parts.map { part in
      guard let own = Readings(of: track, in: part) else {
        return ColumnPicture.Column(parts: [], label: label(of: part))
      }
      var column = ColumnPicture.Column(
        parts: [(max(own.highest - own.lowest, spread / 50), .shade(part.contains(day) ? 4 : 2))],
        label: label(of: part))
      column.base = own.lowest - (whole?.lowest ?? 0) + spread / 20
      return column
    }
    let (figure, unit) = phrases.split(Amount(track[day].value, story.summary.measure))
    let caption = phrases("story.reading", ["unit": unit, "date": phrases.date(day, .short)])
    return CardContent(
      figure: figure, caption: caption, days: days, picture: ColumnPicture(columns: columns, phrase: "ranges"))
  }

  /// Only the steps in the way that the measure went have a column.
  func move(at position: Int, of story: YearStory) -> CardContent {
    let step = story.moves[position] ?? 0
    let columns = zip(story.parts, story.moves).dropFirst().map { part, move in
      column(max(0, (move ?? 0) * (step < 0 ? -1 : 1)), label: label(of: part), isBest: part == story.parts[position])
    }
    let (figure, unit) = phrases.split(Amount(abs(step), story.summary.measure))
    let caption = phrases(period?.kind == .month ? "story.step_week" : "story.step", ["unit": unit])
    return CardContent(
      figure: (step < 0 ? "−" : "+") + figure, caption: caption, days: story.parts[position],
      picture: ColumnPicture(columns: columns, phrase: "steps"))
  }

  func clean(_ parts: [ClosedRange<Day>], of story: YearStory) -> CardContent {
    let columns = story.parts.map { part in
      let share =
        story.summary.dayCount(in: part) / Double(period?.kind == .month ? 7 : part.lowerBound.month.days.dayCount)
      return ColumnPicture.Column(parts: [(share, .shade(parts.contains(part) ? 4 : 2))], label: label(of: part))
    }
    let caption = phrases(period?.kind == .month ? "story.clean_weeks" : "story.clean_months", count: parts.count)
    return CardContent(
      figure: phrases.number(parts.count), caption: caption, days: days,
      picture: ColumnPicture(columns: columns, phrase: "clean_parts"))
  }

  func spacing(of summary: Summary) -> CardContent {
    let gap = (Double(days.dayCount) / summary.dayCount).rounded()
    return content("spacing", count: gap, days: days, HeatPicture(track: subject.activity.track, days: days))
  }

  func yearSoFar(_ year: Summary) -> CardContent {
    let lived = year.lived ?? year.days
    let opening = phrases.opening(
      of: year, when: phrases("opening.year_so_far", ["year": String(lived.upperBound.year)]))
    let amounts = (lived.lowerBound.month...lived.upperBound.month).map {
      ($0, year.quantity(in: $0.days) ?? Amount(0, .plain))
    }
    let scale = AmountScale(amounts[0].1.measure, isInHours: true, phrases)
    let columns = amounts.map { month, amount in
      column(
        amount.value / scale.size, label: phrases.shortMonths[month.number - 1], isBest: month == lived.upperBound.month
      )
    }
    return CardContent(
      figure: opening.figure, caption: opening.caption, days: lived,
      picture: ColumnPicture(columns: columns, phrase: "columns"))
  }

  func soFar(_ whole: Summary) -> CardContent {
    let lived = whole.lived ?? whole.days
    let opening = phrases.opening(of: whole, when: phrases("opening.in_all"))
    let readings = ReadingsPicture(readings: whole.readings, days: lived, scale: scale)
    let picture: any Illustration = whole.readings == nil ? Growth(totals: whole.growth.totals, days: lived) : readings
    return CardContent(figure: opening.figure, caption: opening.caption, days: lived, picture: picture)
  }
}
