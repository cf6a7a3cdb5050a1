import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitProject
import HabitStats
import Liquid
import Phrases

/// What a page tells a visitor: whose it is, and the story of a year.
extension Schemas {
  static let author: Schema<Scoped<AuthorSettings>> = Schema(
    "the author",
    [
      "name": { $0.item.name.value },
      "bio": { $0.item.bio.value },
      "avatar_url": { ($0.scope.frame.avatar?.path).map($0.scope.url(file:)).value },
      "links": { .list($0.item.links.map(outsideLink.callAsFunction)) },
    ])

  /// It has the properties of a link to a page, so that a menu can hold both.
  static let outsideLink: Schema<NamedLink> = Schema(
    "a link to elsewhere",
    [
      "name": { $0.name.value },
      "title": { $0.name.value },
      "url": { $0.url.value },
      "current": { _ in false.value },
    ])

  static let statement: Schema<Scoped<(card: Card, period: String)>> = Schema(
    "a statement",
    [
      "name": { $0.item.card.name.value },
      "title": { $0.item.card.title.value },
      "figure": { $0.item.card.figure.value },
      "caption": { $0.item.card.caption.value },
      "dates": { $0.item.card.dates.value },
      "habit": { $0.scope.value(of: $0.item.card.history) },
      "picture": { .html($0.scope.figure($0.item.card.illustration(in: $0.scope.site.context), named: "story")) },
      "card": { $0.scope.card(CardFile.storyKey(of: $0.item.card, in: $0.item.period)) },
    ])
}

extension Scope {
  func card(_ key: String) -> Value { Schemas.card(shared.cards[key].map(scoped)) }

  /// The overview, the latest year's wheel and the latest receipt, without two of one picture.
  var leadingCards: Value {
    let keys = ["index", Topic.year(stats.asOf.year).key] + stats.finishedWeeks.suffix(1).map { Topic.week($0).key }
    var pictures = Set<String?>()
    return .list(
      keys.filter { key in shared.cards[key].map { pictures.insert($0.card.pictureName).inserted } ?? false }.map(card))
  }

  func story(of topic: Topic) -> Value {
    let cards = CardRequest(context: site.context, subject: site.everything, period: topic.period).story
    return .list(cards.map { Schemas.statement(scoped(($0, topic.slug))) })
  }

  /// The same one to four weeks for every subject, up to the shown day.
  func recentDays(of subject: Subject) -> Value {
    let age = stats.shownDay - (stats.all.life?.lowerBound ?? stats.shownDay) + 1
    let days = stats.shownDay.window(of: min(28, max(7, age))).clamped(to: Day.supported)
    let shades = ShadedDays(subject.track, in: days)
    return .list(days.map { Schemas.day(scoped((subject, $0, shades[$0]))) })
  }
}

extension DayMark {
  /// Its state, or what about it deserves a look of its own.
  var look: String {
    if isOver { return "over" }
    if reason == .paused { return "paused" }
    if isPartial { return "partial" }
    return shade > 1 ? "done" : state.name
  }
}

extension Span {
  func lead(in stats: JournalStats) -> Span? {
    stats.lead(of: subject, in: lived ?? days).map { Span(subject: $0.subject, days: $0.days) }
  }

  /// Nil where several habits are better told together.
  func focus(in stats: JournalStats) -> Span? {
    let summary = Summary(of: stats.focus(of: subject, in: lived ?? days), in: lived ?? days)
    return summary.headline == .timesDone ? nil : Span(subject: summary.subject, days: summary.days)
  }

  /// The lead's main quantity as a sentence.
  func headline(in context: ChartContext) -> String {
    let told = context.stats.lead(of: subject, in: lived ?? days) ?? Summary(of: subject, in: lived ?? days)
    let year = days == ClosedRange(year: days.lowerBound.year) ? String(days.lowerBound.year) : nil
    guard told.dayCount > 0 || told.tally.timesDone > 0 else { return context.phrases("home.done", count: 0) }
    return context.phrases.opening(of: told, period: year, showsStreaks: context.showsStreaks).sentence
  }

  /// What follows its amount in a sentence: "(Reading)". Empty when the unit is the habit's name.
  func label(_ phrases: Phrasebook) -> String {
    let isNamed = summary.mainAmount.measure.name?.lowercased() == subject.name.lowercased()
    return isNamed ? "" : phrases("home.for_habit", ["name": subject.name.shortened(to: 40)])
  }
}
