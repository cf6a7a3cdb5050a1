import Foundation
import HabitCore
import HabitFormats
import TestSupport
import Testing

@Suite struct TableAppTests {
  @Test func streaks() throws {
    let contents = try read(Fixtures.streaks)
    #expect(contents.outline == ["Walk check: 03-01=1 03-02=skip 03-03=0", "Walk check: 03-01=0"])
    #expect(contents.habits[0].notes == ["SECRET"] && contents.omitted("quantities") == 2)
  }

  @Test func habitBull() throws {
    let contents = try read(Fixtures.habitBull)
    #expect(contents.outline == ["Floss check: 03-01=1 03-14=0", "Pushups count: 03-02=30"])
    #expect(
      contents.habits[0].details == "Every tooth" && contents.journal.categories.map(\.name) == ["Health", "Fitness"])
    #expect(contents.omitted("without a value") == 1)
  }

  @Test func wayOfLife() throws {
    let contents = try read(Fixtures.wayOfLife)
    #expect(contents.outline == ["Run check: 03-01=1 03-04=skip", "Yoga check: 03-01=0"])
    #expect(contents.format == "Way of Life export" && contents.habits.map(\.notes) == [[], ["SECRET"]])
  }

  @Test func habitifyKeepsTheAppsVerdicts() throws {
    let contents = try read(Fixtures.habitify)
    #expect(
      contents.outline == [
        "Water count: 03-01=8 03-02=3 03-03=skip", "Sleep duration: 03-01=450", "Floss check: 03-01=1",
        "Coffee count: 03-01=2 03-02=4",
      ])
    #expect(contents.habits.flatMap(\.rules) == [Rule(minimum: 8), Rule(), Rule(), Rule(limit: 2)])
  }

  @Test func daylio() throws {
    let contents = try read(Fixtures.daylio)
    #expect(
      contents.outline == ["Mood mood: 03-01=3 03-01=5", "Work check: 03-01=1 03-02=1", "good meal check: 03-01=1"])
    #expect(contents.habits[0].notes == ["Title\nSECRET\nmore"] && contents.habits[1].rules[0].schedule == .free)
    #expect(contents.warnings.first?.contains("moods: {sleepy: LEVEL}") == true)
    let mapped = try read(Fixtures.daylio, options { $0.moods = ["sleepy": 2] })
    #expect(mapped.habits[0].log.hasSuffix("03-02=2") && mapped.warnings.isEmpty)
  }

  @Test func habiticaScoresThatRiseAreDone() throws {
    #expect(
      try read(Fixtures.habiticaHistory, options(zone: "Europe/Berlin")).outline == ["Floss check: 03-02=1 03-04=1"])
  }

  @Test func harsh() throws {
    let contents = try read(folder: Fixtures.harsh)
    #expect(
      contents.outline == [
        "Gym count: 03-01=1.5 03-02=skip", "Call check: 03-01=1", "Nap check: ", "Old: thing check: 03-01=1",
      ])
    #expect(contents.habits.map(\.rules[0].schedule) == [.times(3, inDays: 7), .times(1, inDays: 7), .free, .daily])
    #expect(contents.habits.flatMap(\.notes) == ["at 10:30", "from 9:15"] && contents.habits[0].category == "Body")
    #expect(contents.habits.map(\.isArchived) == [false, true, false, true])
    let scratch = try Scratch(Fixtures.harsh)
    #expect(try SourceReader.read(scratch["log"], options: options()).journal == contents.journal)
    try scratch.write("log", "2026-03-01 : Gym : y\n\n2026-03-02 : Gym : SECRET")
    #expect(failure { try SourceReader.read(scratch.path, options: options()) }.contains("log:3: error"))
  }
}
