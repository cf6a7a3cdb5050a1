import Arguments
import HabitProject
import HabitStore

enum Erase {
  private static let entries: Flag = .flag(
    "entries", "Only the history: entries, sessions, plans and finished tasks")

  static let command: Command = Command(
    name: "erase", summary: "Erase the habit database's contents for good",
    details:
      "You are asked to type ERASE. It cannot be undone, and erasing everything forgets which habits were private. The cache goes too. Published sites and backup copies are not touched.",
    options: [entries, Common.yes] + Common.context, examples: ["erase", "erase --entries --yes"]
  ) { call in
    let project = try call.project()
    try Store.requireOurs(at: project.databasePath)
    let what = call.has(entries) ? "all entries" : "everything"
    try call.confirm("This erases \(what) in \(project.databasePath) for good. Type ERASE to go on: ", word: "ERASE")
    call.console.report(try project.database.erase(entriesOnly: call.has(entries)))
    call.console.say("Erased \(what).")
  }
}
