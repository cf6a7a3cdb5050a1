import Diagnostics
import HabitCore
import HabitStats
import HabitStore
import Markup
import Phrases

enum Habits {
  static let command: Command = Command(
    name: "habit", summary: "Add, change and list habits",
    subcommands: [add, edit, list, move, unit, archive, restore, delete])

  static let from: Option = Option(
    "from", "DAY", "When the change starts (default: today); 'start' changes the whole history")

  private static let add: Command = Command(
    name: "add", summary: "Add a habit", arguments: "[NAME]",
    options: HabitOptions.all + [Option("preset", "ID", "Start from a preset; 'init --list-presets' shows them")]
      + Option.context,
    examples: [
      "habit add Meditate", "habit add Reading --unit pages --minimum 5 --goal 20",
      "habit add Run --schedule '3 per week' --icon 🏃", "habit add --preset water",
    ]
  ) { call in
    let project = try Project(call)
    let preset: Habit? = try call.value("preset", Presets.habit)
    guard let name = try call[0]?.asName() ?? preset?.name else {
      throw UsageError("NAME is missing", hint: "usage: " + call.usage)
    }
    try project.change { contents in
      var habit: Habit = preset ?? Habit(id: 0, name: name)
      habit.id = contents.journal.nextHabitID
      habit.name = name
      habit.createdOn = project.today
      try HabitOptions.apply(to: &habit, from: nil, in: project)
      warnOfRepeat(of: habit, in: contents.journal, call)
      contents.journal.habits.append(habit)
      return "Added \(name): \(try description(of: habit, in: project))."
    }
  }

  private static let edit: Command = Command(
    name: "edit", summary: "Change a habit", arguments: "HABIT",
    details:
      "A new schedule, minimum, goal or limit applies from a day on, and earlier days keep their rule. The value 'none' removes a setting.",
    options: [Option("name", "NAME", "A new name; its page keeps its address"), from, HabitOptions.relabel]
      + HabitOptions.all
      + Option.context,
    examples: [
      "habit edit reading --goal 30", "habit edit run --schedule daily --from 2026-02-01",
      "habit edit therapy --private",
    ]
  ) { call in
    guard (HabitOptions.all.map(\.name) + ["name"]).contains(where: call.has) else {
      throw UsageError("say what to change", hint: "see 'habitpress habit edit --help'")
    }
    let isDated: Bool = call.has("from") && call["from"] != "start"
    if isDated, call.has("unit") || call.has("unit-size") || !HabitOptions.ruleNames.contains(where: call.has) {
      throw UsageError(
        "--from applies only to a schedule, minimum, goal or limit",
        hint: "change other things in a step of their own; 'habitpress habit unit' changes the unit from a day on")
    }
    try change(call) { habit, journal, project in
      if let name = try call["name"]?.asName() {
        // A published address should outlive a new name.
        let wasHidden: Bool = project.settings.hides(habit)
        if !habit.entries.isEmpty, !wasHidden, habit.slug == nil { habit.slug = Slugs.plain(habit.name).nonEmpty }
        habit.name = name
        // The settings know only the old name.
        if wasHidden, !project.settings.hides(habit) { habit.isPrivate = true }
        warnOfRepeat(of: habit, in: journal, call)
      }
      try HabitOptions.apply(to: &habit, from: start(of: habit, in: project), in: project)
      if let settings = project.settings.habits.first(where: { $0.key.matchKey == habit.name.matchKey }),
        settings.hasOverrides
      {
        call.console.warn("these settings win over the database wherever both say something", at: settings.place)
      }
      return "Changed \(habit.name): \(try description(of: habit, in: project))."
    }
  }

  private static let list: Command = Command(
    name: "list", summary: "List the habits", options: Option.context, examples: ["habit list"]
  ) { call in
    let project = try Project(call)
    let stats: JournalStats = project.ownersFigures(of: try project.storedJournal())
    let phrases: Phrasebook = try Phrasebook.english()
    if stats.habits.isEmpty {
      return try call.console.say("No habits yet. Add one with 'habitpress habit add NAME'.")
    }
    let rows: [[String]] = stats.habits.enumerated().map { position, history in
      let habit: Habit = history.habit
      return [
        String(position + 1), habit.name + habit.remarks, history.slug, habit.kind.rawValue, habit.category ?? "",
        phrases.rule(of: history, on: project.today),
      ]
    }
    try call.console.table([["#", "Habit", "Slug", "Kind", "Category", "Rule"]] + rows, figures: 0..<1)
  }

  private static let move: Command = Command(
    name: "move", summary: "Change a habit's place in the order", arguments: "HABIT POSITION",
    details: "POSITION is a number from 1, or up, down, first or last.",
    options: Option.context, examples: ["habit move reading 1", "habit move run down"]
  ) { call in
    try Project(call).change { contents in
      let index: Int = try contents.journal.index(ofHabit: call.arguments[0])
      let count: Int = contents.journal.habits.count
      let named: [String: Int] = [
        "up": max(1, index), "down": min(count, index + 2), "first": 1, "top": 1, "last": count, "bottom": count,
      ]
      guard let position = named[call.arguments[1]] ?? Int(call.arguments[1]), (1...count).contains(position) else {
        throw UsageError(
          "\(call.arguments[1].quoted) is not a position",
          hint: "give a number from 1 to \(count), or up, down, first or last")
      }
      let habit: Habit = contents.journal.habits.remove(at: index)
      contents.journal.habits.insert(habit, at: position - 1)
      return "Moved \(habit.name) to place \(position)."
    }
  }

  static func change(_ call: Invocation, _ edit: (inout Habit, Journal, Project) throws -> String) throws {
    let project = try Project(call)
    try project.change { contents in
      let journal: Journal = contents.journal
      return try edit(&contents.journal.habits[journal.index(ofHabit: call.arguments[0])], journal, project)
    }
  }

  /// Nil when there is no earlier day to protect.
  static func start(of habit: Habit, in project: Project) throws -> Day? {
    guard project.call["from"] != "start" else { return nil }
    let day: Day = try project.call.value("from", project.day) ?? project.today
    return habit.life(today: project.today)?.lowerBound ?? day < day ? day : nil
  }

  private static func description(of habit: Habit, in project: Project) throws -> String {
    let rule: String = try Phrasebook.english().rule(
      of: project.ownersFigures(of: Journal(habits: [habit])).habits[0],
      on: max(project.today, habit.rules.last?.from ?? project.today))
    return "\(habit.kind.rawValue) · \(rule)\(habit.remarks)"
  }

  private static func warnOfRepeat(of habit: Habit, in journal: Journal, _ call: Invocation) {
    guard journal.habits.contains(where: { $0.id != habit.id && $0.name.matchKey == habit.name.matchKey }) else {
      return
    }
    call.console.warn(
      "another habit is already named \(habit.name.quoted)",
      hint: "name each by its slug from 'habitpress habit list', or take this back with 'habitpress undo'")
  }
}
