import HabitCore
import HabitProject
import HabitStats
import Phrases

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
    let summary = Subject(history).summary
    if project.showsStreaks, let streak = summary.consistency?.currentStreak, streak > 1 {
      parts.append(phrases.streak(streak, of: summary) + " in a row")
    }
    let targets = history.latestStandings.filter { $0.state == .running }.map { " " + phrases.line($0) }
    return "\(history.habit.name), \(day == today ? "today" : day.description): \(parts.joined(separator: ", "))."
      + news(of: history, on: day, known: known, phrases) + targets.joined()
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
    let summary = Summary(of: history, in: day...day)
    let isInUnits = summary.measure == .units
    if let outings = summary.outings, history.habit.hasOutings, mark.hasEntry {
      let time = outings.minutes(in: day...day).map { " in " + phrases.duration(minutes: $0) } ?? ""
      return phrases.amount(outings.distance(in: day...day)) + time
    }
    guard mark.hasEntry, summary.hasValues || isInUnits, summary.headline != .cleanDays || mark.value > 1 else {
      return nil
    }
    guard isInUnits, mark.value > 0 else {
      return summary.headline == .mean ? phrases.mood(mark.value) : phrases.amounts(summary.logged)
    }
    return "\(phrases.amount(Amount(mark.value, .units))) (\(phrases.amounts(summary.logged)))"
  }

  private func verdict(on history: HabitHistory, day: Day, _ phrases: Phrasebook) -> String {
    let mark = history.track[day]
    let rule = history.habit.rule(on: day)
    if mark.reason == .slip { return "a slip noted" }
    if mark.state == .done {
      return switch rule.aim {
      case .reach(_, let goal): mark.value >= (goal ?? .infinity) ? "goal met" : "done"
      case .stayUnder: "within the limit"
      case .quit: "clean"
      case .observe: "logged"
      }
    }
    if let minimum = rule.dailyMinimum, mark.isPartial {
      return phrases.amount(Amount(minimum - mark.value, history.measure(on: day))) + " to go"
    }
    if mark.reason == .paused { return "paused" }
    if mark.isOver { return "over the limit" }
    return mark.state == .skipped ? "skipped" : "nothing logged"
  }
}
