import HabitCore

/// A kind word for a habit that was done neither today nor yesterday.
package struct Nudge: Equatable, Sendable {
  package enum Kind: String, Sendable {
    case fresh, partial, one, two, few, many
  }

  package let kind: Kind
  /// At most 30.
  package let missedDays: Int
}

extension HabitHistory {
  package var nudge: Nudge? {
    guard isActive, !isBehind, track.step != nil, let life = track.life, track.doneDays[asOf.window(of: 2)] == 0 else {
      return nil
    }
    // Doing a little is no advice for a slip or a pause, and a check-up twice a year needs no daily word.
    guard rule.aim != .quit, track[asOf].reason == nil, track.step?.isLong == false else { return nil }
    let standing = standing(on: asOf)
    // A week or month that is already met needs no nudge.
    if standing.period != .day, rule.limit == nil, standing.achieved >= (standing.target ?? .infinity) { return nil }
    var missed: Int = 0
    var day: Day = asOf - 1
    while day >= life.lowerBound, missed < 30, track[day].state != .done {
      if track[day].state == .missed { missed += 1 }
      day = day - 1
    }
    let kind: Nudge.Kind =
      switch missed {
      case 0: .fresh
      case 1: track[asOf - 1].isPartial ? .partial : .one
      case 2: .two
      case 3...5: .few
      default: .many
      }
    return Nudge(kind: kind, missedDays: missed)
  }
}
