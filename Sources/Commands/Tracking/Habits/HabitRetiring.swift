import Arguments
import Diagnostics
import HabitCore
import HabitProject

extension Habits {
  private static let lastDay: Option<RelativeDay> = .day("date", "Its last day")

  static let archive: Command = Command(
    name: "archive", summary: "Retire a habit and keep its history", arguments: "HABIT",
    options: [lastDay] + Common.context, examples: ["habit archive 'Cold shower'"]
  ) { call in
    try change(call) { editor, id, name in
      try editor.archiveHabit(id, lastDay: call.day(lastDay, in: editor.project))
      return "Archived \(name). Its history stays."
    }
  }

  static let restore: Command = Command(
    name: "restore", summary: "Bring an archived habit back", arguments: "HABIT",
    details: "The days away count as rest.", options: Common.context, examples: ["habit restore cold"]
  ) { call in
    try change(call) { editor, id, name in
      try editor.restoreHabit(id)
      return "Restored \(name)."
    }
  }

  static let delete: Command = Command(
    name: "delete", summary: "Delete a habit with its entries", arguments: "HABIT",
    details: "'undo' brings it back. To keep its history, archive it instead.", options: [Common.yes] + Common.context,
    examples: ["habit delete 'Cold shower' --yes"]
  ) { call in
    // The database is not held while the question waits.
    let before = try call.project().database.inspect()
    let asked = try before.habitID(named: call.arguments[0])
    let count = before.entryCount(of: asked)
    let what = "\(before.name(of: asked) ?? "") and its \(counted(count, "entry", "entries"))"
    if count > 0 { try call.confirm("Delete \(what)? Type yes: ") }
    try change(call) { editor, id, _ in
      guard id == asked else { throw Diagnostic("the habits have changed meanwhile", hint: "try again") }
      editor.deleteHabit(id)
      return "Deleted \(what)."
    }
  }
}
