import Diagnostics

/// Something to get to: 1,000 km this year, 30 days in November, 75 kg by March.
package struct Target: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    /// A sum of amounts, times or distances.
    case total
    /// A number of done days.
    case days
    /// A reading to reach, up or down.
    case value
  }

  package var name: String?
  package var kind: Kind
  package var amount: Double
  /// Nil for days, and for the habit's own unit where that is a mere word.
  package var unit: String?
  /// Nil is the habit's first day.
  package var from: Day?
  package var to: Day?
  /// Each such calendar period from `from` to `to` has the target anew.
  package var every: CalendarPeriod.Kind?

  package init(
    name: String? = nil, _ kind: Kind, _ amount: Double, unit: String? = nil, from: Day? = nil, to: Day? = nil,
    every: CalendarPeriod.Kind? = nil
  ) {
    self.name = name
    self.kind = kind
    self.amount = amount
    self.unit = unit
    self.from = from
    self.to = to
    self.every = every
  }

  /// Refuses what could not work for any habit.
  package func validate() throws {
    _ = try [from?.checked(), to?.checked()]
    if let from, let to, to < from {
      throw Diagnostic(
        "this target would end on \(to), before it begins on \(from)", hint: "give the earlier day as 'from'")
    }
    try Entry.check(amount: amount, isMeasure: kind == .value)
    guard kind == .value || amount > 0 else {
      throw Diagnostic("a target must be above 0", hint: "say how much is to be reached")
    }
    guard kind == .days else { return }
    guard amount == amount.rounded() else { throw Diagnostic("a number of days must be whole", hint: "round it") }
    let longest: Int? =
      switch every {
      case .week: 7
      case .month: 31
      case .year: 366
      case nil: from.flatMap { from in to.map { $0 - from + 1 } }
      }
    guard let longest, Int(amount) > longest else { return }
    throw Diagnostic("\(Int(amount)) days do not fit into \(longest)", hint: "ask for fewer, or give it longer")
  }

  /// Two are the same when their names are, or else all that they say.
  package func isSame(as other: Target) -> Bool { name.map { $0.matchKey == other.name?.matchKey } ?? (self == other) }
}
