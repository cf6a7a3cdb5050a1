import HabitCore

/// An amount per day, kept as prefix sums so that any range adds up in constant time.
package struct RunningTotal: Sendable {
  private let first: Day
  private let sums: [Double]

  init(first: Day, amounts: [Double]) {
    self.first = first
    var sum: Double = 0
    sums = amounts.map { amount in
      sum += amount
      return sum
    }
  }

  init(adding totals: [RunningTotal], over span: ClosedRange<Day>?) {
    guard let span else {
      self.init(first: Day(number: 0), amounts: [])
      return
    }
    var amounts: [Double] = Array(repeating: 0, count: span.dayCount)
    for total in totals {
      guard let own = total.span else { continue }
      let start = own.lowerBound - span.lowerBound
      for offset in 0..<own.dayCount { amounts[start + offset] += total[own.lowerBound + offset] }
    }
    self.init(first: span.lowerBound, amounts: amounts)
  }

  var span: ClosedRange<Day>? { sums.isEmpty ? nil : first...(first + (sums.count - 1)) }
  package var total: Double { sums.last ?? 0 }

  /// 0 for a day that it does not cover.
  package subscript(day: Day) -> Double { sum(through: day) - sum(through: day - 1) }
  package subscript(days: ClosedRange<Day>) -> Double {
    sum(through: days.upperBound) - sum(through: days.lowerBound - 1)
  }

  /// The first day by which the total had reached `amount`.
  package func day(reaching amount: Double) -> Day? { sums.firstIndex { $0 >= amount }.map { first + $0 } }

  private func sum(through day: Day) -> Double {
    day < first || sums.isEmpty ? 0 : sums[min(day - first, sums.count - 1)]
  }
}

extension Double {
  /// Sums of decimals fall a hair short: 0.1 + 0.7 must still meet 0.8.
  func meets(_ target: Double) -> Bool { self >= target - 1e-9 * Swift.max(1, target) }
}

/// The days from the first start to the last end.
func span(covering ranges: [ClosedRange<Day>?]) -> ClosedRange<Day>? {
  guard let first = ranges.compactMap({ $0?.lowerBound }).min(), let last = ranges.compactMap({ $0?.upperBound }).max()
  else { return nil }
  return first...last
}
