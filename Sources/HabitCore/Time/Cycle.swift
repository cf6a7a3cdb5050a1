/// The stretch of calendar by which a habit is judged: a day, a week, two weeks, a quarter, six months.
package struct Cycle: Hashable, Sendable, CustomStringConvertible {
  package enum Unit: String, CaseIterable, Sendable {
    case day, week, month, quarter, year
  }

  package static let day: Cycle = Cycle(.day)
  package static let week: Cycle = Cycle(.week)
  package static let month: Cycle = Cycle(.month)

  package let unit: Unit
  /// How many of the unit.
  package let length: Int

  package init(_ unit: Unit, length: Int = 1) {
    self.unit = unit
    self.length = length
  }

  /// Anything but one day, week or month.
  package var isLong: Bool { ![.day, .week, .month].contains(self) }

  package var typicalDayCount: Int {
    switch unit {
    case .day: length
    case .week: length * 7
    case .month: length * 30
    case .quarter: length * 91
    case .year: length * 365
    }
  }

  /// "week", "6 months".
  package var description: String { length == 1 ? unit.rawValue : "\(length) \(unit.rawValue)s" }

  /// - Parameter anchor: A cycle of several units is counted from the unit that holds this day.
  package func days(containing day: Day, weekStart: Weekday, anchor: Day) -> ClosedRange<Day> {
    switch unit {
    case .day: return day...day
    case .week:
      let origin = Week(containing: anchor, start: weekStart).first
      let size = 7 * length
      let first = origin + (day - origin).floorDivided(by: size) * size
      return first...(first + (size - 1))
    case .month: return months(containing: day, from: anchor, perUnit: 1)
    case .quarter: return months(containing: day, from: anchor, perUnit: 3)
    case .year: return months(containing: day, from: anchor, perUnit: 12)
    }
  }

  private func months(containing day: Day, from anchor: Day, perUnit: Int) -> ClosedRange<Day> {
    let origin = anchor.month.advanced(by: -((anchor.month.number - 1) % perUnit))
    let size = perUnit * length
    let first = origin.advanced(by: origin.distance(to: day.month).floorDivided(by: size) * size)
    return first.first...first.advanced(by: size - 1).last
  }
}
