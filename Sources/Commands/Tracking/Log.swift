import Diagnostics
import HabitCore
import HabitStore

enum Log {
  static let maximumUnits: Double = 999

  static let command: Command = Command(
    name: "log", summary: "Record what you did", arguments: "HABIT [AMOUNT]",
    details:
      "HABIT is a name or its unique start. AMOUNT is 1 by default; one with a unit is converted within time, distance, weight and volume.",
    options: [
      Option("date", "DAY", "YYYY-MM-DD, yesterday or a weekday (default: today)", short: "d"),
      Option("note", "TEXT", "A note; private unless notes are published", short: "n"),
      Option("mood", "N", "How it felt, from 1 to 5"),
      Option("time", "HH:MM", "The time of day (default: now, for today)"),
      Option(flag: "set", "Replace the day's amount, and keep its notes"), Option(flag: "skip", "Excuse the day"),
      Option(flag: "remove", "Remove the day's entries"),
    ] + Option.context,
    examples: [
      "log meditate", "log read 25 --note 'On the train'", "log run 3.2km --date yesterday", "log guitar 1h30m --set",
      "log gym --skip",
    ]
  ) { call in
    let workspace: Workspace = try Workspace(call)
    let day: Day = try call.value("date", workspace.day) ?? workspace.today
    guard day <= workspace.today || call.has("skip") || call.has("remove") else {
      throw Diagnostic("\(day) is in the future", hint: "only a skip can be logged ahead")
    }
    guard ["set", "skip", "remove"].count(where: call.has) <= 1 else {
      throw UsageError("choose one of --set, --skip and --remove")
    }
    if call[1] != nil, call.has("skip") || call.has("remove") { throw UsageError("--skip and --remove take no amount") }
    let (quantity, mood): (Quantity?, Int?) = (
      try call[1].map(Quantity.init(parsing:)), try call.integer("mood", in: 1...5)
    )
    let time: TimeOfDay? =
      try call.value("time", TimeOfDay.init(parsing:))
      ?? (day == workspace.today && !call.has("today") ? workspace.clock.time(at: workspace.now) : nil)
    try workspace.change { contents in
      let index: Int = try contents.journal.index(ofHabit: call.arguments[0])
      var habit: Habit = contents.journal.habits[index]
      if habit.isArchived, day > habit.archivedOn ?? habit.entries.last?.day ?? day, !call.has("remove") {
        throw Diagnostic("\(habit.name.quoted) is archived", hint: "bring it back with 'habitpress habit restore'")
      }
      if call.has("remove") {
        habit.entries.removeAll { $0.day == day }
      } else {
        let value: Double = call.has("skip") ? 0 : try value(for: habit, quantity: quantity, mood: mood, on: day)
        let entry: Entry = Entry(
          day: day, value: value, isSkip: call.has("skip"), note: call["note"], time: time,
          mood: habit.kind == .mood ? nil : mood)
        habit.record(entry, replacing: call.has("set") || call.has("skip"))
      }
      contents.journal.habits[index] = habit
      return day > workspace.today
        ? "\(habit.name), \(day): \(call.has("skip") ? "skipped" : "nothing logged")."
        : try workspace.state(of: habit, on: day)
    }
  }

  static let undo: Command = Command(
    name: "undo", summary: "Reverse the last change to the database",
    details: "Run it again to go further back, up to 50 changes.", options: Option.context, examples: ["undo"]
  ) { call in try call.console.say("Undone: " + Store(path: Workspace(call).databasePath).undo()) }

  private static func value(for habit: Habit, quantity: Quantity?, mood: Int?, on day: Day) throws -> Double {
    let given: Double? = try quantity.map { try habit.value(of: $0, on: day) }
    if habit.kind == .mood {
      guard let level = given ?? mood.map(Double.init), (1...5).contains(level) else {
        throw Diagnostic("a mood is a number from 1 to 5", hint: "write it after the habit's name")
      }
      return level
    }
    let (value, rule): (Double, Rule) = (given ?? 1, habit.rule(on: day))
    if habit.isYesOrNo(on: day), value != 0, value != 1 {
      throw Diagnostic(
        "\(habit.name.quoted) is either done or not, and takes no amount",
        hint: "to count it, run 'habitpress habit edit NAME --kind count'")
    }
    let size: Double? = habit.unitDefinition(on: day) == nil ? habit.unitSize ?? rule.dailyMinimum : 1
    if let size, value / size >= maximumUnits + 1 {
      throw Diagnostic(
        "that is more than 999 units at once",
        hint: "check the amount; if it is right, log it in parts or raise the habit's --unit-size")
    }
    return value
  }
}

extension Habit {
  fileprivate func isYesOrNo(on day: Day) -> Bool {
    kind == .check && rule(on: day).limit == nil && rule(on: day).minimum ?? 1 <= 1 && unitDefinitions.isEmpty
  }

  /// A check has one entry a day. Notes and moods of replaced entries carry over.
  mutating func record(_ new: Entry, replacing: Bool = false) {
    var entry: Entry = new
    let replaced: (Entry) -> Bool = { [isWhole = replacing || isYesOrNo(on: new.day)] in
      $0.day == new.day && (isWhole || $0.isSkip)
    }
    let old: [Entry] = entries.filter(replaced)
    let notes: [String] = old.compactMap(\.note).filter { $0 != new.note } + [new.note].compactMap(\.self)
    (entry.note, entry.mood) = (notes.joined(separator: "\n").nonEmpty, new.mood ?? old.compactMap(\.mood).last)
    if !replacing, let first = old.first, !first.isSkip { entry.time = first.time }
    entries.removeAll(where: replaced)
    entries.append(entry)
  }
}
