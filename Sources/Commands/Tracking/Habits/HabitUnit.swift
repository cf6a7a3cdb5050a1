import Diagnostics
import HabitCore
import Markup

extension Habits {
  static let unit: Command = Command(
    name: "unit", summary: "Say what one unit of a habit is, from a day on", arguments: "HABIT LABEL",
    details:
      "The habit is then logged in whole units. Earlier entries keep the unit they were logged in, and lifetime units are never converted.",
    options: [
      Option("size", "N", "How many of LABEL make a unit (default: 1)"),
      Option("name", "TEXT", "What a unit is called: set"), Option("shorthand", "TEXT", "A short form to log with"),
      from, HabitOptions.relabel,
    ] + Option.context,
    examples: [
      "habit unit study minutes --size 5", "habit unit push-ups push-ups --size 15 --name set --from 2026-06-01",
    ]
  ) { call in
    let size: Double = try call.value("size") { try Quantity(parsing: $0).value(in: call.arguments[1]) } ?? 1
    guard size > 0 else { throw UsageError("a unit's size must be above 0") }
    try change(call) { habit, _, project in
      guard habit.kind != .mood else { throw Diagnostic("a mood has no units") }
      let from: Day? = try start(of: habit, in: project)
      let label: String = try call.arguments[1].asName()
      let before: Habit = habit
      var first: Day? = from
      // What was logged today keeps its meaning.
      if !call.has("from"), habit.entries.contains(where: { $0.day == project.today && $0.value > 0 }) {
        first = project.today + 1
      }
      if habit.unitDefinitions.isEmpty {
        // Amounts in the old measure would be read as units.
        var reset = RuleChange(from: first)
        let rule: Rule = habit.rule(on: first ?? project.today)
        let old: String? = habit.kind == .duration ? "minutes" : habit.unit
        let oldPerUnit: Double? = try? Quantity(parsing: size.plainText(places: 6) + label).value(in: old)
        func converted(_ amount: Double?) -> Double?? {
          .some(amount.flatMap { amount in oldPerUnit.map { amount / $0 } })
        }
        reset.minimum = converted(rule.minimum)
        reset.goal = converted(rule.goal)
        reset.limit = converted(rule.limit)
        if oldPerUnit != nil || !(rule.schedule.isSum || rule.limit != nil) { try habit.apply(reset) }
      }
      if habit.kind == .check { habit.kind = .count }
      habit.unitDefinitions.removeAll { definition in
        first.map { day in definition.from.map { $0 >= day } ?? false } ?? true
      }
      habit.unitDefinitions.append(
        UnitDefinition(
          from: first, name: call["name"] ?? "unit", shorthand: call["shorthand"] ?? "", size: size, label: label))
      try HabitOptions.keepAmounts(of: &habit, loggedAs: before, call: call)
      return "One unit of \(habit.name) is \(size.plainText()) \(label)\(first.map { " from \($0) on" } ?? "")."
    }
  }
}
