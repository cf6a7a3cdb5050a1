import HabitCore

/// A target with what its habit has added to it, day by day.
package struct HabitTarget: Sendable {
  package let target: Target
  /// From 1, among its habit's.
  package let number: Int
  package let measure: Amount.Measure
  /// For a value, each day's reading.
  let amounts: RunningTotal

  init(_ target: Target, number: Int, of habit: Habit, track: Track) {
    self.target = target
    self.number = number
    guard target.kind != .days else {
      measure = habit.aim(on: target.from ?? target.to ?? track.asOf) == .quit ? .cleanDays : .days
      amounts = track.doneDays
      return
    }
    let label = target.unit ?? habit.latestScale?.label
    if let label {
      measure = label == "minutes" ? .minutes : .named(label)
    } else {
      measure = habit.kind == .check ? .days : .plain
    }
    let life = track.life ?? track.asOf...track.asOf
    var daily = [Double](repeating: 0, count: life.dayCount)
    if target.kind == .value {
      daily = life.map { habit.amount(of: Entry(day: $0, value: track[$0].value), in: target.unit) }
    } else {
      for entry in habit.entries where life.contains(entry.day) {
        daily[entry.day - life.lowerBound] += habit.amount(of: entry, in: target.unit)
      }
    }
    amounts = RunningTotal(first: life.lowerBound, amounts: daily)
  }
}

extension HabitHistory {
  /// Where its targets stand now. One that repeats has a standing for each period so far, newest first.
  package var standings: [TargetStanding] {
    targets.flatMap { standings(of: $0, in: Day.supported, through: asOf).reversed() }
  }

  /// For each target, the standing of its present period, or else of its last.
  package var latestStandings: [TargetStanding] {
    targets.compactMap { target in
      let day = min(max(asOf, target.target.from ?? asOf), target.target.to ?? Day.supported.upperBound)
      return standings(of: target, in: day...day, through: asOf).last
    }
  }

  /// Those that had been set and ran in `days`, as they stood at their end. Nothing later changes them.
  package func standings(in days: ClosedRange<Day>) -> [TargetStanding] {
    let set = targets.filter { ($0.target.from ?? track.life?.lowerBound ?? asOf) <= days.upperBound }
    return set.flatMap { standings(of: $0, in: days, through: min(days.upperBound, asOf)) }
  }

  /// A total rests while the habit is to be kept down.
  private func standings(of own: HabitTarget, in days: ClosedRange<Day>, through last: Day) -> [TargetStanding] {
    periods(of: own, in: days, through: last).filter {
      own.target.kind != .total || habit.aim(on: max($0.from, $0.through)).kind == .reach
    }
  }

  private func periods(of own: HabitTarget, in days: ClosedRange<Day>, through last: Day) -> [TargetStanding] {
    let target = own.target
    let first = min(target.from ?? track.life?.lowerBound ?? asOf, target.to ?? Day.supported.upperBound)
    guard let every = target.every else {
      guard days.overlaps(first...(target.to ?? Day.supported.upperBound)) else { return [] }
      return [TargetStanding(own, of: self, from: first, to: target.to, through: last)]
    }
    let end = min(max(last, first), target.to ?? Day.supported.upperBound)
    let start = min(max(first, track.life?.lowerBound ?? first), end)
    let weekStart = thisWeek.first.weekday
    let whole = [start, end].map { CalendarPeriod(every, containing: $0, weekStart: weekStart).days }
    guard let shown = days.overlap(with: whole[0].lowerBound...whole[1].upperBound) else { return [] }
    return CalendarPeriod.all(every, covering: shown, weekStart: weekStart).map {
      TargetStanding(own, of: self, from: $0.days.lowerBound, to: $0.days.upperBound, through: last)
    }
  }
}

extension JournalStats {
  /// Those that run now in the owner's order, then those to come, then past ones from the newest.
  package var standings: [TargetStanding] {
    let all = habits.flatMap(\.standings)
    let past = all.filter { !$0.isPresent && $0.state != .upcoming }.sorted { $0.lastDay > $1.lastDay }
    return all.filter(\.isPresent) + all.filter { $0.state == .upcoming } + past
  }
}
