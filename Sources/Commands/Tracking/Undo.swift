import Arguments
import HabitProject

enum Undo {
  static let command: Command = Command(
    name: "undo", summary: "Reverse the last change to the database",
    details: "Run it again to go further back, up to 50 changes.", options: Common.context, examples: ["undo"]
  ) { call in
    try call.console.say("Undone: habitpress " + call.project().undo())
  }
}
