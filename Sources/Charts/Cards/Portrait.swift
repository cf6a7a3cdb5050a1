import Drawing
import HabitCore
import HabitStats
import Phrases

/// A lead's main quantity with the picture that suits it. Pages open with this, and so do cards and reviews.
extension CardRequest {
  func portrait(of lead: Summary) -> CardContent {
    let opening = phrases.opening(of: lead, period: periodName, showsStreaks: context.showsStreaks)
    let days = lead.lived ?? lead.days
    var card = CardContent(figure: opening.figure, caption: opening.caption, days: days)
    card.name = lead.subject.name
    card.history = lead.history
    card.accent = lead.subject.color
    switch lead.headline {
    case .distance: (card.picture, card.key) = distances(of: lead, in: days)
    case .cleanDays: card.picture = CleanLine(track: lead.track, days: days)
    case .change:
      card.picture = ReadingsPicture(readings: lead.readings, days: days, scale: AmountScale(of: lead, phrases))
    case .timesDone, .doneDays, .amount, .daysWithin, .mean:
      var wheel = WheelPicture(
        lead.subject, days: period?.days ?? days, form: nil, limit: nil, context: context)
      if lead.isIndulgence || lead.headline == .amount {
        // The amount stands beside it already.
        wheel.figure = phrases.number(lead.dayCount)
        wheel.caption = phrases(lead.isIndulgence ? "noun.kept_day" : "noun.active_day", count: lead.dayCount)
      }
      card.picture = Shelf(of: lead) ?? wheel
      card.key = lead.headline == .mean ? moodKey(of: lead) : []
      if lead.history == nil {
        card.key = wheel.habits.map { CardContent.KeyEntry(name: $0.subject.name, color: $0.subject.color) }
      }
    }
    return card
  }

  /// The best first.
  func moodKey(of summary: Summary) -> [CardContent.KeyEntry] {
    summary.moodDays.enumerated().filter { $0.element > 0 }.reversed().map { level, count in
      CardContent.KeyEntry(
        name: phrases("mood.level_\(level + 1)"), color: Color.moods[level], amount: phrases("count.day", count: count))
    }
  }

  private func distances(of lead: Summary, in days: ClosedRange<Day>) -> (ColumnPicture, [CardContent.KeyEntry]) {
    let parts = parts(of: days)
    let sports = lead.tally.leaders.sorted { $0.total.value > $1.total.value }
    var (columns, key) = stacks(of: sports, over: parts) { $0.growth.totals[$1] }
    let measure = lead.total.measure
    if let longest = lead.outings?.longest(in: days), let index = parts.firstIndex(where: { $0.contains(longest.day) })
    {
      columns[index].note = phrases("chart.longest", ["amount": phrases.amount(Amount(longest.distance, measure))])
    }
    let ceiling = Plot.ceiling(above: columns.map(\.value).max() ?? 0)
    let span = parts.map(\.dayCount).max() ?? 1
    let phrase = [1: "chart.a_day", 7: "chart.a_week"][span] ?? "chart.a_month"
    let level = (ceiling, phrases(phrase, ["amount": phrases.amount(Amount(ceiling, measure))]))
    return (ColumnPicture(columns: columns, phrase: "distances", level: level), sports.count > 1 ? key : [])
  }
}

/// The picture of a page's opening.
enum Portrait {
  static let chart: ChartDefinition = ChartDefinition(options: ChartOption.range + [.width, .legend], draw: draw)

  static func draw(_ request: ChartRequest) -> Drawing {
    let context = request.context
    let isOpen = request.from == nil && request.to == nil && request.dayCount == nil
    let asked = isOpen ? request.subject.latestDays : request.days(orLast: 365)
    let days = asked.overlap(with: request.subject.life) ?? asked
    let lead = context.stats.lead(of: request.subject, in: days) ?? request.summary(in: days)
    let period: CalendarPeriod? = asked == ClosedRange(year: asked.lowerBound.year) ? .year(asked.lowerBound.year) : nil
    var content = CardRequest(context: context, subject: lead.subject, period: period).portrait(of: lead)
    if request.color != nil, var wheel = content.picture as? WheelPicture {
      wheel.hasOwnColors = false
      content.picture = wheel
      content.key = []
    }
    let width = request.width ?? 520
    let font = Font((width / 29).rounded())
    let frame = Frame(
      width: width, height: width * (content.picture is WheelPicture ? 1 : 0.68), font: font, context: context)
    var drawing = content.picture?.draw(in: frame) ?? frame.blank
    let picture = request.phrases("picture." + (content.picture?.phrase ?? ""))
    drawing.summary = "\(lead.subject.name): \(content.figure) \(content.caption). \(picture)"
    drawing.accent = request.color ?? content.accent
    guard request.showsLegend ?? true, !content.key.isEmpty else { return drawing }
    let entries = content.key.map { (name: context.measure.clipped($0.name, font, to: width / 2), ink: $0.ink) }
    let legend = Legend.swatches(entries, width: width, font: font, context: context)
    drawing.append(legend: legend, x: ((width - legend.width) / 2).rounded())
    return drawing
  }
}
