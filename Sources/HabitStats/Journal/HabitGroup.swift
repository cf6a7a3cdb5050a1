import HabitCore

/// Several habits taken together: all of them, or a category.
package final class HabitGroup: Sendable {
  package let habits: [HabitHistory]
  /// The Day Score. A day's value is its score, and a done day is a non-zero day.
  package let track: Track
  package let units: RunningTotal
  /// Days on which any habit was done, free ones included.
  package let activeDays: RunningTotal
  /// False when nothing was ever due, as in a mood diary, so that there is no Day Score to show.
  package let isScored: Bool
  let thisWeek: Week

  init(habits: [HabitHistory], otherUnits: [RunningTotal] = [], threshold: Int, asOf: Day, weekStart: Weekday) {
    thisWeek = Week(containing: asOf, start: weekStart)
    self.habits = habits
    units = RunningTotal(adding: habits.map(\.units) + otherUnits)
    let life: ClosedRange<Day>? = habits.compactMap { $0.track.life?.lowerBound }.min().map { $0...asOf }
    let first: Day = life?.lowerBound ?? asOf
    var counts: [(done: Int, due: Int, free: Int)] = Array(repeating: (0, 0, 0), count: life?.dayCount ?? 0)
    for history in habits {
      guard let lived = history.track.life else { continue }
      for span in Judge.ruleSpans(of: history.habit, days: lived) {
        let isFree: Bool = span.rule.schedule == .free
        for offset in span.offsets {
          let state: DayState = history.track.marks[offset].state
          let index: Int = lived.lowerBound - first + offset
          if state.isDue, !isFree { counts[index].due += 1 }
          if state == .done, isFree { counts[index].free += 1 } else if state == .done { counts[index].done += 1 }
        }
      }
    }
    activeDays = RunningTotal(first: first, amounts: counts.map { $0.done + $0.free > 0 ? 1 : 0 })
    let isScored: Bool = counts.contains { $0.due > 0 }
    self.isScored = isScored
    var steps: [Step] = []
    var marks: [DayMark] = counts.enumerated().map { offset, count in
      guard count.due > 0 else {
        return DayMark(state: .rest, shade: isScored || count.free == 0 ? 0 : UInt8(min(4, 2 + count.free / 2)))
      }
      let day: Day = first + offset
      let score: Int = 100 * count.done / count.due
      let state: DayState = count.done > 0 && score >= threshold ? .done : day == asOf ? .pending : .missed
      let credit: Double = state == .done ? 1 : 0
      if state != .pending {
        steps.append(Step(start: day, date: day, isDone: state == .done, credit: credit, progress: Double(score) / 100))
      }
      return DayMark(
        value: Double(score), state: state, shade: state != .done && count.done > 0 ? 1 : 0, hasEntry: true)
    }
    marks.shadeByRank()
    track = Track(life: life, asOf: asOf, marks: marks, steps: steps, step: .day, hasEnded: false)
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
    let earned: [(index: Int, units: Int)] = habits.indices.map { ($0, Int(habits[$0].units[days])) }.filter {
      $0.1 > 0
    }
    return earned.sorted { $0.units > $1.units }.map { (habits[$0.index], $0.units) }
  }

  /// The sum of its habits' comebacks, which is not the Day Score's own figure.
  package func comebacks(in days: ClosedRange<Day>) -> Int {
    habits.reduce(0) { $0 + ($1.track.consistency?.comebacks(in: days).count ?? 0) }
  }
}
