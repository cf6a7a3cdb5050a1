import HabitCore

/// An ISO 8601 date with an optional time and offset. Apple Health's spaces between the three are accepted.
package struct Timestamp {
  package let day: Day
  /// Since midnight on the wall clock; nil for a bare date.
  package private(set) var seconds: Int?
  /// Seconds east of UTC, when written.
  package private(set) var offset: Int?

  package init(day: Day, seconds: Int?, offset: Int?) {
    self.day = day
    self.seconds = seconds
    self.offset = offset
  }

  package init(secondsSince1970 seconds: Int, offset: Int?) {
    let day = Int((Double(seconds) / 86_400).rounded(.down))
    self.init(day: Day(number: day), seconds: seconds - day * 86_400, offset: offset)
  }

  package init?(_ text: String) {
    var copy: String = text
    guard let stamp = copy.withUTF8({ Timestamp(bytes: $0) }) else { return nil }
    self = stamp
  }

  init?(bytes: UnsafeBufferPointer<UInt8>) {
    var index: Int = 0
    func accept(_ symbol: Unicode.Scalar) -> Bool {
      guard index < bytes.count, bytes[index] == UInt8(ascii: symbol) else { return false }
      index += 1
      return true
    }
    func digits(_ count: Int) -> Int? {
      var number: Int = 0
      var end: Int = index
      while end < index + count {
        guard end < bytes.count, bytes[end] >= 48, bytes[end] <= 57 else { return nil }
        number = number * 10 + Int(bytes[end] - 48)
        end = end + 1
      }
      index = end
      return number
    }
    guard let year = digits(4), accept("-"), let month = digits(2), accept("-"), let date = digits(2),
      let day = Day(year: year, month: month, day: date)
    else { return nil }
    self.day = day
    if index == bytes.count { return }
    guard accept("T") || accept("t") || accept(" "), let hour = digits(2), accept(":"), let minute = digits(2),
      let second = accept(":") ? digits(2) : 0, hour < 24, minute < 60, second <= 60
    else { return nil }
    seconds = hour * 3600 + minute * 60 + min(second, 59)
    if accept(".") || accept(",") { while digits(1) != nil {} }
    _ = accept(" ")
    if accept("Z") || accept("z") {
      offset = 0
    } else if index < bytes.count {
      guard let sign = accept("+") ? 1 : accept("-") ? -1 : nil, let hours = digits(2), hours < 24 else { return nil }
      _ = accept(":")
      offset = sign * (hours * 3600 + (digits(2) ?? 0) * 60)
    }
    guard index == bytes.count else { return nil }
  }

  /// Seconds since 1970. A time without an offset is on the wall clock of `clock`.
  package func instant(in clock: LocalClock) -> Double {
    guard let offset else { return clock.instant(on: day, at: TimeOfDay(minutes: (seconds ?? 720) / 60)) }
    return Double(day.number * 86_400 + (seconds ?? 0) - offset)
  }

  /// Apple's frameworks count seconds from 2001.
  package static let appleEpoch: Double = 978_307_200
}
