import Arguments
import DataTree
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Phrases

enum Targets {
  static let command: Command = Command(
    name: "target", summary: "Set something to get to, and see how far you are", subcommands: [add, list, edit, delete])

  private static let amounts: [(kind: Target.Kind, option: Option<Quantity>)] = [
    (.total, amount("total", "A sum to reach: 24, 1000km, 100h")),
    (.days, amount("days", "A number of done or clean days")),
    (.value, amount("value", "A reading to reach, for a measure")),
  ]
  private static let from: Option<RelativeDay> = .day("from", "Its first day (default: today)")
  private static let to: Option<RelativeDay?> = .removable(
    "to", "DAY", "Its last day, or none", by: RelativeDay.init(parsing:))
  private static let every: Option<CalendarPeriod.Kind?> = .removable(
    "every", "PERIOD", "Anew each week, month or year; or none"
  ) {
    try CalendarPeriod.Kind(named: $0, noun: "period")
  }
  private static let name: Option<String?> = .removable("name", "TEXT", "What pages call it, or none") {
    try $0.asName()
  }
  private static let options: [any AnyOption] = amounts.map(\.option) + [from, to, every, name] + Common.context
  private static let naming: String =
    "TARGET is the start of its name, or its habit. Where that has several, add the NUMBER."

  private static let add: Command = Command(
    name: "add", summary: "Add a target", arguments: "HABIT",
    details: "For a habit of another source than the database, write it under 'targets' in the settings.",
    options: options,
    examples: [
      "target add run --total 1000km --every year", "target add meditate --days 30 --from 2026-11-01 --to 2026-11-30",
      "target add weight --value 75 --to 2027-03-31",
    ]
  ) { call in
    guard amounts.contains(where: { call.has($0.option) }) else {
      throw UsageError("say what is to be reached", hint: "add --total, --days or --value")
    }
    try call.edit { editor in
      let place = try editor.addTarget(to: editor.habitID(named: call.arguments[0]), change(call, today: editor.today))
      return try "Added " + describe(place, in: editor)
    }
  }

  private static let list: Command = Command(
    name: "list", summary: "List the targets, and where each stands", arguments: "[SOURCE...]",
    details: "This is for you, so those of private habits are included.", options: [Common.json] + Common.context,
    examples: ["target list"]
  ) { call in
    let standings = try call.load(call.project(), for: .owner).stats().standings
    if call.has(Common.json) { return try call.console.write(standings.map(\.json).json.text) }
    let phrases = try Phrasebook.english()
    let rows = standings.map { [$0.history.habit.name, phrases.title(of: $0), phrases.sentence($0)] }
    try call.console.table(
      ["Habit", "Target", "Standing"], rows, orSay: "No targets yet. Add one with 'habitpress target add'.")
  }

  private static let edit: Command = Command(
    name: "edit", summary: "Change a target", arguments: "TARGET [NUMBER]", details: naming, options: options,
    examples: ["target edit run --total 1200km"]
  ) { call in
    guard options.dropLast(Common.context.count).contains(where: call.has) else {
      throw UsageError("say what to change", hint: "see 'habitpress target edit --help'")
    }
    try call.edit { editor in
      let place = try place(call, in: editor)
      try editor.changeTarget(at: place, change(call, today: editor.today))
      return try "Changed " + describe(place, in: editor)
    }
  }

  private static let delete: Command = Command(
    name: "delete", summary: "Delete a target; 'undo' brings it back", arguments: "TARGET [NUMBER]", details: naming,
    options: Common.context, examples: ["target delete run"]
  ) { call in
    try call.edit { editor in
      let place = try place(call, in: editor)
      let description = try describe(place, in: editor)
      editor.deleteTarget(at: place)
      return "Deleted " + description
    }
  }

  private static func amount(_ name: String, _ help: String) -> Option<Quantity> {
    .parsed(name, "AMOUNT", help) { try Quantity(parsing: $0, readsThousands: true) }
  }

  private static func change(_ call: Invocation, today: Day) throws -> TargetChange {
    let given = amounts.compactMap { kind, option in call[option].map { (kind, $0) } }
    guard given.count <= 1 else { throw UsageError("choose one of --total, --days and --value") }
    var change = TargetChange()
    change.amount = given.first
    change.name = call[name]
    change.every = call[every]
    change.from = call[from]?.resolved(today: today)
    change.to = call[to].map { $0?.resolved(endingFrom: change.from ?? today, today: today) }
    return change
  }

  private static func place(_ call: Invocation, in editor: Editor) throws -> Editor.TargetPlace {
    let number = try call.arguments.dropFirst().first.map { try Int(parsing: $0, in: 1...Journal.maximumTargets) }
    return try editor.target(named: call.arguments[0], number: number)
  }

  private static func describe(_ place: Editor.TargetPlace, in editor: Editor) throws -> String {
    let target = editor.target(at: place)
    let standing = try editor.history(of: place.habit).latestStandings.first { $0.target == target }
    return try standing.map(Phrasebook.english().line) ?? "a target of \(editor.name(of: place.habit) ?? "")."
  }
}
