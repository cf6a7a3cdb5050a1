import HabitCore

/// The highlights that come from comparing two ranges, or from carrying a pace forward.
extension HabitHistory {
  /// Nil unless both ranges were lived and mostly known, and differ clearly.
  func change(in days: ClosedRange<Day>, against earlier: ClosedRange<Day>) -> Highlight? {
    guard let life = track.life, life.contains(earlier.lowerBound), life.contains(days.upperBound) else { return nil }
    let both = Summary(of: self, in: earlier.lowerBound...days.upperBound)
    let isLimited = both.headline == .daysWithin
    guard both.isDeed || isLimited, !both.isIndulgence else { return nil }
    let totals = both.outings?.distances ?? (both.headline == .doneDays ? track.doneDays : track.values)
    let now = totals[days] / Double(days.dayCount)
    let then = totals[earlier] / Double(earlier.dayCount)
    let size = abs(now - then) / max(now, then, 1e-9)
    // A week swings more than a year does by chance alone.
    guard size >= (days.dayCount < 14 ? 0.4 : 0.2), min(now, then) > 0,
      (now > then) == (totals[days] > totals[earlier]),
      max(track.doneDays[days], track.doneDays[earlier]) >= 4, isComparable(days, earlier)
    else { return nil }
    func sum(_ part: ClosedRange<Day>) -> Amount {
      if let outings = both.outings { return outings.distance(in: part) }
      return both.headline == .doneDays ? Amount(totals[part], .days) : loggedAmounts(in: part)[0]
    }
    let isBetter = (now > then) != isLimited
    return Highlight(
      topic: now > then ? .more : .less, day: days.upperBound, amount: sum(days),
      weight: isBetter ? 3.5 + 2 * size : 1 + size,
      days: days, before: (sum(earlier), earlier))
  }

  /// At the pace of the 90 days before the last known one.
  func forecast() -> Highlight? {
    let recent = (asOf - 1).window(of: 90)
    guard isActive, !isBehind, rule.aim.kind == .reach,
      track.life?.contains(recent.lowerBound) == true,
      track.doneDays[recent] >= 9, track.doneDays[asOf.window(of: 14)] > 0, isComparable(recent, recent)
    else { return nil }
    let done = Subject(self).summary.dayCount
    let next = Double(RoundNumbers.count(after: Int(done)))
    let wait = Int(((next - done) * 90 / track.doneDays[recent]).rounded(.up))
    if wait <= 60 {
      return Highlight(
        topic: .nextMilestone, day: asOf, amount: Amount(next, .days), weight: 4, days: asOf...(asOf + wait))
    }
    let year = ClosedRange(year: asOf.year)
    let left = year.upperBound - asOf
    let soFar = Summary(of: self, in: year).mainAmounts
    guard left >= 14, soFar.count == 1, let pace = Summary(of: self, in: recent).mainAmounts.first,
      soFar[0].measure == pace.measure
    else { return nil }
    let total = soFar[0].value + pace.value * Double(left) / 90
    let size: Double = pace.measure == .minutes && total >= 600 ? 60 : 1
    return Highlight(
      topic: .yearTotal, day: asOf, amount: Amount(roughly(total / size) * size, pace.measure), weight: 3)
  }

  /// One unit and one aim, nothing unknown, and few days off. Under a limit, a day without an entry is unknown.
  func isComparable(_ days: ClosedRange<Day>, _ earlier: ClosedRange<Day>) -> Bool {
    let isLimited = rule(on: days.upperBound).limit != nil
    guard habit.unitDefinition(on: earlier.lowerBound) == habit.unitDefinition(on: days.upperBound),
      stretch(containing: days.upperBound)?.contains(earlier.lowerBound) == true
    else { return false }
    return [days, earlier].allSatisfy { range in
      let absent = range.count { track[$0].state == .skipped || (isLimited && !track[$0].hasEntry) }
      return absent * 5 <= range.dayCount && !track.hasUnknownDay(in: range)
    }
  }

  /// To two digits, since a forecast knows no more.
  private func roughly(_ value: Double) -> Double {
    var step: Double = 1
    while value >= 100 * step { step *= 10 }
    return (value / step).rounded() * step
  }
}
