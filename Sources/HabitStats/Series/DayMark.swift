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
  /// Why it is missed or skipped, where that deserves its own look.
  package enum Reason: UInt8, Sendable {
    case over, slip, paused
  }

  /// Which end of its range gets the fullest shade; see `ShadedDays`.
  enum Ranking: UInt8, Sendable {
    case highest, lowest
  }

  package var value: Double
  package var state: DayState
  /// 0 for nothing, 1 for a partial day, 2 to 4 for a done day.
  package var shade: UInt8
  package var hasEntry: Bool
  package var reason: Reason?
  /// Nil when its shade does not depend on the days that it is drawn with.
  var ranking: Ranking?

  package init(
    value: Double = 0, state: DayState = .outside, shade: UInt8 = 0, hasEntry: Bool = false, reason: Reason? = nil
  ) {
    self.value = value
    self.state = state
    self.shade = shade
    self.hasEntry = hasEntry
    self.reason = reason
  }

  package var isPartial: Bool { shade == 1 }
  /// Over its limit, which for a quit habit is a slip.
  package var isOver: Bool { reason == .over || reason == .slip }

  /// The key of its name in the strings file.
  package var phraseKey: String {
    switch reason {
    case .over: "state.over"
    case .slip: "state.slip"
    case .paused: "state.paused"
    case nil: isPartial ? "state.partial" : "state." + state.name
    }
  }
}
