import Diagnostics

/// A time on the wall clock, to the minute.
package struct TimeOfDay: Hashable, Comparable, Sendable, CustomStringConvertible {
  /// Since midnight.
  package let minutes: Int

  package static let midnight: TimeOfDay = TimeOfDay(minutes: 0)

  /// Wraps around at 24 hours.
  package init(minutes: Int) { self.minutes = (minutes % 1440 + 1440) % 1440 }

  package init?(hour: Int, minute: Int) {
    guard (0..<24).contains(hour), (0..<60).contains(minute) else { return nil }
    minutes = hour * 60 + minute
  }

  /// Reads `7:30`, `07:30:15`, `7:30 pm` and `7pm`.
  package init(parsing text: String) throws {
    if let digits = text.digits(shaped: "00:00"), let time = TimeOfDay(hour: digits / 100, minute: digits % 100) {
      self = time
      return
    }
    let compact: String = text.lowercased().filter { !$0.isWhitespace && $0 != "." }
    let isTwelveHour: Bool = compact.hasSuffix("am") || compact.hasSuffix("pm")
    let parts: [Int] = compact.dropLast(isTwelveHour ? 2 : 0).split(separator: ":", omittingEmptySubsequences: false)
      .map { Int($0) ?? -1 }
    let hour: Int = isTwelveHour ? parts[0] % 12 + (compact.hasSuffix("pm") ? 12 : 0) : parts[0]
    guard parts.count <= 3, parts.allSatisfy({ $0 >= 0 }), !isTwelveHour || parts[0] <= 12,
      let time = TimeOfDay(hour: hour, minute: parts.count > 1 ? parts[1] : 0)
    else { throw Diagnostic("\(text.quoted) is not a time of day", hint: "write it as HH:MM, such as 07:30") }
    self = time
  }

  package var hour: Int { minutes / 60 }
  package var minute: Int { minutes % 60 }
  package var description: String { "\(hour.padded(to: 2)):\(minute.padded(to: 2))" }

  package static func < (left: TimeOfDay, right: TimeOfDay) -> Bool { left.minutes < right.minutes }
}
