import Diagnostics
import HabitCore

/// A column's name, and the unit that it ends with in brackets: "Reading (pages)".
struct Caption {
  let name: String
  let unit: String?

  private static let units: Set<String> = [
    "km", "mi", "miles", "m", "kg", "lb", "lbs", "g", "mg", "l", "ml", "oz", "cups", "glasses", "pages", "steps",
    "reps",
    "sets", "words", "kcal", "cal", "times", "laps", "%",
  ]

  /// Other words in brackets stay part of the name, since "Walk (morning)" is not "Walk (evening)".
  init(_ text: String) {
    guard let last = text.last, ")]）".contains(last),
      let open = text.lastIndex(where: { "([（".contains($0) }),
      case let unit = String(text[open...].dropFirst().dropLast()).trimmed, Caption.isUnit(unit),
      let name = String(text[..<open]).trimmed.nonEmpty
    else {
      (name, unit) = (text, nil)
      return
    }
    (self.name, self.unit) = (name, unit)
  }

  static func isUnit(_ text: String) -> Bool { units.contains(text.lowercased()) || Quantity.minutes(in: text) != nil }
}
