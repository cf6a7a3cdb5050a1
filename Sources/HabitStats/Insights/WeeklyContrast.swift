/// How an outcome differs with a habit within the same week, beyond what its weekday brings. Comparing only within weeks
/// takes out the slumps that everything shares, and treating each week as one observation allows for runs.
struct WeeklyContrast {
  struct Observation {
    let week: Int
    let weekday: Int
    /// 1 or 0.
    let done: Double
    /// The same on the neighbouring day, whose effect must not pass for this one's.
    let neighbour: Double
    let outcome: Double
  }

  static let fewestWeeks: Int = 8
  private static let fewestDaysEachWay: Int = 10

  let difference: Double
  let standardError: Double
  let dayCount: Int
  let distribution: StudentT
  /// That of a difference this clear where there is none.
  let chance: Double

  /// Nil when too few weeks have both kinds of day. The observations must be in order.
  init?(_ all: [Observation]) {
    let days = WeeklyContrast.inMixedWeeks(all)
    let weekCount = (days.last?.week ?? -1) + 1
    let doneCount = days.count { $0.done == 1 }
    guard weekCount >= WeeklyContrast.fewestWeeks,
      min(doneCount, days.count - doneCount) >= WeeklyContrast.fewestDaysEachWay
    else { return nil }
    let neighbour = WeeklyContrast.centred(days.map(\.neighbour), among: days, weekCount: weekCount)
    let done = WeeklyContrast.centred(days.map(\.done), among: days, weekCount: weekCount).without(neighbour)
    let outcome = WeeklyContrast.centred(days.map(\.outcome), among: days, weekCount: weekCount).without(neighbour)
    // A habit that keeps strictly to its weekdays cannot be told from them.
    let spread = done.dot(done)
    guard spread >= 2, outcome.dot(outcome) > 1e-9 else { return nil }

    var products = [Double](repeating: 0, count: weekCount)
    var squares = products
    for (index, day) in days.enumerated() {
      products[day.week] += done[index] * outcome[index]
      squares[day.week] += done[index] * done[index]
    }
    let weeks = Double(weekCount)
    // The weeks' mean, the weekdays and the neighbour were fitted to these same days, which makes them look too alike.
    let free = Double(days.count - weekCount)
    let correction = weeks / (weeks - 1) * free / max(1, free - 7)
    let sum = products.reduce(0, +)
    let difference = sum / spread
    let deviations = products.map { $0 - sum / weeks }
    let errors = zip(products, squares).map { $0 - difference * $1 }
    self.difference = difference
    standardError = (errors.dot(errors) * correction).squareRoot() / spread
    dayCount = all.count
    distribution = StudentT(freedom: weekCount - 1)
    chance = distribution.twoSidedChance(of: sum / max(1e-12, deviations.dot(deviations) * correction).squareRoot())
  }

  /// Those in weeks with both kinds of day, with the weeks numbered from 0.
  private static func inMixedWeeks(_ all: [Observation]) -> [Observation] {
    var kept: [Observation] = []
    var rest = all[...]
    while let first = rest.first {
      let week = rest.prefix { $0.week == first.week }
      rest = rest[week.endIndex...]
      guard week.contains(where: { $0.done != first.done }) else { continue }
      let number = (kept.last?.week ?? -1) + 1
      kept += week.map {
        Observation(week: number, weekday: $0.weekday, done: $0.done, neighbour: $0.neighbour, outcome: $0.outcome)
      }
    }
    return kept
  }

  /// Without each week's and each weekday's mean. Where days are missing, taking out one brings back some of the other,
  /// so it is done in turns.
  private static func centred(_ values: [Double], among days: [Observation], weekCount: Int) -> [Double] {
    var result = values
    let groupings = [(days.map(\.weekday), 7), (days.map(\.week), weekCount)]
    for _ in 0..<6 {
      for (groups, count) in groupings {
        var sums = [Double](repeating: 0, count: count)
        var sizes = sums
        for index in result.indices {
          sums[groups[index]] += result[index]
          sizes[groups[index]] += 1
        }
        for index in result.indices { result[index] -= sums[groups[index]] / sizes[groups[index]] }
      }
    }
    return result
  }
}

extension [Double] {
  fileprivate func dot(_ other: [Double]) -> Double { zip(self, other).reduce(0) { $0 + $1.0 * $1.1 } }

  /// What is left when all that goes with `other` is taken out.
  fileprivate func without(_ other: [Double]) -> [Double] {
    let size = other.dot(other)
    guard size > 1e-9 else { return self }
    let share = dot(other) / size
    return zip(self, other).map { $0 - share * $1 }
  }
}
