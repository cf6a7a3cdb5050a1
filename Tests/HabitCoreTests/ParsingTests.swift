import HabitCore
import TestSupport
import Testing

@Test(arguments: [
  ("Daily", "daily"), ("every day", "daily"), ("Mon, Wed and Friday", "mon,wed,fri"), ("weekends", "sat,sun"),
  ("3x a week", "3 per week"),
  ("3/week", "3 per week"), ("twice a month", "2 per month"), ("2 times in 3 days", "2 in 3 days"),
  ("every other day", "1 in 2 days"),
  ("total per week", "sum per week"), ("free", "free"),
])
func schedules(typed: String, canonical: String) throws {
  #expect(try Schedule(parsing: typed).description == canonical)
  #expect(try Schedule(parsing: canonical) == Schedule(parsing: typed))
}

@Test(arguments: ["8 per week", "0 per week", "-3 per week", "2.5 per week", "4 in 3 days", "sometimes", ""])
func badSchedules(typed: String) { #expect(failure { try Schedule(parsing: typed) }.contains("is not a schedule")) }

@Test(arguments: [
  ("25", "pages", 25), ("1,5", "km", 1.5), ("1h30m", "minutes", 90), ("1h30", "minutes", 90), ("1:30", "minutes", 90),
  ("90s", "min", 1.5),
  ("500m", "km", 0.5), ("1 mile", "m", 1609.344), ("2l", "ml", 2000), ("1lb", "oz", 16), ("3 pages", "pages", 3),
  ("45m", "hours", 0.75),
])
func quantities(typed: String, unit: String, value: Double) throws {
  #expect(try Quantity(parsing: typed).value(in: unit) == value)
}

@Test(arguments: [
  ("1,500", "decimal or thousands"), ("3km", "cannot be turned"), ("-2", "can be below 0"), ("nan", "not an amount"),
  ("1:75", "not an amount"),
])
func badQuantities(typed: String, message: String) {
  #expect(failure { try Quantity(parsing: typed).value(in: "pages") }.contains(message))
}

@Test func aUnitDefinitionTakesWholeUnits() throws {
  var habit = Habit(id: 1, name: "Study", kind: .count)
  habit.unitDefinitions = [UnitDefinition(name: "block", shorthand: "b", size: 5, label: "minutes")]
  #expect(
    try ["3", "3b", "3 blocks", "15min"].map { try habit.value(of: Quantity(parsing: $0), on: day("2026-01-01")) } == [
      3, 3, 3, 3,
    ])
  #expect(try habit.value(of: Quantity(parsing: "7min"), on: day("2026-01-01")) == 1.4)
}

@Test func namesBecomeDistinctStablePaths() {
  var habits = ["Run/Walk", "Run Walk", "Чтение.", "📚", "..", "Wake up early", "Wake up early"].enumerated().map {
    Habit(id: $0, name: $1)
  }
  let slugs = Slugs.assign(to: habits)
  #expect(
    slugs == [
      "run-walk", "run-walk-39e379", "чтение", "habit-dc02ad", "habit-e338e1", "wake-up-early", "wake-up-early-2",
    ])
  habits.reverse()
  #expect(Slugs.assign(to: [Habit(id: 99, name: "run walk")] + habits).dropFirst().reversed() == slugs)
}

@Test func aRuleChangeLeavesEarlierDaysAlone() throws {
  var habit = Habit(id: 1, name: "Read", kind: .count, rules: [Rule(minimum: 5, goal: 20)])
  var change = RuleChange(from: day("2026-02-01"))
  change.limit = 3
  try habit.apply(change)
  #expect(habit.rules == [Rule(minimum: 5, goal: 20), Rule(from: day("2026-02-01"), limit: 3)])
}
