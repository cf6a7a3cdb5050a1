import Arguments
import HabitProject

enum Undo {
  static let command: Command = Command(
    name: "undo", summary: "Reverse the last change to the database",
    details: "Run it again to go further back, up to 50 changes. It never makes a private habit public.",
    options: Common.context, examples: ["undo"]
  ) { call in
    let outcome = try call.project().database.undo()
    call.console.say("Undone: habitpress " + outcome.result)
    call.console.report(outcome.warnings)
  }
}
