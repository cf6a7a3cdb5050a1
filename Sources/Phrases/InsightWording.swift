import DataTree
import HabitCore
import HabitStats

extension Phrasebook {
  /// "61 pages on 20 Dec 2026, the most in a day so far".
  package func text(of highlight: Highlight) -> String {
    let value = highlight.amount.value
    let quantity = highlight.noun.map { steps(value, of: $0) } ?? amount(highlight.amount)

    let days = highlight.days ?? highlight.day...highlight.day
    return self(
      "highlight." + highlight.topic.rawValue + (highlight.name == nil ? "" : "_named"),
      [
        "name": highlight.name ?? "",
        "amount": quantity,
        "date": date(days.upperBound),
        "dates": name(of: days),
        "year": String(highlight.day.year),
        "before": highlight.before.map { amount($0.amount) } ?? "",
        "earlier": highlight.before.map { name(of: $0.days) } ?? "",
      ])
  }

  /// With the habit's name in front.
  package func sentence(_ told: JournalStats.Told) -> String {
    self("highlight.named", ["name": told.history.title, "text": text(of: told.highlight)])
  }

  package func json(_ told: JournalStats.Told) -> JSON {
    [
      "kind": told.highlight.kind.rawValue,
      "habit": told.history.habit.name,
      "day": told.highlight.day.description,
      "value": told.highlight.amount.value.roundedFigure,
      "text": text(of: told.highlight),
    ]
  }

  package func name(of outcome: Links.Outcome) -> String { outcome.history?.title ?? self("link.entry_mood") }

  /// What is done, in words that hold for a quit habit and a limit too.
  package func condition(of link: Links.Link) -> String {
    self(Subject(link.history).summary.countedDay.keys.link, ["name": link.history.title])
  }

  package func text(of link: Links.Link) -> String {
    let measure = link.outcome.measure
    let bounds = [link.interval.lowerBound, link.interval.upperBound].map { difference(Amount($0, measure)) }
    return self(
      link.lag == 0 ? "link.same_day" : "link.next_day",
      [
        "habit": condition(of: link), "outcome": name(of: link.outcome),
        "difference": difference(Amount(link.difference, measure)),
        "low": bounds[0], "high": bounds[1], "days": number(link.dayCount),
      ])
  }

  package func json(_ link: Links.Link) -> JSON {
    [
      "habit": link.history.habit.name,
      "outcome": link.outcome.history?.habit.name ?? name(of: link.outcome),
      "lag": link.lag,
      "difference": link.difference.roundedFigure,
      "low": link.interval.lowerBound.roundedFigure,
      "high": link.interval.upperBound.roundedFigure,
      "days": link.dayCount,
      "text": text(of: link),
    ]
  }

  /// What links do not prove, or why there are none and what would help.
  package func note(on links: Links) -> String {
    guard links.found.isEmpty else { return self("link.caution") }
    switch links.evidence {
    case .noOutcome: return self("link.no_outcome")
    case .tooLittle(let weeks): return self("link.too_little", count: weeks)
    case .enough(let dayCount, let smallest):
      let sizes = [1, 0.7].map { Amount(smallest.value * $0, smallest.measure) }.map(amount)
      return self("link.none", ["days": number(dayCount), "size": sizes[0], "smaller": sizes[1]])
    }
  }

  /// "March 2026", "2026", or the dates.
  private func name(of days: ClosedRange<Day>) -> String {
    let first = days.lowerBound
    if days == first.month.days { return date(first, .month) }
    return days == ClosedRange(year: first.year) ? String(first.year) : dates(days)
  }
}
