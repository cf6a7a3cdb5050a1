import Arguments
import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats
import Phrases
import Site

enum Initialize {
  private static let preset: Option<String> = .text("preset", "ID", "A habit to start with; may be repeated").repeatable
  private static let listPresets: Flag = .flag("list-presets", "List the presets")
  private static let githubPages: Flag = .flag(
    "github-pages", "Write a workflow that publishes to GitHub Pages every night")
  private static let githubProfile: Flag = .flag(
    "github-profile", "Write a workflow that updates your profile README every night")
  private static let source: Option<String> = .text(
    "source", "PATH", "An app's backup or a pattern, in place of a database; may be repeated"
  ).repeatable
  private static let systemd: Flag = .flag("systemd", "Write a systemd timer that runs 'nightly'")

  static let command: Command = Command(
    name: "init", summary: "Start a habit database and a settings file", arguments: "[DIR]",
    details: """
      It never overwrites a file, so it can be run again to add the files for nightly publishing. It makes no database
      when the habits come from other sources, unless --preset or --db asks for one.
      """,
    options: [
      preset, listPresets, source, githubPages, githubProfile, systemd, Common.database, Common.today, Common.timezone,
    ],
    examples: [
      "init", "init habits --preset reading --preset walk", "init --github-pages",
      "init --source 'backups/Loop*.db' --systemd",
    ]
  ) { call in
    let project = try call.project(findsSettings: false)
    if call.has(listPresets) { return try call.console.table(presetRows(in: project)) }
    let folder = call[0] ?? "."
    let sources = try otherSources(in: folder, project: project, call)
    let files = try starterFiles(in: folder, sources: sources ?? [], project: project, call)
    let databasePath = call[Common.database] ?? folder.appendingPath("habitpress.db")
    let outputs = call.outputs(in: project)
    for path in [databasePath] + files.map({ folder.appendingPath($0.name) }) where FileSystem.isAbsent(path) {
      _ = try outputs.claim(path)
    }
    var habits: [String]?
    if let sources {
      let names = sources.isEmpty ? "the sources in the settings" : sources.joined(separator: ", ")
      call.console.say("Made no database: the habits come from \(names)")
    } else {
      habits = try makeDatabase(at: databasePath, project, call)
    }
    for (name, text) in files {
      try call.console.writeUnlessPresent(Array(text.utf8), to: folder.appendingPath(name))
    }
    if !call.console.isQuiet {
      call.console.printAfterChange(["", "Next:"] + nextSteps(in: folder, habits: habits, call).map { "  " + $0 })
    }
  }

  private static func isNightly(_ call: Invocation) -> Bool {
    [githubPages, githubProfile, systemd].contains(where: call.has)
  }

  /// What to write into new settings, for someone who needs no database; nil for anyone else.
  private static func otherSources(in folder: String, project: Project, _ call: Invocation) throws -> [String]? {
    try call.refuseBoth(source, preset)
    try call.refuseBoth(source, Common.database)
    let settings = ["habitpress.yaml", "habitpress.yml"].map(folder.appendingPath).first { !FileSystem.isAbsent($0) }
    if call.has(source) {
      if let settings {
        throw Diagnostic("these settings exist already", at: Place(file: settings), hint: "add to their 'sources'")
      }
      return call.all(source).map { FileSystem.relativePath(to: $0, from: folder) }
    }
    guard !call.has(preset), !call.has(Common.database), FileSystem.isAbsent(folder.appendingPath("habitpress.db"))
    else { return nil }
    if settings != nil {
      var options = Project.Options()
      options.workingFolder = folder
      // Settings that cannot be read are for the next command to report.
      return (try? Project(options))?.readsOnlyOtherSources == true ? [] : nil
    }
    // Plain init beside a backup may be the first step of importing it.
    let found = isNightly(call) ? project.appBackups(in: folder) : []
    return found.isEmpty ? nil : found
  }

  /// - Returns: The names of the habits that it starts with.
  private static func makeDatabase(at path: String, _ project: Project, _ call: Invocation) throws -> [String] {
    var presets = try call.all(preset).flatMap { $0.split(separator: ",") }.map { try Presets.habit(String($0)) }
    guard FileSystem.kind(of: path, followingLinks: false) == nil else {
      guard presets.isEmpty else {
        throw Diagnostic(
          "this database exists already", at: Place(file: path),
          hint: "add to it with 'habitpress habit add --preset ID'")
      }
      call.console.say("Kept your \(path)")
      return []
    }
    if presets.isEmpty, call.console.isInteractive { presets = offerPresets(call.console) }
    let names = try project.database.create(at: path, with: presets)
    call.console.say("Wrote \(path)" + (names.isEmpty ? "" : " with " + names.joined(separator: ", ")))
    return names
  }

  private static func starterFiles(in folder: String, sources: [String], project: Project, _ call: Invocation) throws
    -> [(name: String, text: String)]
  {
    let database = call[Common.database].map { FileSystem.relativePath(to: $0, from: folder) }
    if call.has(githubPages) || call.has(githubProfile),
      let outside = (sources + [database ?? ""]).first(where: { $0.hasPrefix("../") })
    {
      call.console.report(
        .warning("a workflow cannot read \(outside), which lies outside its repository", hint: "move it in"))
    }
    var files = [
      (
        "habitpress.yaml",
        StarterFiles.settings(zone: project.clock.zone.identifier, database: database, sources: sources)
      )
    ]
    if call.has(githubPages) { files.append((".github/workflows/habitpress.yml", Workflows.pages)) }
    if call.has(githubProfile) {
      files += [
        (".github/workflows/habitpress-profile.yml", Workflows.profile), ("profile.md", Workflows.profileTemplate),
      ]
    }
    if call.has(systemd) { files += StarterFiles.units(folder: folder) }
    return files
  }

  private static func nextSteps(in folder: String, habits: [String]?, _ call: Invocation) -> [String] {
    var steps = folder == "." ? [] : ["cd " + shellWord(folder)]
    if call.has(systemd) { steps += StarterFiles.timerSteps }
    if call.has(githubPages) || call.has(githubProfile) {
      steps.append("# commit this folder and habitpress's Linux archive to a PRIVATE repository")
    }
    if call.has(githubPages) { steps.append("# set that repository's Pages source to 'GitHub Actions'") }
    if call.has(githubProfile) {
      steps.append("# give it the secret PROFILE_TOKEN, which may write to your profile repository")
      steps.append("# put <!-- habitpress:start --> and <!-- habitpress:end --> into your profile's README.md")
    }
    if isNightly(call) {
      steps.append(
        "habitpress check  # prints 'publish: {habits: listed}', which keeps a new habit private until you name it")
    }
    guard let habits else { return steps + ["habitpress serve"] }
    if let first = habits.first {
      steps.append("habitpress log " + Slugs.plain(first))
    } else {
      steps += ["habitpress habit add Reading --unit pages --minimum 5", "habitpress log reading 12"]
    }
    return steps + ["habitpress today", "habitpress serve"]
  }

  static func shellWord(_ text: String) -> String {
    let isPlain = text.allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) }
    return isPlain ? text : "'" + text.replacing("'", with: "'\\''") + "'"
  }

  private static func presetRows(in project: Project) throws -> [[String]] {
    let phrases = try Phrasebook.english()
    let histories = try project.ownersStats(of: Journal(habits: Presets.all.map(\.habit))).habits
    let rows = zip(Presets.all, histories).map { preset, history in
      let habit = history.habit
      return [
        preset.id, habit.name, habit.category ?? "", habit.kind.rawValue, phrases.rule(of: history, on: project.today),
      ]
    }
    return [["Preset", "Habit", "Category", "Kind", "Rule"]] + rows
  }

  static func offerPresets(_ console: Console) -> [Habit] {
    console.aside("Starter habits:\n")
    for category in ["Fitness", "Health", "Social", "Learning"] {
      let ids = Presets.all.filter { $0.habit.category == category }.map(\.id).joined(separator: ", ")
      let lines = ids.wrapped(to: 66).joined(separator: "\n" + "".padded(to: 12))
      console.aside("  " + category.padded(to: 10) + lines + "\n")
    }
    while let answer = console.ask("Name any that you want, or press Enter for none: ") {
      do {
        return try answer.split { $0 == "," || $0 == " " }.map { try Presets.habit(String($0)) }
      } catch {
        Habitpress.report(error)
      }
    }
    return []
  }
}
