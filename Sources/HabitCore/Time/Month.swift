/// A month of the Gregorian calendar.
package struct Month: Hashable, Strideable, Sendable, CustomStringConvertible {
  /// Months since January of year 0.
  private let index: Int

  private static let daysBefore: [Int] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334]

  package init(year: Int, number: Int) { index = year * 12 + number - 1 }

  init(containing day: Day) {
    // 400 years hold 4,800 months and 146,097 days, which places the guess within one month.
    var month = Month(year: 1970, number: 1 + (day.number * 4800).floorDivided(by: 146_097))
    if month.first > day { month = month.advanced(by: -1) } else if month.last < day { month = month.advanced(by: 1) }
    self = month
  }

  package var year: Int { index.floorDivided(by: 12) }
  /// 1 for January.
  package var number: Int { index - year * 12 + 1 }

  package var first: Day {
    let lastFebruary: Int = number > 2 ? year : year - 1
    let leapDays: Int = lastFebruary / 4 - lastFebruary / 100 + lastFebruary / 400 - 477
    return Day(number: (year - 1970) * 365 + leapDays + Month.daysBefore[number - 1])
  }

  package var last: Day { advanced(by: 1).first - 1 }
  package var days: ClosedRange<Day> { first...last }
  package var description: String { "\(year.padded(to: 4))-\(number.padded(to: 2))" }

  package func distance(to other: Month) -> Int { other.index - index }
  package func advanced(by months: Int) -> Month { Month(year: 0, number: index + months + 1) }
}
