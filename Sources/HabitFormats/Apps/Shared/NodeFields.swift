import Containers
import DataTree
import Diagnostics
import HabitCore
import Tables

/// A format whose files are JSON.
protocol JSONFormat {
  static func recognizes(_ root: Node) -> Bool
  static func read(_ root: Node, options: ReadOptions) throws -> SourceContents
}

extension Node {
  /// An absent list is empty.
  func list(_ key: String) throws -> [Node] { try self[key]?.list() ?? [] }
  func flag(_ key: String) throws -> Bool { try self[key]?.bool() ?? false }
  /// Nil when absent or blank.
  func words(_ key: String) throws -> String? { try self[key]?.string().trimmed.nonEmpty }
  /// Whether the key is written, even as null.
  func has(_ key: String) -> Bool { fields?.contains { $0.key == key } ?? false }

  func amount(isMeasure: Bool = false) throws -> Double {
    let value: Double = try number()
    try locating(at: place) { try Entry.check(amount: value, isMeasure: isMeasure) }
    return value
  }

  func checked(_ day: Day) throws -> Day { try locating(at: place) { try day.checked() } }

  /// Seconds since 1970, from ISO 8601 text or a number.
  /// - Parameter fromNumber: Turns the format's own count into seconds since 1970.
  func instant(in clock: LocalClock, fromNumber: (Double) -> Double = { $0 + Timestamp.appleEpoch }) throws -> Double {
    if let stamp = text.flatMap({ Timestamp($0.trimmed) }) { return stamp.instant(in: clock) }
    if let number = try? number() { return fromNumber(number) }
    throw error("expected a date and time here", hint: "write it as 2026-03-21T07:30:00Z, or export the file again")
  }

  /// The local day of an instant.
  func day(in clock: LocalClock, fromNumber: (Double) -> Double = { $0 + Timestamp.appleEpoch }) throws -> Day {
    if let stamp = text.flatMap({ Timestamp($0) }), stamp.seconds == nil { return try checked(stamp.day) }
    return try checked(clock.day(at: try instant(in: clock, fromNumber: fromNumber)))
  }

  /// The day as written, whatever time follows it.
  func plainDay() throws -> Day {
    try text.flatMap { Timestamp($0) }.map { try checked($0.day) } ?? parsed(Day.init(parsing:))
  }
}
