package enum DayState: UInt8, CaseIterable, Sendable {
  case outside, done, missed, skipped, rest, pending, unknown

  package var name: String {
    switch self {
    case .outside: "outside"
    case .done: "done"
    case .missed: "missed"
    case .skipped: "skipped"
    case .rest: "rest"
    case .pending: "pending"
    case .unknown: "unknown"
    }
  }

  package var isDue: Bool { self == .done || self == .missed || self == .pending }
}

/// How one day went.
package struct DayMark: Equatable, Sendable {
  package var value: Double
  package var state: DayState
  /// 0 for nothing, 1 for a partial day, 2 to 4 for a done day.
  package var shade: UInt8
  package var hasEntry: Bool
  /// Its shade depends on the days that it is drawn with; see `ShadedDays`.
  var isRanked: Bool

  package init(
    value: Double = 0, state: DayState = .outside, shade: UInt8 = 0, hasEntry: Bool = false, isRanked: Bool = false
  ) {
    self.isRanked = isRanked
    self.value = value
    self.state = state
    self.shade = shade
    self.hasEntry = hasEntry
  }

  package var isPartial: Bool { shade == 1 }
}
