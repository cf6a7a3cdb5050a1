import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases
import Raster

/// Everything that publishing starts from: the figures of a `PublicJournal`, the settings, a theme and a language.
package final class Press: Sendable {
  /// Something with a page of its own.
  package struct Slugged<Item: Sendable>: Sendable {
    package let item: Item
    package let slug: String
  }

  package let studio: Studio
  package let theme: Theme
  package let categories: [Slugged<Subject>]
  /// Those that have begun, newest first.
  package let seasons: [Slugged<Season>]
  package let routines: [RoutineFigures]
  let settings: SiteSettings
  let library: Library
  let everything: Subject
  let icons: [Habit.ID: Icon]

  package init(figures: Figures, settings: SiteSettings, library: Library) throws {
    func setting<Value>(_ key: String, _ load: () throws -> Value) throws -> Value {
      try settings.places[key].map { try locating(at: $0, load) } ?? load()
    }
    self.settings = settings
    self.library = library
    theme = try setting("theme") { try Theme(named: settings.theme, library: library) }
    let phrases: Phrasebook = try setting("locale") { try library.phrasebook(locale: settings.locale) }
    studio = Studio(
      figures: figures, phrases: phrases, title: settings.title ?? phrases("site.title"),
      showsStreaks: settings.showsStreaks ?? theme.showsStreaks,
      listsGeneralEffort: settings.listsGeneralEffort, roundness: theme.roundness)
    everything = studio.everything
    let groups: [Subject] = figures.journal.categories.map {
      Subject(figures.group(of: $0), name: $0.name, color: $0.color)
    }.filter { !$0.habits.isEmpty }
    categories = Press.slugged(groups, names: groups.map(\.name), fallback: "category")
    let begun: [Season] = figures.journal.seasons.filter { $0.days.lowerBound <= figures.today }.sorted {
      $0.days.lowerBound < $1.days.lowerBound
    }
    seasons = Press.slugged(begun, names: begun.map(\.name), fallback: "season").reversed()
    routines = Routine.Kind.allCases.flatMap { kind in figures.journal.routines.filter { $0.kind == kind } }.map {
      RoutineFigures($0, today: figures.today)
    }
    icons = Dictionary(figures.habits.map { ($0.habit.id, Icon($0.habit.icon, name: $0.habit.name)) }) { first, _ in
      first
    }
  }

  package var figures: Figures { studio.figures }
  package var phrases: Phrasebook { studio.phrases }
  var isNoindex: Bool { settings.isNoindex || figures.published.isOwnersCopy }

  /// The studio with real fonts, for pictures in that palette.
  package func shapedStudio(_ palette: Palette) -> Studio {
    var shaped: Studio = studio
    shaped.measure = ShapedText(palette: palette)
    return shaped
  }

  /// A published habit by its name, its slug or the unique start of its name.
  package func habit(named name: String) throws -> HabitHistory {
    if let history = figures.habits.first(where: { $0.slug == name }) { return history }
    let index: Int = try NameMatch.index(
      of: name, among: figures.habits.map(\.habit.name), noun: "published habit", aliases: figures.habits.map(\.slug))
    return figures.habits[index]
  }

  private static func slugged<Item>(_ items: [Item], names: [String], fallback: String) -> [Slugged<Item>] {
    zip(items, Slugs.unique(for: names, fallback: fallback)).map(Slugged.init)
  }
}
