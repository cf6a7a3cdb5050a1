import HabitCore

extension JournalStats {
  package typealias Told = (history: HabitHistory, highlight: Highlight)

  /// The best few of a range, with variety, best first. Only a range that holds the present looks ahead.
  package func highlights(of habits: [HabitHistory], in days: ClosedRange<Day>, count: Int, showsStreaks: Bool)
    -> [Told]
  {
    let isPresent = days.contains(asOf) && !isComplete(days)
    let compared = comparison(for: days, isPresent: isPresent)
    var candidates: [Told] = []
    for history in habits {
      // Records of smoking are no news once it has been given up.
      var own = history.leadingHighlights(in: history.daysOfLatestAim(in: days)).filter {
        showsStreaks || !$0.isStreak
      }
      if let compared, let change = history.change(in: compared.days, against: compared.earlier) { own.append(change) }
      if isPresent, days.dayCount > 31, let forecast = history.forecast() { own.append(forecast) }
      for var highlight in own {
        if isPresent, highlight.kind != .forecast, highlight.kind != .change, asOf - highlight.day < 30 {
          highlight.weight += 1
        }
        candidates.append((history, highlight))
      }
    }
    return JournalStats.varied(candidates, count: count)
  }

  /// Works out every habit's records on all cores, where the first call of `highlights` would take them in turn.
  package func prepareHighlights() {
    _ = habits.parallelMap { $0.timeline(in: asOf...asOf).count }
  }

  /// Each choice makes the others of its habit, and of its kind, less wanted.
  private static func varied(_ candidates: [Told], count: Int) -> [Told] {
    var scores = candidates.map(\.highlight.weight)
    var chosen: [Told] = []
    while chosen.count < min(count, candidates.count), let best = scores.indices.max(by: { scores[$0] < scores[$1] }) {
      let pick = candidates[best]
      chosen.append(pick)
      for index in candidates.indices {
        if candidates[index].history === pick.history { scores[index] *= 0.6 }
        if candidates[index].highlight.topic == pick.highlight.topic { scores[index] *= 0.85 }
        if candidates[index].highlight.kind == pick.highlight.kind { scores[index] *= 0.9 }
      }
      scores[best] = -1
    }
    return chosen
  }

  /// A finished range against the one before, a running year against the same part of the last, and any other long one that
  /// holds the present by its last 30 days.
  private func comparison(for days: ClosedRange<Day>, isPresent: Bool) -> (
    days: ClosedRange<Day>, earlier: ClosedRange<Day>
  )? {
    let first = days.lowerBound
    let period = CalendarPeriod.Kind.allCases.map { CalendarPeriod($0, containing: first, weekStart: weekStart) }
      .first { $0.days == days }
    guard isPresent else {
      return isComplete(days) ? (days, period?.previous.days ?? (first - 1).window(of: days.dayCount)) : nil
    }
    guard days.dayCount > 31, asOf - first >= 30 else { return nil }
    guard let period else { return ((asOf - 1).window(of: 30), (asOf - 31).window(of: 30)) }
    let start = period.previous.days.lowerBound
    return (first...(asOf - 1), start...(start + (asOf - 1 - first)))
  }
}

extension HabitHistory {
  /// What happened on one day, without what merely went on.
  package func news(on day: Day) -> [Highlight] { timeline(in: day...day).filter { !$0.isContinued } }

  /// One of each topic: the latest, which surpasses the others, or of comebacks and streaks the greatest.
  fileprivate func leadingHighlights(in days: ClosedRange<Day>) -> [Highlight] {
    var leading: [Highlight] = []
    for var highlight in timeline(in: days) {
      guard let index = leading.firstIndex(where: { $0.topic == highlight.topic }) else {
        leading.append(highlight)
        continue
      }
      if [.comeback, .streak].contains(highlight.topic), highlight.amount.value < leading[index].amount.value {
        continue
      }
      highlight.weight = max(highlight.weight, leading[index].weight)
      leading[index] = highlight
    }
    // The longest streak says more than a round one.
    return leading.contains { $0.topic == .bestStreak } ? leading.filter { $0.topic != .streak } : leading
  }

  func timeline(in days: ClosedRange<Day>) -> ArraySlice<Highlight> {
    let all = knownTimeline.withLock { known in
      let timeline = known ?? Timeline.highlights(of: self)
      known = timeline
      return timeline
    }
    return all[all.count(before: days.lowerBound, by: \.day)..<all.count(before: days.upperBound + 1, by: \.day)]
  }
}
