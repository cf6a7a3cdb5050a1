import HabitCore

/// The distances that one habit or several covered, and the times that went with them.
package struct Outings: Sendable {
  package struct Outing: Sendable {
    package let day: Day
    package let distance: Double
    /// 0 when it is not known.
    let minutes: Double
  }

  package let unit: DistanceUnit
  package let distances: RunningTotal
  /// The day of the first distance.
  let firstDay: Day
  /// Oldest first.
  private let all: [Outing]

  /// Nil when no entry of its life has a distance.
  init?(of habit: Habit, life: ClosedRange<Day>, unit: DistanceUnit) {
    let own = habit.valueDistanceUnit
    guard !habit.kind.isAveraged, own != nil || habit.entries.contains(where: { $0.metres > 0 }) else { return nil }
    let outings = habit.entries.filter { life.contains($0.day) }.map { entry in
      let metres = own.map { $0.metres * entry.value } ?? entry.metres
      let minutes = habit.scale(on: entry.day)?.minutes.map { $0 * entry.value } ?? entry.minutes
      return Outing(day: entry.day, distance: metres / unit.metres, minutes: minutes)
    }
    self.init(outings.filter { $0.distance > 0 }, unit: unit)
  }

  init?(adding parts: [Outings]) {
    guard let unit = parts.first?.unit else { return nil }
    self.init(parts.flatMap(\.all).sorted { $0.day < $1.day }, unit: unit)
  }

  private init?(_ all: [Outing], unit: DistanceUnit) {
    guard let first = all.first?.day, let last = all.last?.day else { return nil }
    var daily = [Double](repeating: 0, count: last - first + 1)
    for outing in all { daily[outing.day - first] += outing.distance }
    self.all = all
    self.unit = unit
    firstDay = first
    distances = RunningTotal(first: first, amounts: daily)
  }

  package var measure: Amount.Measure { .named(unit.rawValue) }

  package func distance(in days: ClosedRange<Day>) -> Amount { Amount(distances[days].roundedAmount, measure) }

  /// Nil unless every outing has a time.
  package func minutes(in days: ClosedRange<Day>) -> Double? {
    let some = outings(in: days)
    return some.isEmpty || some.contains { $0.minutes == 0 } ? nil : some.reduce(0) { $0 + $1.minutes }
  }

  /// Minutes for one unit, over the outings that have a time.
  package func pace(in days: ClosedRange<Day>) -> Double? {
    let timed = outings(in: days).filter { $0.minutes > 0 }
    return timed.isEmpty ? nil : timed.reduce(0) { $0 + $1.minutes } / timed.reduce(0) { $0 + $1.distance }
  }

  /// The earliest of the longest; nil while there is no other to compare it with.
  package func longest(in days: ClosedRange<Day>) -> Outing? {
    let some = outings(in: days)
    return some.count > 1 ? some.max { $0.distance < $1.distance } : nil
  }

  private func outings(in days: ClosedRange<Day>) -> ArraySlice<Outing> {
    all[all.count(before: days.lowerBound, by: \.day)..<all.count(before: days.upperBound + 1, by: \.day)]
  }
}
