import HabitCore
import SQLite

/// Writes the rows in which two journals differ, and no others.
struct Saver {
  private typealias Values = [any SQLConvertible]

  static let habitColumns: SQL = """
    position, name, kind, description, unit, unit_size, soft_floor, category_id, color, icon, slug, link, created_on, archived,
    archived_on, private, empty_days_succeed, unknown_before, reminder_time, reminder_days, sets, work_seconds, rest_seconds,
    distance_unit
    """
  static let targetColumns: SQL = "habit_id, name, kind, amount, unit, from_day, to_day, every"
  static let entryColumns: SQL = "habit_id, day, value, skipped, note, time, mood, distance_metres, outing_minutes"
  private static let rowsPerInsertion: Int = 100

  let connection: Connection

  func save(_ contents: Store.Contents, over before: Store.Contents) throws {
    let new: Journal = contents.journal
    let old: Journal = before.journal
    let categoryIDs: [Int] = try sync(
      "categories", "name, color, icon", new.categories.map { [$0.name, $0.color?.description, $0.icon] })
    let categories: [String: Int] = Dictionary(zip(new.categories.map(\.name), categoryIDs)) { first, _ in first }
    let oldHabits: [Habit.ID: Habit] = Dictionary(uniqueKeysWithValues: old.habits.map { ($0.id, $0) })
    let habitIDs = Set(new.habits.map(\.id))
    for (position, habit) in new.habits.enumerated() {
      try save(
        habit, position: position + 1, categoryID: habit.category.flatMap { categories[$0] }, over: oldHabits[habit.id])
    }
    for habit in old.habits where !habitIDs.contains(habit.id) {
      try connection.run("DELETE FROM habits WHERE id = \(habit.id)")
    }

    func known(_ id: Habit.ID?) -> Habit.ID? { id.flatMap { habitIDs.contains($0) ? $0 : nil } }
    try sync(
      "tasks", "title, units, habit_id, created_on, done_on",
      new.tasks.map { [$0.title, $0.units, known($0.habitID), $0.createdOn, $0.doneOn] })
    try sync(
      "seasons", "name, from_day, to_day", new.seasons.map { [$0.name, $0.days.lowerBound, $0.days.upperBound] })
    if new.pauses != old.pauses { try save(new.pauses, of: nil) }
    let intentions: [Intention] = new.intentions.filter { known($0.habitID) == $0.habitID }
    try sync(
      "intentions", "period, day, text, habit_id, times, done",
      intentions.map { [$0.period.rawValue, $0.day, $0.text, $0.habitID, $0.times, $0.isDone] })
    try sync("preferences", "day_score", new.dayScore.map { [[$0]] } ?? [])
    let timers: [HabitTimer] = contents.timers.filter { habitIDs.contains($0.habitID) }
    try sync(
      "timers", "habit_id, day, seconds, running_since",
      timers.map { [$0.habitID, $0.day, $0.seconds, $0.runningSince] })
    if new.nameHistories != old.nameHistories { try PrivacyTable(connection: connection).save(new.nameHistories) }
    guard new.routines != old.routines else { return }
    let routineIDs: [Int] = try sync(
      "routines", "name, kind, color, reminder_time, reminder_days",
      new.routines.map { [$0.name, $0.kind.rawValue, $0.color?.description] + values(of: $0.reminder) })
    for (routine, id) in zip(new.routines, routineIDs) {
      try sync(
        "routine_steps", "routine_id, title, minutes, habit_id",
        routine.steps.map { [id, $0.title, $0.minutes, known($0.habitID)] }, where: "routine_id = \(id)")
      let sessions: [Values] = routine.sessions.map {
        [id, $0.day, $0.time?.description, $0.isFinished, $0.mood, $0.note]
      }
      let sessionIDs: [Int] = try sync(
        "routine_sessions", "routine_id, day, time, finished, mood, note", sessions, where: "routine_id = \(id)")
      for (session, id) in zip(routine.sessions, sessionIDs) {
        let outcomes: [Values] = session.outcomes.map { [id, $0.title, known($0.habitID), $0.isSkipped, $0.seconds] }
        try sync(
          "routine_outcomes", "session_id, title, habit_id, skipped, seconds", outcomes, where: "session_id = \(id)")
      }
    }
  }

  private func save(_ habit: Habit, position: Int, categoryID: Int?, over old: Habit?) throws {
    // The database refuses a negative entry unless its habit is a measure at that moment, also while this is undone.
    let wasMeasure = old?.kind == .measure
    if wasMeasure { try saveEntries(of: habit, over: old) }
    let id: Int = habit.id
    let looks: Values = [
      id, position, habit.name, habit.kind.rawValue, habit.details, habit.unit, habit.unitSize, habit.softFloor,
      categoryID, habit.color?.description,
    ]
    let life: Values = [
      habit.icon, habit.slug, habit.link, habit.createdOn, habit.isArchived, habit.archivedOn, habit.isPrivate,
      habit.emptyDaysSucceed, habit.unknownBefore,
    ]
    let intervals: Values = [habit.intervals?.sets, habit.intervals?.workSeconds, habit.intervals?.restSeconds]
    try sync(
      "habits", "id, \(Saver.habitColumns)",
      [looks + life + values(of: habit.reminder) + intervals + [habit.distanceUnit?.rawValue]],
      where: "id = \(id)")
    if habit.rules != old?.rules {
      let rules: [Values] = habit.rules.map {
        [id, $0.from, $0.schedule.description, $0.minimum, $0.goal, $0.limit, habit.emptyDaysException(of: $0)]
      }
      let columns: SQL = "habit_id, from_day, schedule, minimum, goal, at_most, empty_days_succeed"
      try sync("rules", columns, rules, where: "habit_id = \(id)")
    }
    if habit.unitDefinitions != old?.unitDefinitions ?? [] {
      let definitions: [Values] = habit.unitDefinitions.map { [id, $0.from, $0.name, $0.shorthand, $0.size, $0.label] }
      try sync(
        "unit_definitions", "habit_id, from_day, name, shorthand, size, label", definitions, where: "habit_id = \(id)")
    }
    if habit.pauses != old?.pauses ?? [] { try save(habit.pauses, of: id) }
    if habit.targets != (old?.targets ?? []) {
      let targets: [Values] = habit.targets.map {
        [id, $0.name, $0.kind.rawValue, $0.amount, $0.unit, $0.from, $0.to, $0.every?.rawValue]
      }
      try sync("habit_targets", Saver.targetColumns, targets, where: "habit_id = \(id)")
    }
    if !wasMeasure { try saveEntries(of: habit, over: old) }
  }

  private func save(_ pauses: [Pause], of id: Habit.ID?) throws {
    try sync(
      "pauses", "habit_id, name, from_day, to_day", pauses.map { [id, $0.name, $0.from, $0.to] },
      where: "habit_id IS \(id.sqlValue)")
  }

  private func saveEntries(of habit: Habit, over old: Habit?) throws {
    let newEntries: [Entry] = habit.entries
    let oldEntries: [Entry] = old?.entries ?? []
    guard newEntries != oldEntries else { return }
    guard !oldEntries.isEmpty else { return try insert(newEntries, of: habit.id) }
    // Most changes touch the last day, so the days before the first difference are not even grouped.
    let shared: Int = zip(newEntries, oldEntries).prefix { $0 == $1 }.count
    let firstChange: Day? = [newEntries, oldEntries].compactMap { $0.dropFirst(shared).first?.day }.min()
    let days: [[Day: [Entry]]] = [newEntries, oldEntries].map {
      Dictionary(grouping: $0.filter { $0.day >= firstChange ?? $0.day }, by: \.day)
    }
    var added: [Entry] = []
    for day in Set(days[0].keys).union(days[1].keys).sorted() where days[0][day] != days[1][day] {
      let entries = days[0][day, default: []]
      if days[1][day] == nil {
        added += entries
      } else {
        let rows = entries.map { values(of: $0, habitID: habit.id) }
        try sync("entries", Saver.entryColumns, rows, where: "habit_id = \(habit.id) AND day = \(day)")
      }
    }
    try insert(added, of: habit.id)
  }

  /// Many rows at a time, since starting a statement that has triggers costs more than a row does.
  private func insert(_ entries: [Entry], of id: Habit.ID) throws {
    for start in stride(from: 0, to: entries.count, by: Saver.rowsPerInsertion) {
      let batch = entries[start...].prefix(Saver.rowsPerInsertion)
      let cells = batch.map { values(of: $0, habitID: id) }
      // Most entries end in empty columns, and binding each of those costs a call.
      let width = cells.reduce(0) { max($0, ($1.lastIndex { $0 != .null } ?? 0) + 1) }
      let row = SQL(list: cells[0].indices.map { $0 < width ? "?" : "NULL" })
      let rows = SQL(list: Array(repeating: "(\(row))", count: batch.count))
      var insertion: SQL = "INSERT INTO entries (\(Saver.entryColumns)) VALUES \(rows)"
      insertion.arguments = cells.flatMap { $0.prefix(width) }
      try connection.run(insertion)
    }
  }

  private func values(of entry: Entry, habitID: Habit.ID) -> [SQLValue] {
    [
      habitID.sqlValue, entry.day.sqlValue, entry.value.sqlValue, entry.isSkip.sqlValue, entry.note.sqlValue,
      (entry.time?.description).sqlValue, entry.mood.sqlValue, entry.metres > 0 ? .real(entry.metres) : .null,
      entry.minutes > 0 ? .real(entry.minutes) : .null,
    ]
  }

  private func values(of reminder: Reminder?) -> Values {
    [reminder?.time.description, reminder?.weekdays.map { Schedule.weekdays($0).description }]
  }

  /// Makes the rows that `scope` selects equal to `rows`, in order of id, touching as few as it can.
  /// - Returns: Their ids.
  @discardableResult
  private func sync(_ table: SQL, _ columns: SQL, _ rows: [Values], where scope: SQL = "1") throws -> [Int] {
    let wanted: [[SQLValue]] = rows.map { $0.map(\.sqlValue) }
    var stored: [(id: Int, values: [SQLValue])] = try connection.rows(
      "SELECT id, \(columns) FROM \(table) WHERE \(scope) ORDER BY id"
    ) { row in
      (row.integer(0) ?? 0, (0..<(wanted.first?.count ?? 0)).map { row[$0 + 1] })
    }
    // Dropping the rows that differ, and not the last ones, leaves the rest as they are.
    var surplus = stored.count - wanted.count
    var position = 0
    stored = try stored.filter { row in
      guard surplus > 0, position == wanted.count || row.values != wanted[position] else {
        position += 1
        return true
      }
      surplus -= 1
      try connection.run("DELETE FROM \(table) WHERE id = \(row.id)")
      return false
    }
    return try wanted.enumerated().map { index, values in
      let list = SQL(list: values.map { "\($0)" })
      guard index < stored.count else {
        try connection.run("INSERT INTO \(table) (\(columns)) VALUES (\(list))")
        return connection.lastInsertedID
      }
      if stored[index].values != values {
        try connection.run("UPDATE \(table) SET (\(columns)) = (\(list)) WHERE id = \(stored[index].id)")
      }
      return stored[index].id
    }
  }
}

extension Day: SQLConvertible {
  package var sqlValue: SQLValue { .text(description) }
}
