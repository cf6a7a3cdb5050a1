import Foundation
import HabitCore
import HabitFormats
import TestSupport
import Testing

func exported(_ journal: Journal, as format: ExportFormat, definitionsOnly: Bool = false, zone: String = "UTC") -> (
  text: String, warnings: [String]
) {
  format.export(journal, definitionsOnly: definitionsOnly, today: day("2026-12-20"), clock: options(zone: zone).clock)
}

@Suite struct ExportTests {
  @Test func jsonLosesNothing() throws {
    for journal in (0..<60).map(RandomJournal.make) + [Journal()] {
      #expect(try read(exported(journal, as: .json).text).journal == journal)
    }
  }

  /// A field that is added to the model and forgotten here would pass the test above unseen.
  @Test func theRandomJournalsVaryEveryField() {
    var seen: [String: Set<String>] = [:]
    func visit(_ value: Any) {
      let mirror = Mirror(reflecting: value)
      for child in mirror.children {
        if let label = child.label, mirror.displayStyle == .struct,
          String(reflecting: mirror.subjectType).hasPrefix("HabitCore.")
        {
          let key = "\(mirror.subjectType).\(label)"
          if seen[key, default: []].count < 2 { seen[key, default: []].insert("\(child.value)") }
        }
        visit(child.value)
      }
    }
    for seed in 0..<12 { visit(RandomJournal.make(seed: seed)) }
    let neverStored: Set = ["Habit.aliases", "Habit.isNamedBySettings", "Habit.origins", "NameHistory.isPrivate"]
    #expect(seen["Outcome.seconds"] != nil)
    #expect(Set(seen.filter { $0.value.count < 2 }.keys) == neverStored)
  }

  @Test(arguments: [
    (#""version": 4, "habits": [], "later": 1"#, "update habitpress"),
    (#""version": 1, "habits": [{"id": 1, "name": "A", "privat": true}]"#, "did you mean 'private'?"),
    (#""version": 1, "habits": [{"id": 1, "name": "A"}, {"id": 1, "name": "B"}]"#, "two habits have the id 1"),
    (
      #""version": 1, "habits": [], "seasons": [{"name": "S", "from": "2026-03-02", "to": "2026-03-01"}]"#,
      "ends before"
    ),
  ])
  func jsonThatIsRefused(body: String, cause: String) {
    #expect(failure { try read(#"{"format": "habitpress", "# + body + "}") }.contains(cause))
  }

  @Test(arguments: ExportFormat.allCases) func definitionsAlone(format: ExportFormat) throws {
    let journal = try read(Fixtures.units).journal
    let back = try read(exported(journal, as: format, definitionsOnly: true).text).journal
    #expect(back.outline == ["Study duration: ", "Read count: ", "Snacks count: "] && back.tasks.isEmpty)
    #expect(back.habits[0].rules == [Rule(minimum: 30)])
  }

  @Test func csvIsReadBack() throws {
    for seed in 0..<60 {
      var journal = RandomJournal.make(seed: seed)
      // Pauses and a quit habit's start are written as extra rows.
      journal.pauses = []
      for index in journal.habits.indices {
        journal.habits[index].pauses = []
        journal.habits[index].rules = journal.habits[index].rules.map { $0.aim == .quit ? Rule(from: $0.from) : $0 }
      }
      let back = try read(exported(journal, as: .csv).text)
      #expect(back.outline == journal.outline && back.warnings.isEmpty, "seed \(seed)")
      for (old, new) in zip(journal.habits, back.habits) {
        #expect(
          new.entries == old.entries && new.unit == (old.unitDefinitions.isEmpty ? old.unit : nil)
            && new.isPrivate == old.isPrivate
            && new.isArchived == old.isArchived)
        #expect(
          old.entries.allSatisfy {
            old.rule(on: $0.day).schedule == new.rule(on: $0.day).schedule
              && old.rule(on: $0.day).minimum == new.rule(on: $0.day).minimum
          })
      }
    }
  }

  @Test func formulasStayText() {
    let habit = Habit(id: 1, name: "=1+1", entries: [Entry(day: day("2026-03-01"), note: "@SUM(A1);-2")])
    #expect(exported(Journal(habits: [habit]), as: .csv).text.contains("\r\n2026-03-01,'=1+1,1,\"'@SUM(A1);-2\","))
  }

  @Test(arguments: ["Asia/Seoul", "America/Los_Angeles", "Pacific/Kiritimati"]) func nonZeroIsReadBack(zone: String)
    throws
  {
    let journal = try read(Fixtures.nonZero, options(zone: "Asia/Seoul")).journal
    let (text, warnings) = exported(journal, as: .nonzero, zone: zone)
    let back = try read(text, options(zone: zone)).journal
    #expect(
      back.habits.map(\.entries) == journal.habits.map(\.entries)
        && back.habits.map(\.rules) == journal.habits.map(\.rules))
    #expect(back.habits[1].createdOn == day("2026-03-01") && back.dayScore == 50 && warnings.isEmpty)
  }

  @Test func nonZeroHasEveryKeyThatTheAppDecodes() throws {
    struct Backup: Decodable {
      struct Task: Decodable {
        struct Entry: Decodable {
          let date: Date
          let value: Double, createdAt: Date
        }
        let name: String
        let taskType: String, minimumValue: Double, pushFitProEnabled: Bool, createdAt: Date
        let sortOrder: Int
        let isArchived: Bool, entries: [Entry]
      }
      let version: Int
      let exportDate: Date, tasks: [Task]
    }
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    for seed in 0..<10 {
      let tasks = try decoder.decode(
        Backup.self, from: Data(exported(RandomJournal.make(seed: seed), as: .nonzero).text.utf8)
      ).tasks
      #expect(tasks.allSatisfy { $0.minimumValue > 0 && Set($0.entries.map(\.date)).count == $0.entries.count })
    }
  }

  @Test func nonZeroWarnsOfWhatItCannotHold() throws {
    let warnings = exported(try read(bytes: database(Fixtures.loop)).journal, as: .nonzero).warnings
    #expect(warnings.contains("NonZero has no skips, so skipped days become missed: 'Read', 'Run'"))
    #expect(warnings.contains { $0.contains("limits") && $0.hasSuffix("'Coffee'") })
    #expect(exported(try read(Fixtures.units).journal, as: .nonzero).warnings[0].hasSuffix("left out: 1 task"))
  }
}
