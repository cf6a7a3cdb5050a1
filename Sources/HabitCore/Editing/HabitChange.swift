import Diagnostics
import HabitCore
import Markup

extension Quantity {
  /// Nil for the word "none".
  static func orNone(_ text: String) throws -> Quantity? { text.matchKey == "none" ? nil : try Quantity(parsing: text) }
}

extension Habit {
  static func checked(link: String) throws -> String {
    guard link.hasSafeScheme, link.contains(":") else {
      throw Diagnostic("\(link.quoted) is not a web or mail address", hint: "start it with https://")
    }
    return link
  }

  mutating func setUnitSize(_ size: Quantity?) throws {
    unitSize = try size?.value(in: kind == .duration ? "minutes" : unit)
    if unitSize == 0 { throw Diagnostic("a unit's size must be above 0") }
  }
}
