import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases

/// What a card is to show. A kind ignores what it does not take.
package struct CardRequest: Sendable {
  package let context: ChartContext
  package let subject: Subject
  /// By default the last 12 months, or for an average the latest year.
  package var year: Int?
  package var season: Season?
  /// By default the last finished week.
  package var period: CalendarPeriod?
  /// In place of the standard words.
  package var title: String?
  package var caption: String?

  package init(context: ChartContext, subject: Subject) {
    self.context = context
    self.subject = subject
  }
}

/// A picture to share: one huge figure, a short label and one chart.
package struct Card: Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case overview, lifetime, average, heatmap, wall, completion, streak, comeback, season, receipt

    /// The parts of a request that change this card.
    package var options: [Option] { definition.options }
  }

  package enum Option: CaseIterable, Sendable {
    case subject, year, season, period
  }

  package enum Size: String, CaseIterable, Sendable {
    case og, square, story
  }

  enum Chart: Sendable {
    case heatmap(ChartRequest)
    /// Drawn for the room that the layout has.
    case sized(ChartKind, ChartRequest)
    case months([Patterns.Column], ChartRequest)
    case receipt(FormattedReceipt)
  }

  package let kind: Kind
  let title: String
  package let caption: String
  package let figure: String
  let icon: String?
  let footnote: String
  let accent: Color?
  let chart: Chart

  /// What a screen reader or a link preview says in its place.
  package var summary: String { "\(title): \(figure) \(caption)" }

  /// For the owner, who may be about to post it.
  package var warnings: [Diagnostic] {
    guard case .receipt(let formatted) = chart, let warning = formatted.receipt.warning else { return [] }
    return [warning]
  }

  package init(_ kind: Kind, _ wanted: CardRequest) throws {
    var request = wanted
    if !kind.options.contains(.year) { request.year = nil }
    let subject = request.subject
    if let year = request.year, year > subject.track.asOf.year {
      throw Diagnostic("\(year) has not begun", hint: "choose this year or an earlier one")
    }
    let content = try kind.definition.content(request)
    let phrases = request.context.phrases
    let name = content.name ?? subject.history?.habit.name ?? request.context.title
    let unit = AmountScale(of: subject, phrases).label
    let gaps: KeyValuePairs = ["year": String(content.days.lowerBound.year), "unit": unit]
    let isAboutSubject = kind.options.contains(.subject)
    self.kind = kind
    chart = content.chart
    title = request.title ?? phrases("card.title", ["name": name, "site": request.context.title])
    caption = request.caption ?? phrases("card." + content.phrase, count: content.count, gaps).trimmed
    figure = content.figure ?? phrases.number(content.count)
    let lived = content.isWholeRange ? nil : content.days.overlap(with: subject.track.life)
    footnote = phrases.dates(lived ?? content.days)
    accent = isAboutSubject ? subject.color : nil
    let symbol = subject.history.map { Icon($0.habit.icon, name: $0.habit.name) }
    icon = symbol.flatMap { $0.isEmoji && isAboutSubject && !name.contains($0.text) ? $0.text : nil }
  }
}
