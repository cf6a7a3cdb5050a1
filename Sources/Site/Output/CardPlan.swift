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
    var cards = [CardFile(key: "index", path: "cards/overview.png", card: try Card(.overview, request()))]
    func add(_ kind: Card.Kind, _ request: CardRequest, key: String, name: String) throws {
      cards.append(CardFile(key: key, path: "cards/\(name).png", card: try Card(kind, request)))
    }
    for history in site.stats.habits {
      let own = CardRequest(context: site.context, subject: Subject(history))
      try add(.heatmap, own, key: Topic.habit(history).key, name: "habits/" + history.slug)
    }
    for topic in site.topics(.year) {
      try add(.wheel, request(topic.period), key: topic.key, name: "years/" + topic.slug)
    }
    for season in site.seasons {
      var own = request()
      own.season = season.item
      try add(.season, own, key: Topic.season(season).key, name: "seasons/" + season.slug)
    }
    let isComplete = { (topic: Topic) in topic.days.map(site.stats.isComplete) == true }
    let months = site.topics(.month).filter(isComplete).prefix(monthsWithCards)
    for topic in site.topics(.week).prefix(weeksWithCards) + months + site.topics(.year).filter(isComplete) {
      try add(.receipt, request(topic.period), key: topic.receiptKey, name: "receipts/" + topic.slug)
    }
    for year in storyYears(site.stats) {
      cards += request(.year(year)).story.map { card in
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
