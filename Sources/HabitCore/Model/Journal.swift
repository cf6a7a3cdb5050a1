/// Everything that a person has tracked.
package struct Journal: Hashable, Sendable {
  /// In the owner's order.
  package var habits: [Habit]
  package var categories: [Category] = []
  package var tasks: [OneOffTask] = []
  package var routines: [Routine] = []
  package var intentions: [Intention] = []
  package var seasons: [Season] = []
  /// Those for all habits.
  package var pauses: [Pause] = []
  /// The percentage of due habits that makes a non-zero day, when the source names one.
  package var dayScore: Int?
  /// The names of habits that were renamed, and of private ones that are gone.
  package var nameHistories: [NameHistory] = []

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
    var known = Dictionary(categories.map { ($0.name.matchKey, $0.name) }) { first, _ in first }
    for index in habits.indices {
      habits[index].entries.sortIfNeeded { $0.day.number }
      habits[index].rules.sortIfNeeded { $0.from?.number ?? .min }
      habits[index].unitDefinitions.sortIfNeeded { $0.from?.number ?? .min }
      if habits[index].rules.isEmpty { habits[index].rules = [Rule()] }
      guard let name = habits[index].category else { continue }
      if let spelling = known[name.matchKey] {
        habits[index].category = spelling
      } else {
        known[name.matchKey] = name
        categories.append(Category(name: name))
      }
    }
    for index in routines.indices { routines[index].sessions.sortIfNeeded { $0.day.number } }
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
