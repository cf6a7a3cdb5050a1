import HabitCore
import HabitStats
import Liquid
import Phrases

extension Schemas {
  static let highlight: Schema<Scoped<JournalStats.Told>> = Schema(
    "a highlight",
    [
      "streak": { $0.item.highlight.isStreak.value },
      "kind": { $0.item.highlight.kind.rawValue.value },
      "habit": { $0.scope.value(of: $0.item.history) },
      "date": { $0.item.highlight.day.value },
      "value": { Optional($0.item.highlight.amount.value).figure },
      "text": { $0.phrases.text(of: $0.item.highlight).value },
      "sentence": { $0.phrases.sentence($0.item).value },
    ])

  static let link: Schema<Scoped<Links.Link>> = Schema(
    "a link",
    [
      "habit": { $0.scope.value(of: $0.item.history) },
      "outcome": { $0.phrases.name(of: $0.item.outcome).value },
      "lag": { $0.item.lag.value },
      "difference": { Optional($0.item.difference).figure },
      "low": { Optional($0.item.interval.lowerBound).figure },
      "high": { Optional($0.item.interval.upperBound).figure },
      "days": { $0.item.dayCount.value },
      "text": { $0.phrases.text(of: $0.item).value },
    ])
}

extension Scope {
  /// - Parameter days: By default the year up to its last day.
  func highlights(of subject: Subject, in days: ClosedRange<Day>? = nil) -> Value {
    let days = days ?? stats.latestYear(of: subject)
    let told = stats.highlights(of: subject.habits, in: days, count: 8, showsStreaks: site.context.showsStreaks)
    return .list(told.map { Schemas.highlight(scoped($0)) })
  }

  func links(about subject: Subject) -> Value { .list(stats.links(about: subject).map { Schemas.link(scoped($0)) }) }
}
