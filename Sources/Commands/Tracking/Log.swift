import Arguments
import Diagnostics
import HabitCore
import HabitProject
import HabitStats

enum Log {
  private static let date: Option<RelativeDays> = .parsed(
    "date", "DAY", "YYYY-MM-DD, yesterday, a weekday, or FROM..TO; may be repeated (default: today)", short: "d",
    by: RelativeDays.init(parsing:)
  ).repeatable
  private static let note: Option<String> = .text(
    "note", "TEXT", "A note; private unless notes are published", short: "n")
  private static let mood: Option<Int> = .integer("mood", "N", "How it felt, from 1 to 5", in: 1...5)
  private static let time: Option<TimeOfDay> = .parsed(
    "time", "HH:MM", "The time of day (default: now, for today)", by: TimeOfDay.init(parsing:))
  private static let set: Flag = .flag("set", "Replace the day's amount, and keep its notes")
  private static let skip: Flag = .flag("skip", "Excuse the day; with --set, drop its amount too")
  private static let remove: Flag = .flag("remove", "Remove the day's entries")

  static let command: Command = Command(
    name: "log", summary: "Record what you did", arguments: "HABIT [AMOUNT...]",
    details: """
      HABIT is a name or its unique start. AMOUNT is 1 by default; one with a unit is converted within time, distance,
      weight and volume. For a quit habit, an entry is a slip.
      """,
    options: [date, note, mood, time, set, skip, remove] + Common.context,
    examples: [
      "log meditate", "log read 25 --note 'On the train'", "log run 3.2km --date yesterday", "log guitar 1h30m --set",
      "log gym --skip", "log walk --date mon..wed --date fri",
    ]
  ) { call in
    var words = Array(call.arguments.dropFirst())
    var named = call.all(date)
    if named.isEmpty, let last = words.last, last.count > 2, let trailing = try? RelativeDays(parsing: last) {
      named = [trailing]
      words.removeLast()
    }
    let entry = try entry(amount: words, call)
    try call.edit(about: call.arguments[0]) { editor in
      let listed = try named.flatMap { try $0.resolved(today: editor.today) }
      let days = listed.isEmpty ? [editor.today] : Set(listed).sorted()
      let id = try editor.habitID(named: call.arguments[0])
      let known = days.count == 1 && !call.has(remove) ? try editor.history(of: id).news(on: days[0]) : nil
      if call.has(remove) {
        editor.removeEntries(of: id, on: Set(days))
      } else {
        try editor.log(entry, for: id, on: days)
      }
      let name = editor.name(of: id) ?? ""
      let day = days[days.count - 1]
      if days.count > 1 {
        let verb = call.has(remove) ? "cleared" : entry.isSkip ? "skipped" : "logged"
        return "\(name): \(verb) \(days.count) days, from \(days[0]) to \(day)."
      }
      guard day > editor.today else { return try editor.report(on: id, day: day, known: known) }
      return "\(name), \(day): \(entry.isSkip ? "skipped" : "nothing logged")."
    }
  }

  private static func entry(amount words: [String], _ call: Invocation) throws -> NewEntry {
    let details: [any AnyOption] = [set, skip, note, mood, time]
    if call.has(remove), let other = details.first(where: call.has) {
      throw UsageError("--remove does not go with --\(other.name)")
    }
    if !words.isEmpty, call.has(skip) || call.has(remove) { throw UsageError("--skip and --remove take no amount") }
    if words.isEmpty, call.has(set), !call.has(skip), !call.has(mood) { throw UsageError("--set needs an amount") }
    if let first = words.first, first.first?.isLetter == true {
      throw UsageError(
        "\(first.quoted) is not an amount",
        hint:
          "put a name with spaces in quotes, or give just its start; a day is today, yesterday, a weekday or YYYY-MM-DD"
      )
    }
    var entry = NewEntry()
    entry.amount = try words.joined(separator: " ").nonEmpty.map(Quantity.init(parsing:))
    entry.note = call[note]
    entry.mood = call[mood]
    entry.time = call[time]
    entry.isSkip = call.has(skip)
    entry.replacesDay = call.has(set)
    return entry
  }
}
