import Diagnostics
import HabitCore
import HabitStore
import Markup

enum Log {
  static let maximumUnits: Double = 999

  static let command: Command = Command(
    name: "log", summary: "Record what you did", arguments: "HABIT [AMOUNT...]",
    details:
      "HABIT is a name or its unique start. AMOUNT is 1 by default; one with a unit is converted within time, distance, weight and volume.",
    options: [
      Option("date", "DAY", "YYYY-MM-DD, yesterday or a weekday (default: today)", short: "d"),
      Option("note", "TEXT", "A note; private unless notes are published", short: "n"),
      Option("mood", "N", "How it felt, from 1 to 5"),
      Option("time", "HH:MM", "The time of day (default: now, for today)"),
      Option(flag: "set", "Replace the day's amount, and keep its notes"),
      Option(flag: "skip", "Excuse the day; with --set, drop its amount too"),
      Option(flag: "remove", "Remove the day's entries"),
    ] + Option.context,
    examples: [
      "log meditate", "log read 25 --note 'On the train'", "log run 3.2km --date yesterday", "log guitar 1h30m --set",
      "log gym --skip",
    ]
  ) { call in
    let project = try Project(call)
    var words: [String] = Array(call.arguments.dropFirst())
    let trailingDay: Day? = call.has("date") ? nil : words.last.flatMap { $0.count > 2 ? try? project.day($0) : nil }
    if trailingDay != nil { words.removeLast() }
    let day: Day = try call.value("date", project.day) ?? trailingDay ?? project.today
    guard day <= project.today || call.has("skip") || call.has("remove") else {
      throw Diagnostic("\(day) is in the future", hint: "only a skip can be logged ahead")
    }
    if call.has("remove"), let other = ["set", "skip", "note", "mood", "time"].first(where: call.has) {
      throw UsageError("--remove does not go with --\(other)")
    }
    if !words.isEmpty, call.has("skip") || call.has("remove") { throw UsageError("--skip and --remove take no amount") }
    if words.isEmpty, call.has("set"), !call.has("skip"), !call.has("mood") {
      throw UsageError("--set needs an amount")
    }
    if let first = words.first, first.first?.isLetter == true {
      throw UsageError(
        "\(first.quoted) is not an amount", hint: "put a name with spaces in quotes, or give just its start")
    }
    let quantity: Quantity? = try words.joined(separator: " ").nonEmpty.map(Quantity.init(parsing:))
    let mood: Int? = try call.integer("mood", in: 1...5)
    let time: TimeOfDay? =
      try call.value("time", TimeOfDay.init(parsing:))
      ?? (day == project.today && !call.has("today") ? project.clock.time(at: project.now) : nil)
    try project.change { contents in
      let index: Int = try contents.journal.index(ofHabit: project.storedName(call.arguments[0]))
      var habit: Habit = contents.journal.habits[index]
      if habit.isArchived, day > habit.archivedOn ?? habit.entries.last?.day ?? day, !call.has("remove") {
        throw Diagnostic("\(habit.name.quoted) is archived", hint: "bring it back with 'habitpress habit restore'")
      }
      if call.has("remove") {
        habit.entries.removeAll { $0.day == day }
      } else {
        let value: Double =
          call.has("skip") ? 0 : try value(for: habit, quantity: quantity, mood: mood, on: day, console: call.console)
        let entry = Entry(
          day: day, value: value, isSkip: call.has("skip"), note: call["note"], time: time,
          mood: habit.kind == .mood ? nil : mood)
        habit.record(entry, replacing: call.has("set"))
        if call.has("time") { habit.entries[habit.entries.count - 1].time = time }
      }
      contents.journal.habits[index] = habit
      return day > project.today
        ? "\(habit.name), \(day): \(call.has("skip") ? "skipped" : "nothing logged")."
        : try project.state(of: habit, on: day)
    }
  }

  static let undo: Command = Command(
    name: "undo", summary: "Reverse the last change to the database",
    details: "Run it again to go further back, up to 50 changes.", options: Option.context, examples: ["undo"]
  ) { call in try call.console.say("Undone: habitpress " + Store(path: Project(call).databasePath).undo()) }

  private static func value(for habit: Habit, quantity: Quantity?, mood: Int?, on day: Day, console: Console) throws
    -> Double
  {
    let given: Double? = try quantity.map { try habit.value(of: $0, on: day) }
    if habit.kind == .mood {
      guard let level = given ?? mood.map(Double.init), (1...5).contains(level) else {
        throw Diagnostic("a mood is a number from 1 to 5", hint: "write it after the habit's name")
      }
      return level
    }
    let value: Double = given ?? 1
    let rule: Rule = habit.rule(on: day)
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
    if habit.kind == .duration, value > 24 * 60 {
      console.warn("that is more than a day", hint: "'habitpress undo' takes it back")
    }
    guard let definition = habit.unitDefinition(on: day), value != value.rounded() else { return value }
    let unit: String = "one unit is \(definition.size.plainText()) \(definition.label)"
    guard quantity?.isBare == false, value > 1 else {
      throw Diagnostic("\(habit.name.quoted) is logged in whole units", hint: unit)
    }
    console.warn("rounded down to \(counted(Int(value), "whole unit")); \(unit)")
    return value.rounded(.down)
  }
}
