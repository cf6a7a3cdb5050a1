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

  package init(value: Double = 0, state: DayState = .outside, shade: UInt8 = 0, hasEntry: Bool = false) {
    self.value = value
    self.state = state
    self.shade = shade
    self.hasEntry = hasEntry
  }

  package var isPartial: Bool { shade == 1 }
}

extension [DayMark] {
  /// Shades the done days that have none yet by thirds of their ranked values, so one huge day cannot flatten the rest.
  mutating func shadeByRank() {
    let open: [Int] = indices.filter { self[$0].state == .done && self[$0].shade == 0 }
    guard !open.isEmpty else { return }
    let ranked: [Double] = open.map { self[$0].value }.sorted()
    let lower: Double = ranked[ranked.count / 3]
    let upper: Double = ranked[ranked.count * 2 / 3]
    for index in open { self[index].shade = self[index].value < lower ? 2 : self[index].value < upper ? 3 : 4 }
  }
}
