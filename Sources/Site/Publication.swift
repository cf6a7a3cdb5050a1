import Diagnostics
import HabitCore
import HabitProject

/// A build into a folder, and what it did.
package struct Publication {
  package let size: SiteSize
  package let changes: OutputFolder.Changes
  /// The names of the habits that the folder's last build lacked.
  package let newlyPublished: [String]
  package let isFirstBuild: Bool
  package private(set) var warnings: [Diagnostic] = []
  package private(set) var timings: Timings

  /// Replaces the site in a folder. If anything fails, the old one is as it was.
  package init(
    of loaded: LoadedJournal, in path: String, isForced: Bool, timings earlier: Timings,
    progress: @Sendable (Double) -> Void
  ) throws {
    timings = earlier
    try loaded.checkOutputFolder(path)
    let habits = loaded.visible.journal.habits
    let slugs = Slugs.assign(to: habits)
    let addresses = Set(slugs + habits.flatMap(\.aliases))
    let memory = loaded.project.cache.map { BuildMemory(of: path, in: $0) }
    let folder = try OutputFolder(
      path: path, habits: addresses, isOwnersCopy: loaded.audience == .owner, isForced: isForced, memory: memory)
    // A file that cannot be read is reported by the build, if that needs it.
    let files = memory == nil ? nil : try? Ingredients.files(of: loaded)
    // A first build has nothing to compare them with, and so need not wait for them yet.
    let pending = files.map { files in Meanwhile { Ingredients(of: loaded, files: files) } }
    let compared = timings.measure("compare") { memory?.size == nil ? nil : pending?.value() }
    if let compared, let known = memory?.size, folder.keepAll(recipe: compared.whole) {
      size = known
      changes = try folder.commit()
    } else {
      let builder = try SiteBuilder(loaded, timings: timings)
      let ingredients = pending?.value()
      timings = builder.timings
      warnings = try timings.measure("render") {
        try builder.write(to: folder, design: ingredients?.design, progress: progress)
      }
      size = builder.size
      changes = try timings.measure("replace", folder.commit)
      // A template may have been saved meanwhile.
      if let ingredients, files == (try? Ingredients.files(of: loaded)) {
        // A build that warns is done again, so that the warnings come again.
        if warnings.isEmpty { folder.noteAll(recipe: ingredients.whole) }
        memory?.save(size: size)
      }
    }
    newlyPublished = zip(habits, slugs).filter { !folder.formerHabits.contains($1) }.map(\.0.name)
    isFirstBuild = folder.isFirstBuild
    if loaded.audience == .public {
      warnings += Publication.addressWarnings(dropping: folder.formerHabits.subtracting(addresses).sorted())
    }
    if !folder.wasMade, let stray = try folder.strayFileWarning(at: path) { warnings.append(stray) }
  }

  /// Links and embeds on other sites break when a habit's address goes.
  private static func addressWarnings(dropping dropped: [String]) -> [Diagnostic] {
    guard let first = dropped.first else { return [] }
    let addresses =
      dropped.prefix(20).map { "habits/\($0)/" }.joined(separator: ", ") + (dropped.count > 20 ? ", …" : "")
    let hint =
      "if a habit was renamed, give it 'slug: \(first)' to keep its address, or 'aliases: [\(first)]' to lead on from it"
    return [.warning("these pages and their embeds are no longer published: \(addresses)", hint: hint)]
  }
}
