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
    timeline.addDayMilestones()
    guard !history.habit.kind.isAveraged else { return timeline.found }
    timeline.addStreaks()
    for days in timeline.comparableSpans {
      timeline.addComebacks(in: days)
      timeline.addRecords(in: days)
      if days.lowerBound == life.lowerBound { timeline.addTotals(in: days) }
    }
    return timeline.found.sorted { $0.day < $1.day }
  }

  private var track: Track { history.track }
  private var habit: Habit { history.habit }

  /// Runs of days with one unit, and without a limit, under which the most is not the best.
  private var comparableSpans: [ClosedRange<Day>] {
    var spans: [ClosedRange<Day>] = []
    let starts = [life.lowerBound] + history.changeDays
    for (start, end) in zip(starts, starts.dropFirst() + [life.upperBound + 1]) where habit.rule(on: start).limit == nil
    {
      if let last = spans.last, last.upperBound + 1 == start,
        habit.unitDefinition(on: last.upperBound) == habit.unitDefinition(on: start)
      {
        spans[spans.count - 1] = last.lowerBound...(end - 1)
      } else {
        spans.append(start...(end - 1))
      }
    }
    return spans
  }

  private mutating func addDayMilestones() {
    var count = RoundNumbers.count(after: 0)
    while let day = track.doneDays.day(reaching: Double(count)) {
      let amount = Amount(Double(count), habit.isQuit(on: day) ? .cleanDays : .days)
      let weight = 2 * log10(Double(count)) + (habit.kind.isAveraged ? 0 : 2)
      found.append(
        Highlight(topic: habit.kind.isAveraged ? .loggedDays : .doneDays, day: day, amount: amount, weight: weight))
      count = RoundNumbers.count(after: count)
    }
  }

  private mutating func addTotals(in days: ClosedRange<Day>) {
    guard habit.kind != .check, let unit = history.loggedAmounts(in: days).first else { return }
    let size = habit.unitDefinition(on: days.lowerBound)?.size ?? 1
    var next = RoundNumbers.amount(after: 0, in: unit.measure)
    var total: Double = 0
    for offset in 0..<days.dayCount {
      total += track.marks[offset].value * size
      var reached: Double?
      while total.meets(next) {
        reached = next
        next = RoundNumbers.amount(after: next, in: unit.measure)
      }
      // What takes only a few days is no milestone.
      guard let reached, offset >= 14 else { continue }
      let weight = 2 + 1.8 * log10(Double(offset))
      found.append(
        Highlight(topic: .total, day: days.lowerBound + offset, amount: Amount(reached, unit.measure), weight: weight))
    }
  }

  private mutating func addRecords(in days: ClosedRange<Day>) {
    let weekStart = history.thisWeek.first.weekday
    let totals = habit.kind == .check ? track.doneDays : track.values
    func whole(_ kind: CalendarPeriod.Kind) -> [ClosedRange<Day>] {
      CalendarPeriod.all(kind, covering: days, weekStart: weekStart).map(\.days).filter {
        $0.upperBound <= days.upperBound
      }
    }
    var contests: [(topic: Highlight.Topic, periods: [ClosedRange<Day>], weight: Double)] = [
      (.bestWeek, whole(.week), 5), (.bestMonth, whole(.month), 6),
    ]
    if habit.kind != .check { contests.append((.bestDay, days.map { $0...$0 }, 5.2)) }
    for (topic, periods, weight) in contests {
      var best: Double = 0
      for period in periods {
        let counted = period.clamped(to: days)
        guard !best.meets(totals[counted]) else { continue }
        best = totals[counted]
        let age = period.lowerBound - days.lowerBound
        guard age >= Timeline.daysBeforeRecords else { continue }
        let amount = habit.kind == .check ? Amount(best, .days) : history.loggedAmounts(in: counted)[0]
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

  /// Two weeks, or three times what the schedule allows.
  private func longGap(on day: Day) -> Int {
    guard let (times, days) = habit.rule(on: day).schedule.frequency else { return 45 }
    return max(14, 3 * days / times)
  }

  private mutating func addStreaks() {
    var length = 0
    var best = 0
    var noun: StreakNoun?
    let spans = Judge.ruleSpans(of: habit, days: life)
    var span = 0
    for step in track.steps where step.end <= life.upperBound {
      guard step.isDone else {
        best = max(best, length)
        length = 0
        continue
      }
      let isNewRule = noun == nil || step.end - life.lowerBound >= spans[span].offsets.upperBound
      while step.end - life.lowerBound >= spans[span].offsets.upperBound { span += 1 }
      // Days and weeks do not compare, and a sum under a limit is settled only after its last day.
      if isNewRule, StreakNoun(spans[span].rule.schedule) != noun {
        noun = StreakNoun(spans[span].rule.schedule)
        length = 0
        best = 0
      }
      length += 1
      guard spans[span].rule.limit == nil || !spans[span].rule.schedule.isSum else { continue }
      let isRecord = length > best && best >= 4 && step.end - life.lowerBound >= Timeline.daysBeforeRecords
      guard isRecord || RoundNumbers.isStreak(length) else { continue }
      let isClean = habit.isQuit(on: step.end)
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
