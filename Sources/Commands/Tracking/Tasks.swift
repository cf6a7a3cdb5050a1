import Diagnostics
import HabitCore

enum Tasks {
  static let command: Command = Command(
    name: "task", summary: "Keep one-off tasks",
    details: "A finished task gives its units to its habit, or to General Effort.",
    subcommands: [add, done, list, remove])

  private static let add: Command = Command(
    name: "add", summary: "Add a task", arguments: "TITLE",
    options: [
      Option("units", "N", "The effort, from 1 to 5 (default: 1)"),
      Option("habit", "NAME", "The habit that gets the units"),
    ] + Option.context,
    examples: ["task add 'Restring the guitar' --units 2 --habit guitar"]
  ) { call in
    let project = try Project(call)
    let title: String = try call.arguments[0].asName()
    let units: Int = try call.integer("units", in: 1...5) ?? 1
    try project.change { contents in
      let habit: Habit.ID? = try call["habit"].map {
        contents.journal.habits[try contents.journal.index(ofHabit: $0)].id
      }
      contents.journal.tasks.append(OneOffTask(title: title, units: units, habitID: habit, createdOn: project.today))
      return "Added task \(contents.journal.tasks.count): \(title) (\(counted(units, "unit")))."
    }
  }

  private static let done: Command = Command(
    name: "done", summary: "Finish a task", arguments: "TASK", details: "TASK is its number or the start of its title.",
    options: [Option("date", "DAY", "When it was finished (default: today)")] + Option.context,
    examples: ["task done restring", "task done 3"]
  ) { call in
    let project = try Project(call)
    try project.change { contents in
      let index: Int = try index(of: call.arguments[0], in: contents.journal.tasks)
      let task: OneOffTask = contents.journal.tasks[index]
      if let day = task.doneOn { throw Diagnostic("\(task.title.quoted) was finished on \(day)") }
      contents.journal.tasks[index].doneOn = try call.value("date", project.day) ?? project.today
      let owner: String =
        contents.journal.habit(task.habitID).flatMap { $0.isArchived ? nil : $0.name } ?? "General Effort"
      return "Finished \(task.title): \(counted(task.units, "unit")) for \(owner)."
    }
  }

  private static let list: Command = Command(
    name: "list", summary: "List open tasks and those finished today",
    options: [Option(flag: "all", "Include all finished ones")] + Option.context, examples: ["task list"]
  ) { call in
    let project = try Project(call)
    let journal: Journal = try project.storedJournal()
    let rows: [[String]] = journal.tasks.enumerated().filter {
      call.has("all") || $1.doneOn ?? project.today == project.today
    }.map { position, task in
      [
        String(position + 1), task.title, String(task.units), journal.habit(task.habitID)?.name ?? "",
        task.doneOn?.description ?? "",
      ]
    }
    try rows.isEmpty
      ? call.console.say("No open tasks.") : call.console.table([["#", "Task", "Units", "Habit", "Done"]] + rows)
  }

  private static let remove: Command = Command(
    name: "remove", summary: "Remove a task", arguments: "TASK", options: Option.context, examples: ["task remove 3"]
  ) { call in
    try Project(call).change { contents in
      let index: Int = try index(of: call.arguments[0], in: contents.journal.tasks)
      return "Removed \(contents.journal.tasks.remove(at: index).title)."
    }
  }

  /// A title names an open task.
  private static func index(of name: String, in tasks: [OneOffTask]) throws -> Int {
    if let number = Int(name), number >= 1, number <= tasks.count { return number - 1 }
    let open: [Int] = tasks.indices.filter { tasks[$0].doneOn == nil }
    return open[
      try NameMatch.index(
        of: name, among: open.map { tasks[$0].title }, noun: "open task", aliases: open.map { String($0 + 1) })]
  }
}
