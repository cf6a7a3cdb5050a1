import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases

/// What a card is to show. A kind ignores what it does not take.
package struct CardRequest: Sendable {
  package let context: ChartContext
  package var subject: Subject
  /// By default the last 365 days; for an average the latest year, and for a receipt the last finished week.
  package var period: CalendarPeriod?
  package var season: Season?
  package var form: WheelForm?
  package var target: TargetStanding?
  /// In place of the standard words.
  package var title: String?
  package var caption: String?

  package init(context: ChartContext, subject: Subject, period: CalendarPeriod? = nil) {
    self.context = context
    self.subject = subject
    self.period = period
  }
}

/// A poster to share: one huge figure, a few words, and a picture of what the figure says.
package struct Card: Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case overview, lifetime, average, heatmap, wall, completion, streak, comeback, season, receipt
    case wheel, summary, milestone, target

    /// The parts of a request that change this card.
    package var options: [Option] { definition.options }
  }

  package enum Option: CaseIterable, Sendable {
    case subject, year, month, week, season, form, target

    package init(_ kind: CalendarPeriod.Kind) {
      switch kind {
      case .year: self = .year
      case .month: self = .month
      case .week: self = .week
      }
    }
  }

  package enum Size: String, CaseIterable, Sendable {
    case og, square, story, portrait
  }

  /// Its kind, or its statement's slug.
  package let name: String
  package let title: String
  package let caption: String
  package let dates: String
  /// Its place in a set of slides, by which its ground and layout vary.
  var position: Int = 0
  let content: CardContent
  let icon: String?
  private let phrases: Phrasebook

  package var figure: String { content.figure }
  /// What kind of picture it has; nil for a receipt.
  package var pictureName: String? { content.picture?.phrase }
  /// The habit that it is about, if there is one.
  package var history: HabitHistory? { content.history }

  /// What a screen reader or a link preview says in its place.
  package var summary: String { "\(title): \(figure) \(caption)".trimmed }

  /// For the description that goes with a post: its words, what its picture shows, and its totals.
  package var altText: String {
    let totals = content.key.map { [$0.name, $0.amount].compactMap(\.self).joined(separator: ": ") }
    let picture = content.receipt == nil ? content.picture?.phrase : "receipt"
    let shown = picture.map { phrases("picture." + $0) } ?? ""
    let parts = ["\(summary) (\(dates)).", shown, totals.joined(separator: "; ")]
    return parts.filter { !$0.isEmpty }.joined(separator: " ").terminalSafe
  }

  /// For the owner, who may be about to post it.
  package var warnings: [Diagnostic] { [content.receipt?.receipt.warning].compactMap(\.self) }

  package init(_ kind: Kind, _ wanted: CardRequest) throws {
    var request = wanted
    if let period = request.period, !kind.options.contains(Option(period.kind)) { request.period = nil }
    if let period = request.period, kind != .receipt, period.days.lowerBound > request.subject.track.asOf {
      throw Diagnostic("\(period) has not begun", hint: "choose this \(period.kind.rawValue) or an earlier one")
    }
    if kind.followsFocus { request.subject = request.context.stats.focus(of: request.subject, in: request.days) }
    var content = try kind.definition.content(request)
    if kind.options.contains(.subject), content.history == nil {
      content.history = request.subject.history
      content.accent = content.accent ?? request.subject.color
    }
    self.init(name: kind.rawValue, content: content, request: request)
  }

  init(name: String, content: CardContent, request: CardRequest) {
    let context = request.context
    var subjectName = content.name ?? content.history?.title ?? context.title
    // "Screen: 3 days in a row" would say the opposite of what happened.
    if let history = content.history, Summary(of: history, in: content.days).countedDay == .within,
      name != Kind.average.rawValue
    {
      subjectName += " · " + context.phrases("state.within")
    }
    self.name = name
    self.content = content
    phrases = context.phrases
    title = request.title ?? phrases("card.title", ["name": subjectName, "site": context.title])
    caption = request.caption ?? content.caption.trimmed
    dates = phrases.roughDates(content.days)
    let symbol = content.history.map { Icon(of: $0.habit) }
    icon = symbol.flatMap { $0.isEmoji && !subjectName.contains($0.text) ? $0.text : nil }
  }

  /// The picture alone, for a page that sets the words itself.
  package func illustration(in context: ChartContext) -> Drawing {
    let frame = Frame(width: 520, height: 320, font: Font(19), context: context)
    var drawing = content.picture?.draw(in: frame) ?? frame.blank
    drawing.summary = altText
    drawing.accent = content.accent
    return drawing
  }
}

/// What one card says and shows.
struct CardContent: Sendable {
  /// What a colour in the picture stands for.
  struct KeyEntry: Sendable {
    let name: String
    /// Nil for all other habits.
    let color: Color?
    var amount: String?

    var ink: Ink { color.map { .shade(4, of: $0) } ?? .empty }
  }

  let figure: String
  let caption: String
  let days: ClosedRange<Day>
  var picture: (any Illustration)?
  /// A wheel holds the figure at its centre, and the key is set as totals in its place.
  var isFigureInPicture: Bool = false
  var key: [KeyEntry] = []
  /// In place of a picture.
  var receipt: FormattedReceipt?
  /// In place of the habit's name or the site's title.
  var name: String?
  var history: HabitHistory?
  var accent: Color?
}
