import Diagnostics
import HabitCore
import SQLite
import Tables

/// Loop Habit Tracker's database. Columns came with later schemas, so each is asked for only if it is there.
enum LoopBackup {
  static func recognizes(_ database: Connection) throws -> Bool {
    try Set(database.tableNames().map { $0.lowercased() }).isSuperset(of: ["habits", "repetitions"])
  }

  static func read(_ database: Connection) throws -> SourceContents {
    var habits: [Habit] = try habits(in: database)
    var contents = SourceContents(format: "Loop Habit Tracker backup")
    try addEntries(from: database, to: &habits, contents: &contents)
    for index in habits.indices {
      contents.omit(Omitted.repeatedRows, count: habits[index].keepLargestEntryOfEachDay())
    }
    contents.journal.habits = habits
    return contents
  }

  private static func habits(in database: Connection) throws -> [Habit] {
    let schema: Int = try database.integer("PRAGMA user_version") ?? 0
    let records: [Record] = try database.records(of: "Habits", requiring: ["id", "name", "freq_num", "freq_den"])
    return try records.ordered { $0.real("position") }.map { record in
      let isNumeric: Bool = record.integer("type") == 1
      var habit = Habit(id: record.rowID, foreignName: record.text("name"), kind: isNumeric ? .count : .check)
      habit.rules = [
        LoopFields.rule(
          times: record.integer("freq_num") ?? 1, days: record.integer("freq_den") ?? 1,
          target: isNumeric ? try record.amount("target_value") ?? 0 : nil, isLimit: record.flag("target_type"))
      ]
      habit.quitIfLimitIsZero()
      habit.details = Notes.joined([record.text("question"), record.text("description")])
      habit.unit = isNumeric ? record.text("unit") : nil
      habit.color = record.integer("color").map { LoopFields.color($0, schema: schema) }
      habit.isArchived = record.flag("archived")
      habit.reminder = reminder(of: record)
      return habit
    }
  }

  private static func reminder(of record: Record) -> Reminder? {
    guard let hour = record.integer("reminder_hour"),
      let time = TimeOfDay(hour: hour, minute: record.integer("reminder_min") ?? 0)
    else { return nil }
    // A bit a day, from Saturday.
    let bits: Int = record.integer("reminder_days") ?? 0
    let days: [Weekday] = Weekday.saturday.week.enumerated().filter { bits >> $0.offset & 1 == 1 }.map(\.element)
    return Reminder(time: time, weekdays: days.count % 7 == 0 ? nil : Set(days))
  }

  private static func addEntries(from database: Connection, to habits: inout [Habit], contents: inout SourceContents)
    throws
  {
    let columns: Set<String> = try database.columns(of: "Repetitions", requiring: ["habit", "timestamp"])
    try Journal.check(
      count: database.integer("SELECT count(*) FROM Repetitions") ?? 0, of: "entries", limit: Journal.maximumEntries)
    let value: SQL = columns.contains("value") ? "value" : "2"
    let notes: SQL = columns.contains("notes") ? "notes" : "NULL"
    let positions: [Int: Int] = Dictionary(zip(habits.map(\.id), habits.indices)) { first, _ in first }
    let isNumeric: [Bool] = habits.map { $0.kind == .count }
    var entries: [[Entry]] = Array(repeating: [], count: habits.count)
    var orphans: Int = 0
    var valueless: Int = 0
    var lostNotes: Int = 0
    var last: (id: Int?, position: Int?) = (nil, nil)
    try database.forEachRow("SELECT habit, timestamp, \(value), \(notes), rowid FROM Repetitions") { row in
      let id: Int? = row.integer(0)
      if id != last.id { last = (id, id.flatMap { positions[$0] }) }
      guard let position = last.position, let stamp = row.integer(1) else {
        orphans += 1
        return
      }
      let day = Day(number: max(stamp, -60_000_000_000_000).floorDivided(by: 86_400_000))
      let note: String? = row.text(3)?.nonEmpty
      guard var entry = LoopFields.entry(on: day, code: row.integer(2) ?? -1, isNumeric: isNumeric[position]) else {
        lostNotes += note == nil ? 0 : 1
        valueless += 1
        return
      }
      if !Day.supported.contains(day) || entry.value > Entry.maximumAmount {
        try locating(at: Place(file: database.name, part: "table Repetitions, row \(row.integer(4) ?? 0)")) {
          _ = try day.checked()
          try Entry.check(amount: entry.value)
        }
      }
      entry.note = note
      entries[position].append(entry)
    }
    for index in habits.indices { habits[index].entries = entries[index] }
    contents.omit(Omitted.looseRows, count: orphans)
    contents.omit(LoopFields.valuelessRows, count: valueless)
    contents.omit(Omitted.valuelessNotes, count: lostNotes)
  }
}
