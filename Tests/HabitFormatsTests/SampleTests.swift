import DataTree
import Diagnostics
import Files
import Foundation
import HabitCore
import HabitFormats
import HabitStats
import Tables
import TestSupport
import Testing

/// Files that the apps themselves wrote, and figures worked out separately for them.
@Suite(.enabled(if: hasSharedFolder)) struct SampleTests {
  func contents(_ path: String, _ options: ReadOptions = options()) throws -> SourceContents {
    try SourceReader.read(sample(path), options: options)
  }

  @Test(arguments: [("loop/loop.db", "UTC"), ("loop/schedules.db", "UTC"), ("nonzero/backup.json", "Asia/Seoul")])
  func figures(path: String, zone: String) throws {
    let expected = try Node(
      json: SourceText(name: path, bytes: FileSystem.read(sample(path.droppingExtension + ".expected.json"))))
    let histories = try contents(path, options(zone: zone)).journal.figures(on: expected.required("today").string())
      .habits
    let habits = try expected.required("habits").list()
    #expect(histories.map(\.habit.name) == habits.map { $0["name"]?.text })
    for (history, habit) in zip(histories, habits) {
      let track = history.track
      #expect(track.life?.lowerBound.description == habit["first_day"]?.text)
      let found: [String: Double?] = [
        "done_days": track.doneDays.total, "total": track.values.total, "units": history.units.total,
        "best_streak": track.consistency.map { Double($0.bestStreak) }, "strength": history.strength,
        "current_streak": track.consistency.map { Double($0.currentStreak) },
      ]
      for (key, value) in found {
        #expect(try abs((value ?? -1) - (habit[key]?.number() ?? -1)) < 0.0001, "\(history.habit.name) \(key)")
      }
    }
  }

  @Test func loopCSVAgreesWithItsScores() throws {
    let history = try contents("loop/csv-export").journal.figures(on: "2015-01-25").habits[1]
    let scores = String(
      decoding: try FileSystem.read(sample("loop/csv-export/002 Wake up early/Scores.csv")), as: UTF8.self)
    let score = try #require(
      scores.split(whereSeparator: \.isNewline).first { $0.hasPrefix("2015-01-25") }.flatMap {
        Double($0.dropFirst(11))
      })
    #expect(abs(history.strength! - score) < 0.0001)
  }

  @Test func habitBull() throws {
    #expect(try contents("habitbull/habitbull.csv").journal.entryCount == 18)
    #expect(
      try contents("habitbull/habitbull3.csv").habits.map { "\($0.kind) \($0.entries.count)" } == [
        "count 7", "check 3",
      ])
  }

  @Test func harsh() throws {
    let journal = try contents("harsh").journal
    #expect(journal.habits.count == 10 && journal.entryCount == 19)
    #expect(journal.figures(on: "2025-01-03").habits.first { $0.habit.name == "Reading" }?.track.doneDays.total == 3)
    #expect(journal.habits[1].entries.map(\.isSkip) == [false, true])
  }

  @Test func daylio() throws {
    let custom = try contents("daylio/currin-multiple-moods.csv")
    #expect(
      custom.habits[0].entries.count + custom.omitted("'moods'") == 7
        && custom.habits.first { $0.name == "work" }?.entries.count == 2)
    let plain = try contents("daylio/staticf0x-test_data.csv")
    #expect(plain.habits[0].entries.count == 32 && plain.habits.first { $0.name == "nap" }?.entries.count == 4)
  }

  @Test func habitica() throws {
    let contents = try contents("habitica/api-tasks.json")
    #expect(contents.habits.count == 9 && contents.journal.entryCount + contents.omitted("rows") == 46)
  }

  @Test func habitKit() throws {
    let contents = try contents("habitkit/habitkit-v2-test-habits.json")
    #expect(contents.outline == ["Hehs count: 08-20=1 08-25=1", "Multi count: 08-27=2"])
    #expect(contents.habits[0].emptyDaysSucceed && contents.habits[1].rules[0].minimum == 3)
  }

  @Test func appleHealth() throws {
    #expect(
      try contents("apple-health/export.xml", asking("exercise", "steps")).habits.map(\.log) == [
        "04-14=89 04-15=6", "09-13=2517",
      ])
  }

  @Test func aStoreOfAnotherAppNamesItsEntities() {
    #expect(failure { try contents("swiftdata/heritg-1.0.0.store") }.contains("Core Data store with the entities "))
  }
}
