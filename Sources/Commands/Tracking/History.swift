import Arguments
import DataTree
import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats
import Phrases

enum History {
  private typealias Item = (history: HabitHistory, entry: Entry)

  private static let from: Option<RelativeDay> = .day("from", "The first day")
  private static let to: Option<RelativeDay> = .day("to", "The last day")

  static let command: Command = Command(
    name: "history", summary: "List what was logged, oldest first", arguments: "[HABIT] [SOURCE...]",
    details: "This is for you, so private habits and notes are included.",
    options: [from, to, Common.json] + Common.context,
    examples: ["history --from monday", "history reading --from 2026-12-01 --json"]
  ) { call in
    let project = try call.project()
    let first = call.day(from, in: project) ?? Day.supported.lowerBound
    let last = call.day(to, in: project) ?? Day.supported.upperBound
    guard first <= last else { throw UsageError("--to is before --from", hint: "give the earlier day as --from") }
    let name = call[0].flatMap { FileSystem.kind(of: $0) == .file ? nil : $0 }
    let sources = Array(call.arguments.dropFirst(name == nil ? 0 : 1))
    let stats = try call.load(project, sources: sources, for: .owner).stats()
    let histories = try name.map { [try stats.history(named: $0)] } ?? stats.habits
    let unsorted: [Item] = histories.flatMap { history in
      history.habit.entries.filter { (first...last).contains($0.day) }.map { (history, $0) }
    }
    let items = unsorted.sorted { $0.entry.day < $1.entry.day }
    if call.has(Common.json) { return try call.console.write(JSON.list(items.map(json)).text) }
    let phrases = try Phrasebook.english()
    try call.console.table(
      ["Day", "Time", "Habit", "Amount", "Note"], items.map { row(for: $0, phrases) }, orSay: "Nothing is logged.")
  }

  private static func row(for item: Item, _ phrases: Phrasebook) -> [String] {
    let entry = item.entry
    let weekday = phrases.shortWeekdays[entry.day.weekday.rawValue]
    let remarks = [entry.mood.map { phrases.mood(Double($0)) }, entry.note].compactMap(\.self)
    return [
      "\(entry.day) \(weekday)", entry.time?.description ?? "", item.history.habit.name,
      phrases.entry(entry, of: item.history), remarks.joined(separator: " "),
    ]
  }

  private static func json(for item: Item) -> JSON {
    let entry = item.entry
    let value: Double? = entry.isSkip ? nil : entry.value
    return [
      "day": entry.day.description,
      "habit": item.history.habit.name,
      "value": value,
      "unit": item.history.measure(on: entry.day).name,
      "slug": item.history.slug,
      "skip": entry.isSkip,
      "time": entry.time?.description,
      "mood": entry.mood,
      "note": entry.note,
    ]
  }
}
