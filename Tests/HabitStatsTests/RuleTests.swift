import HabitCore
import HabitStats
import TestSupport
import Testing

func figures(_ habits: [Habit], today: String, weekStart: Weekday = .monday, edit: (inout Journal) -> Void = { _ in })
  -> JournalStats
{
  var journal = Journal(habits: habits)
  edit(&journal)
  journal.normalize()
  return JournalStats(
    PrivacyPolicy.ownersCopy(of: journal), today: day(today), options: JournalStats.Options(weekStart: weekStart))
}

func track(_ habit: Habit, today: String, weekStart: Weekday = .monday) -> Track {
  figures([habit], today: today, weekStart: weekStart).habits[0].track
}

@Test func theWorkedExample() throws {
  let open = track(sketch("xx...xsx..", from: "2026-03-01"), today: "2026-03-10")
  #expect(
    [open.consistency?.currentStreak, open.consistency?.bestStreak, open.consistency?.comebacks.first?.gap] == [
      0, 2, 3,
    ])
  #expect([open.consistency?.resilience, open.completion(days: 7), open.completion(days: 30)] == [0.5, 0.4, 0.5])
  let done = track(sketch("xx...xsx.x", from: "2026-03-01"), today: "2026-03-10")
  #expect(done.consistency?.timeToReturn == 2)
  #expect(abs(try #require(done.consistency?.resilience) - 0.7615) < 1e-4)
  #expect(done.completion(days: 30) == 5.0 / 9)
}

@Test func skipsNeitherBreakNorLengthen() {
  let result = track(sketch("sssxsss", from: "2026-03-01"), today: "2026-03-07")
  #expect(result.consistency?.currentStreak == 1)
  #expect(result.completion(days: 7) == 1)
}

@Test func threeAWeekRestsOnTheOtherDays() {
  let result = track(sketch("x.x.x..", from: "2026-03-02", Rule(schedule: .days(3, per: .week))), today: "2026-03-09")
  #expect(result.completion(days: 7) == 1)
  #expect(
    (day("2026-03-02")...day("2026-03-08")).map { result[$0].state } == [
      .done, .rest, .done, .rest, .done, .rest, .rest,
    ])
}

@Test func aWeeklyAmountAddsUp() {
  var habit = sketch("", from: "2026-03-02", Rule(schedule: .sum(per: .week), minimum: 45))
  habit.entries = [
    Entry(day: day("2026-03-03"), value: 25), Entry(day: day("2026-03-06"), value: 25),
    Entry(day: day("2026-03-10"), value: 9),
  ]
  #expect(track(habit, today: "2026-03-09").consistency?.currentStreak == 1)
  #expect(abs((track(habit, today: "2026-03-16").completion(days: 7) ?? 0) - 0.2) < 1e-9)
}

@Test func skippedAndPartWeeksAreNotJudged() {
  let result = track(
    sketch("x. xxx.... xss.... xxx....", from: "2026-02-28", Rule(schedule: .days(3, per: .week))), today: "2026-03-24")
  #expect(result.consistency?.currentStreak == 2)
  #expect(result.completion(days: 30) == 1)
}

@Test func theWeekStartDecidesWhichDaysGoTogether() {
  let habit = sketch("xx", from: "2025-03-08")
  func units(_ start: Weekday) -> [Int] {
    let all = figures([habit], today: "2025-03-17", weekStart: start)
    return all.finishedWeeks.map { Receipt(.week($0), stats: all).units }
  }
  #expect(units(.monday) == [2, 0])
  #expect(units(.sunday) == [1, 1])
}

@Test func aRetiredHabitKeepsItsHistoryAndIsNotDue() {
  var habit = sketch("xxxxxxxxxx", from: "2026-01-01")
  habit.isArchived = true
  let all = figures([habit], today: "2026-03-15")
  #expect([all.habits[0].track.consistency?.bestStreak, all.habits[0].track.consistency?.currentStreak] == [10, 0])
  #expect(all.all.track[day("2026-03-14")].state == .rest)
  habit.restore(on: day("2026-03-15"))
  #expect(track(habit, today: "2026-03-15").completion(days: 90) == 1)
}

@Test func aChangedGoalLeavesThePastAlone() {
  var habit = sketch("x... x...... x...... x...... x.....", from: "2026-01-01", Rule(schedule: .days(1, per: .week)))
  habit.rules.append(Rule(from: day("2026-02-01")))
  let result = track(habit, today: "2026-02-10")
  #expect(result.completion(in: day("2026-01-01").month.days) == 1)
  #expect(result.completion(in: day("2026-02-01").month.days) == 0)
}

@Test func aNightBuildKeepsTheStreak() {
  #expect(track(sketch("xxxxx", from: "2026-03-01"), today: "2026-03-06").consistency?.currentStreak == 5)
}

@Test func anOutlierDoesNotFlattenTheShades() {
  var habit = sketch(String(repeating: "1234", count: 10), from: "2026-01-01")
  habit.entries.append(Entry(day: day("2026-02-10"), value: 500))
  let result = ShadedDays(track(habit, today: "2026-02-10"), in: ClosedRange(year: 2026))
  #expect(Set((0..<40).map { result[day("2026-01-01") + $0].shade }) == [2, 3, 4])
}

@Test func aGoalSetsShadesAndProgress() {
  let result = track(sketch("1246", from: "2026-01-01", Rule(minimum: 2, goal: 6)), today: "2026-01-05")
  #expect((0..<4).map { result[day("2026-01-01") + $0].shade } == [1, 2, 3, 4])
  #expect(result.progress(in: day("2026-01-02")...day("2026-01-02")) == 1.0 / 3)
}

@Test func decimalsThatAddUpMeetTheMinimum() {
  let habit = Habit(
    id: 1, name: "A", kind: .count, rules: [Rule(minimum: 0.8)],
    entries: [0.1, 0.7].map { Entry(day: day("2026-01-01"), value: $0) })
  #expect(figures([habit], today: "2026-01-01").habits[0].units.total == 1)
  #expect(track(habit, today: "2026-01-01")[day("2026-01-01")].state == .done)
}

@Test func theDayScoreCountsOnlyDueHabits() {
  let habits = [
    sketch("x..", from: "2026-01-01"), sketch("...", from: "2026-01-01", id: 2),
    sketch("ss.", from: "2026-01-01", id: 3), sketch("xxx", from: "2026-01-01", Rule(schedule: .free), id: 4),
  ]
  let score = figures(habits, today: "2026-01-03").all.track
  #expect((0..<3).map { score[day("2026-01-01") + $0].state } == [.done, .missed, .pending])
  #expect(score[day("2026-01-01")].value == 50)
  #expect(figures(habits, today: "2026-01-03") { $0.dayScore = 55 }.all.track[day("2026-01-01")].isPartial)
}

@Test(
  arguments: [
    ("x.", nil), ("x..", .one), ("21.", nil), ("x...", .two), ("x.....", .few), ("x.......", .many), (".", .fresh),
  ] as [(String, Nudge.Kind?)])
func nudges(days: String, kind: Nudge.Kind?) {
  #expect(
    figures([sketch(days, from: "2026-01-01")], today: (day("2026-01-01") + (days.count - 1)).description).habits[0]
      .nudge?.kind == kind)
}

@Test func aPartialYesterdaySuggestsTheMinimum() {
  #expect(
    figures([sketch("51.", from: "2026-01-01", Rule(minimum: 5))], today: "2026-01-03").habits[0].nudge?.kind
      == .partial)
}
