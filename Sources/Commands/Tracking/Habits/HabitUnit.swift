import Arguments
import Diagnostics
import HabitCore
import HabitProject
import Markup

extension Habits {
  private static let size: Option<Quantity> = .parsed(
    "size", "N", "How many of LABEL make a unit (default: 1)", by: Quantity.init(parsing:))
  private static let unitName: Option<String> = .text("name", "TEXT", "What a unit is called: set")
  private static let shorthand: Option<String> = .text("shorthand", "TEXT", "A short form to log with")

  static let unit: Command = Command(
    name: "unit", summary: "Say what one unit of a habit is, from a day on", arguments: "HABIT LABEL",
    details: """
      The habit is then logged in whole units. Earlier entries keep the unit they were logged in, and lifetime units are
      never converted.
      """,
    options: [size, unitName, shorthand, HabitOptions.from, HabitOptions.relabel] + Common.context,
    examples: [
      "habit unit study minutes --size 5", "habit unit push-ups push-ups --size 15 --name set --from 2026-06-01",
    ]
  ) { call in
    let label = try call.arguments[1].asName()
    let amount = try blaming(option: size.name) { try call[size]?.value(in: label) ?? 1 }
    guard amount > 0 else { throw UsageError("a unit's size must be above 0") }
    let definition = UnitDefinition(
      name: call[unitName] ?? "unit", shorthand: call[shorthand] ?? "", size: amount, label: label)
    try change(call) { editor, id, name in
      let first = try editor.defineUnit(
        definition, of: id, from: call[HabitOptions.from], relabels: call.has(HabitOptions.relabel))
      return "One unit of \(name) is \(amount.plainText()) \(label)\(first.map { " from \($0) on" } ?? "")."
    }
  }
}
