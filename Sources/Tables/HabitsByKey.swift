import HabitCore

/// What is gathered for each habit of a file that names them row by row, in order of first mention.
struct HabitsByKey<Item> {
  private(set) var items: [Item] = []
  private var positions: [String: Int] = [:]

  /// - Parameter make: Given the id for a habit that is new.
  mutating func position(of key: String, make: (Habit.ID) throws -> Item) throws -> Int {
    if let known = positions[key] { return known }
    guard items.count < Journal.maximumHabits else { throw Limits.tooManyHabits }
    items.append(try make(items.count + 1))
    positions[key] = items.count - 1
    return items.count - 1
  }

  func position(of key: String) -> Int? { positions[key] }

  subscript(position: Int) -> Item {
    get { items[position] }
    _modify { yield &items[position] }
  }
}
