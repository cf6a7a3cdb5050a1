import Foundation
import HabitCore
import HabitFormats
import HabitStats
import TestSupport
import Testing

@Suite struct MergeTests {
  /// A value for each day from 1 March: nil for none, -1 for a skip.
  func habit(
    _ name: String = "Run", id: Int = 1, _ kind: Habit.Kind = .count, _ values: [Double?] = [], rule: Rule = Rule(),
    _ change: (inout Habit) -> Void = { _ in }
  ) -> Habit {
    let entries = values.enumerated().compactMap { index, value in
      value.map { Entry(day: day("2026-03-01") + index, value: $0, isSkip: $0 < 0) }
    }
    var habit = Habit(id: id, name: name, kind: kind, rules: [rule], entries: entries)
    change(&habit)
    return habit
  }

  func joined(_ habits: Habit...) -> Habit { Journal.merged(habits.map { Journal(habits: [$0]) }).habits[0] }

  @Test func mergingAgainChangesNothing() throws {
    for seed in 0..<MutationTests.rounds * 10 {
      let first = RandomJournal.make(seed: 2 * seed)
      let second = RandomJournal.make(seed: 2 * seed + 1)
      let both = Journal.merged([first, second])
      try both.validate()
      let isStable = Journal.merged([both, second]) == both
      let isKept = [[first], [Journal(), first], [first, Journal()], [first, first]].allSatisfy {
        Journal.merged($0) == first
      }
      #expect(isStable && isKept, "seed \(seed)")
      #expect(
        both.habits.map(\.id).starts(with: first.habits.map(\.id))
          && Set(both.habits.map(\.id)).count == both.habits.count)
      let notes = both.habits.flatMap(\.notes).joined(separator: "\n").unicodeScalars
      #expect(
        (first.habits + second.habits).flatMap(\.notes).allSatisfy { notes.firstRange(of: $0.unicodeScalars) != nil })
    }
  }

  @Test func aDayInBothCountsOnce() {
    let merged = joined(habit("Run", .count, [5, 2, -1, 3, nil]), habit(" RUN", .count, [5, 4, 1, -1, 7]))
    #expect(merged.name == "Run" && merged.log == "03-01=5 03-02=4 03-03=1 03-04=3 03-05=7")
  }

  @Test func aSkipStillExcusesADayThatIsNotDone() {
    #expect(
      joined(habit("Run", .count, [2], rule: Rule(minimum: 5)), habit("Run", .count, [-1])).log == "03-01=2 03-01=skip")
  }

  @Test func theSmallerDayKeepsItsNote() {
    let merged = joined(
      habit("Run", .count, [1]) { $0.entries[0].note = "ok" }, habit("Run", .count, [2]) { $0.entries[0].note = "book" }
    )
    #expect(merged.notes == ["book\nok"])
  }

  @Test func repeatedNamesPairUpInOrder() {
    let first = Journal(habits: [habit(id: 1, .count, [1]), habit(id: 2, .count, [2])])
    let second = Journal(habits: [
      habit(id: 1, .count, [nil, 3]), habit(id: 2, .count, [nil, 4]), habit(id: 3, .count, [5]),
      habit(id: 4, .mood, [5]),
    ])
    #expect(
      Journal.merged([first, second]).habits.map(\.log) == ["03-01=1 03-02=3", "03-01=2 03-02=4", "03-01=5", "03-01=5"])
  }

  @Test(arguments: [Rule(minimum: 20), Rule(limit: 2)]) func tickedDaysStayAsTheyWere(rule: Rule) {
    let ticks = habit("Run", .check, [1, 0, 1])
    let amounts = habit("Run", .count, [nil, nil, nil, rule.minimum ?? 1], rule: rule)
    for merged in [joined(ticks, amounts), joined(amounts, ticks)] {
      let track = Journal(habits: [merged]).figures(on: "2026-03-04").habits[0].track
      #expect(
        merged.kind == .count && (0..<4).map { track[day("2026-03-01") + $0].state } == [.done, .missed, .done, .done])
    }
  }

  @Test func daysMissedBeforeAnAppThatRecordsOnlySlipsStayMissed() {
    let ticks = habit("Sober", .check, [1, nil, 1])
    let slips = habit("Sober", .count, rule: Rule(aim: .quit)) {
      $0.createdOn = day("2026-03-04")
    }
    for merged in [joined(ticks, slips), joined(slips, ticks)] {
      let track = Journal(habits: [merged]).figures(on: "2026-03-04").habits[0].track
      #expect((0..<4).map { track[day("2026-03-01") + $0].state } == [.done, .missed, .done, .done])
    }
  }

  @Test func hoursBecomeMinutes() {
    let merged = joined(
      habit("Run", .duration, [30]), habit("Run", .count, [nil, 1.5], rule: Rule(minimum: 0.5)) { $0.unit = "hours" })
    #expect(merged.log == "03-01=30 03-02=90" && merged.rules == [Rule(minimum: 30)] && merged.unit == nil)
  }

  @Test func earlierRulesWinUnlessTheySayNothing() {
    let weekly = Rule(schedule: .days(3, per: .week))
    let least = Rule(minimum: 5)
    #expect(
      joined(habit(), habit(rule: weekly)).rules == [weekly] && joined(habit(rule: weekly), habit()).rules == [weekly])
    #expect(joined(habit(rule: least), habit(rule: Rule(minimum: 9))).rules == [least])
    #expect(joined(habit(rule: weekly), habit(rule: least)).rules == [Rule(schedule: weekly.schedule, minimum: 5)])
  }

  @Test func looksPrivacyAndArchive() {
    let old = habit {
      $0.icon = "a"
      $0.isArchived = true
      $0.archivedOn = day("2026-03-01")
    }
    let merged = joined(
      old,
      habit {
        $0.icon = "b"
        $0.details = "why"
        $0.isPrivate = true
      })
    #expect(
      merged.icon == "a" && merged.details == "why" && merged.isPrivate && !merged.isArchived
        && merged.archivedOn == nil)
    #expect(joined(old, habit("Run", .count, [nil, nil, 1]) { $0.isArchived = true }).archivedOn == day("2026-03-03"))
  }

  @Test func linksFollowTheirHabits() {
    var first = Journal(habits: [habit("Run", id: 5)])
    first.tasks = [OneOffTask(title: "Shoes", habitID: 6)]
    var second = Journal(habits: [habit("Read", id: 5), habit("Run", id: 2)])
    second.tasks = [OneOffTask(title: "shoes", doneOn: day("2026-03-02")), OneOffTask(title: "Book", habitID: 5)]
    second.routines = [Routine(name: "Morning", kind: .morning, steps: [Routine.Step(title: "Run", habitID: 2)])]
    second.intentions = [Intention(period: .week, day: day("2026-03-02"), habitID: 5)]
    var merged = Journal.merged([first, second])
    #expect(
      merged.habits.map(\.id) == [5, 7] && merged.tasks.map(\.habitID) == [6, 7] && merged.tasks[0].doneOn != nil)
    #expect(merged.routines[0].steps[0].habitID == 5 && merged.intentions[0].habitID == 7)
    merged.habits[1].entries = [Entry(day: day("2026-03-01"))]
    merged.join(habit: 7, into: 5)
    #expect(
      merged.outline == ["Run count: 03-01=1"] && merged.tasks[1].habitID == 5 && merged.intentions[0].habitID == 5)
  }
}
