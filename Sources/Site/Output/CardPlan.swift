import Charts
import HabitCore
import HabitStats

/// Which cards a site has.
extension CardFile {
  private static let weeksWithCards: Int = 12
  private static let monthsWithCards: Int = 3

  static func all(for site: SiteContext) throws -> [CardFile] {
    guard site.settings.drawsCards else { return [] }
    func request(_ period: CalendarPeriod? = nil) -> CardRequest {
      CardRequest(context: site.context, subject: site.everything, period: period)
    }
    var planned: [(kind: Card.Kind, request: CardRequest, key: String, name: String)] = [
      (.overview, request(), "index", "overview")
    ]
    for history in site.stats.habits {
      let own = CardRequest(context: site.context, subject: Subject(history))
      let summary = own.subject.summary
      let isPlain =
        [.doneDays, .daysWithin, .amount].contains(summary.headline) && !(summary.hasValues && summary.isSparse)
      planned.append((isPlain ? .heatmap : .overview, own, Topic.habit(history).key, "habits/" + history.slug))
    }
    for topic in site.topics(.year) {
      planned.append((.wheel, request(topic.period), topic.key, "years/" + topic.slug))
    }
    for season in site.seasons {
      var own = request()
      own.season = season.item
      planned.append((.season, own, Topic.season(season).key, "seasons/" + season.slug))
    }
    for standing in site.stats.habits.flatMap(\.latestStandings) where standing.state != .upcoming {
      var own = request()
      own.target = standing
      planned.append((.target, own, standing.cardKey, "targets/\(standing.history.slug)/\(standing.own.number)"))
    }
    let isComplete = { (topic: Topic) in topic.days.map(site.stats.isComplete) == true }
    let months = site.topics(.month).filter(isComplete).prefix(monthsWithCards)
    for topic in site.topics(.week).prefix(weeksWithCards) + months + site.topics(.year).filter(isComplete) {
      planned.append((.receipt, request(topic.period), topic.receiptKey, "receipts/" + topic.slug))
    }
    var cards = try planned.parallelMap { kind, request, key, name in
      Result { CardFile(key: key, path: "cards/\(name).png", card: try Card(kind, request)) }
    }.map { try $0.get() }
    for year in storyYears(site.stats) {
      cards += request(.year(year)).storyWithCloseCalls.map { card in
        let key = storyKey(of: card, in: String(year))
        return CardFile(key: key, path: "cards/years/\(year)/\(card.name).png", card: card, size: .story)
      }
    }
    return cards
  }

  static func storyKey(of card: Card, in period: String) -> String { "story/\(period)/\(card.name)" }

  /// The latest, and through January the one before, which is when people post it.
  private static func storyYears(_ stats: JournalStats) -> [Int] {
    stats.asOf.month.number == 1 ? [stats.asOf.year, stats.asOf.year - 1] : [stats.asOf.year]
  }
}
