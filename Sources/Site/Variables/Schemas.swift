import HabitCore
import HabitStats
import Liquid

/// The properties that templates can use.
package enum Schemas {
  package static let frontMatterKeys: [String] = PageTemplate.keys

  /// Every object with its property names, for checking the reference.
  package static var all: [(noun: String, keys: [String])] {
    [
      (globals.noun, globals.keys), (site.noun, site.keys), (page.noun, page.keys), (menuItem.noun, menuItem.keys),
      (card.noun, card.keys),
      (habit.noun, habit.keys), (group.noun, group.keys), (rates.noun, rates.keys), (span.noun, span.keys),
      (day.noun, day.keys),
      (entry.noun, entry.keys), (change.noun, change.keys), (nudge.noun, nudge.keys), (embeds.noun, embeds.keys),
      (period.noun, period.keys),
      (week.noun, week.keys), (receipt.noun, receipt.keys), (row.noun, row.keys), (routine.noun, routine.keys),
      (step.noun, step.keys),
      (task.noun, task.keys), (planItem.noun, planItem.keys), (pause.noun, pause.keys),
      (highlight.noun, highlight.keys), (link.noun, link.keys), (author.noun, author.keys),
      (outsideLink.noun, outsideLink.keys), (statement.noun, statement.keys), (heads.noun, heads.keys),
      (fact.noun, fact.keys), (target.noun, target.keys),
    ]
  }
}

extension Day: ValueConvertible {
  /// As `YYYY-MM-DD`, which sorts and compares as text.
  package var value: Value { .string(description) }
}

extension Double? {

  var figure: Value { map(\.roundedFigure).value }
}
