import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Raster

/// The one way from a loaded journal to a site's files, whether they go to a folder, a preview or nowhere.
package struct SiteBuilder: Sendable {
  /// Each habit has a page, a card and five embeds, and each category's page links to all the others.
  private static let maximumHabits: Int = 1000
  private static let maximumCategories: Int = 200

  package let stats: JournalStats
  let timings: Timings
  private let loaded: LoadedJournal
  let plan: SitePlan

  /// Computes the figures, parses the templates and lists the pages.
  /// - Parameter known: The journal's figures, if they are at hand.
  package init(_ loaded: LoadedJournal, stats known: JournalStats? = nil, timings: Timings = Timings()) throws {
    try Journal.check(
      count: loaded.visible.journal.habits.count, of: "habits on the site", limit: SiteBuilder.maximumHabits)
    try Journal.check(
      count: loaded.visible.journal.categories.count, of: "categories on the site", limit: SiteBuilder.maximumCategories
    )
    var timings = timings
    let stats = known ?? timings.measure("figures", loaded.stats)
    plan = try timings.measure("templates") { try SitePlan(SiteContext(stats: stats, project: loaded.project)) }
    self.loaded = loaded
    self.stats = stats
    self.timings = timings
  }

  /// Starts loading fonts in the background, so that they are there by the time that the sources are read.
  package static func prepare(for project: Project) {
    if project.settings.site.drawsCards { Picture.prepare() }
  }

  package var size: SiteSize { plan.size }

  /// Makes every file, on all cores.
  /// - Parameter design: See `Ingredients`. Without it no page is kept.
  /// - Returns: Warnings.
  package func write(to sink: any SiteSink, design: Fingerprint? = nil, progress: @Sendable (Double) -> Void = { _ in })
    throws -> [Diagnostic]
  {
    let warnings = try plan.write(
      to: sink, design: design, withholding: loaded.dataFileGuard.withholds, progress: progress)
    return warnings + plan.site.warnings + partialReceiptWarnings
  }

  /// Only for last week, whose receipt is about to be missed in the feed. An older one comes with a stale source.
  private var partialReceiptWarnings: [Diagnostic] {
    stats.finishedWeeks.suffix(1).filter { stats.today - $0.last <= 7 }.compactMap {
      Receipt(.week($0), stats: stats).warning
    }
  }
}
