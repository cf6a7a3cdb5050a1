import HabitCore
import HabitStats

/// A figure with its name.
package struct Fact: Sendable {
  package let label: String
  package let figure: String
  /// Is set smaller, after the figure.
  package var unit: String?

  package var figureWithUnit: String { unit.map { figure + " " + $0 } ?? figure }
}

/// Chooses the facts that suit a summary. One that does not apply is left out, and so is a count of nothing.
package struct Facts {
  private let summary: Summary
  private let phrases: Phrasebook
  private let consistency: Consistency?
  private let showsStreaks: Bool

  package init(of summary: Summary, _ phrases: Phrasebook, showsStreaks: Bool) {
    self.summary = summary
    self.phrases = phrases
    self.showsStreaks = showsStreaks
    consistency = summary.consistency
  }

  /// Those that belong beside the headline. Where there are any, they are all that there is to say.
  package var leading: [Fact] {
    switch summary.headline {
    case .change: readings
    case .cleanDays:
      streaks("figure.clean_for", "figure.longest_clean") + number("figure.clean_days", summary.dayCount)
        + comebacks("figure.comebacks")
    case .distance: summary.history == nil ? [] : beside
    case .timesDone, .doneDays, .amount, .daysWithin, .mean: []
    }
  }

  /// What a visitor would ask next, after the headline of a range.
  package var beside: [Fact] {
    if summary.isIndulgence { return typicalDay }
    switch summary.headline {
    case .timesDone:
      let tally = summary.tally
      let days = phrases("chart.of_days", count: tally.activeDays, ["days": phrases.number(tally.days.dayCount)])
      // A habit that was left long ago would be missed for ever.
      let end = tally.days.upperBound.window(of: 90)
      let isFair = summary.subject.habits.allSatisfy { $0.track.completion(in: end) != 0 }
      return fact(tally.isOfDeeds ? "figure.active_days" : "figure.logged_days", tally.activeDays > 0 ? days : nil)
        + (isFair ? shareDone : []) + activeWeeks + number("figure.habit_comebacks", Double(summary.comebackCount))
    case .distance: return outings + number("figure.days_active", summary.dayCount) + activeWeeks
    case .amount where summary.isSparse: return spacing + lifetime
    case .amount: return number("figure.days_active", summary.dayCount) + typicalDay + shareDone + activeWeeks
    case .doneDays: return shareDone + activeWeeks + comebacks("figure.comebacks")
    case .daysWithin: return shareDone + number("figure.days_over", summary.daysOver.map(Double.init))
    case .cleanDays:
      let label = phrases("figure.clean_since", ["date": phrases.date((summary.lived ?? summary.days).lowerBound)])
      return number(label, summary.dayCount) + fact("figure.share_clean", summary.shareDone.map { phrases.percent($0) })
        + number("habit.slips", summary.daysOver.map(Double.init))
    case .mean:
      return amount("figure.mean", summary.readings?.mean) + number("figure.logged_days", summary.dayCount)
        + number("figure.good_days", Double(summary.goodDays))
    case .change: return Array(readings.prefix(3)) + number("figure.readings", summary.dayCount)
    }
  }

  /// What a receipt says under its total.
  package var ofReceipt: [Fact] {
    switch summary.headline {
    case .distance: outings + number("figure.days_active", summary.dayCount)
    case .amount:
      summary.dayCount == summary.mainAmount.value ? [] : number("figure.days_active", summary.dayCount) + typicalDay
    case .timesDone, .doneDays: shareDone
    case .daysWithin: number("figure.days_over", summary.daysOver.map(Double.init))
    case .cleanDays: number("habit.slips", summary.daysOver.map(Double.init))
    case .mean: number("figure.logged_days", summary.dayCount) + number("figure.good_days", Double(summary.goodDays))
    case .change: Array(readings.dropFirst()) + number("figure.readings", summary.dayCount)
    }
  }

  /// Without what only the owner knows the meaning of.
  package var plain: [Fact] {
    let owners = ["figure.resilience", "figure.strength", "figure.lifetime_units"].map { phrases($0) }
    return all.filter { !owners.contains($0.label) }
  }

  /// The time, the pace and the longest outing. Of several sports, the pace is that of the main one.
  package var outings: [Fact] {
    guard let outings = summary.outings else { return [] }
    let main = summary.tally.farthest
    var facts = fact(
      "figure.time_moving", outings.minutes(in: summary.days).map { phrases.roughAmount(Amount($0, .minutes)) })
    if let main, let minutes = main.pace {
      let (figure, unit) = phrases.pace(minutes, in: outings.unit)
      let name = summary.tally.leaders.count == 1 ? "" : " " + phrases("home.for_habit", ["name": main.subject.name])
      facts.append(Fact(label: phrases("figure.pace") + name, figure: figure, unit: unit))
    }
    guard let longest = outings.longest(in: summary.days) else { return facts }
    return facts + [
      Fact(label: phrases("figure.longest"), figure: phrases.number(longest.distance), unit: outings.unit.rawValue)
    ]
  }

  private var spacing: [Fact] {
    guard summary.dayCount > 1, let lived = summary.lived else { return [] }
    return fact("figure.spacing", phrases("count.day", count: (Double(lived.dayCount) / summary.dayCount).rounded()))
  }

  /// Up to the range's end, where the life began before it.
  private var lifetime: [Fact] {
    guard let first = summary.subject.life?.lowerBound, first < summary.days.lowerBound else { return [] }
    let whole = Summary(of: summary.subject, in: first...summary.days.upperBound)
    return total(phrases("figure.since", ["date": phrases.date(whole.days.lowerBound, .month)]), of: whole)
  }

  private var shareDone: [Fact] {
    fact(
      "figure.share_done", consistency == nil ? nil : summary.shareDone.flatMap { $0 > 0 ? phrases.percent($0) : nil })
  }

  private var typicalDay: [Fact] {
    let amount = summary.mainAmount
    guard summary.logged.count == 1, summary.dayCount > 1, amount.value >= 1.5 * summary.dayCount else { return [] }
    return fact("figure.typical_day", phrases.amount(Amount(amount.value / summary.dayCount, amount.measure)))
  }

  /// Where nothing is due. A finished range has its longest run, and the present its current one.
  private var activeWeeks: [Fact] {
    guard showsStreaks, summary.streakNoun == nil else { return [] }
    let isPresent = summary.days.upperBound >= summary.track.asOf && summary.currentActiveWeeks > 1
    let length = isPresent ? summary.currentActiveWeeks : summary.activeWeeks.map(\.length).max() ?? 0
    return length > 1 ? number(isPresent ? "figure.active_weeks" : "figure.most_active_weeks", Double(length)) : []
  }

  package var all: [Fact] {
    guard leading.isEmpty else { return leading }
    let isGroup = summary.history == nil
    var facts = streaks("figure.current_streak", "figure.best_streak")
    facts += comebacks(isGroup ? "figure.day_score_comebacks" : "figure.comebacks")
    facts += fact("figure.resilience", consistency?.resilience.map { phrases.percent($0) })
    facts += steps("figure.time_to_return", consistency?.timeToReturn)
    facts += number(daysKey, summary.dayCount) + activeWeeks
    guard !isGroup else { return facts }
    facts += fact("figure.strength", consistency == nil ? nil : summary.history?.strength.map { phrases.percent($0) })
    return facts + (summary.isDeed ? number("figure.lifetime_units", summary.units) : recentAverage)
  }

  /// For a habit's small card, which shows this week.
  package func brief(in week: Week) -> [Fact] {
    let weekly = Summary(of: summary.subject, in: week.days)
    let weekLabel = phrases("figure.week_of", ["date": phrases.date(week.first, .short)])
    let own: [Fact] =
      switch summary.headline {
      case .mean: fact(weekLabel, weekly.readings.map { phrases.mood($0.mean) }) + number(daysKey, summary.dayCount)
      case .change: recentAverage + fact("figure.change", change)
      case .cleanDays: number("figure.clean_days", summary.dayCount)
      case .timesDone, .distance, .doneDays, .amount, .daysWithin:
        total(weekLabel, of: weekly) + total("figure.lifetime", of: summary)
      }
    guard let consistency, let noun = summary.streakNoun else { return own }
    guard showsStreaks else {
      let label = summary.subject.age < 30 ? "figure.completion" : phrases("count.day", count: 30)
      return own + fact(label, summary.track.completion(days: 30).map { phrases.percent($0) })
    }
    guard consistency.currentStreak > 0 else { return own }
    let label = summary.countedDay == .clean ? "figure.clean_for" : "figure.streak"
    return own + fact(label, phrases.steps(Double(consistency.currentStreak), of: noun))
  }

  private func total(_ label: String, of part: Summary) -> [Fact] {
    fact(label, part.mainAmounts.contains { $0.value > 0 } ? phrases.amounts(part.mainAmounts) : nil)
  }

  private var daysKey: String {
    switch summary.countedDay {
    case .done: summary.streakNoun == nil ? "figure.days_active" : "figure.done_days"
    case .within: "figure.days_within"
    case .clean: "figure.clean_days"
    case .logged: "figure.logged_days"
    case .active: "figure.days_active"
    case .nonZero: "figure.non_zero_days"
    }
  }

  private var readings: [Fact] {
    guard let readings = summary.readings else { return [] }
    let since = phrases(
      "figure.change_since",
      ["date": phrases.date(readings.points[0].day, summary.days.dayCount > 31 ? .medium : .short)])
    guard readings.lowest < readings.highest else { return amount("figure.latest", readings.latest) }
    return amount("figure.latest", readings.latest) + amount("figure.lowest", readings.lowest)
      + amount("figure.highest", readings.highest) + fact(since, change)
  }

  private var change: String? { summary.readings?.change.map { phrases.difference(Amount($0, summary.measure)) } }

  private var recentAverage: [Fact] {
    amount("figure.average_30", summary.subject.average(in: summary.track.asOf.window(of: 30)))
  }

  private func streaks(_ current: String, _ best: String) -> [Fact] {
    guard showsStreaks, let consistency else { return [] }
    return steps(current, Double(consistency.currentStreak)) + steps(best, Double(consistency.bestStreak))
  }

  private func comebacks(_ key: String) -> [Fact] { number(key, consistency.map { Double($0.comebacks.count) }) }

  private func steps(_ key: String, _ count: Double?) -> [Fact] {
    guard let count, count > 0, let noun = summary.streakNoun else { return [] }
    return [
      Fact(label: phrases(key), figure: phrases.number(count), unit: phrases("noun." + noun.rawValue, count: count))
    ]
  }

  private func amount(_ key: String, _ value: Double?) -> [Fact] {
    fact(key, value.map { phrases.value($0, of: summary) })
  }

  private func number(_ key: String, _ value: Double?) -> [Fact] {
    fact(key, value.flatMap { $0 > 0 ? phrases.number($0) : nil })
  }

  /// - Parameter label: A phrase's key, or the words themselves.
  private func fact(_ label: String, _ figure: String?) -> [Fact] {
    figure.map { [Fact(label: phrases(label), figure: $0)] } ?? []
  }
}
