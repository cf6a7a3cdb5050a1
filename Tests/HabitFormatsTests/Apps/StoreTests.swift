import Foundation
import HabitCore
import HabitFormats
import SQLite
import Tables
import TestSupport
import Testing

@Suite struct StoreTests {
  @Test func nonZero() throws {
    let contents = try read(bytes: database(Fixtures.nonZeroStore), options(zone: "Asia/Seoul"))
    #expect(contents.outline == ["Count duration: 03-01=12"] && contents.omitted("without a habit") == 1)
    #expect(contents.habits[0].rules == [Rule(minimum: 10, goal: 30)] && contents.habits[0].notes == ["SECRET"])
  }

  @Test func habitRing() throws {
    let contents = try read(bytes: database(Fixtures.habitRing))
    #expect(contents.outline == ["Water count: 03-01=1 03-01=1", "Gym check: ", "Call check: 03-02=1"])
    #expect(
      contents.habits.flatMap(\.rules) == [
        Rule(minimum: 3), Rule(schedule: .weekdays([.monday, .wednesday, .sunday])),
        Rule(schedule: .days(2, per: .week)),
      ])
    #expect(contents.habits[0].category == "Health" && contents.habits[0].reminder?.time.description == "09:00")
  }

  @Test func olderHabitRing() throws {
    let bytes = try database(
      """
      \(Fixtures.habitRing) ALTER TABLE ZHABITTASK RENAME ZTIMESPERPERIOD TO ZTIMESPERDAY;
      ALTER TABLE ZHABITTASK ADD ZMEASUREMENTDURATION DEFAULT 'daily';
      UPDATE ZHABITTASK SET ZMEASUREMENTDURATION = 'monthly' WHERE Z_PK = 1;
      UPDATE ZHABITTASK SET ZFREQUENCYTYPE = 'everyWeek' WHERE Z_PK = 3;
      """)
    let rules = try read(bytes: bytes).habits.flatMap(\.rules)
    #expect(
      rules[0] == Rule(schedule: .sum(per: .month), minimum: 3) && rules[2] == Rule(schedule: .days(2, per: .week)))
  }

  @Test func weekdaysInKeyedArchives() throws {
    func contents(_ blob: Data) throws -> SourceContents {
      let scratch = try Scratch()
      let path = try scratch.write("store", bytes: database(Fixtures.habitRing))
      try Connection(path: path, access: .write).run(
        "UPDATE ZHABITTASK SET ZSCHEDULEDDAYS = \(SQLValue.blob(Array(blob)))")
      return try withExtendedLifetime(scratch) { try SourceReader.read(path, options: options()) }
    }
    for root: NSObject in [NSArray(array: [NSNumber(value: 1), NSNumber(value: 5)]), NSData(data: Data("[1,5]".utf8))] {
      let blob = try NSKeyedArchiver.archivedData(withRootObject: root, requiringSecureCoding: false)
      #expect(try contents(blob).habits[1].rules[0].schedule == .weekdays([.monday, .friday]))
      #expect(try contents(blob.dropLast(9)).warnings.count == 1)
    }
  }

  @Test func routineTracker() throws {
    let contents = try read(bytes: database(Fixtures.routineTracker))
    #expect(contents.outline == ["Stretch check: 03-01=1", "Floss check: 03-01=skip", "Tea check: "])
    let routine = try #require(contents.journal.routines.first)
    #expect(routine.kind == .evening && routine.steps.map(\.habitID) == [2, 1] && contents.habits[2].isArchived)
    let outcomes = [
      Routine.Outcome(title: "Stretch", habitID: 2, seconds: 300),
      Routine.Outcome(title: "Floss", habitID: 1, isSkipped: true),
    ]
    #expect(
      routine.sessions == [
        Routine.Session(day: day("2026-03-01"), time: TimeOfDay(minutes: 1260), outcomes: outcomes, mood: 4)
      ])
    #expect(contents.omitted("without a habit") == 1)
  }

  @Test func rowsOnlyInTheWALCountAndNothingChanges() throws {
    let scratch = try Scratch()
    let app = try Connection(path: scratch["store"], access: .create)
    try app.run(script: "PRAGMA journal_mode = WAL; \(Fixtures.nonZeroStore)")
    let before = try scratch.contents(of: ".")
    #expect(try SourceReader.read(scratch["store"], options: options()).journal.entryCount == 1)
    #expect(try scratch.contents(of: ".") == before)
    #expect(try SourceReader.read(scratch.path, options: options()).journal.entryCount == 1)
    #expect(try read(bytes: zipped(bytes: before)).journal.entryCount == 1)
    withExtendedLifetime(app) {}
  }
}
