import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitProject
import HabitStats
import Raster
import Synchronization

/// A card that the build draws.
final class CardFile: Sendable {
  /// The key of the page that it belongs to.
  let key: String
  let path: String
  let card: Card
  private let knownVersion: Mutex<Fingerprint?> = Mutex(nil)

  private init(key: String, path: String, card: Card) {
    self.key = key
    self.path = path
    self.card = card
  }

  static func all(for site: SiteContext) throws -> [CardFile] {
    guard site.settings.drawsCards else { return [] }
    let overview = try Card(.overview, CardRequest(context: site.context, subject: site.everything))
    let topics = site.topics(.habit) + site.topics(.year) + site.topics(.season) + site.topics(.week).prefix(12)
    let cards = try topics.compactMap { try CardFile(of: $0, site: site) }
    return [CardFile(key: "index", path: "cards/overview.png", card: overview)] + cards
  }

  /// Changes with the picture, and is the same on every machine.
  func version(in site: SiteContext) throws -> Fingerprint {
    try knownVersion.withLock { known in
      if let known { return known }
      var unmeasured = site.context
      unmeasured.measure = NoWidth()
      let version = Fingerprint(try card.drawing(.og, in: unmeasured).svg(site.theme.light))
      known = version
      return version
    }
  }

  /// Leaves the file alone when the last build drew it from the same recipe.
  func write(with site: SiteContext, to sink: any SiteSink) throws -> [Diagnostic] {
    let palette: Palette = site.theme.light
    let recipe = Fingerprint(try version(in: site).description + Program.version + Picture.machine)
    if sink.keep(path, recipe: recipe) { return [] }
    let picture = try Picture(card.drawing(.og, in: site.measuredContext(palette)), palette: palette)
    // Without a recipe it is drawn again next time, and so the warning comes again.
    try sink.add(picture.png, at: path, recipe: picture.warnings.isEmpty ? recipe : nil)
    return picture.warnings
  }

  /// Nothing is cut or wrapped, so the drawing holds all that the real one depends on, and no font has to be loaded.
  private struct NoWidth: TextMeasure {
    func width(of text: String, _ font: Font) -> Double { 0 }
  }
}

extension CardFile {
  /// Nil for a topic that has no card.
  fileprivate convenience init?(of topic: Topic, site: SiteContext) throws {
    var request = CardRequest(context: site.context, subject: site.everything)
    var kind = Card.Kind.heatmap
    let folder: String
    switch topic {
    case .habit(let history):
      request = CardRequest(context: site.context, subject: Subject(history))
      folder = "habits"
    case .year(let year):
      request.year = year
      folder = "years"
    case .season(let season):
      request.season = season.item
      kind = .season
      folder = "seasons"
    case .week(let week):
      request.period = .week(week)
      kind = .receipt
      folder = "receipts"
    case .category, .month: return nil
    }
    self.init(key: topic.key, path: "cards/\(folder)/\(topic.slug).png", card: try Card(kind, request))
  }
}
