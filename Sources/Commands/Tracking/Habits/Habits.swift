import Arguments
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Phrases
import Site

enum Habits {
  static let command: Command = Command(
    name: "habit", summary: "Add, change and list habits",
    subcommands: [add, edit, list, move, unit, archive, restore, delete])

  private static let preset: Option<Habit> = .parsed(
    "preset", "ID", "Start from a preset; 'init --list-presets' shows them", by: Presets.habit)
  private static let newName: Option<String> = .parsed("name", "NAME", "A new name; its page keeps its address") {
    try $0.asName()
  }

  private static let add: Command = Command(
    name: "add", summary: "Add a habit", arguments: "[NAME]", options: HabitOptions.all + [preset] + Common.context,
    examples: [
      "habit add Meditate", "habit add Reading --unit pages --minimum 5 --goal 20",
      "habit add Run --schedule '3 per week' --icon 🏃", "habit add --preset water",
    ]
  ) { call in
    guard let name = try call[0]?.asName() ?? call[preset]?.name else {
      throw UsageError("NAME is missing", hint: "usage: " + call.usage)
    }
    try call.edit { editor in
      let change = try HabitOptions.change(from: call, today: editor.today)
      let id = try editor.addHabit(named: name, from: call[preset], change)
      return "Added \(try description(of: id, in: editor))."
    }
  }

  private static let edit: Command = Command(
    name: "edit", summary: "Change a habit", arguments: "HABIT",
    details: """
      A new schedule, minimum, goal or limit applies from a day on, and earlier days keep their rule. The value 'none'
      removes a setting.
      """,
    options: [newName, HabitOptions.from, HabitOptions.relabel] + HabitOptions.all + Common.context,
    examples: [
      "habit edit reading --goal 30", "habit edit run --schedule daily --from 2026-02-01",
      "habit edit therapy --private",
    ]
  ) { call in
    guard call.has(newName) || HabitOptions.all.contains(where: call.has) else {
      throw UsageError("say what to change", hint: "see 'habitpress habit edit --help'")
    }
    let project = try call.project()
    if let refusal = project.refusal(toEdit: call.arguments[0], asPrivate: call.has(HabitOptions.makePrivate)) {
      throw refusal
    }
    try call.edit(project) { editor in
      let change = try HabitOptions.change(from: call, today: editor.today)
      let id = try editor.habitID(named: call.arguments[0])
      try editor.changeHabit(id, name: call[newName], change, from: call[HabitOptions.from])
      return "Changed \(try description(of: id, in: editor))."
    }
    guard call.has(HabitOptions.unit), let inbox = project.settings.inbox else { return }
    call.console.report(
      .warning(
        "a bare number in \(inbox) is now read in the new unit", hint: "add the old unit to this habit's lines there"))
  }

  private static let list: Command = Command(
    name: "list", summary: "List the habits", options: Common.context, examples: ["habit list"]
  ) { call in
    let project = try call.project()
    let histories = try project.ownersStats(of: project.database.inspect().shownJournal()).habits
    if histories.isEmpty { return call.console.say("No habits yet. Add one with 'habitpress habit add NAME'.") }
    let phrases = try Phrasebook.english()
    let rows = histories.enumerated().map { position, history in
      let habit = history.habit
      return [
        String(position + 1), habit.name + habit.remarks, history.slug, habit.kind.rawValue, habit.category ?? "",
        phrases.rule(of: history, on: project.today),
      ]
    }
    try call.console.table([["#", "Habit", "Slug", "Kind", "Category", "Rule"]] + rows, figures: 0..<1)
  }

  private static let move: Command = Command(
    name: "move", summary: "Change a habit's place in the order", arguments: "HABIT POSITION",
    details: "POSITION is a number from 1, or up, down, first or last.", options: Common.context,
    examples: ["habit move reading 1", "habit move run down"]
  ) { call in
    try change(call) { editor, id, name in
      "Moved \(name) to place \(try editor.moveHabit(id, to: call.arguments[1]))."
    }
  }

  /// Changes the habit that the first argument names. `edit` is given its id and the name that it is shown by.
  static func change(_ call: Invocation, _ edit: (inout Editor, Habit.ID, String) throws -> String) throws {
    try call.edit { editor in
      let id = try editor.habitID(named: call.arguments[0])
      let name = editor.name(of: id) ?? ""
      return try edit(&editor, id, name)
    }
  }

  /// "Reading: count · Every day · at least 5 pages".
  private static func description(of id: Habit.ID, in editor: Editor) throws -> String {
    let habit = try editor.shownHabit(id)
    let history = try editor.project.ownersStats(of: Journal(habits: [habit])).habits[0]
    let rule = try Phrasebook.english().rule(of: history, on: max(editor.today, habit.rules.last?.from ?? editor.today))
    return "\(habit.name): \(habit.kind.rawValue) · \(rule)\(habit.remarks)"
  }
}
