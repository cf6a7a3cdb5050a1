import Arguments
import Diagnostics
import HabitCore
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
    let loaded = try call.read(project, failsClosed: true)
    // The source may be thrown away next, so even what a build passes over quietly is named.
    for source in loaded.sources {
      for omission in source.contents.omissions where !omission.isWarning {
        console.say("Left out of \(source.path): \(omission.reason) (\(omission.count)).")
      }
    }
    // On an ordinary import the database has these already, and a nightly job would repeat the warning for ever.
    if call.has(replace) { console.report(loaded.keptPrivate.map(Diagnostic.staysPrivate)) }
    if call.has(dryRun) { return try rehearse(loaded.journal, in: project, call) }
    if let added = try project.database.create(holding: loaded.journal) {
      return console.say("Made \(project.databasePath), and added \(added).")
    }
    if call.has(replace) {
      try call.confirm("Replace \(project.database.inspect().inventory) in \(project.databasePath)? Type yes: ")
      console.say("Saved a copy as \(try project.database.backUpBeforeReplacing()).")
    }
    try call.edit(project) { "Added \(try $0.add(loaded.journal, replacing: call.has(replace)))." }
  }

  private static func rehearse(_ journal: Journal, in project: Project, _ call: Invocation) throws {
    var editor = try project.database.rehearse()
    let start = call.has(replace) ? "Would drop \(editor.inventory), and add" : "Would add"
    let added = try editor.add(journal, replacing: call.has(replace))
    call.console.report(editor.warnings)
    try call.console.print(["\(start) \(added)."])
  }
}
