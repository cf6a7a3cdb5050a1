import HabitCore
import HabitStats

extension Phrasebook {
  package func amount(_ amount: Amount) -> String {
    switch amount.measure {
    case .days: self("count.day", count: amount.value)
    case .minutes: duration(minutes: amount.value)
    case .units: self("count.unit", count: amount.value)
    case .plain: number(amount.value)
    case .named(let unit):
      number(amount.value) + " " + (amount.value == 1 && locale.hasPrefix("en") ? unit.englishSingular : unit)
    }
  }

  /// "12 pages + 3 chapters", for a habit whose unit changed.
  package func amounts(_ amounts: [Amount]) -> String {
    amounts.count == 1 ? amount(amounts[0]) : amounts.map(amount).joined(separator: " + ")
  }

  /// The word that follows a number in this measure; empty for a plain count.
  package func label(of measure: Amount.Measure) -> String {
    switch measure {
    case .days: self("noun.day")
    case .minutes: self("noun.minute")
    case .units: self("noun.unit")
    case .plain: ""
    case .named(let unit): unit
    }
  }

  /// "12 days", "3 weeks".
  package func steps(_ count: Double, of period: Period) -> String { self("count." + period.rawValue, count: count) }

  package func schedule(_ schedule: Schedule, weekStart: Weekday) -> String {
    switch schedule {
    case .daily: self("schedule.daily")
    case .weekdays(let days):
      weekStart.week.filter(days.contains).map { shortWeekdays[$0.rawValue] }.joined(separator: ", ")
    case .times(let times, let days): self("schedule.times", count: times, ["days": number(days)])
    case .days(let count, let period): self("schedule.days_per_" + period.rawValue, count: count)
    case .sum(let period): self("schedule.sum_per_" + period.rawValue)
    case .free: self("schedule.free")
    }
  }

  /// "Every day · at least 5 pages · goal 20 pages".
  package func rule(of history: HabitHistory, on day: Day) -> String {
    let rule: Rule = history.habit.rule(on: day)
    var parts: [String] = [schedule(rule.schedule, weekStart: history.thisWeek.first.weekday)]
    for case (let key, let value?) in [
      ("rule.minimum", rule.minimum), ("rule.goal", rule.goal), ("rule.limit", rule.limit),
    ] {
      if history.habit.kind == .check, key == "rule.minimum", value == 1 { continue }
      parts.append(self(key, ["amount": amount(Amount(value, history.measure(on: day)))]))
    }
    if let unit = history.habit.unitDefinition(on: day), unit.size != 1 {
      parts.append(self("rule.unit", ["amount": amount(Amount(unit.size, .named(unit.label)))]))
    }
    return parts.joined(separator: " · ")
  }

  /// A day's state in a few characters: "5/8", "2/3 this week", "Done".
  /// - Parameter isLive: The words will be read on that very day, so they may say "not yet" and "this week".
  package func standing(of history: HabitHistory, on day: Day, isLive: Bool) -> String {
    let standing = history.standing(on: day)
    let mark = history.track[day]
    let open = self(isLive ? "state.pending" : "state.no_entry")
    if history.habit.kind == .mood { return mark.hasEntry ? mood(mark.value) : open }
    let isBare = history.habit.kind == .check && standing.target ?? 1 <= 1
    if standing.period == .day, isBare || (!mark.hasEntry && (mark.state != .pending || standing.target == nil)) {
      return mark.state == .pending ? open : self("state." + mark.state.name)
    }
    let measure = history.measure(on: day)
    let suffix: String = measure == .minutes && !standing.countsDays ? " " + label(of: measure) : ""
    let fraction: String =
      standing.target.map { number(standing.achieved) + "/" + number($0) + suffix }
      ?? amount(Amount(standing.achieved, measure))
    guard standing.period != .day else { return fraction }
    return self("standing." + (isLive ? "" : "in_") + standing.period.rawValue, ["amount": fraction])
  }

  /// "12 pages", "Done", "Skipped".
  package func entry(_ entry: Entry, of history: HabitHistory) -> String {
    if entry.isSkip { return self("state.skipped") }
    if history.habit.kind == .mood { return mood(entry.value) }
    if history.habit.kind == .check, history.rule.limit == nil {
      return self(entry.value > 0 ? "state.done" : "state.missed")
    }
    return amount(Amount(entry.value, history.measure(on: entry.day)))
  }

  package func mood(_ value: Double) -> String { Icon.mood(value) + " " + number(value) }

  package func nudge(for history: HabitHistory) -> String? {
    history.nudge.map { nudge in
      let minimum: String = amount(Amount(history.rule.dailyMinimum ?? 1, history.measure(on: history.asOf)))
      return self("nudge.after_" + nudge.kind.rawValue, count: nudge.missedDays, ["minimum": minimum])
    }
  }
}

extension String {
  /// Units are stored in the plural, and "1 pages" would spoil a card.
  fileprivate var englishSingular: String {
    guard count > 3, hasSuffix("s"), !hasSuffix("ss"), !hasSuffix("us"), !contains(" ") else { return self }
    if hasSuffix("tries") || hasSuffix("tories") { return dropLast(3) + "y" }
    return String(dropLast(["sses", "ches", "shes", "xes"].contains(where: hasSuffix) ? 2 : 1))
  }
}
