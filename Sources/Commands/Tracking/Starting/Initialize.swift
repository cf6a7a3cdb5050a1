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
  private static let systemd: Flag = .flag("systemd", "Write a systemd timer that builds every night")

  static let command: Command = Command(
    name: "init", summary: "Start a habit database and a settings file", arguments: "[DIR]",
    details: "It never overwrites a file, so it can be run again to add the files for nightly publishing.",
    options: [preset, listPresets, githubPages, systemd, Common.database, Common.today, Common.timezone],
    examples: ["init", "init habits --preset reading --preset walk", "init --github-pages"]
  ) { call in
    let project = try call.project(findsSettings: false)
    if call.has(listPresets) { return try call.console.table(presetRows(in: project)) }
    let folder = call[0] ?? "."
    let files = try starterFiles(in: folder, project: project, call)
    let habits = try makeDatabase(at: call[Common.database] ?? folder.appendingPath("habitpress.db"), project, call)
    for (name, text) in files {
      try call.console.writeUnlessPresent(Array(text.utf8), to: folder.appendingPath(name))
    }
    if !call.console.isQuiet {
      call.console.printAfterChange(["", "Next:"] + nextSteps(in: folder, habits: habits, call).map { "  " + $0 })
    }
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
    let names = try project.createDatabase(at: path, with: presets)
    call.console.say("Wrote \(path)" + (names.isEmpty ? "" : " with " + names.joined(separator: ", ")))
    return names
  }

  private static func starterFiles(in folder: String, project: Project, _ call: Invocation) throws
    -> [(name: String, text: String)]
  {
    let database = call[Common.database].map(FileSystem.resolved)
    var files = [("habitpress.yaml", StarterFiles.settings(zone: project.clock.zone.identifier, database: database))]
    if call.has(githubPages) { files.append((".github/workflows/habitpress.yml", StarterFiles.workflow)) }
    if call.has(systemd) {
      files.append(("habitpress.service", StarterFiles.service(folder: FileSystem.resolved(folder))))
      files.append(("habitpress.timer", StarterFiles.timer))
    }
    return files
  }

  private static func nextSteps(in folder: String, habits: [String], _ call: Invocation) -> [String] {
    var steps = folder == "." ? [] : ["cd " + shellWord(folder)]
    if call.has(systemd) {
      steps.append("systemctl --user enable --now \"$PWD/habitpress.service\" \"$PWD/habitpress.timer\"")
    }
    if call.has(githubPages) {
      steps.append(
        "# commit this folder and habitpress's .deb to a PRIVATE repository, and set Pages to 'GitHub Actions'")
    }
    if call.has(systemd) || call.has(githubPages) {
      steps.append(
        "habitpress check  # prints 'publish: {habits: listed}', which keeps a new habit private until you name it")
    }
    if let first = habits.first {
      steps.append("habitpress log " + Slugs.plain(first))
    } else {
      steps += ["habitpress habit add Reading --unit pages --minimum 5", "habitpress log reading 12"]
    }
    return steps + ["habitpress today", "habitpress serve"]
  }

  private static func shellWord(_ text: String) -> String {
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

  private static func offerPresets(_ console: Console) -> [Habit] {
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
