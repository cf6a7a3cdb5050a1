import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Raster

/// A card that the build draws.
struct CardFile: Sendable {
  /// The key of the page that it belongs to.
  let key: String
  let path: String
  let card: Card

  static func all(for site: SiteContext) throws -> [CardFile] {
    guard site.settings.drawsCards else { return [] }
    let context: ChartContext = site.context
    let everything: Subject = site.everything
    let overview = CardFile(
      key: "index", path: "cards/overview.png", card: try Card(.overview, of: everything, in: context))
    let topics: [Topic] =
      site.topics(.habit) + site.topics(.year) + site.topics(.season) + site.topics(.week).prefix(12)
    return try [overview]
      + topics.compactMap { topic in
        func file(_ folder: String, _ card: Card) -> CardFile {
          CardFile(key: topic.key, path: "cards/\(folder)/\(topic.slug).png", card: card)
        }
        return switch topic {
        case .habit(let history): file("habits", try Card(.heatmap, of: Subject(history), in: context))
        case .year(let year): file("years", try Card(.heatmap, of: everything, in: context, year: year))
        case .season(let season): file("seasons", try Card(.season, of: everything, in: context, season: season.item))
        case .week(let week): file("receipts", try Card(.receipt, of: everything, in: context, week: week))
        case .category, .month: nil
        }
      }
  }

  /// Leaves the file alone when the last build drew it from the same recipe.
  func write(with site: SiteContext, to sink: any SiteSink) throws -> [Diagnostic] {
    let palette: Palette = site.theme.light
    var unmeasured: ChartContext = site.context
    unmeasured.measure = NoWidth()
    let recipe = Fingerprint(
      try card.drawing(.og, in: unmeasured).svg(palette) + (Program.version + Picture.machine).utf8)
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
