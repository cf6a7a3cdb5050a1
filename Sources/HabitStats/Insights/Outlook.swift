import HabitCore

/// The highlights that come from comparing two ranges, or from carrying a pace forward.
extension HabitHistory {
  /// Nil unless both ranges were lived and mostly known, and differ clearly.
  func change(in days: ClosedRange<Day>, against earlier: ClosedRange<Day>) -> Highlight? {
    guard let life = track.life, life.contains(earlier.lowerBound), life.contains(days.upperBound),
      !habit.kind.isAveraged
    else { return nil }
    let isLimited = habit.rule(on: days.upperBound).limit != nil
    let totals = habit.kind == .check && !isLimited ? track.doneDays : track.values
    let now = totals[days] / Double(days.dayCount)
    let then = totals[earlier] / Double(earlier.dayCount)
    let size = abs(now - then) / max(now, then, 1e-9)
    // A week swings more than a year does by chance alone.
    guard size >= (days.dayCount < 14 ? 0.4 : 0.2), min(now, then) > 0,
      (now > then) == (totals[days] > totals[earlier]),
      max(track.doneDays[days], track.doneDays[earlier]) >= 4, isComparable(days, earlier)
    else { return nil }
    let sum = isLimited ? loggedAmounts : amounts
    let isBetter = (now > then) != isLimited
    return Highlight(
      topic: now > then ? .more : .less, day: days.upperBound, amount: sum(days)[0],
      weight: isBetter ? 3.5 + 2 * size : 1 + size,
      days: days, before: (sum(earlier)[0], earlier))
  }

  /// At the pace of the 90 days before the last known one.
  func forecast() -> Highlight? {
    let recent = (asOf - 1).window(of: 90)
    guard isActive, !isBehind, rule.limit == nil, !habit.kind.isAveraged,
      track.life?.contains(recent.lowerBound) == true,
      track.doneDays[recent] >= 9, track.doneDays[asOf.window(of: 14)] > 0, isComparable(recent, recent)
    else { return nil }
    let next = Double(RoundNumbers.count(after: Int(track.doneDays.total)))
    let wait = Int(((next - track.doneDays.total) * 90 / track.doneDays[recent]).rounded(.up))
    if wait <= 60 {
      return Highlight(
        topic: .nextMilestone, day: asOf, amount: Amount(next, .days), weight: 4, days: asOf...(asOf + wait))
    }
    let year = ClosedRange(year: asOf.year)
    let left = year.upperBound - asOf
    let soFar = amounts(in: year)
    guard left >= 14, soFar.count == 1, let pace = amounts(in: recent).first,
      soFar[0].measure == pace.measure
    else { return nil }
    let total = soFar[0].value + pace.value * Double(left) / 90
    let size: Double = pace.measure == .minutes && total >= 600 ? 60 : 1
    return Highlight(
      topic: .yearTotal, day: asOf, amount: Amount(roughly(total / size) * size, pace.measure), weight: 3)
  }

  /// One unit and one kind of rule, nothing unknown, and few days off. Under a limit, a day without an entry is unknown.
  private func isComparable(_ days: ClosedRange<Day>, _ earlier: ClosedRange<Day>) -> Bool {
    let isLimited = habit.rule(on: days.upperBound).limit != nil
    guard habit.unitDefinition(on: earlier.lowerBound) == habit.unitDefinition(on: days.upperBound),
      (habit.rule(on: earlier.lowerBound).limit != nil) == isLimited, !isQuit, !habit.isQuit(on: days.upperBound)
    else { return false }
    return [days, earlier].allSatisfy { range in
      let marks = range.map { track[$0] }
      let absent = marks.count { $0.state == .skipped || (isLimited && !$0.hasEntry) }
      return absent * 5 <= marks.count && !marks.contains { $0.state == .unknown }
    }
  }

  /// To two digits, since a forecast knows no more.
  private func roughly(_ value: Double) -> Double {
    var step: Double = 1
    while value >= 100 * step { step *= 10 }
    return (value / step).rounded() * step
  }
}
