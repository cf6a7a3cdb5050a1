import Diagnostics
import HabitCore
import SQLite

/// Turns rows into a journal. Other programs may have written them, so a bad value is an error that names its row.
struct Loader {
  let connection: Connection
  /// The habits whose entries are read; nil for all.
  var wanted: Set<Habit.ID>?
  /// Earlier entries are not read, and an older habit begins on this day.
  var first: Day?

  func load() throws -> Store.Contents {
    let categories: [(id: Int, category: Category)] = try rows("categories", "name, color, icon") {
      ($0.id, Category(name: $0.text(1) ?? "", color: try $0.color(2), icon: $0.text(3)))
    }
    var journal = Journal(
      habits: try habits(categories: Dictionary(uniqueKeysWithValues: categories.map { ($0.id, $0.category.name) })))
    journal.categories = categories.map(\.category)
    journal.tasks = try rows("tasks", "title, units, habit_id, created_on, done_on") {
      OneOffTask(
        title: $0.text(1) ?? "", units: $0.integer(2) ?? 1, habitID: $0.integer(3), createdOn: try $0.day(4),
        doneOn: try $0.day(5))
    }
    journal.seasons = try rows("seasons", "name, from_day, to_day") {
      Season(name: $0.text(1) ?? "", days: try $0.requiredDay(2)...max($0.requiredDay(2), $0.requiredDay(3)))
    }
    journal.intentions = try rows("intentions", "period, day, text, habit_id, times, done") {
      Intention(
        period: try Period(named: $0.text(1) ?? "", noun: "period"), day: try $0.requiredDay(2), text: $0.text(3),
        habitID: $0.integer(4),
        times: $0.integer(5) ?? 1, isDone: $0.flag(6))
    }
    journal.routines = try routines()
    var pauses: [Habit.ID?: [Pause]] = [:]
    _ = try rows("pauses", "habit_id, name, from_day, to_day") {
      pauses[$0.integer(1), default: []].append(Pause(name: $0.text(2), from: try $0.requiredDay(3), to: try $0.day(4)))
    }
    journal.pauses = pauses[nil] ?? []
    for (index, habit) in journal.habits.enumerated() { journal.habits[index].pauses = pauses[habit.id] ?? [] }
    journal.nameHistories = try PrivacyTable(connection: connection).histories()
    try connection.requireTable("preferences")
    journal.dayScore = try connection.integer("SELECT day_score FROM preferences")
    journal.normalize()
    try locating(at: Place(file: connection.name), journal.validate)
    let timers: [HabitTimer] = try rows("timers", "habit_id, day, seconds, running_since") {
      try Entry.check(amount: $0.real(3) ?? 0)
      return HabitTimer(
        habitID: $0.integer(1) ?? 0, day: try $0.requiredDay(2), seconds: $0.real(3) ?? 0, runningSince: $0.real(4))
    }
    return Store.Contents(journal: journal, timers: timers)
  }

  private func habits(categories: [Int: String]) throws -> [Habit] {
    let emptyDays: SQL = "coalesce(empty_days_succeed, (SELECT empty_days_succeed FROM habits WHERE id = habit_id))"
    let rules = try children("rules", "habit_id, from_day, schedule, minimum, goal, at_most, \(emptyDays)") {
      Rule(
        from: try $0.day(2), schedule: try Schedule(parsing: $0.text(3) ?? ""),
        aim: try Aim(minimum: $0.real(4), goal: $0.real(5), limit: $0.real(6), emptyDaysSucceed: $0.flag(7)))
    }
    let definitions: [Int: [UnitDefinition]] = try children(
      "unit_definitions", "habit_id, from_day, name, shorthand, size, label"
    ) {
      UnitDefinition(
        from: try $0.day(2), name: $0.text(3) ?? "", shorthand: $0.text(4) ?? "", size: $0.real(5) ?? 1,
        label: $0.text(6) ?? "")
    }
    let targets = try children("habit_targets", Saver.targetColumns) { row in
      Target(
        name: row.text(2), try Target.Kind(named: row.text(3) ?? "", noun: "kind of target"), row.real(4) ?? 0,
        unit: row.text(5), from: try row.day(6), to: try row.day(7),
        every: try row.text(8).map { try CalendarPeriod.Kind(named: $0, noun: "period") })
    }
    let entries = try entries()
    let habits: [Habit] = try rows("habits", Saver.habitColumns, order: "position IS NULL, position, id") { row in
      var habit = Habit(
        id: row.id, name: row.text(2) ?? "", kind: try Habit.Kind(named: row.text(3) ?? "", noun: "kind of habit"))
      habit.rules = rules[row.id] ?? []
      habit.unitDefinitions = definitions[row.id] ?? []
      habit.entries = entries[row.id] ?? []
      habit.targets = targets[row.id] ?? []
      habit.details = row.text(4)
      habit.unit = row.text(5)
      habit.unitSize = row.real(6)
      habit.softFloor = row.integer(7)
      habit.category = row.integer(8).flatMap { categories[$0] }
      habit.color = try row.color(9)
      habit.icon = row.text(10)
      habit.slug = row.text(11)
      habit.link = row.text(12)
      habit.createdOn = try row.day(13)
      if let first, try habit.createdOn ?? first < first || hasEntries(of: row.id, before: first) {
        habit.createdOn = first
      }
      habit.isArchived = row.flag(14)
      habit.archivedOn = try row.day(15)
      habit.isPrivate = row.flag(16)
      habit.rememberEmptyDays(succeed: row.flag(17))
      habit.unknownBefore = try row.day(18)
      habit.reminder = try row.reminder(19)
      habit.intervals = row.integer(21).map {
        Intervals(sets: $0, workSeconds: row.integer(22) ?? 0, restSeconds: row.integer(23) ?? 0)
      }
      habit.distanceUnit = try row.text(24).map(DistanceUnit.init(parsing:))
      return habit
    }
    if let orphan = Set(entries.keys).subtracting(habits.map(\.id)).min() {
      throw Diagnostic(
        "there are entries for habit \(orphan), which does not exist",
        at: Place(file: connection.name, part: "table entries"),
        hint: "delete them or restore the habit; programs that write here should set PRAGMA foreign_keys = ON")
    }
    return habits
  }

  private func hasEntries(of id: Habit.ID, before day: Day) throws -> Bool {
    try connection.integer("SELECT 1 FROM entries WHERE habit_id = \(id) AND day < \(day) LIMIT 1") != nil
  }

  func checkEntryCount() throws {
    let count = try connection.integer("SELECT count(*) FROM entries") ?? 0
    try locating(at: Place(file: connection.name)) {
      try Journal.check(count: count, of: "entries", limit: Journal.maximumEntries)
    }
  }

  private func entries() throws -> [Habit.ID: [Entry]] {
    try connection.requireTable("entries")
    try checkEntryCount()
    var scope: SQL = wanted.map { "habit_id IN (\(SQL(list: $0.sorted().map { "\($0)" })))" } ?? "1"
    // Naming the habits lets the index find the days, and its own order spares sorting them.
    if let first { scope = "\(scope) AND habit_id IN (SELECT id FROM habits) AND day >= \(first)" }
    let order: SQL = first == nil ? "id" : "habit_id, day, id"
    var groups: [Habit.ID: [Entry]] = [:]
    // Rows of one habit often follow each other, so the dictionary is visited only when the habit changes.
    var owner: Habit.ID?
    var run: [Entry] = []
    func endRun() {
      guard let owner else { return }
      guard groups[owner] == nil else {
        groups[owner, default: []] += run
        return run.removeAll(keepingCapacity: true)
      }
      // A habit's first run is handed over without a copy, and the next is likely to be as long.
      let count = run.count
      groups[owner] = run
      run = []
      run.reserveCapacity(count)
    }
    try connection.forEachRow("SELECT id, \(Saver.entryColumns) FROM entries WHERE \(scope) ORDER BY \(order)") { row in
      let id = row.integer(1) ?? 0
      if id != owner { endRun() }
      owner = id
      do {
        var entry = Entry(day: try row.requiredDay(2), value: row.real(3) ?? 1, isSkip: row.flag(4))
        // Most rows have no more.
        guard row.hasValue(from: 5) else { return run.append(entry) }
        entry.note = row.text(5)?.nonEmpty
        entry.time = try row.time(6)
        entry.mood = row.integer(7)
        entry.metres = row.real(8) ?? 0
        entry.minutes = row.real(9) ?? 0
        run.append(entry)
      } catch let problem as Diagnostic {
        throw problem.located(at: Place(file: connection.name, part: "table entries, id \(row.id)"))
      }
    }
    endRun()
    return groups
  }

  private func routines() throws -> [Routine] {
    let steps: [Int: [Routine.Step]] = try children("routine_steps", "routine_id, title, minutes, habit_id") {
      Routine.Step(title: $0.text(2) ?? "", minutes: $0.real(3), habitID: $0.integer(4))
    }
    let outcomes: [Int: [Routine.Outcome]] = try children(
      "routine_outcomes", "session_id, title, habit_id, skipped, seconds"
    ) {
      Routine.Outcome(title: $0.text(2) ?? "", habitID: $0.integer(3), isSkipped: $0.flag(4), seconds: $0.real(5))
    }
    let sessions: [Int: [Routine.Session]] = try children(
      "routine_sessions", "routine_id, day, time, finished, mood, note"
    ) {
      Routine.Session(
        day: try $0.requiredDay(2), time: try $0.time(3), outcomes: outcomes[$0.id] ?? [], isFinished: $0.flag(4),
        mood: $0.integer(5), note: $0.text(6))
    }
    return try rows("routines", "name, kind, color, reminder_time, reminder_days") { row in
      let kind = try Routine.Kind(named: row.text(2) ?? "", noun: "kind of routine")
      var routine = Routine(
        name: row.text(1) ?? "", kind: kind, steps: steps[row.id] ?? [], sessions: sessions[row.id] ?? [])
      routine.color = try row.color(3)
      routine.reminder = try row.reminder(4)
      return routine
    }
  }

  /// Column 0 is the id, and `columns` follow it.
  private func rows<Value>(_ table: SQL, _ columns: SQL, order: SQL = "id", _ read: (Connection.Row) throws -> Value)
    throws -> [Value]
  {
    try connection.requireTable(table.text)
    return try connection.rows("SELECT id, \(columns) FROM \(table) ORDER BY \(order)") { row in
      try locating(at: Place(file: connection.name, part: "table \(table.text), id \(row.id)")) { try read(row) }
    }
  }

  /// Grouped by the first of `columns`.
  private func children<Value>(_ table: SQL, _ columns: SQL, _ read: (Connection.Row) throws -> Value) throws -> [Int:
    [Value]]
  {
    var groups: [Int: [Value]] = [:]
    _ = try rows(table, columns) { groups[$0.integer(1) ?? 0, default: []].append(try read($0)) }
    return groups
  }
}

extension Connection.Row {
  fileprivate var id: Int { integer(0) ?? 0 }

  fileprivate func day(_ column: Int) throws -> Day? { try text(column).map(Day.init(parsing:)) }
  fileprivate func requiredDay(_ column: Int) throws -> Day { try Day(parsing: text(column) ?? "") }
  fileprivate func time(_ column: Int) throws -> TimeOfDay? { try text(column).map(TimeOfDay.init(parsing:)) }
  fileprivate func color(_ column: Int) throws -> Color? { try text(column).map(Color.init(parsing:)) }

  /// From a time and the weekdays after it.
  fileprivate func reminder(_ column: Int) throws -> Reminder? {
    let weekdays: [Weekday]? = try text(column + 1)?.split(separator: ",").map { try Weekday(parsing: String($0)) }
    return try time(column).map { Reminder(time: $0, weekdays: weekdays.map(Set.init)) }
  }
}
