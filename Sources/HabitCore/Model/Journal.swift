import Diagnostics

/// Everything that a person has tracked.
package struct Journal: Hashable, Sendable {
  /// In the owner's order.
  package var habits: [Habit]
  package var categories: [Category] = []
  package var tasks: [OneOffTask] = []
  package var routines: [Routine] = []
  package var intentions: [Intention] = []
  package var seasons: [Season] = []
  /// The percentage of due habits that makes a non-zero day, when the source names one.
  package var dayScore: Int?

  package static let maximumHabits: Int = 5000

  package init(habits: [Habit] = []) { self.habits = habits }

  package var entryCount: Int { habits.reduce(0) { $0 + $1.entries.count } }

  /// From the oldest entry to the newest; the journal must be normalised.
  package var entryDays: ClosedRange<Day>? {
    guard let first = habits.compactMap({ $0.entries.first?.day }).min(),
      let last = habits.compactMap({ $0.entries.last?.day }).max()
    else { return nil }
    return first...last
  }

  /// Puts everything dated in order, keeping the order within a day, and lists every category that a habit names.
  package mutating func normalize() {
    for index in habits.indices {
      habits[index].entries.sortIfNeeded { $0.day.number }
      habits[index].rules.sortIfNeeded { $0.from?.number ?? .min }
      habits[index].unitDefinitions.sortIfNeeded { $0.from?.number ?? .min }
      if habits[index].rules.isEmpty { habits[index].rules = [Rule()] }
      guard let name = habits[index].category else { continue }
      if let known = categories.first(where: { $0.name.matchKey == name.matchKey }) {
        habits[index].category = known.name
      } else {
        categories.append(Category(name: name))
      }
    }
    for index in routines.indices { routines[index].sessions.sortIfNeeded { $0.day.number } }
  }

  /// Refuses dates and amounts that no figure could be computed from. Readers check first, to name the row.
  package func validate() throws {
    guard habits.count <= Journal.maximumHabits else {
      throw Diagnostic("there are \(habits.count) habits, and the limit is \(Journal.maximumHabits)")
    }
    for habit in habits {
      do {
        let dated: [Day?] =
          [habit.createdOn, habit.archivedOn] + habit.rules.map(\.from) + habit.unitDefinitions.map(\.from)
        for case let day? in dated { _ = try day.checked() }
        for rule in habit.rules { try rule.validate() }
        for size in habit.unitDefinitions.map(\.size) + [habit.unitSize ?? 1] { try Entry.check(amount: size) }
        for entry in habit.entries {
          _ = try entry.day.checked()
          try Entry.check(amount: entry.value)
        }
      } catch let problem as Diagnostic {
        throw Diagnostic("habit \(habit.name.quoted): \(problem.message)", hint: problem.hint)
      }
    }
    let others: [[Day]] = [
      tasks.compactMap(\.doneOn), routines.flatMap(\.sessions).map(\.day), intentions.map(\.day),
      seasons.flatMap { [$0.days.lowerBound, $0.days.upperBound] },
    ]
    for day in others.joined() { _ = try day.checked() }
  }
}

extension Array {
  fileprivate mutating func sortIfNeeded(by key: (Element) -> Int) {
    if indices.dropFirst().contains(where: { key(self[$0]) < key(self[$0 - 1]) }) { sort { key($0) < key($1) } }
  }
}

extension String {
  /// The form in which names are compared: without regard to letter case or spacing.
  package var matchKey: String { lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}
