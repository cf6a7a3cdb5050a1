import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases
import Raster

/// Everything that publishing starts from: the figures of a `VisibleJournal`, the settings, a theme and a language.
package final class SiteContext: Sendable {
  /// Something with a page of its own.
  package struct Slugged<Item: Sendable>: Sendable {
    package let item: Item
    package let slug: String
  }

  package let context: ChartContext
  package let theme: Theme
  package let categories: [Slugged<Subject>]
  /// Those that have begun, newest first.
  package let seasons: [Slugged<Season>]
  package let routines: [RoutineFigures]
  let settings: SiteSettings
  let resources: ResourceFiles
  let everything: Subject
  let icons: [Habit.ID: Icon]

  package init(stats: JournalStats, settings: SiteSettings, resources: ResourceFiles) throws {
    func setting<Value>(_ key: String, _ load: () throws -> Value) throws -> Value {
      try settings.places[key].map { try locating(at: $0, load) } ?? load()
    }
    self.settings = settings
    self.resources = resources
    theme = try setting("theme") { try Theme(named: settings.theme, resources: resources) }
    let phrases: Phrasebook = try setting("locale") { try resources.phrasebook(locale: settings.locale) }
    context = ChartContext(
      stats: stats, phrases: phrases, title: settings.title ?? phrases("site.title"),
      showsStreaks: settings.showsStreaks ?? theme.showsStreaks,
      listsGeneralEffort: settings.listsGeneralEffort, roundness: theme.roundness)
    everything = context.everything
    let groups: [Subject] = stats.journal.categories.map {
      Subject(stats.group(of: $0), name: $0.name, color: $0.color)
    }.filter { !$0.habits.isEmpty }
    categories = SiteContext.slugged(groups, names: groups.map(\.name), fallback: "category")
    let begun: [Season] = stats.journal.seasons.filter { $0.days.lowerBound <= stats.today }.sorted {
      $0.days.lowerBound < $1.days.lowerBound
    }
    seasons = SiteContext.slugged(begun, names: begun.map(\.name), fallback: "season").reversed()
    routines = Routine.Kind.allCases.flatMap { kind in stats.journal.routines.filter { $0.kind == kind } }.map {
      RoutineFigures($0, today: stats.today)
    }
    icons = Dictionary(stats.habits.map { ($0.habit.id, Icon($0.habit.icon, name: $0.habit.name)) }) { first, _ in
      first
    }
  }

  package var stats: JournalStats { context.stats }
  package var phrases: Phrasebook { context.phrases }
  var isNoindex: Bool { settings.isNoindex || stats.published.isOwnersCopy }

  /// The studio with real fonts, for pictures in that palette.
  package func measuredContext(_ palette: Palette) -> ChartContext {
    var shaped: ChartContext = context
    shaped.measure = ShapedText(palette: palette)
    return shaped
  }

  /// A published habit by its name, its slug or the unique start of its name.
  package func habit(named name: String) throws -> HabitHistory {
    if let history = stats.habits.first(where: { $0.slug == name }) { return history }
    let index: Int = try NameMatch.index(
      of: name, among: stats.habits.map(\.habit.name), noun: "published habit", aliases: stats.habits.map(\.slug))
    return stats.habits[index]
  }

  private static func slugged<Item>(_ items: [Item], names: [String], fallback: String) -> [Slugged<Item>] {
    zip(items, Slugs.unique(for: names, fallback: fallback)).map(Slugged.init)
  }
}
