import HabitCore
import HabitStats

/// What a page or a card opens with: a figure, and the words that go on from it.
package struct Opening: Sendable {
  package let figure: String
  package let caption: String
  /// Both as one line, with the subject where the caption lacks it.
  package let sentence: String
}

extension Phrasebook {
  /// A clean run that is shorter is no headline; the clean days are kinder.
  private static let shortestRunToLead: Int = 7

  /// - Parameters:
  ///   - period: Its name, such as "2026"; nil for days that end with the subject's latest.
  ///   - showsStreaks: A quit habit may then lead with its present run.
  package func opening(of summary: Summary, period: String?, showsStreaks: Bool) -> Opening {
    opening(of: summary, when: when(summary, period: period), mayTellRun: period == nil && showsStreaks)
  }

  /// - Parameter when: Says which days they are: "in 2026", "in all".
  package func opening(of summary: Summary, when: String, mayTellRun: Bool = false) -> Opening {
    let name = summary.subject.name
    func line(
      _ figure: String, _ key: String, count: Double = 2, unit: String = "", of what: String = "", isNamed: Bool = true
    ) -> Opening {
      let words = self("opening." + key, count: count, ["unit": unit, "name": what, "when": when])
      let caption = words.split(separator: " ").joined(separator: " ")
      let sentence = self("opening.line", ["figure": figure, "caption": caption])
      return Opening(
        figure: figure, caption: caption,
        sentence: isNamed ? sentence : self("highlight.named", ["name": name, "text": sentence]))
    }
    switch summary.headline {
    case .timesDone:
      let tally = summary.tally
      let count = Double(tally.isOfDeeds ? tally.timesDone : tally.activeDays)
      let opening = line(number(count), tally.isOfDeeds ? "times" : "kept", count: count)
      guard tally.isOfDeeds else { return opening }
      return Opening(
        figure: opening.figure, caption: opening.caption,
        sentence: self("opening.showed_up", count: count, ["when": when]))
    case .distance where summary.history == nil:
      let (figure, unit) = split(summary.mainAmount)
      let main = summary.tally.leaders.first { 2 * $0.total.value > summary.total.value }
      if summary.subject.habits.allSatisfy(Phrasebook.isOnFoot) { return line(figure, "on_foot", unit: unit) }
      return line(figure, main == nil ? "plain" : "mostly", unit: unit, of: activity(main?.subject.name ?? ""))
    case .distance, .amount, .doneDays:
      let amount = summary.quantity(in: summary.days) ?? summary.mainAmount
      let (figure, unit) = split(amount)
      let isOwnUnit = amount.measure.name?.matchKey == name.matchKey
      guard !isOwnUnit, amount.measure != .plain else { return line(figure, "plain", unit: unit, isNamed: isOwnUnit) }
      return line(figure, "amount", unit: unit, of: activity(name))
    case .daysWithin: return line(number(summary.dayCount), "within", count: summary.dayCount, isNamed: false)
    case .cleanDays:
      let run = mayTellRun ? summary.subject.summary.consistency?.currentStreak ?? 0 : 0
      let isRun = run >= Phrasebook.shortestRunToLead && summary.streakNoun == .day
      let count = isRun ? Double(run) : summary.dayCount
      let what = forgone(in: name)
      let key = (what == nil ? "clean" : "without") + (isRun ? "_run" : "")
      return line(number(count), key, count: count, of: what ?? "", isNamed: what != nil)
    case .mean:
      // Rounded down, so that it claims no more than is true.
      let tenths = 10 * summary.goodDays / max(1, Int(summary.dayCount))
      guard tenths >= 5, summary.dayCount >= 10 else {
        return line(number(summary.dayCount), "moods", count: summary.dayCount)
      }
      let divisor = [5, 2, 1].first { tenths.isMultiple(of: $0) && tenths < 10 } ?? 1
      return line(self("opening.share", ["count": number(tenths / divisor), "all": number(10 / divisor)]), "felt_good")
    case .change:
      let change = summary.readings?.change ?? 0
      let (size, unit) = split(Amount(abs(change), summary.measure))
      guard size == number(0) else { return line(size, change < 0 ? "down" : "up", unit: unit, isNamed: false) }
      let latest = split(Amount(summary.readings?.latest ?? 0, summary.measure))
      return line(latest.figure, "latest", unit: latest.unit, isNamed: false)
    }
  }

  /// For a site without a title of its own: "Running journal", "Without smoking".
  package func title(after lead: Summary) -> String {
    let name = lead.subject.habits.first?.title ?? ""
    let title =
      lead.headline == .cleanDays
      ? forgone(in: name).map { self("site.title_without", ["name": $0]) } ?? name
      : self("site.title_of", ["name": activity(name)])
    return title.capitalizedFirst
  }

  private func when(_ summary: Summary, period: String?) -> String {
    if let period { return self("card.in_period", ["name": period]) }
    let lived = summary.lived ?? summary.days
    let first = summary.headline == .change ? summary.readings?.points.first?.day ?? lived.lowerBound : lived.lowerBound
    let hasEnded = lived.upperBound < summary.track.asOf
    guard summary.headline != .change, lived.dayCount == 365 else {
      if hasEnded { return self("opening.during", ["dates": dates(first...lived.upperBound)]) }
      return self("opening.since", ["date": date(first, first.year == lived.upperBound.year ? .short : .medium)])
    }
    return hasEnded ? self("opening.year_until", ["date": date(lived.upperBound)]) : self("opening.last_year")
  }
}
