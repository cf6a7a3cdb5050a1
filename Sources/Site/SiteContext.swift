import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitProject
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
    func load<Value>(_ choice: SiteSettings.Choice, _ find: (String) throws -> Value) throws -> Value {
      guard let place = choice.place else { return try find(choice.name) }
      return try locating(at: place) { try find(choice.name) }
    }
    self.settings = settings
    self.resources = resources
    theme = try load(settings.theme) { try Theme(named: $0, resources: resources) }
    let phrases: Phrasebook = try load(settings.locale, resources.phrasebook)
    let all = Subject(stats.all, name: "")
    let lead = stats.lead(of: all, in: all.latestDays).flatMap { $0.dayCount > 0 ? $0 : nil }
    var context = ChartContext(
      stats: stats, phrases: phrases, title: settings.title ?? lead.map(phrases.title(after:)) ?? phrases("site.title"),
      showsStreaks: settings.showsStreaks ?? theme.showsStreaks,
      listsGeneralEffort: settings.listsGeneralEffort, roundness: theme.roundness)
    context.cardStyle = theme.cardStyle
    context.author = settings.author?.name
    context.address = settings.baseURL?.short
    self.context = context
    everything = context.everything
    let groups: [Subject] = stats.journal.categories.map {
      Subject(stats.group(of: $0), name: $0.name, color: $0.color)
    }.filter { !$0.habits.isEmpty }
    categories = SiteContext.slugged(groups, names: groups.map(\.name), fallback: "category")
    let begun: [Season] = stats.journal.seasons.filter { $0.days.lowerBound <= stats.asOf }.sorted {
      $0.days.lowerBound < $1.days.lowerBound
    }
    seasons = SiteContext.slugged(begun, names: begun.map(\.name), fallback: "season").reversed()
    routines = Routine.Kind.allCases.flatMap { kind in stats.journal.routines.filter { $0.kind == kind } }.map {
      RoutineFigures($0, asOf: stats.asOf)
    }
    icons = Dictionary(stats.habits.map { ($0.habit.id, Icon(of: $0.habit)) }) { first, _ in
      first
    }
  }

  /// With the project's settings, templates and themes.
  package convenience init(stats: JournalStats, project: Project) throws {
    try self.init(
      stats: stats, settings: project.settings.site, resources: ResourceFiles(root: project.settings.folder))
  }

  package var stats: JournalStats { context.stats }
  package var phrases: Phrasebook { context.phrases }
  /// About the templates, themes and strings that have been read so far.
  package var warnings: [Diagnostic] { resources.warnings.all }
  var isNoindex: Bool { settings.isNoindex || stats.published.isOwnersCopy }

  /// With real fonts, for pictures in that palette.
  package func measuredContext(_ palette: Palette) -> ChartContext {
    var shaped: ChartContext = context
    shaped.measure = ShapedText(palette: palette)
    return shaped
  }

  /// A published habit by its name, its slug or the unique start of its name.
  package func habit(named name: String) throws -> HabitHistory {
    if let history = stats.habits.first(where: { $0.slug == name }) { return history }
    let titled = stats.habits.filter { $0.title == name || $0.habit.name == name }
    if titled.count == 1 { return titled[0] }
    let index: Int = try NameMatch.index(
      of: name, among: stats.habits.map(\.habit.name), noun: "published habit", aliases: stats.habits.map(\.slug))
    return stats.habits[index]
  }

  package func category(named name: String) throws -> Subject {
    categories[try NameMatch.index(of: name, among: categories.map(\.item.name), noun: "category")].item
  }

  package func season(named name: String) throws -> Season {
    let index = try NameMatch.index(
      of: name, among: seasons.map(\.item.name), noun: "season so far named", aliases: seasons.map(\.slug))
    return seasons[index].item
  }

  /// By its name, or by its habit's.
  package func target(named name: String) throws -> TargetStanding {
    let all = stats.habits.flatMap(\.latestStandings)
    if let named = all.first(where: { $0.target.name?.matchKey == name.matchKey }) { return named }
    if let own = try? habit(named: name).latestStandings, let first = own.first(where: \.isPresent) ?? own.first {
      return first
    }
    return all[try NameMatch.index(of: name, among: all.map(phrases.title(of:)), noun: "published target")]
  }

  package func routine(named name: String) throws -> RoutineFigures {
    routines[try NameMatch.index(of: name, among: routines.map(\.routine.name), noun: "routine")]
  }

  private static func slugged<Item>(_ items: [Item], names: [String], fallback: String) -> [Slugged<Item>] {
    zip(items, Slugs.unique(for: names, fallback: fallback)).map(Slugged.init)
  }
}
