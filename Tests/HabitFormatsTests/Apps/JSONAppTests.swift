import Foundation
import HabitCore
import HabitFormats
import HabitStats
import TestSupport
import Testing

@Suite struct JSONAppTests {
  @Test(arguments: ["Asia/Seoul", "UTC", "America/Los_Angeles"]) func nonZeroDaysSurviveTravel(zone: String) throws {
    #expect(
      try read(Fixtures.nonZero, options(zone: zone)).outline == ["Focus duration: 03-02=30.5", "Read count: 03-01=5"])
  }

  @Test func nonZeroDefinitions() throws {
    let reading = try read(Fixtures.nonZero, options(zone: "Asia/Seoul"))
    #expect(reading.habits.flatMap(\.rules) == [Rule(minimum: 25), Rule(minimum: 2, goal: 20)])
    #expect(reading.habits.map(\.entries[0].time?.description) == [nil, "21:30"])
    #expect(reading.journal.dayScore == 50 && reading.habits[1].isArchived && reading.habits[1].unit == "Pages")
  }

  @Test func nonZeroTaskExport() throws {
    let reading = try read(#"[{"name": "Nap", "taskType": "Yes/No", "minimumValue": 1, "createdAt": 794016000.5}]"#)
    #expect(reading.format == "NonZero task export" && reading.habits[0].createdOn == day("2026-03-01"))
  }

  @Test func habitual() throws {
    let reading = try read(Fixtures.habitual, options(zone: "Europe/Berlin"))
    #expect(reading.outline == ["Gym check: 03-02=1", "Water count: 03-01=3", "Energy mood: 03-01=5"])
    #expect(reading.habits.prefix(2).flatMap(\.rules) == [Rule(schedule: .days(3, per: .week)), Rule(minimum: 8)])
    #expect(reading.habits[0].color?.hex == "#ff8000")
    #expect(
      try read(bytes: deflated(Array(Fixtures.habitual.utf8)), options(zone: "Europe/Berlin")).journal
        == reading.journal)
  }

  @Test func units() throws {
    let reading = try read(Fixtures.units)
    #expect(reading.outline == ["Study duration: 03-01=20", "Read count: ", "Snacks count: 03-02=1"])
    #expect(reading.habits[0].rules == [Rule(minimum: 30)] && reading.habits[2].emptyDaysSucceed)
    #expect(reading.habits[1].softFloor == 10 && reading.habits[1].unitDefinition(on: day("2026-03-02"))?.size == 12)
    #expect(reading.journal.tasks == [OneOffTask(title: "Essay", units: 3, habitID: 2, doneOn: day("2026-03-02"))])
    #expect(reading.omitted("deleted") == 1 && reading.omitted("undone") == 1)
  }

  @Test func unitsKeepsLongValuesBesideItsManifest() throws {
    var files = ["manifest.json": #"{"@units/habits": "[{\"id\":\"a\",\"name\":\"Read\"}]", "@units/logs": null}"#]
    #expect(failure { try read(folder: files) }.contains("copy the whole folder"))
    files["0d301af337bc858d3814323d9bb4e45c"] = #"[{"habitId": "a", "count": 2, "date": "2026-03-01"}]"#
    #expect(try read(folder: files).outline == ["Read count: 03-01=2"])
  }

  @Test func habitKit() throws {
    let reading = try read(Fixtures.habitKit)
    #expect(reading.outline == ["Smoke count: 03-01=1", "Gym count: 03-01=2"])
    let gym = reading.habits[1]
    #expect(gym.rules == [Rule(schedule: .days(3, per: .week)), Rule(from: day("2026-03-10"), minimum: 2)])
    #expect(gym.notes == ["SECRET"] && gym.category == "Fitness" && gym.reminder?.weekdays == [.monday, .sunday])
    #expect(reading.journal.figures(on: "2026-03-04").habits[0].track.consistency?.streaks.map(\.length) == [2, 3])
  }

  @Test func beaver() throws {
    let reading = try read(Fixtures.beaver)
    #expect(reading.outline == ["Run check: 03-01=1 03-02=0 03-03=skip"] && reading.omitted("deleted") == 1)
    #expect(reading.habits[0].notes == ["SECRET #skipping", "ill"] && reading.habits[0].isArchived)
    #expect(reading.habits[0].rules[0].schedule == .days(3, per: .week))
  }

  @Test func habitica() throws {
    let reading = try read(Fixtures.habitica)
    #expect(reading.outline == ["Floss check: 02-28=1 03-02=1 03-03=1", "Sweets count: 03-01=2"])
    #expect(reading.habits.flatMap(\.rules) == [Rule(schedule: .weekdays([.monday, .wednesday])), Rule(limit: 0)])
    #expect(reading.habits[0].unknownBefore == day("2026-02-28") && reading.omitted("averaged") == 1)
    #expect(reading.journal.tasks.map(\.doneOn) == [day("2026-03-02")] && !"\(reading.journal)".contains("SECRET"))
  }
}
