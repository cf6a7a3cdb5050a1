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
  private static let inbox: Option<String> = .text(
    "inbox", "NAME", "Add a line to NAME.txt in the inbox, in place of the database (default: $HABITPRESS_INBOX)")

  static let command: Command = Command(
    name: "log", summary: "Record what you did", arguments: "HABIT [AMOUNT...]",
    details: """
      HABIT is a name or its unique start. AMOUNT is 1 by default; one with a unit is converted within time, distance,
      weight and volume. A distance may stand beside a time. For a quit habit, an entry is a slip.
      """,
    options: [date, note, mood, time, set, skip, remove, inbox] + Common.context,
    examples: [
      "log meditate", "log read 25 --note 'On the train'", "log run 3.2km --date yesterday", "log guitar 1h30m --set",
      "log run 30min 5km", "log gym --skip", "log walk --date mon..wed --date fri",
    ]
  ) { call in
    var words = Array(call.arguments.dropFirst())
    var named = call.all(date)
    if named.isEmpty, let last = words.last, last.count > 2, let trailing = try? RelativeDays(parsing: last) {
      named = [trailing]
      words.removeLast()
    }
    let entry = try entry(amount: words, call)
    let project = try call.project()
    let listed = try named.flatMap { try $0.resolved(today: project.today) }
    let days = listed.isEmpty ? [project.today] : Set(listed).sorted()
    if let device = call[inbox] ?? Console.variable("HABITPRESS_INBOX") {
      let folder = try InboxFolder(of: project)
      let lines = try project.inboxLines(
        habit: call.arguments[0], amount: words, entry: entry, removesDay: call.has(remove), on: days)
      let file = try folder.append(lines, as: device)
      return call.console.say(
        "Added to \(file): \(lines[0])" + (lines.count > 1 ? ", and \(lines.count - 1) more" : ""))
    }
    let name = try record(entry, on: days, in: project, call)
    let isCorrection = call.has(remove) || call.has(set)
    guard isCorrection || project.settings.inbox != nil else { return }
    for path in project.otherSources(holding: name, on: days) where isCorrection || path == project.settings.inbox {
      call.console.report(
        .warning("\(path) has that day too, and still counts", hint: "'habitpress history' shows what the day comes to")
      )
    }
  }

  /// - Returns: The habit's name.
  private static func record(_ entry: NewEntry, on days: [Day], in project: Project, _ call: Invocation) throws
    -> String
  {
    var name = ""
    try call.edit(project, about: call.arguments[0]) { editor in
      let id = try editor.habitID(named: call.arguments[0])
      let known = days.count == 1 && !call.has(remove) ? try editor.history(of: id).news(on: days[0]) : nil
      if call.has(remove) {
        editor.removeEntries(of: id, on: Set(days))
      } else {
        try editor.log(entry, for: id, on: days)
      }
      name = editor.name(of: id) ?? ""
      let day = days[days.count - 1]
      if days.count > 1 {
        let verb = call.has(remove) ? "cleared" : entry.isSkip ? "skipped" : "logged"
        return "\(name): \(verb) \(days.count) days, from \(days[0]) to \(day)."
      }
      guard day > editor.today else { return try editor.report(on: id, day: day, known: known) }
      return "\(name), \(day): \(entry.isSkip ? "skipped" : "nothing logged")."
    }
    return name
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
