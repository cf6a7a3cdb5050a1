import Containers
import HabitCore

/// What is gathered for each habit of a file that names them row by row, in order of first mention.
package struct HabitsByKey<Item> {
  package private(set) var items: [Item] = []
  private var positions: [String: Int] = [:]

  package init() {}

  /// - Parameter make: Given the id for a habit that is new.
  package mutating func position(of key: String, make: (Habit.ID) throws -> Item) throws -> Int {
    if let known = positions[key] { return known }
    guard items.count < Journal.maximumHabits else { throw Limits.tooManyHabits }
    items.append(try make(items.count + 1))
    positions[key] = items.count - 1
    return items.count - 1
  }

  package func position(of key: String) -> Int? { positions[key] }

  package subscript(position: Int) -> Item {
    get { items[position] }
    _modify { yield &items[position] }
  }
}
