import HabitCore

/// Gives each day of a habit's life its state, and each day, week or month its step.
final class Judge {
  /// The days that one rule governs, as offsets from the start of the life.
  struct RuleSpan {
    let rule: Rule
    let offsets: Range<Int>
  }

  let ruleSpans: [RuleSpan]
  private(set) var marks: [DayMark] = []
  private(set) var steps: [Step] = []
  private(set) var closingStep: Step?
  private let habit: Habit
  private let gaps: [ClosedRange<Day>]
  /// For each day judged so far, how many days before it were done.
  private var doneBefore: [Int] = [0]
  /// The offsets of the days with a time or a distance beside their value.
  private var outingDays: Set<Int> = []
  private let first: Day
  private let asOf: Day
  private let weekStart: Weekday

  init(habit: Habit, pauses: [Pause], life: ClosedRange<Day>, asOf: Day, gaps: [ClosedRange<Day>], weekStart: Weekday) {
    self.gaps = gaps
    self.habit = habit
    self.asOf = asOf
    self.weekStart = weekStart
    first = life.lowerBound
    ruleSpans = Judge.ruleSpans(of: habit, days: life)
    marks = Array(repeating: DayMark(), count: life.dayCount)
    doneBefore.reserveCapacity(life.dayCount + 1)
    steps.reserveCapacity(life.dayCount)
    addEntries(in: life)
    for days in pauses.map({ Pause(from: $0.from, to: $0.to) }).joined.compactMap({ $0.days.overlap(with: life) }) {
      for day in days { marks[day - first].reason = .paused }
    }
    for span in ruleSpans { judgeDays(of: span) }

    addSteps()
  }

  static func ruleSpans(of habit: Habit, days: ClosedRange<Day>) -> [RuleSpan] {
    let changes: [Int] = habit.rules.compactMap { $0.from.map { $0 - days.lowerBound } }.filter {
      $0 > 0 && $0 < days.dayCount
    }
    let edges: [Int] = Set([0, days.dayCount] + changes).sorted()
    return zip(edges, edges.dropFirst()).map { RuleSpan(rule: habit.rule(on: days.lowerBound + $0), offsets: $0..<$1) }
  }

  /// The runs of days with one kind of aim, in order of their first days. Time away, in which nothing was due or done,
  /// is a run of its own that lies inside the one around it.
  var stretches: [ClosedRange<Day>] {
    var runs: [(aim: Aim.Kind, days: ClosedRange<Day>, isIdle: Bool)] = []
    for span in ruleSpans {
      let days = (first + span.offsets.lowerBound)...(first + (span.offsets.upperBound - 1))
      let aim = span.rule.aim.kind
      let isIdle = span.rule.schedule == .free && !marks[span.offsets].contains { $0.state == .done }
      guard let index = runs.lastIndex(where: { $0.aim == aim || !$0.isIdle }), runs[index].aim == aim else {
        runs.append((aim, days, isIdle))
        continue
      }
      runs[index] = (aim, runs[index].days.lowerBound...days.upperBound, runs[index].isIdle && isIdle)
    }
    return runs.map(\.days)
  }

  private func addEntries(in life: ClosedRange<Day>) {
    var sameDayCount: Double = 0
    for entry in habit.entries where life.contains(entry.day) {
      let offset: Int = entry.day - first
      if entry.isSkip {
        marks[offset].state = .skipped
        continue
      }
      sameDayCount = marks[offset].hasEntry ? sameDayCount + 1 : 1
      marks[offset].value += habit.kind.isAveraged ? (entry.value - marks[offset].value) / sameDayCount : entry.value
      marks[offset].hasEntry = true
      if entry.isOuting { outingDays.insert(offset) }
    }
  }

  private func judgeDays(of span: RuleSpan) {
    let rule: Rule = span.rule
    var periodEnd: Int = -1
    var runningSum: Double = 0
    let isSum = rule.schedule.isSum
    for offset in span.offsets {
      if isSum {
        if offset > periodEnd {
          let days = habit.period(containing: first + offset, weekStart: weekStart)
          periodEnd = days.upperBound - first
          runningSum = marks[max(0, days.lowerBound - first)..<offset].reduce(0) { $0 + $1.value }
        }
        runningSum += marks[offset].value
      } else {
        runningSum = marks[offset].value
      }
      var mark = marks[offset]
      mark.state = state(of: mark, at: offset, rule: rule, runningSum: runningSum)
      mark.reason = reason(for: mark, rule: rule)
      doneBefore.append(doneBefore[offset] + (mark.state == .done ? 1 : 0))
      let own = shade(of: mark, rule: rule)
      mark.shade = own ?? 4
      if own == nil { mark.ranking = rule.limit == nil ? .highest : .lowest }
      marks[offset] = mark
    }
  }

  private func state(of mark: DayMark, at offset: Int, rule: Rule, runningSum: Double) -> DayState {
    let day: Day = first + offset
    let isLost = !mark.hasEntry && habit.unknownBefore.map { day < $0 } == true
    let isUnknown = isLost || gaps.contains { $0.contains(day) }
    let isPaused = mark.reason == .paused
    let isPlainlyEmpty = mark.state != .skipped && !isUnknown
    switch rule.aim {
    case .reach:
      let didSomething = mark.value > 0 || (mark.hasEntry && outingDays.contains(offset))
      if didSomething, mark.value.meets(rule.dailyMinimum ?? 0) { return .done }
    case .stayUnder(let limit, let emptyDaysSucceed):
      if mark.hasEntry, limit.meets(runningSum) { return .done }
      if mark.hasEntry { return isPaused ? .skipped : .missed }
      if emptyDaysSucceed, isPlainlyEmpty { return .done }
    case .quit:
      // A pause does not excuse a slip, since the days around it could then be called clean in a row.
      if mark.hasEntry { return Double.zero.meets(runningSum) ? .done : .missed }
      if isPlainlyEmpty { return .done }
    case .observe:
      if mark.hasEntry, habit.kind == .measure || mark.value > 0 { return .done }
    }
    if mark.state == .skipped || isPaused { return .skipped }
    if isUnknown { return .unknown }
    switch rule.schedule {
    case .daily: break
    case .weekdays(let weekdays): if !weekdays.contains(day.weekday) { return .rest }
    case .times(let times, let days):
      if doneBefore[offset] - doneBefore[max(0, offset - days + 1)] >= times { return .rest }
    case .days, .sum, .free: return .rest
    }
    return day == asOf ? .pending : .missed
  }

  private func reason(for mark: DayMark, rule: Rule) -> DayMark.Reason? {
    if mark.state == .skipped { return mark.reason }
    guard mark.state == .missed, mark.hasEntry, rule.limit != nil else { return nil }
    return rule.aim == .quit ? .slip : .over
  }

  /// Nil leaves it to be ranked.
  private func shade(of mark: DayMark, rule: Rule) -> UInt8? {
    guard mark.state == .done else { return mark.value > 0 && rule.limit == nil && mark.state != .skipped ? 1 : 0 }
    if let goal = rule.goal, !rule.schedule.isSum {
      if mark.value.meets(goal) { return 4 }
      return mark.value.meets((goal + (rule.minimum ?? 0)) / 2) ? 3 : 2
    }
    return habit.kind == .check && rule.limit == nil ? 4 : nil
  }

  private func addSteps() {
    var start: Int = 0
    for (index, span) in ruleSpans.enumerated() {
      guard let period = span.rule.schedule.step, period != .day else {
        if span.rule.schedule != .free { addDaySteps(of: span) }
        start = span.offsets.upperBound
        continue
      }
      // A week in which only the quota changed stays one week, judged by the later rule.
      let isContinued: Bool = index + 1 < ruleSpans.count && ruleSpans[index + 1].rule.schedule.step == period
      while start < span.offsets.upperBound {
        let days = habit.period(containing: first + start, weekStart: weekStart)
        let end: Int = days.upperBound - first + 1
        if end > span.offsets.upperBound, isContinued { break }
        let covered: Range<Int> = start..<min(end, span.offsets.upperBound)

        let last = index + 1 < ruleSpans.count ? first + (covered.upperBound - 1) : days.upperBound
        func step(_ credit: Double) -> Step {
          Step(
            start: first + start, date: min(last, asOf), isDone: credit == 1, credit: credit, progress: credit,
            end: last < days.upperBound ? last + 1 : last)
        }
        if let credit = credit(for: days, covered: covered, rule: span.rule, isOpen: days.contains(asOf)) {
          steps.append(step(credit))
        } else if last == asOf, credit(for: days, covered: covered, rule: span.rule, isOpen: false) == 1 {
          closingStep = step(1)
        }
        start = covered.upperBound
      }
    }
  }

  private func addDaySteps(of span: RuleSpan) {
    let target: Double? = span.rule.goal ?? span.rule.minimum
    for offset in span.offsets where marks[offset].state == .done || marks[offset].state == .missed {
      let isDone = marks[offset].state == .done
      let progress = target.map { min(1, marks[offset].value / $0) } ?? (isDone ? 1 : 0)
      steps.append(Step(day: first + offset, isDone: isDone, progress: progress))
    }
  }

  /// 1 for a done period, less for a missed one, nil for one that is skipped, pending or rest.
  private func credit(for days: ClosedRange<Day>, covered: Range<Int>, rule: Rule, isOpen: Bool) -> Double? {
    let slice: ArraySlice<DayMark> = marks[covered]
    let sum: Double = slice.reduce(0) { $0 + $1.value }
    let (achieved, quota, skipWorth): (Double, Double, Double)
    if case .days(let count, _) = rule.schedule {
      achieved = Double(slice.count { $0.state == .done })
      quota = Double(min(count, days.dayCount))
      skipWorth = 1
    } else if let limit = rule.limit {
      guard limit.meets(sum) else {
        let unpaused = slice.reduce(0) { $0 + ($1.reason == .paused ? 0 : $1.value) }
        return limit.meets(unpaused) ? nil : 0
      }
      return isOpen || slice.contains { $0.state == .unknown } ? nil : 1
    } else {
      achieved = sum
      quota = rule.minimum ?? 1
      skipWorth = quota / Double(days.dayCount)
    }
    if achieved.meets(quota) { return 1 }
    let excused = Double(slice.count { $0.state == .skipped || $0.state == .unknown }) * skipWorth
    if (achieved + excused).meets(quota) || isOpen || covered.count < days.dayCount { return nil }
    return achieved / quota
  }
}
