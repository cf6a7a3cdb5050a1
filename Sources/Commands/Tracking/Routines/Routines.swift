import Arguments
import Diagnostics
import HabitCore
import HabitProject
import Markup

enum Routines {
  static let command: Command = Command(
    name: "routine", summary: "Keep and run routines, and plan a day or week",
    subcommands: [add, list, RoutineRun.command, RoutinePlan.command, remove])

  private static let kind: Option<Routine.Kind> = .choice(
    "kind", "KIND", "By default morning, or the kind that NAME is")
  private static let step: Option<String> = .text("step", "STEP", "A step; may be repeated").repeatable
  private static let reminder: Option<TimeOfDay> = .parsed(
    "reminder", "HH:MM", "When to be reminded", by: TimeOfDay.init(parsing:))

  private static let add: Command = Command(
    name: "add", summary: "Add a routine, or give one new steps", arguments: "NAME [STEP...]",
    details: """
      A STEP is a title, then optionally a time and a @habit, separated by commas. A step named like a habit is linked to
      it, and doing the step logs the habit.
      """,
    options: [kind, step, reminder, Common.color] + Common.context,
    examples: [
      "routine add Morning 'Stretch, 5m' 'Sit still, 10m, @meditate' 'Make the bed'",
      "routine add Reset --kind weekly-plan --step 'Read the receipt, 3m'",
    ]
  ) { call in
    let name = try call.arguments[0].asName()
    var change = RoutineChange()
    change.kind = call[kind]
    change.color = call[Common.color]
    change.reminder = call[reminder]
    change.steps = call.arguments.dropFirst() + call.all(step)
    try call.edit { editor in
      let (routine, isNew) = try editor.setRoutine(named: name, change)
      let steps = counted(routine.steps.count, "step")
      return "\(isNew ? "Added" : "Changed") the \(routine.kind.rawValue) routine \(routine.name), with \(steps)."
    }
  }

  private static let list: Command = Command(
    name: "list", summary: "List the routines and their steps", options: Common.context, examples: ["routine list"]
  ) { call in
    let editor = try call.project().database.inspect()
    if editor.routines.isEmpty { return call.console.say("No routines yet.") }
    for routine in editor.routines {
      var lines = ["\(routine.name) (\(routine.kind.rawValue), \(counted(routine.sessions.count, "session")))"]
      for (position, step) in routine.steps.enumerated() {
        let time = step.minutes.map { ", \($0.plainText()) min" } ?? ""
        let habit = editor.name(of: step.habitID).map { ", @" + $0 } ?? ""
        lines.append("  \(position + 1). \(step.title)\(time)\(habit)")
      }
      try call.console.print(lines)
    }
  }

  private static let remove: Command = Command(
    name: "remove", summary: "Remove a routine with its sessions", arguments: "ROUTINE", options: Common.context,
    examples: ["routine remove morning"]
  ) { call in
    try call.edit { "Removed the routine \(try $0.removeRoutine(named: call.arguments[0]).name)." }
  }
}
