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
    let contents = try read(Fixtures.nonZero, options(zone: "Asia/Seoul"))
    #expect(contents.habits.flatMap(\.rules) == [Rule(minimum: 25), Rule(minimum: 2, goal: 20)])
    #expect(contents.habits.map(\.entries[0].time?.description) == [nil, "21:30"])
    #expect(contents.journal.dayScore == 50 && contents.habits[1].isArchived && contents.habits[1].unit == "Pages")
  }

  @Test func nonZeroTaskExport() throws {
    let contents = try read(#"[{"name": "Nap", "taskType": "Yes/No", "minimumValue": 1, "createdAt": 794016000.5}]"#)
    #expect(contents.format == "NonZero task export" && contents.habits[0].createdOn == day("2026-03-01"))
  }

  @Test func habitual() throws {
    let contents = try read(Fixtures.habitual, options(zone: "Europe/Berlin"))
    #expect(contents.outline == ["Gym check: 03-02=1", "Water count: 03-01=3", "Energy mood: 03-01=5"])
    #expect(contents.habits.prefix(2).flatMap(\.rules) == [Rule(schedule: .days(3, per: .week)), Rule(minimum: 8)])
    #expect(contents.habits[0].color?.hex == "#ff8000")
    #expect(
      try read(bytes: deflated(Array(Fixtures.habitual.utf8)), options(zone: "Europe/Berlin")).journal
        == contents.journal)
  }

  @Test func units() throws {
    let contents = try read(Fixtures.units)
    #expect(contents.outline == ["Study duration: 03-01=20", "Read count: ", "Snacks count: 03-02=1"])
    #expect(contents.habits[0].rules == [Rule(minimum: 30)] && contents.habits[2].emptyDaysSucceed)
    #expect(contents.habits[1].softFloor == 10 && contents.habits[1].unitDefinition(on: day("2026-03-02"))?.size == 12)
    #expect(contents.journal.tasks == [OneOffTask(title: "Essay", units: 3, habitID: 2, doneOn: day("2026-03-02"))])
    #expect(contents.omitted("deleted") == 1 && contents.omitted("undone") == 1)
  }

  @Test func unitsKeepsLongValuesBesideItsManifest() throws {
    var files = ["manifest.json": #"{"@units/habits": "[{\"id\":\"a\",\"name\":\"Read\"}]", "@units/logs": null}"#]
    #expect(failure { try read(folder: files) }.contains("copy the whole folder"))
    files["0d301af337bc858d3814323d9bb4e45c"] = #"[{"habitId": "a", "count": 2, "date": "2026-03-01"}]"#
    #expect(try read(folder: files).outline == ["Read count: 03-01=2"])
  }

  @Test func habitKit() throws {
    let contents = try read(Fixtures.habitKit)
    #expect(contents.outline == ["Smoke count: 03-01=1", "Gym count: 03-01=2"])
    let gym = contents.habits[1]
    #expect(gym.rules == [Rule(schedule: .days(3, per: .week)), Rule(from: day("2026-03-10"), minimum: 2)])
    #expect(gym.notes == ["SECRET"] && gym.category == "Fitness" && gym.reminder?.weekdays == [.monday, .sunday])
    #expect(contents.journal.figures(on: "2026-03-04").habits[0].track.consistency?.streaks.map(\.length) == [2, 3])
  }

  @Test func beaver() throws {
    let contents = try read(Fixtures.beaver)
    #expect(contents.outline == ["Run check: 03-01=1 03-02=0 03-03=skip"] && contents.omitted("deleted") == 1)
    #expect(contents.habits[0].notes == ["SECRET #skipping", "ill"] && contents.habits[0].isArchived)
    #expect(contents.habits[0].rules[0].schedule == .days(3, per: .week))
  }

  @Test func habitica() throws {
    let contents = try read(Fixtures.habitica)
    #expect(contents.outline == ["Floss check: 02-28=1 03-02=1 03-03=1", "Sweets count: 03-01=2"])
    #expect(contents.habits.flatMap(\.rules) == [Rule(schedule: .weekdays([.monday, .wednesday])), Rule(aim: .quit)])
    #expect(contents.habits[0].unknownBefore == day("2026-02-28") && contents.omitted("averaged") == 1)
    #expect(contents.journal.tasks.map(\.doneOn) == [day("2026-03-02")] && !"\(contents.journal)".contains("SECRET"))
  }
}
