import HabitCore
import Tables

/// A long spreadsheet. Each row repeats its habit's definition, and a habit without entries has a row without a date.
enum SpreadsheetWriter {
  private static let header: String =
    "date,habit,value,note,time,mood,kind,unit,category,schedule,minimum,goal,limit,archived,private,habit id"

  static func export(_ journal: Journal, hasHistory: Bool, today: Day) -> (text: String, warnings: [String]) {
    // Without a quit habit or a distance, the columns are those that the first release wrote.
    let hasQuitColumn = journal.habits.contains { $0.rules.contains { $0.aim == .quit } }
    let hasOutings = journal.habits.contains(where: \.hasOutings)
    var text = header + (hasQuitColumn ? ",quit" : "")
    text += hasOutings ? ",outing metres,outing minutes,distance unit\r\n" : "\r\n"
    for habit in journal.habits {
      func definition(on day: Day) -> String {
        let quit = habit.aim(on: day) == .quit ? ",yes" : ","
        return SpreadsheetWriter.definition(of: habit, on: day) + (hasQuitColumn ? quit : "")
      }
      func ending(of entry: Entry?) -> String {
        guard hasOutings else { return "\r\n" }
        let amounts = [entry?.metres, entry?.minutes].map { number($0 == 0 ? nil : $0) }
        return ",\(amounts[0]),\(amounts[1]),\(habit.distanceUnit?.rawValue ?? "")\r\n"
      }
      let entries = hasHistory ? writtenEntries(of: habit, pauses: journal.pauses, today: today) : []
      if entries.isEmpty { text += ",\(cell(habit.name)),,,,," + definition(on: today) + ending(of: nil) }

      var last: (rule: Rule, cells: String)?
      for entry in entries {
        let rule: Rule = habit.rule(on: entry.day)
        if rule != last?.rule { last = (rule, definition(on: entry.day)) }
        let cells: [String] = [
          entry.day.description, cell(habit.name), entry.isSkip ? "skip" : number(entry.value), cell(entry.note),
          entry.time?.description ?? "", entry.mood?.description ?? "", last?.cells ?? "",
        ]
        text += cells.joined(separator: ",") + ending(of: entry)
      }
    }
    var unpaused = journal
    unpaused.pauses = []
    for index in unpaused.habits.indices { unpaused.habits[index].pauses = [] }
    var losses = Losses(holder: "a spreadsheet", journal: unpaused)
    let paused = Set(journal.habits.filter { !($0.pauses + journal.pauses).isEmpty }.map(\.id))
    losses.add("pauses, so their days so far become skips") { paused.contains($0.id) }
    losses.add("unit definitions, so values are whole units") { !$0.unitDefinitions.isEmpty }
    losses.add("way to say that an empty day is a success or unknown") {
      $0.rules.contains { $0.aim != .quit && $0.aim.terms.emptyDaysSucceed } || $0.unknownBefore != nil
    }
    return (text, losses.warnings)
  }

  /// With rows for what has none of its own: a quit habit's first clean day, and the days of pauses.
  private static func writtenEntries(of habit: Habit, pauses: [Pause], today: Day) -> [Entry] {
    guard let life = habit.life(today: today) else { return habit.entries }
    let logged = Set(habit.entries.map(\.day))
    let firstDays = Set([life.lowerBound] + habit.rules.compactMap(\.from)).filter(life.contains).subtracting(logged)
    let start = firstDays.filter { habit.aim(on: $0) == .quit }.map { Entry(day: $0, value: 0) }
    let paused = Set((habit.pauses + pauses).compactMap { $0.days.overlap(with: life) }.joined())
    let skips = paused.subtracting(habit.entries.filter(\.isSkip).map(\.day)).filter {
      ![.quit, .observe].contains(habit.aim(on: $0))
    }
    guard !start.isEmpty || !skips.isEmpty else { return habit.entries }
    return (start + habit.entries + skips.map { Entry(day: $0, isSkip: true) }).sorted { $0.day < $1.day }
  }

  private static func definition(of habit: Habit, on day: Day) -> String {
    let rule: Rule = habit.rule(on: day)
    let cells: [String] = [
      habit.kind.rawValue, cell(habit.unitDefinitions.isEmpty ? habit.unit : nil), cell(habit.category),
      cell(rule.schedule.description),
      number(rule.minimum), number(rule.goal), number(rule.limit), habit.isArchived ? "yes" : "",
      habit.isPrivate ? "yes" : "", String(habit.id),
    ]
    return cells.joined(separator: ",")
  }

  /// Three decimals get a fourth, since 1.234 is a thousand in half the world.
  private static func number(_ amount: Double?) -> String {
    guard let amount else { return "" }
    let text: String = Int(exactly: amount)?.description ?? amount.description
    return text.dropLast(3).last == "." ? text + "0" : text
  }

  /// Semicolons and tabs are quoted too, for programs that split on them.
  private static func cell(_ text: String?) -> String {
    let guarded: String = FormulaGuard.adding(to: text ?? "")
    guard guarded.utf8.contains(where: { ",;\"\t\r\n".utf8.contains($0) }) else { return guarded }
    let escaped: [UInt8] = guarded.utf8.flatMap { $0 == UInt8(ascii: "\"") ? [$0, $0] : [$0] }
    return "\"" + String(decoding: escaped, as: UTF8.self) + "\""
  }
}
