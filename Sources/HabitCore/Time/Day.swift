import Diagnostics

/// A calendar day with no time zone, counted from 1970-01-01.
///
/// Its arithmetic is `@inlinable`, since the compiler inlines nothing of `package` access into other modules by itself.
@usableFromInline
package struct Day: Hashable, Strideable, Sendable, CustomStringConvertible {
  @usableFromInline package let number: Int

  /// The days that data may name. Anything else is a slip of the keyboard, and would draw centuries of heatmaps.
  package static let supported: ClosedRange<Day> = Day(number: 3652)...Day(number: 84005)

  package static let supportedYears: ClosedRange<Int> = supported.lowerBound.year...supported.upperBound.year

  @inlinable package init(number: Int) { self.number = number }

  /// Nil for a date that does not exist.
  package init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
    let whole = Month(year: year, number: month)
    self = whole.first + (day - 1)
    if day > 28, self > whole.last { return nil }
  }

  /// Reads `YYYY-MM-DD`.
  package init?(iso text: String) {
    if let digits = text.digits(shaped: "0000-00-00") {
      self.init(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100)
      return
    }
    let parts: [Substring] = text.split(separator: "-", omittingEmptySubsequences: false)
    guard parts.count == 3, parts[0].count == 4, let year = Int(parts[0]), let month = Int(parts[1]),
      let day = Int(parts[2])
    else { return nil }
    self.init(year: year, month: month, day: day)
  }

  /// Reads a supported `YYYY-MM-DD`, or says why not.
  package init(parsing text: String) throws {
    guard let day = Day(iso: text) ?? Day(iso: text.trimmed) else {
      throw Diagnostic(
        "\(text.quoted) is not a date", hint: "write a day that exists as YYYY-MM-DD, such as 2026-03-21")
    }
    self = try day.checked()
  }

  /// Refuses a day outside `supported`.
  package func checked() throws -> Day {
    guard Day.supported.contains(self) else {
      throw Diagnostic("the date \(self) is outside the years 1980 to 2199", hint: "correct the year")
    }
    return self
  }

  package var month: Month { Month(containing: self) }
  package var year: Int { month.year }
  package var dayOfMonth: Int { self - month.first + 1 }
  package var weekday: Weekday { Weekday(wrapping: number + 3) }

  @usableFromInline package var description: String {
    let month = month
    let day = self - month.first + 1
    guard (0...9999).contains(month.year) else { return "\(month)-\(day.padded(to: 2))" }
    return String(digits: month.year * 10_000 + month.number * 100 + day, shaped: "0000-00-00")
  }

  /// The `count` days that end on this one.
  @inlinable package func window(of count: Int) -> ClosedRange<Day> { (self - (max(1, count) - 1))...self }

  @inlinable package func distance(to other: Day) -> Int { other.number - number }
  @inlinable package func advanced(by days: Int) -> Day { Day(number: number + days) }
  @inlinable package static func + (day: Day, days: Int) -> Day { Day(number: day.number + days) }
  @inlinable package static func - (day: Day, days: Int) -> Day { Day(number: day.number - days) }
  @inlinable package static func - (day: Day, other: Day) -> Int { day.number - other.number }
  @usableFromInline package func hash(into hasher: inout Hasher) { hasher.combine(number) }
  @inlinable package static func < (left: Day, right: Day) -> Bool { left.number < right.number }
  @inlinable package static func == (left: Day, right: Day) -> Bool { left.number == right.number }
}

extension ClosedRange<Day> {
  package init(year: Int) { self = Month(year: year, number: 1).first...Month(year: year, number: 12).last }

  @inlinable package var dayCount: Int { upperBound - lowerBound + 1 }

  /// Nil when they share no day.
  package func overlap(with other: ClosedRange<Day>?) -> ClosedRange<Day>? {
    guard let other, overlaps(other) else { return nil }
    return clamped(to: other)
  }
}

extension Int {
  /// With leading zeros.
  package func padded(to width: Int) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
  }

  /// Division that rounds down for negative numbers too.
  package func floorDivided(by divisor: Int) -> Int { (self >= 0 ? self : self - divisor + 1) / divisor }
}

extension Array {
  /// How many lie before `day`, by binary search. The elements must be in order of day.
  @inlinable package func count(before day: Day, by date: (Element) -> Day) -> Int {
    var low: Int = 0
    var high: Int = count
    while low < high {
      let middle: Int = (low + high) / 2
      if date(self[middle]) < day { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
