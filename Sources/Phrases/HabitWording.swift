import HabitCore
import HabitStats

extension Phrasebook {
  package func amount(_ amount: Amount) -> String {
    switch amount.measure {
    case .days: self("count.day", count: amount.value)
    case .cleanDays: self("count.clean_day", count: amount.value)
    case .minutes: duration(minutes: amount.value)
    case .units: self("count.unit", count: amount.value)
    case .plain: number(amount.value)
    case .named(let unit):
      number(amount.value) + " " + (amount.value == 1 && locale.hasPrefix("en") ? unit.englishSingular : unit)
    }
  }

  /// For a headline: whole hours from ten on, and no decimals from 100 on.
  package func roughAmount(_ exact: Amount) -> String {
    let size: Double = exact.measure == .minutes && exact.value >= 600 ? 60 : 1
    return amount(Amount(abs(exact.value) >= 100 ? (exact.value / size).rounded() * size : exact.value, exact.measure))
  }

  /// The number and the unit apart, for a card's large figure: "4,908" and "pages".
  package func split(_ amount: Amount) -> (figure: String, unit: String) {
    let isInHours = amount.measure == .minutes && amount.value >= 120
    let exact = isInHours ? amount.value / 60 : amount.value
    let value = abs(exact) >= 100 ? exact.rounded() : exact
    let unit =
      switch amount.measure {
      case .days: self("noun.day", count: value)
      case .cleanDays: self("noun.clean_day", count: value)
      case .units: self("noun.unit", count: value)
      case .minutes: self(isInHours ? "noun.whole_hour" : "noun.whole_minute", count: value)
      case .plain: ""
      case .named(let name): value == 1 && locale.hasPrefix("en") ? name.englishSingular : name
      }
    return (number(value), unit)
  }

  /// "12 pages + 3 chapters", for a habit whose unit changed.
  package func amounts(_ amounts: [Amount]) -> String {
    amounts.isEmpty ? self("format.nothing") : amounts.map(amount).joined(separator: " + ")
  }

  /// "+1.2 kg", "−3 kg".
  package func difference(_ change: Amount) -> String {
    let size = amount(Amount(abs(change.value), change.measure))
    let isNothing = size == amount(Amount(0, change.measure))
    if isNothing { return "±" + size }
    return (change.value > 0 ? "+" : "−") + size
  }

  /// The word that follows a number in this measure; empty for a plain count.
  package func label(of measure: Amount.Measure) -> String {
    switch measure {
    case .days, .cleanDays: self("noun.day")
    case .minutes: self("noun.minute")
    case .units: self("noun.unit")
    case .plain: ""
    case .named(let unit): unit
    }
  }

  /// "12 days", "3 weeks".
  package func steps(_ count: Double, of noun: StreakNoun) -> String { self("count." + noun.rawValue, count: count) }

  package func schedule(_ schedule: Schedule, weekStart: Weekday) -> String {
    switch schedule {
    case .daily: self("schedule.daily")
    case .weekdays(let days):
      weekStart.week.filter(days.contains).map { shortWeekdays[$0.rawValue] }.joined(separator: ", ")
    case .times(let times, let days): self("schedule.times", count: times, ["days": number(days)])
    case .days(1, let cycle) where cycle.length > 1, .sum(let cycle) where cycle.length > 1:
      self("schedule.every", ["span": span(cycle)])
    case .days(let count, let cycle) where cycle.length > 1:
      self("schedule.days_per_span", count: count, ["span": span(cycle)])
    case .days(let count, let cycle): self("schedule.days_per_" + cycle.unit.rawValue, count: count)
    case .sum(let cycle): self("schedule.sum_per_" + cycle.unit.rawValue)
    case .free: self("schedule.free")
    }
  }

  private func span(_ cycle: Cycle) -> String { self("count." + cycle.unit.rawValue, count: cycle.length) }

  /// "Every day · at least 5 pages · goal 20 pages".
  package func rule(of history: HabitHistory, on day: Day) -> String {
    let rule = history.habit.rule(on: day)
    if rule.aim == .quit { return self("rule.quit") }
    if history.habit.kind == .measure { return self("rule.measure") }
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
    let mark = history.track[day]
    let open = self(isLive ? "state.pending" : "state.no_entry")
    let summary = Summary(of: history, in: day...day)
    switch summary.headline {
    case .mean: return mark.hasEntry ? mood(mark.value) : open
    case .change:
      // A weight holds until the next one is taken.
      guard let last = history.entries.last(where: { $0.day <= day && !$0.isSkip })?.day else { return open }
      let reading = amount(Amount(history.track[last].value, history.measure(on: last)))
      return last == day ? reading : self("standing.on", ["amount": reading, "date": date(last, .short)])
    case .cleanDays where mark.state == .done: return self("state.clean")
    case .distance where mark.state == .done && history.rule.schedule == .free: return amount(summary.mainAmount)
    case .timesDone, .distance, .doneDays, .amount, .daysWithin, .cleanDays: break
    }
    if mark.reason == .paused || mark.reason == .slip { return self(mark.phraseKey) }
    let standing = history.standing(on: day)
    let isBare = !summary.hasValues && (standing.target ?? 1) <= 1
    if standing.period == .day, isBare || (!mark.hasEntry && (mark.state != .pending || standing.target == nil)) {
      return mark.state == .pending ? open : self("state." + mark.state.name)
    }
    let measure = history.measure(on: day)
    let counted: Amount.Measure = standing.countsDays ? .days : measure
    let plain = amount(Amount(standing.achieved, counted))
    // A target that was passed is met, and no fraction of anything.
    let isPassed = summary.isDeed && standing.achieved > (standing.target ?? .infinity)
    let reached =
      isPassed ? plain + " ✓" : standing.target.map { fraction(standing.achieved, of: $0, in: counted) } ?? plain
    guard standing.period != .day else { return reached }
    if standing.period.isLong {
      return self("standing.since", ["amount": reached, "date": date(standing.since, .short)])
    }
    return self("standing." + (isLive ? "" : "in_") + standing.period.unit.rawValue, ["amount": reached])
  }

  /// "5/8", "20/30 min", "6.5/7 h".
  private func fraction(_ achieved: Double, of target: Double, in measure: Amount.Measure) -> String {
    guard measure == .minutes else { return number(achieved) + "/" + number(target) }
    guard target >= 120 else { return number(achieved) + "/" + number(target) + " " + label(of: measure) }
    return number(achieved / 60, places: 2) + "/" + number(target / 60, places: 2) + " " + self("noun.hour")
  }

  /// "12 pages", "Done", "Skipped".
  package func entry(_ entry: Entry, of history: HabitHistory) -> String {
    if entry.isSkip { return self("state.skipped") }
    if entry.isOuting { return outing(entry, of: history) }
    return switch Summary(of: history, in: entry.day...entry.day).headline {
    case .mean: mood(entry.value)
    case .cleanDays where entry.value <= 1: self(entry.value > 0 ? "state.slip" : "state.clean")
    case .doneDays: self(entry.value > 0 ? "state.done" : "state.missed")
    case .timesDone, .distance, .amount, .daysWithin, .cleanDays, .change:
      amount(Amount(entry.value, history.measure(on: entry.day)))
    }
  }

  /// "5 km, 30 min".
  private func outing(_ entry: Entry, of history: HabitHistory) -> String {
    let value = history.habit.kind == .check ? 0 : entry.value
    let distance = history.outings.map { Amount(entry.metres / $0.unit.metres, $0.measure) }
    let amounts = [distance, Amount(value, history.measure(on: entry.day)), Amount(entry.minutes, .minutes)]
    return amounts.compactMap(\.self).filter { $0.value > 0 }.map(amount).joined(separator: ", ")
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
