import Arguments
import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats
import Site

enum Build {
  private static let force: Flag = .flag("force", "Write into a folder that holds other files")
  private static let timings: Flag = .flag("timings", "Print what each stage cost")
  static let options: [any AnyOption] = [Common.outputFolder, force, timings, Common.baseURL, Common.noCards]

  static let command: Command = Command(
    name: "build", summary: "Write the site", arguments: "[SOURCE...]",
    details: """
      Only changed files are rewritten, files that habitpress did not write are left alone, and a build that fails
      leaves the old site as it was.
      """,
    options: options + Common.sharing,
    examples: [
      "build", "build backup.json --theme paper --base-url https://example.org/habits/",
      "build old-app.db new-app.json --out site",
    ]
  ) { call in
    let project = try call.project()
    try publish(project, call) {
      let loaded = try call.load(project, for: call.audience)
      for line in loaded.sources.compactMap(\.location.choice) { call.console.say(line) }
      call.console.report(loaded.staleSourceWarnings)
      return loaded
    }
  }

  /// Builds what `load` gives, and says what was done.
  static func publish(_ project: Project, _ call: Invocation, load: () throws -> LoadedJournal) throws {
    SiteBuilder.prepare(for: project)
    var stages = Timings()
    let loaded = try stages.measure("read", load)
    let path = project.outputFolder(for: call.audience)
    let console = call.console
    let bar = ProgressBar(console: console)
    defer { bar.finish() }
    let outcome = try Publication(of: loaded, in: path, isForced: call.has(force), timings: stages) {
      bar.show("Building", share: $0)
    }
    bar.finish()
    console.report(outcome.warnings)

    let changes = outcome.changes
    let files =
      "\(counted(changes.written, "file")) written, \(changes.unchanged) unchanged, \(changes.removed) removed"
    console.say(
      "Built \(path.appendingPath("index.html")): \(outcome.size) (\(files)).", loaded.privacyReport.summary)
    if let line = loaded.known.asOf.asOfLine(today: project.today) { console.say(line) }
    if call.audience == .public { announce(outcome, on: console) }
    if call.has(timings) { console.aside(outcome.timings.text) }
  }

  private static func announce(_ outcome: Publication, on console: Console) {
    let names = outcome.newlyPublished
    guard !names.isEmpty else { return }
    let line = "Newly published: \(names.prefix(60).joined(separator: ", "))\(names.count > 60 ? ", …" : ".")"
    // A nightly build is quiet, and this is what its owner must still hear.
    if console.isQuiet, !outcome.isFirstBuild {
      console.report(.warning(line))
    } else {
      console.say(line)
    }
  }
}

extension LocatedSource {
  /// Which of a pattern's matches was read; nil for a plain path.
  var choice: String? {
    matchCount.map { "Read \(path), \($0 == 1 ? "the only match" : "the newest of \($0) matches") of \(pattern)." }
  }
}

extension Day {
  /// For the last day that is known; nil when that is today.
  func asOfLine(today: Day) -> String? {
    self == today ? nil : "As of \(self), \(counted(today - self, "day")) ago; later days are unknown."
  }
}
