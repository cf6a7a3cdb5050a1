import HabitCore
import SQLite

/// Reads and writes only what the privacy rule needs, so that it works on a large or half-broken database, and on one of
/// any version.
struct PrivacyTable {
  static let name: String = "habit_names"

  let connection: Connection

  /// A journal whose habits have only their ids, names, slugs and marks.
  func load() throws -> Journal {
    try connection.requireTable("habits")
    let habits = try connection.rows("SELECT id, name, slug, private IS NOT 0 FROM habits ORDER BY id") { row in
      var habit = Habit(id: row.integer(0) ?? 0, name: row.text(1) ?? "")
      habit.slug = row.text(2)
      habit.isPrivate = row.flag(3)
      return habit
    }
    var journal = Journal(habits: habits)
    journal.nameHistories = try histories()
    return journal
  }

  func histories() throws -> [NameHistory] {
    guard try connection.integer("PRAGMA user_version") ?? 0 >= 2 else { return [] }
    try connection.requireTable(PrivacyTable.name)
    var groups: [Int: NameHistory] = [:]
    try connection.forEachRow("SELECT history, name, private IS NOT 0 FROM habit_names") { row in
      let number = row.integer(0) ?? 0
      groups[number, default: NameHistory([])].names.insert(row.text(1)?.matchKey ?? "")
      if row.flag(2) { groups[number]?.isPrivate = true }
    }
    return Array(groups.values).connected
  }

  func save(_ histories: [NameHistory]) throws {
    try connection.run("DELETE FROM habit_names")
    for (number, history) in histories.enumerated() {
      for name in history.names.sorted() {
        try connection.run(
          "INSERT INTO habit_names (history, name, private) VALUES (\(number + 1), \(name), \(history.isPrivate))")
      }
    }
  }

  /// Runs a change that goes past the journal, and then holds the result to the privacy rule.
  /// - Returns: The names of the habits that would otherwise have become public.
  func keepingPrivacy(through change: () throws -> Void) throws -> [String] {
    let before = try load()
    try change()
    var after = try load()
    let kept = after.keepPrivacy(of: before)
    for habit in after.habits where habit.isPrivate {
      try connection.run("UPDATE habits SET private = 1 WHERE id = \(habit.id) AND private = 0")
    }
    if after.nameHistories != before.nameHistories { try save(after.nameHistories) }
    return kept
  }
}
