import HabitCore

/// What a range's amounts and readings came to.
extension Summary {
  /// What a day's value is in.
  package var measure: Amount.Measure { history?.measure(on: lastDay) ?? .units }

  /// Whether a day's value says more than its state.
  package var hasValues: Bool { history?.isTicked(through: lastDay) != true }

  /// Whether its days are better told in hours than in minutes. It goes by the target or the first entries, so that later
  /// ones do not change old charts.
  package var isInHours: Bool {
    guard let history, let rule, measure == .minutes else { return false }
    if !rule.schedule.isSum, let target = rule.limit ?? rule.minimum ?? rule.goal { return target >= 120 }
    let early = history.entries.lazy.filter { $0.value > 0 }.prefix(20).filter { $0.day <= lastDay }.map(\.value)
    return early.sorted().dropFirst(early.count / 2).first.map { $0 >= 120 } ?? false
  }

  /// Nil when no habit earned any.
  package var units: Double? { subject.units[days] > 0 ? subject.units[days] : nil }

  /// Of a mood or a measure.
  package var readings: Readings? { rule?.aim == .observe ? Readings(of: track, in: days) : nil }

  /// The sum of what was logged: one amount, or one for each label when the unit changed.
  package var logged: [Amount] { history?.loggedAmounts(in: days) ?? [Amount(subject.units[days], .units)] }

  /// What it came to: the amounts, the done or clean days, or the mean of the readings if there are any.
  package var amounts: [Amount] {
    switch headline {
    case .timesDone, .amount: logged
    case .doneDays: [Amount(dayCount, .days)]
    case .distance, .daysWithin: hasValues ? logged : [Amount(dayCount, .days)]
    case .cleanDays: [Amount(dayCount, .cleanDays)]
    case .mean, .change: track.loggedAverage(in: days).map { [Amount($0, measure)] } ?? []
    }
  }

  /// Nil unless it is the main quantity.
  package var outings: Outings? { headline == .distance ? subject.outings : nil }

  /// Its distance, or else `amounts`.
  package var mainAmounts: [Amount] { outings.map { [$0.distance(in: days)] } ?? amounts }

  /// As much of `mainAmounts` as one figure can say: that of the latest unit.
  package var mainAmount: Amount { mainAmounts.last ?? Amount(0, measure) }

  /// Minutes for one unit of distance. Sports do not compare, so a group has none.
  package var pace: Double? { history == nil ? nil : outings?.pace(in: days) }

  /// The days of a mood at each level, from 1 to 5.
  package var moodDays: [Int] {
    var counts = [0, 0, 0, 0, 0]
    for (_, value) in readings?.points ?? [] { counts[Int(min(5, max(1, value.rounded()))) - 1] += 1 }
    return counts
  }

  /// The days of a mood that felt good or better.
  package var goodDays: Int { moodDays[3] + moodDays[4] }

  /// What a part of its days is compared by: the main quantity, the times done of several habits, or a mood's good days.
  /// Nil for a measure.
  package func quantity(in part: ClosedRange<Day>) -> Amount? {
    let own = part.overlap(with: days)
    switch headline {
    case .timesDone:
      let deeds = subject.habits.map { Summary(of: $0, in: days) }.filter(\.isDeed)
      return Amount(deeds.reduce(0) { $0 + $1.dayCount(in: part) }, .plain)
    case .amount where logged.count == 1:
      return Amount(own.flatMap { history?.loggedAmounts(in: $0).first?.value } ?? 0, logged[0].measure)
    case .distance, .doneDays, .amount, .daysWithin, .cleanDays:
      return Amount(own.map { growth.totals[$0].roundedAmount } ?? 0, growth.measure)
    case .mean: return Amount(Double(own.map { Summary(of: subject, in: $0).goodDays } ?? 0), .days)
    case .change: return nil
    }
  }

  /// What adds up, day by day: an amount, counted days, or units where amounts differ in kind.
  package var growth: (totals: RunningTotal, measure: Amount.Measure) {
    if let outings { return (outings.distances, outings.measure) }
    return switch headline {
    case .timesDone, .distance: units == nil ? (countedDays, .days) : (subject.units, .units)
    case .amount:
      logged.map(\.value) == [track.values[days]] ? (track.values, logged[0].measure) : (subject.units, .units)
    case .cleanDays: (countedDays, .cleanDays)
    case .doneDays, .daysWithin, .mean, .change: (countedDays, .days)
    }
  }

  /// What `growth` comes to.
  package var total: Amount {
    let (totals, measure) = growth
    return Amount(totals[days], measure)
  }

  /// The earliest day with the most. The highest reading, or the most of what is limited, is not the best.
  package var bestDay: Day? {
    guard headline != .change, rule?.limit == nil, let lived = days.overlap(with: track.life) else { return nil }
    let amounts = subject.amounts
    return lived.max { amounts[$0] < amounts[$1] }.flatMap { amounts[$0] > 0 ? $0 : nil }
  }
}

extension [Double] {
  /// The position of the greatest, unless another is as great.
  var onlyWinner: Int? { self.max().flatMap { most in count { $0 == most } == 1 ? firstIndex(of: most) : nil } }

  /// The position of the greatest, if it leads the next by 5% and by 2.
  package var clearWinner: Int? {
    let ranked = sorted(by: >)
    guard ranked.count > 1, ranked[0].meets(ranked[1] * 1.05), ranked[0].meets(ranked[1] + 2) else { return nil }
    return firstIndex(of: ranked[0])
  }

  /// With fewer than three different amounts, the biggest is no news.
  package var hasBiggest: Bool { Set(filter { $0 > 0 }.map(\.roundedAmount)).count >= 3 }
}
