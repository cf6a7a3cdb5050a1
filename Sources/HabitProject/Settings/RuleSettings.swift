import DataTree
import Diagnostics
import HabitCore

/// A change of rule in the settings. Its amounts mean something only once the habit's unit is known.
struct RuleSettings: Sendable {
  enum Key: String, CaseIterable {
    case schedule, minimum, goal, limit, quit, from
  }

  private let place: Place
  private var from: Day?
  private var schedule: Schedule?
  /// An inner nil removes the value.
  private var minimum: Quantity??
  private var goal: Quantity??
  private var limit: Quantity??
  private var quit: Bool?

  init(place: Place) {
    self.place = place
  }

  init(_ node: Node) throws {
    place = node.place
    try node.readFields(noun: "rule setting") { try read($0, $1) }
  }

  mutating func read(_ key: Key, _ value: Node) throws {
    switch key {
    case .quit: quit = try value.bool()
    case .from: from = try value.parsed(Day.init(parsing:))
    case .schedule: schedule = try value.parsed(Schedule.init(parsing:))
    case .minimum: minimum = .some(try value.parsed(RuleSettings.amount))
    case .goal: goal = .some(try value.parsed(RuleSettings.amount))
    case .limit: limit = .some(try value.parsed(RuleSettings.amount))
    }
  }

  func apply(to habit: inout Habit) throws {
    try locating(at: place) {
      var change = RuleChange(from: from)
      change.schedule = schedule
      change.quit = quit
      change.minimum = try value(of: minimum, for: habit)
      change.goal = try value(of: goal, for: habit)
      change.limit = try value(of: limit, for: habit)
      try habit.apply(change)
    }
  }

  private func value(of quantity: Quantity??, for habit: Habit) throws -> Double?? {
    guard let quantity else { return nil }
    return .some(try quantity.map { try habit.value(of: $0, on: from ?? Day.supported.upperBound) })
  }

  /// Nil for the word "none".
  private static func amount(_ text: String) throws -> Quantity? {
    text.matchKey == "none" ? nil : try Quantity(parsing: text)
  }
}
