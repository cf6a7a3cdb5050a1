import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats
import Raster

/// The one way from a loaded journal to a site's files, whether they go to a folder, a preview or nowhere.
package struct SiteBuilder {
  /// Each habit has a page, a card and five embeds, and each category's page links to all the others.
  private static let maximumHabits: Int = 1000
  private static let maximumCategories: Int = 200

  /// What a build into a folder did.
  package struct Outcome: Sendable {
    package let changes: OutputFolder.Changes
    /// The names of the habits that the folder's last build lacked.
    package let newlyPublished: [String]
    package let isFirstBuild: Bool
    package let warnings: [Diagnostic]
  }

  package let stats: JournalStats
  package private(set) var timings: Timings
  private let loaded: LoadedJournal
  private let plan: SitePlan

  /// Computes the figures, parses the templates and lists the pages.
  package init(_ loaded: LoadedJournal, timings: Timings = Timings()) throws {
    try Journal.check(
      count: loaded.visible.journal.habits.count, of: "habits on the site", limit: SiteBuilder.maximumHabits)
    try Journal.check(
      count: loaded.visible.journal.categories.count, of: "categories on the site", limit: SiteBuilder.maximumCategories
    )
    var timings = timings
    let stats = timings.measure("figures", loaded.stats)
    plan = try timings.measure("templates") { try SitePlan(SiteContext(stats: stats, project: loaded.project)) }
    self.loaded = loaded
    self.stats = stats
    self.timings = timings
  }

  /// Starts loading fonts in the background, so that they are there by the time that the sources are read.
  package static func prepare(for project: Project) {
    if project.settings.site.drawsCards { Picture.prepare() }
  }

  package var pageCount: Int { plan.pageCount }
  package var cardCount: Int { plan.cardCount }

  /// Makes every file, on all cores.
  /// - Returns: Warnings.
  package func write(to sink: any SiteSink, progress: @Sendable (Double) -> Void = { _ in }) throws -> [Diagnostic] {
    try plan.write(to: sink, withholding: loaded.dataFileGuard.withholds, progress: progress) + plan.site.warnings
      + partialReceiptWarnings
  }

  /// Replaces the site in a folder. If anything fails, the old one is as it was.
  package mutating func publish(in path: String, isForced: Bool, progress: @Sendable (Double) -> Void = { _ in }) throws
    -> Outcome
  {
    try loaded.checkOutputFolder(path)
    let folder = try OutputFolder(path: path, isOwnersCopy: loaded.audience == .owner, isForced: isForced)
    let builder = self
    let warnings = try timings.measure("render") { try builder.write(to: folder, progress: progress) }
    let changes = try timings.measure("replace", folder.commit)
    let stray = folder.wasMade ? nil : try folder.strayFileWarning(at: path)
    let new = stats.habits.filter { !folder.hadFile("embed/\($0.slug)/badge.svg") }
    return Outcome(
      changes: changes, newlyPublished: new.map(\.habit.name), isFirstBuild: folder.isFirstBuild,
      warnings: warnings + droppedAddressWarnings(in: folder) + [stray].compactMap(\.self))
  }

  /// Only for last week, whose receipt is about to be missed in the feed. An older one comes with a stale source.
  private var partialReceiptWarnings: [Diagnostic] {
    stats.finishedWeeks.suffix(1).filter { stats.today - $0.last <= 7 }.compactMap {
      Receipt(.week($0), stats: stats).warning
    }
  }

  /// Links and embeds on other sites break when a habit's address goes.
  private func droppedAddressWarnings(in folder: OutputFolder) -> [Diagnostic] {
    let dropped = folder.droppedFiles.map(\.pathParts).filter {
      $0.count == 3 && $0[0] == "embed" && $0[2] == "badge.svg"
    }
    guard loaded.audience == .public, let first = dropped.first?[1] else { return [] }
    let addresses =
      dropped.prefix(20).map { "habits/\($0[1])/" }.joined(separator: ", ") + (dropped.count > 20 ? ", …" : "")
    let hint =
      "if a habit was renamed, give it 'slug: \(first)' to keep its address, or 'aliases: [\(first)]' to lead on from it"
    return [.warning("these pages and their embeds are no longer published: \(addresses)", hint: hint)]
  }
}
