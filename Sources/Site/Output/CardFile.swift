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
  private let size: Card.Size
  private let knownVersion: Mutex<Fingerprint?> = Mutex(nil)

  init(key: String, path: String, card: Card, size: Card.Size = .og) {
    self.size = size
    self.key = key
    self.path = path
    self.card = card
  }

  /// Changes with the picture, and is the same on every machine.
  func version(in site: SiteContext) -> Fingerprint {
    knownVersion.withLock { known in
      if let known { return known }
      var unmeasured = site.context
      unmeasured.measure = NoWidth()
      let version = Fingerprint(card.drawing(size, in: unmeasured).svg(site.theme.cardPalette))
      known = version
      return version
    }
  }

  /// Leaves the file alone when the last build drew it from the same recipe.
  func write(with site: SiteContext, to sink: any SiteSink) throws -> [Diagnostic] {
    let palette = site.theme.cardPalette
    let recipe = Recipe.listed(Fingerprint(version(in: site).description + Program.version + Picture.machine))
    if sink.keep(path, recipe: recipe) { return [] }
    let picture = try Picture(card.drawing(size, in: site.measuredContext(palette)), palette: palette)
    // Without a recipe it is drawn again next time, and so the warning comes again.
    try sink.add(picture.png, at: path, recipe: picture.warnings.isEmpty ? recipe : nil)
    return picture.warnings
  }

  /// Nothing is cut or wrapped, so the drawing holds all that the real one depends on, and no font has to be loaded.
  private struct NoWidth: TextMeasure {
    func width(of text: String, _ font: Font) -> Double { 0 }
  }
}
