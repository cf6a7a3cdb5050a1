import Diagnostics

package enum Weekday: Int, CaseIterable, Comparable, Sendable {
  case monday, tuesday, wednesday, thursday, friday, saturday, sunday

  private static let names: [String] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]

  package init(wrapping index: Int) { self = Weekday(rawValue: (index % 7 + 7) % 7) ?? .monday }

  /// Reads an English name, or its first two or more letters.
  package init(parsing text: String) throws {
    let word: String = text.trimmed.lowercased()
    guard word.count >= 2, let index = Weekday.names.firstIndex(where: { $0.hasPrefix(word) || $0 + "s" == word })
    else {
      throw Diagnostic("\(text.quoted) is not a weekday", hint: Suggestion.hint(for: word, among: Weekday.names))
    }
    self.init(wrapping: index)
  }

  package var name: String { Weekday.names[rawValue] }
  /// All seven, beginning with this one.
  package var week: [Weekday] { (0..<7).map { Weekday(wrapping: rawValue + $0) } }

  package static func < (left: Weekday, right: Weekday) -> Bool { left.rawValue < right.rawValue }
}

/// Seven days from the owner's first weekday, named after the ISO week of their Thursday.
package struct Week: Hashable, Strideable, Sendable, CustomStringConvertible {
  package let first: Day

  package init(containing day: Day, start: Weekday) { first = day - (day.weekday.rawValue - start.rawValue + 7) % 7 }

  /// Reads a name such as `2026-W51`.
  package init(named name: String, start: Weekday) throws {
    let parts: [Int?] = name.trimmed.uppercased().split(separator: "W").map {
      Int($0.hasSuffix("-") ? $0.dropLast() : $0)
    }
    guard parts.count == 2, let year = parts[0], let number = parts[1], let fourth = Day(year: year, month: 1, day: 4)
    else { throw Diagnostic("\(name.quoted) is not a week", hint: "write it as YYYY-Www, such as 2026-W51") }
    let weeks: Int = Week(containing: Month(year: year, number: 12).first + 27, start: .monday).number
    guard (1...weeks).contains(number) else {
      throw Diagnostic("there is no week \(name.trimmed)", hint: "\(year) has weeks W01 to W\(weeks)")
    }
    self.init(containing: Week(containing: fourth, start: .monday).thursday + 7 * (number - 1), start: start)
  }

  package var last: Day { first + 6 }
  package var days: ClosedRange<Day> { first...last }
  package var thursday: Day { first + (10 - first.weekday.rawValue) % 7 }
  package var year: Int { thursday.year }
  package var number: Int { (thursday - Month(year: year, number: 1).first) / 7 + 1 }
  package var description: String { "\(year)-W\(number.padded(to: 2))" }

  package func distance(to other: Week) -> Int { (other.first - first) / 7 }
  package func advanced(by weeks: Int) -> Week { Week(containing: first + 7 * weeks, start: first.weekday) }
}
