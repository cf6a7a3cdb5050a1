import Diagnostics
import HabitCore
import HabitStats
import Phrases

/// What a kind of card takes, and how it finds its content.
struct CardDefinition: Sendable {
  let options: [Card.Option]
  let content: @Sendable (CardRequest) throws -> CardContent
}

extension Card.Kind {
  /// Asked of all habits, it is about the one that a life turns on, if there is one.
  var followsFocus: Bool { ![.overview, .summary, .milestone, .wall, .receipt, .target].contains(self) }

  var definition: CardDefinition {
    switch self {
    case .overview: CardDefinition(options: [.subject, .year, .month]) { $0.overview() }
    case .heatmap: CardDefinition(options: [.subject, .year, .month]) { $0.heatmap() }
    case .wheel: CardDefinition(options: [.subject, .year, .month, .form]) { $0.wheel() }
    case .summary: CardDefinition(options: [.subject, .year, .month]) { $0.activeDays() }
    case .milestone: CardDefinition(options: [.subject, .year, .month]) { try $0.milestone() }
    case .lifetime: CardDefinition(options: [.subject]) { $0.lifetime() }
    case .average: CardDefinition(options: [.subject, .year]) { $0.average() }
    case .wall: CardDefinition(options: [.subject]) { try $0.wall() }
    case .completion: CardDefinition(options: [.subject]) { try $0.completion() }
    case .streak: CardDefinition(options: [.subject]) { try $0.streak() }
    case .comeback: CardDefinition(options: [.subject]) { try $0.comeback() }
    case .season: CardDefinition(options: [.subject, .season]) { try $0.seasonTotal() }
    case .target:
      CardDefinition(options: [.subject, .target]) { try $0.content(of: $0.target ?? $0.subject.leadingStanding()) }
    case .receipt: CardDefinition(options: [.week, .month, .year]) { $0.receipt() }
    }
  }
}

/// What the kinds share.
extension CardRequest {
  var phrases: Phrasebook { context.phrases }
  var track: Track { subject.track }
  var scale: AmountScale { AmountScale(of: summary, phrases) }

  /// Of the lived part of the period that was asked for, else of the latest year.
  var summary: Summary {
    Summary(of: subject, in: period.map { $0.days.overlap(with: subject.life) ?? $0.days } ?? subject.latestDays)
  }

  var days: ClosedRange<Day> { summary.days }

  var wholeLife: ClosedRange<Day> { subject.summary.days }

  /// "2026" or "November 2026".
  var periodName: String? {
    guard case .month(let month) = period else { return period?.description }
    return phrases.date(month.first, .month)
  }

  /// "in 2026", "in a year" or "so far".
  var when: String {
    if let periodName { return phrases("card.in_period", ["name": periodName]) }
    return phrases(days.dayCount == 365 ? "card.in_a_year" : "card.so_far")
  }

  /// A count under the phrase `card.<key>`.
  func content(_ key: String, count: Double, days: ClosedRange<Day>, _ picture: any Illustration) -> CardContent {
    let gaps: KeyValuePairs = ["year": periodName ?? String(days.lowerBound.year), "unit": scale.label, "when": when]
    return CardContent(
      figure: phrases.number(count), caption: phrases("card." + key, count: count, gaps), days: days, picture: picture)
  }

  /// A real quantity: its number as the figure, and its unit in the phrase.
  func content(_ key: String, amount: Amount, days: ClosedRange<Day>, _ picture: any Illustration) -> CardContent {
    let (figure, unit) = phrases.split(amount)
    return CardContent(
      figure: figure, caption: phrases(key, ["unit": unit, "when": when]), days: days, picture: picture)
  }
}
