import Files
import HabitCore
import HabitFormats
import HabitStore
import SQLite
import Tables
import TestSupport
import Testing

private let today = day("2026-03-20")

/// The names that were private are left out: they are meant to outlast an undo.
private func dump(_ path: String) throws -> [String: [[SQLValue]]] {
  try Connection.reading(path) { db in
    Dictionary(
      uniqueKeysWithValues: try db.tableNames().filter { $0 != "habit_names" }.map { table in
        let width = try db.columnNames(of: table).count
        return (
          table, try db.rows("SELECT * FROM \(SQL(name: table)) ORDER BY id") { row in (0..<width).map { row[$0] } }
        )
      })
  }
}

@Test(arguments: 0..<20) func exportThenImportGivesTheSameJournal(seed: Int) throws {
  var random = SeededRandom(seed: seed)
  let journal = random.journal(today: today)
  let scratch = try Scratch()
  try Store.create(at: scratch["a.db"], holding: journal)
  let text = ExportFormat.json.export(
    try Store.read(scratch["a.db"]).journal, definitionsOnly: false, today: today, clock: LocalClock()
  ).text
  let imported = try SourceReader.read(scratch.write("a.json", text), options: ReadOptions(today: today)).journal
  try Store.create(at: scratch["b.db"])
  try Store(path: scratch["b.db"]).change(named: "import") { contents in
    contents.journal = Journal.merged([contents.journal, imported])
  }
  #expect(try Store.read(scratch["b.db"]).journal == journal)
}

@Test(arguments: 0..<20) func anyChangeIsSavedWholeAndUndoneExactly(seed: Int) throws {
  var random = SeededRandom(seed: seed)
  let scratch = try Scratch()
  try Store.create(at: scratch["a.db"], holding: random.journal(today: today))
  let before = try dump(scratch["a.db"])
  let next = random.journal(today: today, habits: random.number(in: 1...6))
  try Store(path: scratch["a.db"]).change(named: "replace") { contents in
    contents.journal = next
  }
  #expect(try Store.read(scratch["a.db"]).journal == next)
  #expect(try Store(path: scratch["a.db"]).undo().change == "replace")
  #expect(try dump(scratch["a.db"]) == before)
}

@Test func undoSparesAnotherProgramsRows() throws {
  let scratch = try Scratch()
  try Store.create(at: scratch["a.db"])
  try Store(path: scratch["a.db"]).change(named: "add") { contents in
    contents.journal.habits = [Habit(id: 1, name: "Read")]
  }
  try Connection(path: scratch["a.db"], access: .write).run(
    "INSERT INTO entries (habit_id, day) VALUES (1, '2026-03-01')")
  #expect(failure { try Store(path: scratch["a.db"]).undo() }.contains("another program"))
  #expect(try Store.read(scratch["a.db"]).journal.entryCount == 1)
}

@Test(
  arguments: ["'2026-02-30', 1", "'3/1/2026', 1", "'0225-01-01', 1", "'2026-03-01', -1", "'2026-03-01', 'many'"]
    as [SQL])
func theSchemaRefusesBadEntries(values: SQL) throws {
  let scratch = try Scratch()
  try Store.create(at: scratch["a.db"], holding: Journal(habits: [Habit(id: 1, name: "Read")]))
  #expect(
    failure {
      try Connection(path: scratch["a.db"], access: .write).run(
        "INSERT INTO entries (habit_id, day, value) VALUES (1, \(values))")
    }.contains("CHECK"))
}

@Test func version1OpensWholeAndUpgradesAfterABackup() throws {
  let scratch = try Scratch()
  let original = try FileSystem.read(projectFolder.appendingPath("Tests/Fixtures/version-1.db"))
  let path = try scratch.write("a.db", bytes: original)
  let expected = try SourceReader.read(
    projectFolder.appendingPath("Tests/Fixtures/version-1.json"), options: ReadOptions(today: today)
  ).journal
  #expect(expected.entryCount > 0 && !expected.routines.isEmpty)
  let future = Schema(migrations: Schema.current.migrations + ["ALTER TABLE habits ADD COLUMN added TEXT"])

  #expect(try Store.read(path, schema: future).journal == expected)
  #expect(try FileSystem.read(path) == original)
  _ = try Store(path: path, schema: future)
  #expect(try Store.read(path, schema: future).journal == expected)
  #expect(try Store.read(path + ".v1.backup").journal == expected)
  #expect(failure { try Store.read(path) }.contains("written by a newer release"))
  #expect(failure { try Store(path: path) }.contains("written by a newer release"))
}

@Test func theUpgradeKeepsWhatOtherProgramsAdded() throws {
  let scratch = try Scratch()
  let path = try scratch.write(
    "a.db", bytes: FileSystem.read(projectFolder.appendingPath("Tests/Fixtures/version-1.db")))
  try Connection(path: path, access: .write).run(
    script: """
      ALTER TABLE entries ADD COLUMN place TEXT DEFAULT 'home';
      CREATE TABLE seen (id INTEGER PRIMARY KEY, value REAL);
      CREATE TRIGGER mine AFTER INSERT ON entries BEGIN INSERT INTO seen (value) VALUES (NEW.value); END
      """)
  let before = try dump(path)
  try Store(path: path).change(named: "add") { contents in
    let energy = Habit(id: 900, name: "Energy", kind: .measure, entries: [Entry(day: today, value: -2)])
    contents.journal.habits.append(energy)
  }
  let after = try dump(path)
  let width = before["entries"]?.first?.count ?? 0
  #expect(
    after["entries"]?.dropLast().map { Array($0.prefix(width)) } == before["entries"]
      && after["seen"] == [[.integer(1), .real(-2)]])
  #expect(try dump(path + ".v1.backup") == before)
  #expect(try Connection.reading(path) { try $0.rows("PRAGMA integrity_check") { $0.text(0) } } == ["ok"])
}

@Test func version2OpensWhole() throws {
  let fixtures = projectFolder.appendingPath("Tests/Fixtures")
  let expected = try SourceReader.read(fixtures.appendingPath("version-2.json"), options: ReadOptions(today: today))
    .journal
  #expect(
    !expected.pauses.isEmpty && !expected.nameHistories.isEmpty && expected.habits.contains { $0.kind == .measure })
  #expect(try Store.read(fixtures.appendingPath("version-2.db")).journal == expected)
}

@Test func aFailedMigrationChangesNothing() throws {
  let scratch = try Scratch()
  try Store.create(at: scratch["a.db"], holding: Journal(habits: [Habit(id: 1, name: "Read")]))
  #expect(
    failure {
      try Store(
        path: scratch["a.db"], schema: Schema(migrations: Schema.current.migrations + ["DELETE FROM habits; nonsense"]))
    }.contains("syntax"))
  #expect(try Store.read(scratch["a.db"]).journal.habits.count == 1)
}

@Test func fiftyHabitsForAYearTakeUnderThreeMegabytes() throws {
  let scratch = try Scratch()
  try Store.create(at: scratch["a.db"])
  try Store(path: scratch["a.db"]).change(named: "a year at once, with its undo record") { contents in
    contents.journal.habits = (1...50).map { id in
      Habit(
        id: id, name: "Habit \(id)", kind: .count,
        entries: today.window(of: 365).map { Entry(day: $0, value: 12, time: TimeOfDay(minutes: 600)) })
    }
  }
  #expect(try #require(FileSystem.size(of: scratch["a.db"])) < 3_000_000)
}
