import HabitCore

/// A long spreadsheet. Each row repeats its habit's definition, and a habit without entries has a row without a date.
enum SpreadsheetWriter {
  private static let header: String =
    "date,habit,value,note,time,mood,kind,unit,category,schedule,minimum,goal,limit,archived,private,habit id"

  static func export(_ journal: Journal, today: Day) -> (text: String, warnings: [String]) {
    var text: String = header + "\r\n"
    for habit in journal.habits {
      if habit.entries.isEmpty { text += ",\(cell(habit.name)),,,,,\(definition(of: habit, on: today))\r\n" }
      var last: (rule: Rule, cells: String)?
      for entry in habit.entries {
        let rule: Rule = habit.rule(on: entry.day)
        if rule != last?.rule { last = (rule, definition(of: habit, on: entry.day)) }
        let cells: [String] = [
          entry.day.description, cell(habit.name), entry.isSkip ? "skip" : number(entry.value), cell(entry.note),
          entry.time?.description ?? "", entry.mood?.description ?? "", last?.cells ?? "",
        ]
        text += cells.joined(separator: ",") + "\r\n"
      }
    }
    var losses = Losses(holder: "a spreadsheet", journal: journal)
    losses.add("unit definitions, so values are whole units") { !$0.unitDefinitions.isEmpty }
    losses.add("way to say that an empty day is a success or unknown") {
      $0.emptyDaysSucceed || $0.unknownBefore != nil
    }
    return (text, losses.warnings)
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
