import Diagnostics
import Files
import HabitCore
import HabitStats
import HabitStore
import Raster
import Site

enum Build {
  static let siteOptions: [Option] =
    Option.look + [
      Option("base-url", "URL", "Where the site is hosted; needed for the feed, the sitemap and link previews"),
      Option(flag: "no-cards", "Leave out the PNG cards"),
    ]

  private static let folderOptions: [Option] = [
    Option("out", "DIR", "The folder to write (default: public, or private with --private)", short: "o"),
    Option(flag: "force", "Write into a folder that holds other files"),
    Option(flag: "timings", "Print what each stage cost"),
  ]

  static let command: Command = Command(
    name: "build", summary: "Write the site", arguments: "[SOURCE...]",
    details:
      "Only changed files are rewritten, files that habitpress did not write are left alone, and a build that fails leaves the old site as it was.",
    options: folderOptions + siteOptions + [.includingPrivate] + Option.context,
    examples: [
      "build", "build backup.json --theme paper --base-url https://example.org/habits/",
      "build old-app.db new-app.json --out site",
    ]
  ) { call in
    let project = try Project(call)
    if project.settings.site.drawsCards { Picture.prepare() }
    var timings = Timings()
    let loaded: LoadedSources = try timings.measure("read") { try project.gather(call.arguments, isForSharing: true) }
    project.warnOfStaleSources(loaded)
    try write(loaded, from: project, timings: &timings)
  }

  static let demo: Command = Command(
    name: "demo", summary: "Write a site from generated sample data",
    details: "It uses your Templates/ and Themes/, and a settings file only when --config names one.",
    options: folderOptions + siteOptions + [
      Option("save", "FILE", "Also save the sample data as a new habit database"), .includingPrivate,
    ] + Option.context.filter { $0.name != "db" },
    examples: ["demo", "demo --theme blocks --out /tmp/blocks", "demo --save sample.db"]
  ) { call in
    var project = try Project(call, findsSettings: false)
    guard project.today.year > 1982, project.today.year < 2199 else {
      throw UsageError("the demo needs a day from 1983 to 2198")
    }
    if project.settings.path == nil {
      project.settings.policy.publishesNotes = true
      project.settings.policy.publishesTasks = true
      project.settings.policy.publishesTimes = true
    }
    var timings = Timings()
    var journal: Journal = timings.measure("read") { Journal.demo(today: project.today) }
    if let path = call["save"] { try Store.create(at: path, holding: journal) }
    try project.settings.apply(to: &journal)
    try write(LoadedSources(journal: journal, readings: []), from: project, timings: &timings)
  }

  private static func write(_ loaded: LoadedSources, from project: Project, timings: inout Timings) throws {
    let call: Invocation = project.call
    let console: Console = project.console
    let path: String =
      call["out"] ?? (call.has("private") ? project.settings.folder.appendingPath("private") : project.publicFolder)
    try refuseOverlap(of: path, with: project.inputs(of: loaded), in: project)
    let stats: JournalStats = timings.measure("figures") { project.sharedFigures(of: loaded.journal) }
    let plan: SitePlan = try timings.measure("templates") { try SitePlan(project.site(for: stats)) }
    let folder = try OutputFolder(
      path: path, isOwnersCopy: call.has("private"), isForced: call.has("force"))
    let bar = ProgressBar("Building", console: console)
    let warnings: [Diagnostic] = try timings.measure("render") {
      defer { bar.finish() }
      return try plan.write(to: folder, withholding: project.withholding(for: loaded), progress: bar.update)
    }
    let changes: OutputFolder.Changes = try timings.measure("replace", folder.commit)
    warnings.forEach(console.report)

    let files: String =
      "\(counted(changes.written, "file")) written, \(changes.unchanged) unchanged, \(changes.removed) removed"
    try console.say(
      "Built \(path.appendingPath("index.html")): \(counted(plan.pageCount, "page")) and \(counted(plan.cardCount, "card")) (\(files)).",
      PrivacyReport(whole: loaded.journal, shown: stats.published).summary)
    let new: [String] = stats.habits.filter { !folder.hadFile("embed/\($0.slug)/badge.svg") }.map(\.habit.name)
    if !new.isEmpty, !call.has("private") {
      let line: String = "Newly published: \(new.prefix(60).joined(separator: ", "))\(new.count > 60 ? ", …" : ".")"
      // A nightly build is quiet, and this is what its owner must still hear.
      if console.isQuiet, !folder.isFirstBuild { console.warn(line) } else { try console.say(line) }
    }
    if call.has("timings") { console.aside(timings.text) }
  }

  private static func refuseOverlap(of path: String, with inputs: Set<String>, in project: Project) throws {
    let out: String = FileSystem.resolved(path)
    if let input = inputs.sorted().first(where: { $0.isInside(out) || out.isInside($0) }) {
      throw Diagnostic(
        "this folder overlaps \(input.fileName), which must be neither published nor changed", at: Place(file: path),
        hint: "choose another folder with --out")
    }
    if project.call.has("private"), out.isInside(FileSystem.resolved(project.publicFolder)) {
      throw Diagnostic(
        "this folder holds a public site, or is meant to", at: Place(file: project.publicFolder),
        hint: "choose another folder with --out")
    }
    if ["Templates", "Themes"].contains(where: {
      out.isInside(FileSystem.resolved(project.settings.folder.appendingPath($0)))
    }) {
      throw Diagnostic(
        "the site cannot be written among its own templates or themes", at: Place(file: path),
        hint: "choose another folder with --out")
    }
  }
}
