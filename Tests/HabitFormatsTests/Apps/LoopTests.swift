import Foundation
import HabitCore
import HabitFormats
import SQLite
import TestSupport
import Testing

@Suite struct LoopTests {
  @Test func backupKeepsItsDaysInEveryZone() throws {
    for zone in ["America/Los_Angeles", "Pacific/Kiritimati"] {
      let contents = try read(bytes: database(Fixtures.loop), options(zone: zone))
      #expect(
        contents.outline == [
          "Read count: 03-01=12.5 03-02=skip", "Coffee count: 03-01=0", "Run check: 03-01=1 03-02=skip 03-03=0",
        ])
      #expect(contents.omitted("unknown or implied") == 2 && contents.omitted("notes") == 1)
    }
  }

  @Test func backupKeepsDefinitions() throws {
    let habits = try read(bytes: database(Fixtures.loop)).habits
    #expect(
      habits.map(\.rules) == [
        [Rule(schedule: .sum(per: .week), minimum: 60)], [Rule(limit: 2)], [Rule(schedule: .days(3, per: .week))],
      ])
    #expect(habits.map(\.color?.hex) == ["#d32f2f", "#aaaaaa", "#1976d2"])
    #expect(habits[2].isArchived && habits[2].details == "Did you run?\nOutside" && habits[2].notes == ["ill"])
    #expect(habits[2].reminder == Reminder(time: TimeOfDay(minutes: 450), weekdays: [.saturday, .monday]))
  }

  @Test(arguments: [
    (12, -16_742_021, "#00897b"), (14, 2, "#f9a825"), (20, 12, "#aaaaaa"), (21, 2, "#f57c00"), (40, 2, "#f57c00"),
  ])
  func olderAndNewerSchemas(version: Int, color: Int, hex: String) throws {
    let contents = try read(
      bytes: database(
        """
        PRAGMA user_version = \(SQL(inlining: .integer(version)));
        CREATE TABLE Habits (Id INTEGER PRIMARY KEY, name, freq_num, freq_den, color);
        CREATE TABLE Repetitions (Id INTEGER PRIMARY KEY, habit, timestamp);
        INSERT INTO Habits VALUES (7, 'Run', 1, 1, \(SQL(inlining: .integer(color))));
        INSERT INTO Repetitions (habit, timestamp) VALUES (7, 1772323200000), (7, 1772323200000), (7, NULL), (9, 1772323200000);
        """))
    #expect(contents.outline == ["Run check: 03-01=1"] && contents.habits[0].color?.hex == hex)
    #expect(contents.omitted("repeated") == 1 && contents.omitted("without a habit") == 2)
  }

  @Test func aWildDateNamesItsRow() throws {
    let bytes = try database("\(Fixtures.loop) UPDATE Repetitions SET timestamp = 5 WHERE id = 2;")
    #expect(failure { try read(bytes: bytes) }.contains("table Repetitions, row 2: error: the date 1970-01-01"))
  }

  @Test func csvExportAsFolderAndZip() throws {
    let contents = try read(folder: Fixtures.loopExport)
    #expect(contents.outline == ["Чтение count: 03-01=12.5 03-02=skip", "Run, walk check: 03-01=1 03-02=0"])
    #expect(
      contents.habits.map(\.rules) == [
        [Rule(schedule: .sum(per: .week), minimum: 2.125)], [Rule(schedule: .times(2, inDays: 3))],
      ])
    #expect(contents.habits[1].isArchived && contents.habits[1].notes == ["wet, cold"])
    var nested = Dictionary(uniqueKeysWithValues: Fixtures.loopExport.map { ("Loop/" + $0, $1) })
    nested["__MACOSX/Loop/Habits.csv"] = "junk"
    #expect(try read(bytes: zipped(nested)).journal == contents.journal)
  }

  @Test func olderCSVExport() throws {
    let contents = try read(folder: [
      "Habits.csv":
        "Position,Name,Description,NumRepetitions,Interval,Color\n001,Run,,1,1,#AFB42B\n002,Read,,1,1,#AFB42B\n",
      "001 Run/Checkmarks.csv": "2026-03-02,1\n2026-03-01,2\n", "002 Read/Checkmarks.csv": "2026-03-01,5000\n",
    ])
    #expect(contents.outline == ["Run check: 03-01=1", "Read count: 03-01=5"])
  }

  @Test func partsOfACSVExportAreReadOrExplained() throws {
    let scratch = try Scratch(Fixtures.loopExport)
    #expect(try SourceReader.read(scratch["001/Checkmarks.csv"], options: options()).format.contains("part of a Loop"))
    #expect(try read("Date,Run,\n2026-03-01,YES_MANUAL,\n").habits.map(\.name) == ["Run"])
    #expect(failure { try read(Fixtures.loopExport["Habits.csv"]!) }.contains("name its folder, or the whole zip"))
    #expect(
      failure { try read(folder: Fixtures.loopExport.filter { !$0.key.hasPrefix("001") }) }.contains(
        "'Чтение' is missing"))
  }
}
