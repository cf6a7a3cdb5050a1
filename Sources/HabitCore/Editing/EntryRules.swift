import Diagnostics
import Markup

/// What may be logged. Typed amounts, timers and routines all come through here.
extension Habit {
  private static let maximumUnitsAtOnce: Double = 999

  /// Records an entry that the rules allow.
  /// - Returns: Warnings.
  package mutating func log(_ entry: Entry, replacing: Bool = false) throws -> [Diagnostic] {
    try requireActive(on: entry.day)
    if !entry.isSkip { try check(entry.value, on: entry.day) }
    record(entry, replacing: replacing)
    guard kind == .duration, unitDefinition(on: entry.day) == nil, entry.value > 24 * 60 else { return [] }
    return [.warning("that is more than a day", hint: "'habitpress undo' takes it back")]
  }

  /// Days up to an archived habit's last can still be corrected.
  package func requireActive(on day: Day) throws {
    guard isArchived, day > archivedOn ?? entries.last?.day ?? day else { return }
    throw archivedError
  }

  package var archivedError: Diagnostic {
    Diagnostic("\(name.quoted) is archived", hint: "bring it back with 'habitpress habit restore'")
  }

  /// A typed amount as an entry's value. A real amount that falls between whole units is rounded down, with a warning.
  package func loggedValue(of quantity: Quantity, on day: Day) throws -> (value: Double, warning: Diagnostic?) {
    let exact = try value(of: quantity, on: day)
    guard let definition = unitDefinition(on: day), exact != exact.rounded(), exact > 1, !quantity.isBare else {
      return (exact, nil)
    }
    let message = "rounded down to \(counted(Int(exact), "whole unit")); \(definition.explanation)"
    return (exact.rounded(.down), .warning(message))
  }

  private func check(_ value: Double, on day: Day) throws {
    if kind == .measure { return }
    if kind == .mood {
      guard (1...5).contains(value) else {
        throw Diagnostic("a mood is a number from 1 to 5", hint: "write it after the habit's name")
      }
      return
    }
    if isYesOrNo(on: day), value != 0, value != 1 {
      throw Diagnostic(
        "\(name.quoted) is either done or not, and takes no amount",
        hint: "to count it, run 'habitpress habit edit NAME --kind count'")
    }
    let definition = unitDefinition(on: day)
    let size = definition == nil ? unitSize ?? rule(on: day).dailyMinimum : 1
    if let size, value / size >= Habit.maximumUnitsAtOnce + 1 {
      throw Diagnostic(
        "that is more than 999 units at once",
        hint: "check the amount; if it is right, log it in parts or raise the habit's --unit-size")
    }
    if let definition, value != value.rounded() {
      throw Diagnostic("\(name.quoted) is logged in whole units", hint: definition.explanation)
    }
  }
}

extension UnitDefinition {
  fileprivate var explanation: String { "one unit is \(size.plainText()) \(label)" }
}
