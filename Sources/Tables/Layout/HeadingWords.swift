import HabitCore

/// The words of a heading, and the units among them.
extension String {
  /// Its words as keys. "startLat" and "userId" are two.
  var headingWords: [String] {
    let spaced = zip(" " + self, self).map { $0.isLowercase && $1.isUppercase ? " \($1)" : "\($1)" }.joined()
    return spaced.columnWords.flatMap { $0.utf8.count >= 7 ? String.unglued($0[...]) ?? [$0] : [$0] }
  }

  /// What programs write without any mark between, as in "lightsleepduration".
  private static let gluedWords: [String] = [
    "start", "end", "date", "time", "duration", "distance", "moving", "elapsed", "total", "count", "avg", "max",
    "speed", "pace", "score", "sleep", "light", "deep", "rem", "wakeup",
  ]

  /// Nil unless it is made of such words alone.
  private static func unglued(_ text: Substring) -> [String]? {
    guard !text.isEmpty else { return [] }
    guard text.utf8.count <= 30, let first = gluedWords.first(where: { text.utf8.starts(with: $0.utf8) }) else {
      return nil
    }
    return unglued(text.dropFirst(first.count)).map { [first] + $0 }
  }

  /// "km" in "stats.km".
  var lastKey: String { String(split(separator: ".").last ?? "") }

  /// The unit of time that a heading names anywhere, as "minutesAsleep" does.
  var timeUnit: String? {
    let names = ["milli": "ms", "millis": "ms", "milliseconds": "ms", "hh": "h", "mm": "min"]
    return headingWords.lazy.map { names[$0] ?? $0 }.first { $0 != "hr" && Quantity.minutes(in: $0) != nil }
  }

  /// As "Duration" and "session_time" do.
  var namesLengthOfTime: Bool { ["duration", "time"].contains(headingWords.last) }

  var distanceUnit: String? {
    headingWords.last { !["in", "k", "mm"].contains($0) && Quantity.factor(from: $0, to: "metres") != nil }
  }
}
