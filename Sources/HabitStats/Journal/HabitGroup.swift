import HabitCore

/// Several habits taken together: all of them, or a category.
package final class HabitGroup: Sendable {
  /// How many of the habits had each state on one day.
  private struct DayCount {
    var done: Int = 0
    var due: Int = 0
    /// Done, of those that are never due.
    var free: Int = 0
    var unknown: Int = 0
    var paused: Int = 0
    /// Alive, and on a schedule.
    var judged: Int = 0
  }

  package let habits: [HabitHistory]
  /// The Day Score. A day's value is its score, and a done day is a non-zero day.
  package let track: Track
  package let units: RunningTotal
  /// Days on which any habit was done, free ones included.
  package let activeDays: RunningTotal
  let dueDays: RunningTotal
  let thisWeek: Week
  /// Nil unless every habit has distances.
  let outings: Outings?

  /// - Parameter threshold: Nil judges no day.
  init(habits: [HabitHistory], otherUnits: [RunningTotal] = [], threshold: Int?, asOf: Day, weekStart: Weekday) {
    self.habits = habits
    outings = habits.allSatisfy { $0.outings != nil } ? Outings(adding: habits.compactMap(\.outings)) : nil
    thisWeek = Week(containing: asOf, start: weekStart)
    units = RunningTotal(adding: habits.map(\.units) + otherUnits)
    let life = habits.compactMap { $0.track.life?.lowerBound }.min().map { $0...asOf }
    let first = life?.lowerBound ?? asOf
    let counts = life.map { HabitGroup.counts(of: habits, in: $0) } ?? []
    activeDays = RunningTotal(first: first, amounts: counts.map { $0.done + $0.free > 0 ? 1 : 0 })
    dueDays = RunningTotal(first: first, amounts: counts.map { $0.due > 0 && threshold != nil ? 1 : 0 })
    let distances = outings?.distances
    let marks = counts.enumerated().map { offset, count in
      threshold.map { HabitGroup.mark(for: count, isOpen: first + offset == asOf, threshold: $0) }
        ?? HabitGroup.activityMark(for: count, distance: distances?[first + offset])
    }
    var steps: [Step] = []
    for (offset, mark) in marks.enumerated() where mark.state == .done || mark.state == .missed {
      steps.append(Step(day: first + offset, isDone: mark.state == .done, progress: mark.value / 100))
    }
    track = Track(life: life, asOf: asOf, marks: marks, steps: steps, schedule: .daily, hasEnded: false)
  }

  var activity: HabitGroup {
    HabitGroup(habits: habits, threshold: nil, asOf: track.asOf, weekStart: thisWeek.first.weekday)
  }

  /// From the first day of any habit or finished task; nil when there is none.
  package var life: ClosedRange<Day>? { span(covering: [track.life, units.span]).map { $0.lowerBound...track.asOf } }

  /// The earliest of the days with most units.
  package func bestDay(in days: ClosedRange<Day>) -> Day? {
    guard let lived = days.overlap(with: life), units[lived] > 0 else { return nil }
    return lived.max { units[$0] < units[$1] }
  }

  /// The habits with units in `days`, most first.
  package func ranked(in days: ClosedRange<Day>) -> [(history: HabitHistory, units: Int)] {
    let earned = habits.map { (history: $0, units: Int($0.units[days])) }.filter { $0.units > 0 }
    return earned.sorted { $0.units > $1.units }
  }

  private static func counts(of habits: [HabitHistory], in life: ClosedRange<Day>) -> [DayCount] {
    var counts = Array(repeating: DayCount(), count: life.dayCount)
    for history in habits {
      guard let lived = history.track.life else { continue }
      let start = lived.lowerBound - life.lowerBound
      for span in Judge.ruleSpans(of: history.habit, days: lived) {
        let isFree = span.rule.schedule == .free
        for offset in span.offsets {
          if !isFree { counts[start + offset].judged += 1 }
          switch history.track.marks[offset].state {
          case .done where isFree: counts[start + offset].free += 1
          case .done:
            counts[start + offset].done += 1
            counts[start + offset].due += 1
          case .pending where history.isBehind, .unknown: counts[start + offset].unknown += 1
          case .missed where !isFree, .pending: counts[start + offset].due += 1
          case .skipped where history.track.marks[offset].reason == .paused: counts[start + offset].paused += 1
          default: break
          }
        }
      }
      guard let unknown = history.track.daysBeyond else { continue }
      for index in (unknown.lowerBound - life.lowerBound)..<counts.count { counts[index].unknown += 1 }
    }
    return counts
  }

  private static func activityMark(for count: DayCount, distance: Double?) -> DayMark {
    guard count.done + count.free > 0 else {
      if count.unknown > 0 { return DayMark(state: .unknown) }
      return DayMark(state: .rest, reason: count.paused > 0 && count.due == 0 ? .paused : nil)
    }
    var mark = DayMark(value: distance ?? Double(count.done + count.free), state: .done, shade: 4)
    mark.ranking = .highest
    return mark
  }

  private static func mark(for count: DayCount, isOpen: Bool, threshold: Int) -> DayMark {
    guard count.due > 0 else {
      let shade = count.judged > 0 || count.free == 0 ? 0 : min(4, 2 + count.free / 2)
      let isUnknown = count.unknown > 0 && count.free == 0
      return DayMark(
        state: isUnknown ? .unknown : .rest, shade: UInt8(shade),
        reason: count.paused > 0 && !isUnknown && shade == 0 ? .paused : nil)
    }
    let score = 100 * count.done / count.due
    if count.done > 0, score >= threshold {
      var mark = DayMark(value: Double(score), state: .done, shade: 4, hasEntry: true)
      mark.ranking = .highest
      return mark
    }
    return DayMark(
      value: Double(score), state: isOpen ? .pending : .missed, shade: count.done > 0 ? 1 : 0, hasEntry: true)
  }
}
