import Arguments
import Diagnostics
import HabitCore
import HabitProject

enum Tasks {
  static let command: Command = Command(
    name: "task", summary: "Keep one-off tasks",
    details: "A finished task gives its units to its habit, or to General Effort.",
    subcommands: [add, done, list, remove])

  private static let units: Option<Int> = .integer("units", "N", "The effort, from 1 to 5 (default: 1)", in: 1...5)
  private static let habit: Option<String> = Common.habit.described(as: "The habit that gets the units")
  private static let date: Option<RelativeDay> = .day("date", "When it was finished (default: today)")
  private static let all: Flag = .flag("all", "Include all finished ones")

  private static let add: Command = Command(
    name: "add", summary: "Add a task", arguments: "TITLE", options: [units, habit] + Common.context,
    examples: ["task add 'Restring the guitar' --units 2 --habit guitar"]
  ) { call in
    let title = try call.arguments[0].asName()
    let effort = call[units] ?? 1
    try call.edit { editor in
      let number = try editor.addTask(title, units: effort, habit: call[habit])
      return "Added task \(number): \(title) (\(counted(effort, "unit")))."
    }
  }

  private static let done: Command = Command(
    name: "done", summary: "Finish a task", arguments: "TASK", details: "TASK is its number or the start of its title.",
    options: [date] + Common.context, examples: ["task done restring", "task done 3"]
  ) { call in
    try call.edit { editor in
      let day = call.day(date, in: editor.project) ?? editor.today
      let (task, earner) = try editor.finishTask(named: call.arguments[0], on: day)
      return "Finished \(task.title): \(counted(task.units, "unit")) for \(earner?.name ?? "General Effort")."
    }
  }

  private static let list: Command = Command(
    name: "list", summary: "List open tasks and those finished today", options: [all] + Common.context,
    examples: ["task list"]
  ) { call in
    let editor = try call.project().database.inspect()
    var rows: [[String]] = []
    for (position, task) in editor.tasks.enumerated() where call.has(all) || task.doneOn ?? editor.today == editor.today
    {
      let habit = editor.name(of: task.habitID) ?? ""
      rows.append([String(position + 1), task.title, String(task.units), habit, task.doneOn?.description ?? ""])
    }
    try call.console.table(["#", "Task", "Units", "Habit", "Done"], rows, orSay: "No open tasks.")
  }

  private static let remove: Command = Command(
    name: "remove", summary: "Remove a task", arguments: "TASK", options: Common.context, examples: ["task remove 3"]
  ) { call in
    try call.edit { "Removed \(try $0.removeTask(named: call.arguments[0]).title)." }
  }
}
