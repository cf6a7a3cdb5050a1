import Arguments
import Diagnostics
import HabitCore
import HabitProject

enum Pauses {
  private static let from: Option<RelativeDay> = .day("from", "The first day off (default: today)")
  private static let to: Option<RelativeDay> = .day("to", "The last day off (default: until you resume)")
  private static let name: Option<String> = .parsed("name", "NAME", "What charts call it; it is published") {
    try $0.asName()
  }
  private static let list: Flag = .flag("list", "List the pauses")
  private static let date: Option<RelativeDay> = .day("date", "The first day back (default: today)", short: "d")

  static let pause: Command = Command(
    name: "pause", summary: "Take days off without losing streaks", arguments: "[HABIT...]",
    details: "Without a HABIT it is for all of them. Each day counts as skipped, unless it is done.",
    options: [from, to, name, list] + Common.context,
    examples: ["pause --from 2026-08-08 --to 2026-08-22 --name Holiday", "pause run --name Injury", "pause --list"]
  ) { call in
    if call.has(list) { return try printList(call) }
    try call.edit { editor in
      let today = editor.today
      let first = call[from]?.resolved(today: today) ?? today
      let pause = Pause(name: call[name], from: first, to: call[to]?.resolved(endingFrom: first, today: today))
      let ids = try call.arguments.map(editor.habitID(named:))
      try editor.pause(ids, pause)
      let end = pause.to.map { "to \($0) (\(counted(pause.days.dayCount, "day")))" } ?? "until 'habitpress resume'"
      return "Paused \(names(of: ids, in: editor)) from \(first) \(end)."
    }
  }

  static let resume: Command = Command(
    name: "resume", summary: "End a pause", arguments: "[HABIT...]",
    details: "Without a HABIT it is for all of them. When no pause is running, those still to come are called off.",
    options: [date] + Common.context, examples: ["resume", "resume run --date yesterday"]
  ) { call in
    try call.edit { editor in
      let day = call[date]?.resolved(today: editor.today) ?? editor.today
      let ids = try call.arguments.map(editor.habitID(named:))
      let wasRunning = try editor.resume(ids, on: day)
      let names = names(of: ids, in: editor)
      return wasRunning ? "Resumed \(names) from \(day)." : "Called off the coming pauses of \(names)."
    }
  }

  private static func names(of ids: [Habit.ID], in editor: Editor) -> String {
    ids.isEmpty ? "all habits" : ids.compactMap(editor.name(of:)).joined(separator: ", ")
  }

  private static func printList(_ call: Invocation) throws {
    for option in [from, to, name] as [any AnyOption] { try call.refuseBoth(list, option) }
    let editor = try call.project().database.inspect()
    let ids = try call.arguments.map(editor.habitID(named:))
    let journal = try editor.shownJournal()
    let habits = journal.habits.filter { ids.isEmpty || ids.contains($0.id) }
    let owned = journal.pauses.map { ("all", $0) } + habits.flatMap { habit in habit.pauses.map { (habit.name, $0) } }
    let rows = owned.sorted { $0.1.from < $1.1.from }.map { owner, pause in
      [pause.from.description, pause.to?.description ?? "open", owner, pause.name ?? ""]
    }
    try call.console.table(["From", "To", "Habits", "Name"], rows, orSay: "No pauses yet.")
  }
}
