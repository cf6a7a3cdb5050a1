import Arguments
import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats
import Site

/// Turns a command line into calls on a project, and prints the warnings that come back.
extension Invocation {
  var console: Console { Console(isQuiet: has(Flag.quiet)) }
  var audience: Audience { has(Common.includingPrivate) ? .owner : .public }

  /// - Parameter findsSettings: False reads a settings file only when --config names one.
  func project(findsSettings: Bool = true) throws -> Project {
    var options = Project.Options()
    options.homeFolder = Console.variable("HOME")
    let caches = Console.variable("XDG_CACHE_HOME") ?? options.homeFolder?.appendingPath(".cache")
    options.cacheFolder = caches.flatMap { $0.hasPrefix("/") ? $0.appendingPath("habitpress") : nil }
    options.settingsFile = self[Common.config]
    options.findsSettings = findsSettings
    options.database = self[Common.database]
    options.zone = self[Common.timezone]
    options.today = self[Common.today]
    options.now = Console.variable("HABITPRESS_NOW").flatMap(Double.init) ?? options.now
    options.outputFolder = self[Common.outputFolder]
    var project = try Project(options)
    // A backup that a kill cut short holds private data.
    DraftFile.removeAbandoned(in: project.databasePath.parentPath)
    if let name = self[Common.theme] { project.settings.site.theme = SiteSettings.Choice(name) }
    if let name = self[Common.locale] { project.settings.site.locale = SiteSettings.Choice(name) }
    if let address = self[Common.baseURL] { project.settings.site.baseURL = address }
    if has(Common.noCards) { project.settings.site.drawsCards = false }
    return project
  }

  /// Where the command may write. Any of its arguments may be a source.
  func outputs(in project: Project) -> Outputs { project.outputs(reading: arguments) }

  /// Where -o points. Ask after the inputs are read.
  func destination(in project: Project) throws -> Destination {
    // Most results are printed, and then nothing needs looking for.
    let outputs = has(Common.output) ? outputs(in: project) : Outputs(protecting: [])
    return try outputs.claim(self[Common.output])
  }

  func day(_ option: Option<RelativeDay>, in project: Project) -> Day? {
    self[option]?.resolved(today: project.today)
  }

  /// - Parameter sources: By default all of the arguments.
  func load(_ project: Project, sources: [String]? = nil, for audience: Audience) throws -> LoadedJournal {
    let loaded = try showingProgress { try project.load(sources ?? arguments, for: audience, progress: $0) }
    console.report(loaded.warnings)
    return loaded
  }

  func statsOfToday() throws -> JournalStats {
    let project = try project()
    let (loaded, stats) = try showingProgress { try project.loadToday(arguments, progress: $0) }
    console.report(loaded.warnings)
    return stats
  }

  /// The sources among the arguments, without the settings.
  func read(_ project: Project, failsClosed: Bool) throws -> LoadedSources {
    let loaded = try showingProgress { try project.read(arguments, failsClosed: failsClosed, progress: $0) }
    console.report(loaded.warnings)
    return loaded
  }

  /// What a single chart, card, receipt or page starts from.
  func siteContext(_ project: Project, sources: [String]? = nil) throws -> SiteContext {
    try SiteContext(stats: load(project, sources: sources, for: audience).stats(), project: project)
  }

  /// Changes the database in one step that `undo` names by this command line, and prints the line that `change` gives.
  func edit(_ project: Project? = nil, about habit: String? = nil, _ change: (inout Editor) throws -> String) throws {
    let typed = words.map { $0.contains(" ") ? "'\($0)'" : $0 }.joined(separator: " ")
    let outcome = try (project ?? self.project()).database.edit(named: typed, about: habit, change)
    console.report(outcome.warnings)
    console.say(outcome.result)
  }

  /// Goes on only with --yes, or when the word is typed.
  func confirm(_ question: String, word: String = "yes") throws {
    guard !has(Common.yes) else { return }
    let answer = console.ask(question)
    guard answer == word || (word == "yes" && ["y", "yes"].contains(answer?.lowercased())) else {
      throw Diagnostic(
        "not confirmed, so nothing was changed", hint: "type \(word) when asked, or add --yes in a script")
    }
  }

  private func showingProgress<Result>(_ work: (@escaping ReadingProgress) throws -> Result) rethrows -> Result {
    let bar = ProgressBar(console: console)
    defer { bar.finish() }
    return try work { path, share in bar.show("Reading " + path.fileName, share: share) }
  }
}
