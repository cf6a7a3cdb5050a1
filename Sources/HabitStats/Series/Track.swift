import HabitCore

/// A day, week or month that was done or missed. Skipped, rest and pending ones make no step.
package struct Step: Sendable {
  package let start: Day
  /// A period's last day, or today while it runs.
  package let date: Day
  package let isDone: Bool
  let credit: Double
  let progress: Double
  /// The last day of its period, also while that runs. For one that a new schedule cuts short, the day of that change.
  let end: Day
}

extension Step {
  init(day: Day, isDone: Bool, progress: Double) {
    self.init(start: day, date: day, isDone: isDone, credit: isDone ? 1 : 0, progress: progress, end: day)
  }
}

/// The judged days of a habit or of the Day Score, and the figures that both share.
///
/// It is a class because every summary holds one, and a copy would retain each of its arrays.
package final class Track: Sendable {
  /// Nil for a habit that has not begun.
  package let life: ClosedRange<Day>?
  /// The last day that is known. It is still open.
  package let asOf: Day
  /// What it is judged by; nil for a free habit.
  package let step: Cycle?
  package let streakNoun: StreakNoun?
  package let values: RunningTotal
  package let doneDays: RunningTotal
  /// Since it took its present aim; nil for a free habit.
  package let consistency: Consistency?
  /// The days after `asOf` that the journal's other sources know.
  let daysBeyond: ClosedRange<Day>?
  /// A period under a limit that ends on `asOf`, and will be done unless more is logged.
  private let closingStep: Step?
  let marks: [DayMark]
  let steps: [Step]
  private let creditBefore: [Double]
  /// The `end` of each step that is a comeback.
  private let comebackEnds: [Day]
  private let hasEnded: Bool

  init(
    life: ClosedRange<Day>?, asOf: Day, marks: [DayMark], steps: [Step], schedule: Schedule, hasEnded: Bool,
    aimBegan: Day? = nil, closingStep: Step? = nil, daysBeyond: ClosedRange<Day>? = nil
  ) {
    self.closingStep = closingStep
    self.daysBeyond = daysBeyond
    self.hasEnded = hasEnded
    self.life = life
    self.asOf = asOf
    self.marks = marks
    self.steps = steps
    step = schedule.step
    streakNoun = StreakNoun(schedule)
    values = RunningTotal(first: life?.lowerBound ?? asOf, amounts: marks.map(\.value))
    doneDays = RunningTotal(first: life?.lowerBound ?? asOf, amounts: marks.map { $0.state == .done ? 1 : 0 })
    let firstStep = aimBegan.map { steps.count(before: $0, by: \.date) } ?? 0
    consistency = step == nil ? nil : Consistency(steps: steps[firstStep...], hasEnded: hasEnded)
    creditBefore = steps.reduce(into: [0]) { sums, step in sums.append(sums[sums.count - 1] + step.credit) }
    comebackEnds = zip(steps, steps.dropFirst()).compactMap { !$0.isDone && $1.isDone ? $1.end : nil }
  }

  /// A day outside the life has the state `outside`, or `unknown` when only other sources reach it.
  package subscript(day: Day) -> DayMark {
    guard let life, life.contains(day) else {
      return DayMark(state: daysBeyond?.contains(day) == true ? .unknown : .outside)
    }
    return marks[day - life.lowerBound]
  }

  /// Over the last so many days; nil for a free habit.
  package func completion(days: Int) -> Double? { step == nil ? nil : completion(in: asOf.window(of: days)) }

  /// The mean credit of the steps dated in `days`; nil when there are none.
  package func completion(in days: ClosedRange<Day>) -> Double? {
    let range: Range<Int> = stepIndices(in: days)
    guard !range.isEmpty else { return nil }
    return min(1, (creditBefore[range.upperBound] - creditBefore[range.lowerBound]) / Double(range.count))
  }

  /// Like completion, but a day earns its share of the goal.
  package func progress(in days: ClosedRange<Day>) -> Double? {
    let range: Range<Int> = stepIndices(in: days)
    return range.isEmpty ? nil : steps[range].reduce(0) { $0 + $1.progress } / Double(range.count)
  }

  func hasUnknownDay(in days: ClosedRange<Day>) -> Bool {
    if daysBeyond?.overlaps(days) == true { return true }
    guard let life, let lived = days.overlap(with: life) else { return false }
    return marks[(lived.lowerBound - life.lowerBound)...(lived.upperBound - life.lowerBound)].contains {
      $0.state == .unknown
    }
  }

  /// The days over the limit, which for a quit habit are its slips.
  package func daysOver(in days: ClosedRange<Day>) -> Int { days.overlap(with: life)?.count { self[$0].isOver } ?? 0 }

  /// Per day with an entry, which is the fair mean of a mood or measure.
  package func loggedAverage(in days: ClosedRange<Day>) -> Double? {
    let logged: Int = days.overlap(with: life)?.count { self[$0].hasEntry } ?? 0
    return logged == 0 ? nil : values[days] / Double(logged)
  }

  /// Streaks and comebacks of `days` alone, as if nothing came before; nil when nothing was due.
  func consistency(in days: ClosedRange<Day>) -> Consistency? {
    let range = stepIndices(in: days)
    return range.isEmpty ? nil : Consistency(steps: steps[range], hasEnded: hasEnded)
  }

  func hasSteps(in days: ClosedRange<Day>) -> Bool { !stepIndices(in: days).isEmpty }

  /// The comebacks that are dated in `days`, also from a gap that began before them.
  func comebackCount(in days: ClosedRange<Day>) -> Int { stepIndices(in: days).count(where: isComeback) }

  /// The comebacks whose day, week or month ends in `days`. Later data cannot change this count.
  package func settledComebacks(in days: ClosedRange<Day>) -> Int {
    let earlier = comebackEnds.count(before: days.lowerBound) { $0 }
    let settled = comebackEnds.count(before: days.upperBound + 1) { $0 } - earlier
    let closing = closingStep.map { days.contains($0.end) && steps.last?.isDone == false } ?? false
    return settled + (closing ? 1 : 0)
  }

  private func isComeback(_ index: Int) -> Bool { index > 0 && steps[index].isDone && !steps[index - 1].isDone }

  private func stepIndices(in days: ClosedRange<Day>) -> Range<Int> {
    let first = steps.count(before: days.lowerBound, by: \.date)
    let end = steps.count(before: days.upperBound + 1, by: \.date)
    // A period that the next day's rule cuts short was still running when these days ended.
    let isCutLater = first < end && days.upperBound < asOf && steps[end - 1].end > days.upperBound
    return first..<(isCutLater ? end - 1 : end)
  }
}
