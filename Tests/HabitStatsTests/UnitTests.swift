import HabitCore
import HabitStats
import TestSupport
import Testing

@Test func oldEntriesKeepTheirUnit() {
  var habit = sketch("22", from: "2026-03-02")
  habit.unitDefinitions = [
    UnitDefinition(name: "set", size: 10, label: "reps"),
    UnitDefinition(from: day("2026-03-03"), name: "block", size: 5, label: "minutes"),
  ]
  let history = figures([habit], today: "2026-03-04").habits[0]
  #expect(history.units.total == 4)
  #expect(
    Summary(of: history, in: history.thisWeek.days).amounts == [
      Amount(20, .named("reps")), Amount(10, .named("minutes")),
    ])
}

@Test func tasksGoToTheirHabitOrToGeneralEffort() {
  var archived = sketch("x", from: "2026-03-02", id: 2)
  archived.isArchived = true
  let all = figures([sketch("x", from: "2026-03-02"), archived], today: "2026-03-09") { journal in
    journal.tasks =
      [1, 2, 9, nil].map { OneOffTask(title: "T", units: 2, habitID: $0, doneOn: day("2026-03-03")) } + [
        OneOffTask(title: "Open", units: 5)
      ]
  }
  #expect([all.habits[0].units.total, all.generalEffort.total, all.all.units.total] == [3, 6, 10])
  #expect(Receipt(.week(all.finishedWeeks[0]), stats: all).lines.map(\.units) == [3, 1])
  #expect(Receipt(.week(all.finishedWeeks[0]), stats: all, listsGeneralEffort: true).lines.map(\.units) == [6, 3, 1])
}

@Test func receiptsCompareWeeks() {
  let all = figures([sketch("8...... 45..... 33", from: "2026-03-02", Rule(minimum: 1))], today: "2026-03-17")
  let receipts = (all.finishedWeeks + [all.thisWeek]).map { Receipt(.week($0), stats: all) }
  #expect(receipts.map(\.change) == [nil, 13, nil])
  #expect(receipts.map(\.average) == [8.0 / 7, 9.0 / 7, 3])
  #expect(receipts[1].bestDay == day("2026-03-10"))
}

@Test func theHabitOfTheDayIsFurthestBehind() {
  var habits = [
    sketch("xx.", from: "2026-03-02", name: "A"), sketch("x.x", from: "2026-03-02", id: 2, name: "B"),
    sketch("...", from: "2026-03-02", id: 3),
  ]
  habits[0].softFloor = 4
  habits[1].softFloor = 3
  #expect(figures(habits, today: "2026-03-04").habitOfTheDay?.habit.name == "A")
  habits[0].softFloor = 2
  habits[1].softFloor = 2
  #expect(figures(habits, today: "2026-03-04").habitOfTheDay?.habit.name == "B")
}

@Test func tallColumnsAreBundled() {
  #expect(
    [50, 51, 250, 251, 5000].map(WallColumn.init).map { [$0.blocks, $0.bundle] } == [
      [50, 1], [11, 5], [50, 5], [11, 25], [40, 125],
    ])
}

@Test(arguments: 0..<150) func figuresHoldForAnyJournal(seed: Int) throws {
  var random = SeededRandom(seed: seed)
  let today = day("2026-03-01") + seed
  let journal = random.journal(today: today)
  let all = JournalStats(
    PrivacyPolicy.ownersCopy(of: journal), today: today,
    options: JournalStats.Options(weekStart: random.pick(Weekday.allCases)))
  for track in all.habits.map(\.track) + [all.all.track] {
    let rates = [7, 30, 90].map(track.completion(days:)) + [track.consistency?.resilience] + all.habits.map(\.strength)
    #expect(rates.compactMap(\.self).filter { $0 < 0 || $0 > 1 || $0.isNaN } == [])
    guard let consistency = track.consistency else { continue }
    #expect(consistency.currentStreak <= consistency.bestStreak)
    #expect((0...1).contains(consistency.streaks.count - consistency.comebacks.count))
  }
  #expect(
    (all.finishedWeeks + [all.thisWeek]).reduce(0) { $0 + Receipt(.week($1), stats: all).units }
      == Int(all.all.units.total))

  // Entries after today change nothing, and one more done day never hurts.
  var later = journal
  later.habits[0].entries.append(Entry(day: today + 3, value: 4))
  let after = JournalStats(
    PrivacyPolicy.ownersCopy(of: later), today: today, options: JournalStats.Options(weekStart: all.weekStart))
  #expect(after.habits[0].strength == all.habits[0].strength)
  #expect(after.all.units.total == all.all.units.total)
  let days = String((0..<40).map { _ in random.pick(Array("xx.s")) })
  let better = days.replacing(".", with: "x", maxReplacements: 1)
  let worseTrack = track(sketch(days, from: "2026-01-01"), today: "2026-02-10")
  let betterTrack = track(sketch(better, from: "2026-01-01"), today: "2026-02-10")
  #expect(try #require(betterTrack.consistency?.bestStreak) >= #require(worseTrack.consistency?.bestStreak))
  #expect(try #require(betterTrack.completion(days: 90)) >= #require(worseTrack.completion(days: 90)))
}
