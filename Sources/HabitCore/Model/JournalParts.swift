package struct Category: Hashable, Sendable {
  package var name: String
  package var color: Color?
  package var icon: String?

  package init(name: String, color: Color? = nil, icon: String? = nil) {
    self.name = name
    self.color = color
    self.icon = icon
  }
}

/// Something to do once. Finishing it earns its units.
package struct OneOffTask: Hashable, Sendable {
  /// Empty in a journal whose task titles are unpublished.
  package var title: String
  /// From 1 to 5.
  package var units: Int
  package var habitID: Habit.ID?
  package var createdOn: Day?
  package var doneOn: Day?

  package init(title: String, units: Int = 1, habitID: Habit.ID? = nil, createdOn: Day? = nil, doneOn: Day? = nil) {
    self.title = title
    self.units = units
    self.habitID = habitID
    self.createdOn = createdOn
    self.doneOn = doneOn
  }

  /// From the day it was made through the day it was finished.
  package func isListed(on day: Day) -> Bool { (createdOn ?? day) <= day && day <= (doneOn ?? day) }
}

/// A named stretch of time, such as a term or a training block.
package struct Season: Hashable, Sendable {
  package var name: String
  package var days: ClosedRange<Day>

  package init(name: String, days: ClosedRange<Day>) {
    self.name = name
    self.days = days
  }
}
