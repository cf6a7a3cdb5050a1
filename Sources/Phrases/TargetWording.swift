import HabitCore
import HabitStats

/// Targets in words. None of them blames.
extension Phrasebook {
  /// Its name, or "1,000 km of running in 2026".
  package func title(of standing: TargetStanding) -> String { standing.target.name ?? description(of: standing) }

  package func description(of standing: TargetStanding) -> String {
    let name = standing.history.title
    let measure = standing.own.measure
    let goal = amount(standing.goal, of: standing)
    var what = self("highlight.named", ["name": name, "text": goal])
    if measure.name?.matchKey == name.matchKey {
      what = goal
    } else if measure == .cleanDays, let forgone = forgone(in: name) {
      what = self("target.without", count: standing.goal, ["name": forgone])
    } else if measure != .plain, standing.history.habit.aim(on: standing.through).kind == .reach {
      what = self("target.of", ["amount": goal, "name": activity(name)])
    }
    return when(standing).map { self("target.title", ["what": what, "when": $0]) } ?? what
  }

  /// "450 of 1,000 km"; for a value, where it is.
  package func progress(of standing: TargetStanding) -> String {
    guard let current = standing.current else { return self("target.no_reading") }
    guard standing.target.kind != .value else { return self("target.mean", ["amount": amount(current, of: standing)]) }
    let figures = parts(of: standing)
    return self("target.progress", ["current": figures.current, "goal": figures.goal])
  }

  /// "450" and "1,000 km", in one unit. What is short of the goal is never rounded up to it.
  package func parts(of standing: TargetStanding) -> (current: String, goal: String) {
    let size: Double = standing.own.measure == .minutes && standing.goal >= 120 ? 60 : 1
    let current = (standing.current ?? 0) / size
    let shown = current >= 100 ? current.rounded(.down) : (current * 10 + 1e-9).rounded(.down) / 10
    let goal = size == 1 ? amount(standing.goal, of: standing) : self("format.hours", count: standing.goal / size)
    return (number(standing.target.kind == .value ? current : shown), goal)
  }

  /// "12 km ahead; 2.6 km a day from here".
  package func outlook(of standing: TargetStanding) -> String {
    switch standing.state {
    case .upcoming: return self("target.upcoming", ["date": date(standing.from)])
    case .reached: return self("target.reached", ["date": date(standing.reachedOn ?? standing.through)])
    case .ended:
      guard let share = standing.share, share > 0 else { return self("target.over", ["date": date(standing.lastDay)]) }
      return self("target.ended", ["share": percent(min(share, 0.99))])
    case .running:
      let parts = [lead(of: standing), rest(of: standing)].compactMap(\.self)
      return parts.isEmpty ? self("target.upcoming", ["date": date(standing.from)]) : parts.joined(separator: "; ")
    }
  }

  /// How far, how far ahead, and what it takes from here.
  package func sentence(_ standing: TargetStanding) -> String {
    guard standing.state != .upcoming else {
      return self("target.alone", ["text": outlook(of: standing)]).capitalizedFirst
    }
    return self("target.sentence", ["progress": progress(of: standing), "outlook": outlook(of: standing)])
  }

  /// With its title in front.
  package func line(_ standing: TargetStanding) -> String {
    self("highlight.named", ["name": title(of: standing), "text": sentence(standing)])
  }

  package func forecast(of standing: TargetStanding) -> String? {
    standing.forecast.map { self("target.forecast", ["date": date($0)]) }
  }

  private func amount(_ value: Double, of standing: TargetStanding) -> String {
    amount(Amount(value, standing.own.measure))
  }

  /// Things that come whole, as books and days do, are not told in tenths.
  private func rounded(_ value: Double, of standing: TargetStanding, _ rule: FloatingPointRoundingRule) -> Double {
    let isFine = standing.target.kind == .value || (standing.target.unit != nil && standing.own.measure != .minutes)
    let steps: Double = isFine && abs(value) < 10 ? 10 : 1
    return (value * steps).roundedAmount.rounded(rule) / steps
  }

  /// Nil once it is out of reach, when being behind is no help to know.
  private func lead(of standing: TargetStanding) -> String? {
    guard let ahead = standing.ahead, standing.gone > 0, !isOutOfReach(standing) else { return nil }
    let size = rounded(abs(ahead), of: standing, .toNearestOrAwayFromZero)
    guard size > 0 else { return self("target.on_track") }
    let measure = standing.target.kind == .days ? .days : standing.own.measure
    return self(ahead > 0 ? "target.ahead" : "target.behind", ["amount": roughAmount(Amount(size, measure))])
  }

  private func openDays(of standing: TargetStanding) -> Int? {
    let isTaken = standing.through == standing.history.asOf && standing.history.track[standing.through].state == .done
    return standing.left.map { max(0, $0 - (isTaken ? 1 : 0)) }
  }

  private func isOutOfReach(_ standing: TargetStanding) -> Bool {
    standing.target.kind == .days && openDays(of: standing).map { Double($0) < standing.missing ?? 0 } == true
  }

  private func rest(of standing: TargetStanding) -> String? {
    guard let missing = standing.missing else { return nil }
    guard let needed = standing.neededPerDay, let left = standing.left else {
      return self("target.to_go", ["amount": amount(rounded(missing, of: standing, .up), of: standing)])
    }
    if standing.target.kind == .days, let open = openDays(of: standing) {
      if isOutOfReach(standing) { return self("target.days_left", count: open) }
      return self(
        Double(open) == missing ? "target.every_day" : "target.days_of", count: open, ["missing": number(missing)])
    }
    guard needed >= 1 || standing.target.unit != nil else {
      return self("target.more_in", count: left, ["amount": amount(rounded(missing, of: standing, .up), of: standing)])
    }
    return self("target.per_day", ["amount": amount(rounded(needed, of: standing, .up), of: standing)])
  }

  private func when(_ standing: TargetStanding) -> String? {
    guard let last = standing.to else { return nil }
    let days = standing.from...last
    if days == ClosedRange(year: last.year) { return self("card.in_period", ["name": String(last.year)]) }
    if days == last.month.days { return self("card.in_period", ["name": date(last, .month)]) }
    return standing.target.every == .week
      ? self("target.in_week", ["date": date(standing.from)]) : self("target.by", ["date": date(last)])
  }
}
