import Arguments
import HabitCore
import HabitFormats
import HabitProject

enum Import {
  private static let dryRun: Flag = .flag("dry-run", "Say what would be added, and change nothing")
  private static let replace: Flag = .flag("replace", "Restore: drop what is there, after saving a copy")

  static let command: Command = Command(
    name: "import", summary: "Copy other sources into the habit database", arguments: "SOURCE...",
    details: """
      It is all or nothing, and a second run adds nothing. Habits of the same name join, and a day that both have keeps
      the larger amount.
      """,
    options: [dryRun, replace, Common.yes] + Common.context,
    examples: ["import 'Loop Habits Backup.db'", "import history.csv --dry-run", "import backup.json --replace"]
  ) { call in
    let console = call.console
    let project = try call.project()
    let loaded = try call.read(project)
    // The source may be thrown away next, so even what a build passes over quietly is named.
    for source in loaded.sources {
      for omission in source.contents.omissions where !omission.isWarning {
        try console.say("Left out of \(source.path): \(omission.reason) (\(omission.count)).")
      }
    }
    if call.has(dryRun) { return try rehearse(loaded.journal, in: project, call) }
    guard project.hasDatabase else {
      return try console.say(
        "Made \(project.databasePath), and added \(project.createDatabase(holding: loaded.journal)).")
    }
    if call.has(replace) {
      try call.confirm("Replace \(project.inspect().inventory) in \(project.databasePath)? Type yes: ")
      try console.say("Saved a copy as \(project.backUpBeforeReplacing()).")
    }
    try call.edit(project) { "Added \($0.add(loaded.journal, replacing: call.has(replace)))." }
  }

  private static func rehearse(_ journal: Journal, in project: Project, _ call: Invocation) throws {
    var editor = try project.rehearse()
    let start = call.has(replace) ? "Would drop \(editor.inventory), and add" : "Would add"
    let added = editor.add(journal, replacing: call.has(replace))
    call.console.report(editor.warnings)
    try call.console.print(["\(start) \(added)."])
  }
}
