import HabitCore
import HabitProject
import TestSupport
import Testing

private let walk = Habit(id: 1, name: "Walk", kind: .duration, rules: [Rule(minimum: 10)])
private let read = Habit(id: 2, name: "Read")

@Test(arguments: ["Stroll", "str", "walk", "wal", "amble"]) func aHabitAnswersToItsShownAndStoredNames(name: String)
  throws
{
  let scratch = try Scratch.with(settings: "habits: {Walk: {name: Stroll, slug: amble}}", habits: [read, walk])
  #expect(try scratch.project().database.inspect().habitID(named: name) == 1)
}

@Test func aShownNameWinsOverAnotherHabitsStoredOne() throws {
  let scratch = try Scratch.with(settings: "habits: {Walk: {name: Read}, Read: {name: Books}}", habits: [read, walk])
  #expect(try scratch.project().database.inspect().habitID(named: "read") == 1)
}

@Test func theSettingsAreSeenAndNeverStored() throws {
  let scratch = try Scratch.with(
    settings: "habits: {Walk: {name: Stroll, minimum: 50, category: Out}, Read: {kind: count}}", habits: [walk, read])
  try scratch.edit { try $0.log("read", "12") }
  try scratch.edit { try $0.log("stroll", "20") }
  let editor = try scratch.project().database.inspect()
  #expect(try editor.shownJournal().habits.map(\.name) == ["Stroll", "Read"])
  #expect(try editor.history(of: 1).track[today].state == .pending)
  #expect(try editor.history(of: 2).track[today].value == 12)
  let stored = try scratch.stored()
  #expect(stored.habits.map(\.name) == ["Walk", "Read"] && stored.categories.isEmpty)
  #expect(stored.habits[0].rules == walk.rules && stored.habits[1].kind == .check)
}

@Test func amountsAreTypedInTheUnitThatIsShown() throws {
  let scratch = try Scratch.with(settings: "habits: {Read: {kind: count, unit: km}}", habits: [read])
  var change = HabitChange()
  change.minimum = try Quantity(parsing: "500m")
  try scratch.edit { try $0.changeHabit(2, change, from: .wholeHistory) }
  #expect(try scratch.stored().habits[0].rules == [Rule(minimum: 0.5)])
}

@Test func aTimerFollowsTheSettings() throws {
  let scratch = try Scratch.with(settings: "habits: {Read: {name: Books, kind: duration}}", habits: [read])
  try scratch.edit { try $0.startTimer(for: $0.habitID(named: "books")) }
  try scratch.edit(at: 1500) { try $0.stopTimer(at: $0.timerIndex(named: "books"), note: nil) }
  #expect(try scratch.stored().habits[0].entries.map(\.value) == [25])
}

@Test func aTimerThatBreaksTheEntryRulesIsKept() throws {
  let scratch = try Scratch.with(settings: "habits: {Walk: {unit_size: 1s}}", habits: [walk])
  try scratch.edit { try $0.startTimer(for: 1) }
  #expect(failure { try scratch.edit(at: 3600) { try $0.stopTimer(at: 0, note: nil) } }.contains("999 units"))
  #expect(try scratch.project().database.inspect().timers.count == 1 && scratch.stored().entryCount == 0)
}

@Test func aRoutineStepThatBreaksTheEntryRulesIsNamedAndTheSessionKept() throws {
  let settings = "habits: {Walk: {name: Stroll, archived: 2026-03-01}, Read: {name: Books}}"
  let scratch = try Scratch.with(settings: settings, habits: [walk, read])
  var change = RoutineChange()
  change.steps = ["Outside, 5m, @stroll", "Books"]
  let routine = try scratch.edit { try $0.setRoutine(named: "Morning", change).routine }
  let session = Routine.Session(day: today, outcomes: routine.steps.map { Routine.Outcome(title: $0.title) })
  let outcome = try scratch.project().database.edit(named: "run") { try $0.addSession(session, to: routine) }
  #expect(outcome.result.map(\.habit.name) == ["Books"])
  #expect(outcome.warnings.map(\.message) == ["'Outside' was not logged: 'Stroll' is archived"])
  #expect(try scratch.stored().routines[0].sessions.count == 1)
}

@Test func joinedHabitsAreLoggedApartAndJudgedTogether() throws {
  let jog = Habit(id: 3, name: "Jog", kind: .duration)
  let scratch = try Scratch.with(settings: "habits: {Walk: {join: [Jog]}}", habits: [walk, jog])
  try scratch.edit { try $0.log("walk", "15", on: today - 1) }
  try scratch.edit { try $0.log("jog", "15") }
  #expect(try scratch.stored().habits.map(\.entries.count) == [1, 1])
  #expect(try scratch.project().database.inspect().history(of: 3).track.consistency?.currentStreak == 2)
}

@Test func aFailedEditSavesNothing() throws {
  let scratch = try Scratch.with(settings: "", habits: [walk, read])
  let problem = failure {
    try scratch.edit { editor in
      try editor.log("walk", "15")
      try editor.log("read", "12")
    }
  }
  #expect(problem.contains("either done or not"))
  #expect(try scratch.stored().entryCount == 0)
}
