import Diagnostics
import Foundation

/// Turns instants into days: the only place where a time zone matters. Instants are seconds since 1970, in UTC.
package struct LocalClock: Sendable {
  package let zone: TimeZone
  package let dayStartsAt: TimeOfDay

  package init(zone: TimeZone = .gmt, dayStartsAt: TimeOfDay = .midnight) {
    self.zone = zone
    self.dayStartsAt = dayStartsAt
  }

  /// An IANA name, in any letter case.
  package static func zone(named name: String) throws -> TimeZone {
    let wanted: String = name.trimmed
    if let zone = TimeZone(identifier: wanted) { return zone }
    let known: [String] = TimeZone.knownTimeZoneIdentifiers + ["UTC"]
    if let zone = known.first(where: { $0.lowercased() == wanted.lowercased() }).flatMap(TimeZone.init(identifier:)) {
      return zone
    }
    let close: String? =
      Suggestion.closest(to: wanted, among: known)
      ?? known.first { $0.lowercased().hasSuffix("/" + wanted.lowercased()) }
    throw Diagnostic(
      "there is no time zone \(name.quoted)",
      hint: close.map { "did you mean '\($0)'?" } ?? "use a name such as Europe/Berlin or UTC")
  }

  /// The day that an instant counts for. Before `dayStartsAt` on the wall clock, that is still the day before.
  package func day(at instant: Double) -> Day {
    Day(number: (wallSeconds(at: instant) - dayStartsAt.minutes * 60).floorDivided(by: 86_400))
  }

  package func time(at instant: Double) -> TimeOfDay {
    TimeOfDay(minutes: wallSeconds(at: instant).floorDivided(by: 60))
  }

  /// The day meant by a phone's local midnight. When the phone was in another zone, the nearest UTC midnight names it.
  package func day(ofMidnight instant: Double) -> Day {
    let wall: Int = wallSeconds(at: instant)
    return Day(
      number: wall % 86_400 == 0 ? wall / 86_400 : (LocalClock.bounded(instant) + 43_200).floorDivided(by: 86_400))
  }

  /// The clock of a phone whose local midnight this is: this one if it agrees, else one at the phone's own offset.
  package func ofPhone(withMidnight instant: Double) -> LocalClock {
    let offset: Int = day(ofMidnight: instant).number * 86_400 - LocalClock.bounded(instant)
    guard wallSeconds(at: instant) % 86_400 != 0, offset % 900 == 0, let zone = TimeZone(secondsFromGMT: offset) else {
      return self
    }
    return LocalClock(zone: zone, dayStartsAt: dayStartsAt)
  }

  /// When the wall clock shows `time` on `day`.
  package func instant(on day: Day, at time: TimeOfDay = .midnight) -> Double {
    let wall: Int = day.number * 86_400 + time.minutes * 60
    let first: Int = wall - offset(at: wall)
    let second: Int = wall - offset(at: first)
    // A time that a clock change jumps over becomes the later of the two guesses.
    return Double(second + offset(at: second) == wall ? second : max(first, second))
  }

  /// Seconds since 1970 as the wall clock counts them.
  package func wallSeconds(at instant: Double) -> Int {
    let seconds: Int = LocalClock.bounded(instant)
    return seconds + offset(at: seconds)
  }

  private func offset(at seconds: Int) -> Int { zone.secondsFromGMT(for: Date(timeIntervalSince1970: Double(seconds))) }

  /// Keeps a damaged timestamp from overflowing; the day that results is refused later.
  private static func bounded(_ instant: Double) -> Int {
    instant.isNaN ? 0 : Int(min(max(instant, -6e10), 2.5e11).rounded(.down))
  }
}
