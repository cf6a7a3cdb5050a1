import Diagnostics
import HabitCore

/// A column's name, and the unit that it ends with in brackets: "Reading (pages)".
package struct Caption {
  package let name: String
  let unit: String?
  /// What 1:30 means, where the brackets spell it out.
  private(set) var clock: ReadOptions.ClockDurations?

  private static let units: Set<String> = [
    "km", "mi", "miles", "m", "kg", "lb", "lbs", "g", "mg", "l", "ml", "oz", "cups", "glasses", "pages", "steps",
    "reps",
    "sets", "words", "kcal", "cal", "times", "laps", "%",
  ]

  /// Each with the unit of the first of two parts.
  private static let clocks: [String: String] = [
    "m:ss": "min", "mm:ss": "min", "min:sec": "min", "h:mm": "h", "hh:mm": "h", "h:min": "h", "h:mm:ss": "min",
    "hh:mm:ss": "min",
  ]

  /// Other words in brackets stay part of the name, since "Walk (morning)" is not "Walk (evening)".
  package init(_ text: String) {
    guard let last = text.last, ")]）".contains(last),
      let open = text.lastIndex(where: { "([（".contains($0) }),
      case let written = String(text[open...].dropFirst().dropLast()).trimmed,
      case let unit = Caption.clocks[written.lowercased()] ?? written, Caption.isUnit(unit),
      let name = String(text[..<open]).trimmed.nonEmpty
    else {
      name = text
      unit = nil
      return
    }
    self.name = name
    self.unit = unit
    if unit != written { clock = unit == "h" ? .hoursAndMinutes : .minutesAndSeconds }
  }

  /// The unit of time that ends a name such as "Sleep hours". Not so in "Walk 30 minutes" or "Steps per min".
  var unitOfTimeInName: String? {
    guard !name.contains(where: { $0.isNumber || $0 == "/" }),
      !name.columnWords.contains(where: ["per", "a", "an", "one", "every"].contains), let last = name.headingWords.last,
      last != "s", last != "second", last != "ms", !Measurements.isNamed(name), !name.hasSuffix("HR")
    else {
      return nil
    }
    return Quantity.minutes(in: last) == nil ? nil : last
  }

  static func isUnit(_ text: String) -> Bool { units.contains(text.lowercased()) || Quantity.minutes(in: text) != nil }
}
