import HabitCore
import HabitStats
import Phrases

extension FormattedReceipt {
  /// How a habit's day went. A raw value is how text prints it.
  package enum Mark: String, Sendable {
    case done = "●"
    case missed = "○"
    case other = "·"
    /// A clean day must not look like a cigarette smoked.
    case clean = "─"
    case slip = "^"
  }

  /// The heads of the habits' columns.
  package struct Heads: Sendable {
    package let habit: String
    /// A week's initials; empty for a longer period.
    package let days: [String]
    package let amount: String
    package let units: String
  }

  package var heads: Heads {
    let days = receipt.period.kind == .week ? Array(receipt.period.days) : []
    return Heads(
      habit: phrases("table.habit"), days: days.map { phrases.weekdayInitials[$0.weekday.rawValue] },
      amount: phrases("table.amount"), units: hasUnits ? phrases("figure.units") : "")
  }

  /// Only for the kinds of mark that it has.
  package var markKey: String? {
    guard receipt.period.kind == .week else { return nil }
    let kinds = Set(receipt.tracked.map(\.countedDay))
    var keys = !lines.isEmpty || kinds.contains(.within) ? ["receipt.mark_key"] : []
    if keys.isEmpty, kinds.contains(.logged) { keys.append("receipt.logged_key") }
    if kinds.contains(.clean) { keys.append("receipt.clean_key") }
    return keys.map { phrases($0) }.joined(separator: "  ")
  }

  /// Nil when it shows no units.
  package var unitNote: String? { hasUnits && !lines.isEmpty ? phrases("receipt.unit_note") : nil }

  /// The words of a stamp, when one of its highlights is a record that was set in the period.
  package var stamp: String? {
    told.contains { $0.highlight.kind == .record && !$0.highlight.isContinued } ? phrases("receipt.stamp") : nil
  }

  /// The widths of bars and gaps in turn. Between two guards, each day or part gives a few from its habits' units.
  package var barcode: [Int] {
    let habits = receipt.lines.compactMap(\.history)
    let perPart = 42 / max(1, receipt.parts.count)
    let widths = receipt.parts.flatMap { part in
      (0..<perPart).map { 1 + ($0 < habits.count ? Int(habits[$0].units[part.days]) : part.units / ($0 + 1)) % 3 }
    }
    return [1, 1] + widths + (widths.count.isMultiple(of: 2) ? [1, 1, 1] : [1, 1])
  }

  /// Only a week has marks. A habit that is judged by a longer period misses no single day, and that period may be open.
  static func marks(of history: HabitHistory?, in period: CalendarPeriod) -> [Mark] {
    guard let history, period.kind == .week else { return [] }
    let track = history.track
    return period.days.map { day in
      let mark = track[day]
      if mark.reason == .slip { return .slip }
      if mark.state == .done { return !history.isOnlyDeed && history.habit.aim(on: day) == .quit ? .clean : .done }
      return mark.state == .missed && history.rule(on: day).schedule.isByDay ? .missed : .other
    }
  }
}

extension Schedule {
  fileprivate var isByDay: Bool {
    switch self {
    case .daily, .weekdays: true
    case .times, .days, .sum, .free: false
    }
  }
}
