import HabitCore
import HabitProject
import HabitStats
import Phrases
import Site

extension Editor {
  /// "Reading, today: 12 pages, done, 5 days in a row."
  /// - Parameter known: The day's highlights before this change, which are no news.
  func report(on id: Habit.ID, day: Day, known: [Highlight]? = nil) throws -> String {
    let history = try history(of: id)
    let phrases = try Phrasebook.english()
    var parts = [amountText(of: history, on: day, phrases), verdict(on: history, day: day, phrases)].compactMap(\.self)
    if history.standing(on: today).period != .day {
      parts.append(phrases.standing(of: history, on: today, isLive: true))
    }
    if let streak = history.track.consistency?.currentStreak, streak > 1, let noun = history.track.streakNoun,
      project.showsStreaks
    {
      let steps = history.isQuit ? phrases("count.clean_day", count: streak) : phrases.steps(Double(streak), of: noun)
      parts.append(steps + " in a row")
    }
    return "\(history.habit.name), \(day == today ? "today" : day.description): \(parts.joined(separator: ", "))."
      + news(of: history, on: day, known: known, phrases)
  }

  private func news(of history: HabitHistory, on day: Day, known: [Highlight]?, _ phrases: Phrasebook) -> String {
    guard let known else { return "" }
    let fresh = history.news(on: day).filter { highlight in
      (project.showsStreaks || !highlight.isStreak) && highlight.kind != .comeback
        && !known.contains { $0.topic == highlight.topic && $0.amount == highlight.amount }
    }
    return fresh.sorted { $0.weight > $1.weight }.prefix(2).map { " " + phrases.text(of: $0) + "." }.joined()
  }

  /// Nil for an empty day, and for a plain tick.
  private func amountText(of history: HabitHistory, on day: Day, _ phrases: Phrasebook) -> String? {
    let mark = history.track[day]
    if history.habit.isQuit(on: day), mark.value <= 1 { return nil }
    let isInUnits = history.measure(on: day) == .units
    guard mark.hasEntry, history.habit.kind != .check || isInUnits else { return nil }
    if history.habit.kind == .mood { return phrases.mood(mark.value) }
    let real = phrases.amounts(history.loggedAmounts(in: day...day))
    return isInUnits && mark.value > 0 ? "\(phrases.amount(Amount(mark.value, .units))) (\(real))" : real
  }

  private func verdict(on history: HabitHistory, day: Day, _ phrases: Phrasebook) -> String {
    let mark = history.track[day]
    let rule = history.habit.rule(on: day)
    if mark.reason == .slip { return "a slip noted" }
    if mark.state == .done {
      if history.habit.kind.isAveraged { return "logged" }
      if history.habit.isQuit(on: day) { return "clean" }
      if rule.limit != nil { return "within the limit" }
      return mark.value >= rule.goal ?? .infinity ? "goal met" : "done"
    }
    if let minimum = rule.dailyMinimum, mark.isPartial {
      return phrases.amount(Amount(minimum - mark.value, history.measure(on: day))) + " to go"
    }
    if mark.reason == .paused { return "paused" }
    if mark.isOver { return "over the limit" }
    return mark.state == .skipped ? "skipped" : "nothing logged"
  }
}
