import Foundation
import HabitCore

/// Finds a habit's records, milestones and comebacks, by going through its life in order.
struct Timeline {
  /// Before that, nearly every day would be a record.
  private static let daysBeforeRecords: Int = 56

  private let history: HabitHistory
  private let life: ClosedRange<Day>
  private var found: [Highlight] = []

  /// Oldest first.
  static func highlights(of history: HabitHistory) -> [Highlight] {
    guard let life = history.track.life else { return [] }
    var timeline = Timeline(history: history, life: life)
    for days in history.stretches { timeline.addDayMilestones(in: days) }
    timeline.addTargets()
    guard history.rule.aim != .observe else { return timeline.found.sorted { $0.day < $1.day } }
    timeline.addStreaks()
    for days in timeline.comparableSpans {
      timeline.addComebacks(in: days)
      timeline.addRecords(in: days)
      if days.lowerBound == life.lowerBound || days.lowerBound == timeline.firstOutingDay {
        timeline.addTotals(in: days)
      }
    }
    if history.habit.isNamedAsVice { timeline.found.removeAll { history.habit.aim(on: $0.day).kind == .reach } }
    return timeline.found.sorted { $0.day < $1.day }
  }

  private var track: Track { history.track }
  private var habit: Habit { history.habit }

  /// From this day on, distances beside its values are what it is told by.
  private var firstOutingDay: Day? { habit.valueDistanceUnit == nil ? history.outings?.firstDay : nil }

  private func outings(in days: ClosedRange<Day>) -> Outings? {
    firstOutingDay.flatMap { $0 <= days.lowerBound ? history.outings : nil }
  }

  /// Runs of days with one unit, and without a limit, under which the most is not the best.
  private var comparableSpans: [ClosedRange<Day>] {
    var spans: [ClosedRange<Day>] = []
    let starts = Set([life.lowerBound, firstOutingDay].compactMap(\.self) + history.changeDays).sorted()
    for (start, end) in zip(starts, starts.dropFirst() + [life.upperBound + 1]) where habit.rule(on: start).limit == nil
    {
      if let last = spans.last, last.upperBound + 1 == start, start != firstOutingDay,
        habit.unitDefinition(on: last.upperBound) == habit.unitDefinition(on: start)
      {
        spans[spans.count - 1] = last.lowerBound...(end - 1)
      } else {
        spans.append(start...(end - 1))
      }
    }
    return spans
  }

  private mutating func addTargets() {
    for standing in history.standings {
      guard let day = standing.reachedOn else { continue }
      // One that was met before it was set is news on the day that it was.
      let told = max(day, standing.target.from ?? day)
      let weight: Double =
        switch standing.target.every {
        case .week: 4.2
        case .month: 6
        case .year, nil: 10
        }
      let amount = Amount(standing.goal, standing.own.measure)
      found.append(
        Highlight(
          topic: .target, day: min(told, life.upperBound), amount: amount, weight: weight, days: day...day,
          name: standing.target.name))
    }
  }

  private mutating func addDayMilestones(in days: ClosedRange<Day>) {
    let counted = Summary(of: history, in: days).countedDay
    let before = track.doneDays[(life.lowerBound - 1)...(days.lowerBound - 1)]
    var count = RoundNumbers.count(after: 0)
    while let day = track.doneDays.day(reaching: before + Double(count)), days.contains(day) {
      defer { count = RoundNumbers.count(after: count) }
      // A hundred books are no hundred days.
      let soFar = Summary(of: history, in: days.lowerBound...day)
      if soFar.headline == .amount, soFar.isSparse { continue }
      let amount = Amount(Double(count), counted == .clean ? .cleanDays : .days)
      let weight = 2 * log10(Double(count)) + (counted == .logged ? 0 : 2)
      found.append(
        Highlight(topic: counted == .logged ? .loggedDays : .doneDays, day: day, amount: amount, weight: weight))
    }
  }

  private mutating func addTotals(in days: ClosedRange<Day>) {
    let outings = outings(in: days)
    guard habit.kind != .check || outings != nil,
      let unit = outings?.distance(in: days) ?? history.loggedAmounts(in: days).first
    else { return }
    let size = habit.unitDefinition(on: days.lowerBound)?.size ?? 1
    var next = RoundNumbers.amount(after: 0, in: unit.measure)
    var total: Double = 0
    for offset in 0..<days.dayCount {
      total += outings?.distances[days.lowerBound + offset] ?? track.marks[offset].value * size
      var reached: Double?
      while total.meets(next) {
        reached = next
        next = RoundNumbers.amount(after: next, in: unit.measure)
      }
      // What takes only a few days is no milestone.
      guard let reached, offset >= 14, outings != nil || !history.isTicked(through: days.lowerBound + offset) else {
        continue
      }
      let weight = 2 + 1.8 * log10(Double(offset))
      found.append(
        Highlight(topic: .total, day: days.lowerBound + offset, amount: Amount(reached, unit.measure), weight: weight))
    }
  }

  private mutating func addRecords(in days: ClosedRange<Day>) {
    let weekStart = history.thisWeek.first.weekday
    let outings = outings(in: days)
    let totals = outings?.distances ?? (habit.kind == .check ? track.doneDays : track.values)
    func whole(_ kind: CalendarPeriod.Kind) -> [ClosedRange<Day>] {
      CalendarPeriod.all(kind, covering: days, weekStart: weekStart).map(\.days).filter {
        $0.upperBound <= days.upperBound
      }
    }
    var contests: [(topic: Highlight.Topic, periods: [ClosedRange<Day>], weight: Double)] = [
      (.bestWeek, whole(.week), 5), (.bestMonth, whole(.month), 6),
    ]
    if habit.kind != .check || outings != nil { contests.append((.bestDay, days.map { $0...$0 }, 5.2)) }
    for (topic, periods, weight) in contests {
      var best: Double = 0
      for period in periods {
        let counted = period.clamped(to: days)
        guard !best.meets(totals[counted]) else { continue }
        best = totals[counted]
        let age = period.lowerBound - days.lowerBound
        guard age >= Timeline.daysBeforeRecords else { continue }
        if topic == .bestDay, !(days.lowerBound...counted.upperBound).map({ totals[$0] }).hasBiggest { continue }
        let isInDays = habit.kind == .check || history.isTicked(through: counted.upperBound)
        let amount =
          outings?.distance(in: counted) ?? (isInDays ? Amount(best, .days) : history.loggedAmounts(in: counted)[0])
        let rarity = log10(Double(age) / Double(Timeline.daysBeforeRecords))
        found.append(
          Highlight(topic: topic, day: period.upperBound, amount: amount, weight: weight + rarity, days: period))
      }
    }
  }

  private mutating func addComebacks(in days: ClosedRange<Day>) {
    var lastDone: Day?
    var excused = 0
    for day in days {
      let state = track.marks[day - life.lowerBound].state
      if state == .skipped || state == .unknown { excused += 1 }
      guard state == .done else { continue }
      let away = lastDone.map { day - $0 - 1 } ?? 0
      if away >= 14, away - excused >= longGap(on: day) {
        let weight = min(7, 4.5 + log2(Double(away) / 14) / 2)
        found.append(Highlight(topic: .comeback, day: day, amount: Amount(Double(away), .days), weight: weight))
      }
      lastDone = day
      excused = 0
    }
  }

  /// Two weeks, or three times what the schedule allows. What is never due is never away.
  private func longGap(on day: Day) -> Int {
    guard let (times, days) = habit.rule(on: day).schedule.frequency else { return .max }
    return max(14, 3 * days / times)
  }

  private mutating func addStreaks() {
    var length = 0
    var best = 0
    var noun: StreakNoun?
    var began: Day?
    var rule = habit.rule(on: life.lowerBound)
    var stretchBegan: Day?
    var presentNoun = StreakNoun(rule.schedule)
    let hasChanges = habit.rules.count > 1
    for step in track.steps where step.end <= life.upperBound {
      if hasChanges {
        rule = habit.rule(on: step.date)
        presentNoun = StreakNoun(rule.schedule)
        stretchBegan = history.stretch(containing: step.date)?.lowerBound
      }
      // Days and weeks do not compare, and nor do two aims.
      if presentNoun != noun || stretchBegan != began {
        noun = presentNoun
        began = stretchBegan
        length = 0
        best = 0
      }
      guard step.isDone else {
        best = max(best, length)
        length = 0
        continue
      }
      length += 1
      // A sum under a limit is settled only after its last day.
      guard rule.limit == nil || !rule.schedule.isSum else { continue }
      let isRecord = length > best && best >= 4 && step.end - life.lowerBound >= Timeline.daysBeforeRecords
      guard isRecord || RoundNumbers.isStreak(length) else { continue }
      let isClean = rule.aim == .quit
      let isContinued = length > best + 1 && !RoundNumbers.isStreak(length)
      found.append(
        Highlight(
          topic: isRecord ? .bestStreak : .streak, day: step.end,
          amount: Amount(Double(length), isClean ? .cleanDays : .days),
          weight: 2 * log10(Double(length)) + (isContinued ? 1.5 : 3), noun: isClean ? nil : noun,
          isContinued: isContinued))
    }
  }
}
