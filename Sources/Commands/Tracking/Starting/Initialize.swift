import Diagnostics
import Files
import HabitCore
import HabitStats
import HabitStore
import Phrases

enum Initialize {
  static let command: Command = Command(
    name: "init", summary: "Start a habit database and a settings file", arguments: "[DIR]",
    details: "It never overwrites a file, so it can be run again to add the files for nightly publishing.",
    options: [
      Option("preset", "ID", "A habit to start with; may be repeated"),
      Option(flag: "list-presets", "List the presets"),
      Option(flag: "github-pages", "Write a workflow that publishes to GitHub Pages every night"),
      Option(flag: "systemd", "Write a systemd timer that builds every night"),
    ] + Option.context.filter { $0.name != "config" },
    examples: ["init", "init habits --preset reading --preset walk", "init --github-pages"]
  ) { call in
    let project = try Project(call, findsSettings: false)
    let console: Console = call.console
    if call.has("list-presets") { return try listPresets(project) }
    let folder: String = call[0] ?? "."
    let database: String = call["db"] ?? folder.appendingPath("habitpress.db")
    var presets: [Habit] = try call.all("preset").flatMap { $0.split(separator: ",") }.map {
      try Presets.habit(String($0))
    }
    if FileSystem.kind(of: database, followingLinks: false) == nil {
      if presets.isEmpty, console.isInteractive { presets = offerPresets(console) }
      var journal = Journal()
      for var habit in presets where !journal.habits.contains(where: { $0.name == habit.name }) {
        habit.id = journal.nextHabitID
        habit.createdOn = project.today
        journal.habits.append(habit)
      }
      journal.normalize()
      try Store.create(at: database, holding: journal)
      try console.say(
        "Wrote \(database)" + (presets.isEmpty ? "" : " with " + journal.habits.map(\.name).joined(separator: ", ")))
    } else if presets.isEmpty {
      try console.say("Kept your \(database)")
    } else {
      throw Diagnostic(
        "this database exists already", at: Place(file: database),
        hint: "add to it with 'habitpress habit add --preset ID'")
    }
    var files: [(name: String, text: String)] = [
      (
        "habitpress.yaml",
        StarterFiles.settings(zone: project.clock.zone.identifier, database: call["db"].map(FileSystem.resolved))
      )
    ]
    if call.has("github-pages") { files.append((".github/workflows/habitpress.yml", StarterFiles.workflow)) }
    if call.has("systemd") {
      files += [
        ("habitpress.service", StarterFiles.service(folder: FileSystem.resolved(folder))),
        ("habitpress.timer", StarterFiles.timer),
      ]
    }
    for (name, text) in files {
      let path: String = folder.appendingPath(name)
      let isNew: Bool = FileSystem.kind(of: path, followingLinks: false) == nil
      if isNew { try FileSystem.write(Array(text.utf8), to: path, replacing: false) }
      try console.say(isNew ? "Wrote \(path)" : "Kept your \(path)")
    }
    var steps: [String] = folder == "." ? [] : ["cd \(folder)"]
    if call.has("systemd") {
      steps.append("systemctl --user enable --now \"$PWD/habitpress.service\" \"$PWD/habitpress.timer\"")
    }
    if call.has("github-pages") {
      steps.append(
        "# commit this folder and habitpress's .deb to a PRIVATE repository, and set Pages to 'GitHub Actions'")
    }
    let first: String = presets.first.map { Slugs.plain($0.name) } ?? "reading"
    steps +=
      (presets.isEmpty ? ["habitpress habit add Reading --unit pages --minimum 5"] : []) + [
        "habitpress log \(first)\(presets.isEmpty ? " 12" : "")", "habitpress today", "habitpress serve",
      ]
    if !console.isQuiet { try console.print(["", "Next:"] + steps.map { "  " + $0 }) }
  }

  private static func listPresets(_ project: Project) throws {
    let phrases: Phrasebook = try Phrasebook.english()
    let histories: [HabitHistory] = project.ownersFigures(of: Journal(habits: Presets.all.map(\.habit))).habits
    let rows: [[String]] = zip(Presets.all, histories).map {
      [
        $0.id, $1.habit.name, $1.habit.category ?? "", $1.habit.kind.rawValue,
        phrases.rule(of: $1, on: project.today),
      ]
    }
    try project.console.table([["Preset", "Habit", "Category", "Kind", "Rule"]] + rows)
  }

  private static func offerPresets(_ console: Console) -> [Habit] {
    console.aside("Starter habits:\n")
    for category in ["Fitness", "Health", "Social", "Learning"] {
      let ids: String = Presets.all.filter { $0.habit.category == category }.map(\.id).joined(separator: ", ")
      console.aside(
        "  " + category.padded(to: 10) + ids.wrapped(to: 66).joined(separator: "\n" + "".padded(to: 12)) + "\n")
    }
    while let answer = console.ask("Name any that you want, or press Enter for none: ") {
      do { return try answer.split { $0 == "," || $0 == " " }.map { try Presets.habit(String($0)) } } catch {
        Habitpress.report(error)
      }
    }
    return []
  }
}
