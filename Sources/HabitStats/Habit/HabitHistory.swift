import HabitCore
import Synchronization

/// One habit, judged up to the last day that its sources know.
package final class HabitHistory: Sendable {
  package let habit: Habit
  package let slug: String
  /// The owner's choice, or the next of the named colours.
  package let color: Color
  package let track: Track
  /// Its own, and those of its finished tasks.
  package let units: RunningTotal
  package let strength: Double?
  package let thisWeek: Week
  /// The rule in force today, or on its last day.
  package let rule: Rule
  private let hasOneRule: Bool
  /// Its name as pages show it.
  package let title: String
  let isNamedAsVice: Bool
  /// It has never had another aim than to reach.
  package let isOnlyDeed: Bool
  /// Nil for a habit without distances.
  package let outings: Outings?
  /// Those that can work.
  package let targets: [HabitTarget]
  /// With those still to come, which move a target's line.
  private let plannedPauses: [Pause]
  /// Other sources of the journal reach further than its own.
  package let isBehind: Bool
  /// The runs of days with one kind of aim, in order of their first days.
  let stretches: [ClosedRange<Day>]
  /// Before this day its entries were mere ticks. Giving a check an amount makes it a count, and must not change how
  /// its past is told.
  private let countedFrom: Day
  /// Worked out when it is first asked for.
  let knownTimeline: Mutex<[Highlight]?> = Mutex(nil)
  /// Its own and the journal's, as far as they lie in its life. What is still to come is left out, since a page should
  /// not say when its owner will be away.
  package let pauses: [Pause]

  init(
    habit: Habit, slug: String, color: Color, journalPauses: [Pause], tasks: [OneOffTask], known: KnownDays,
    weekStart: Weekday, distanceUnit: DistanceUnit
  ) {
    let asOf = known[habit.id].asOf
    isBehind = asOf < known.asOf
    self.habit = habit
    self.slug = slug
    self.color = color
    let life: ClosedRange<Day>? = habit.life(today: asOf)
    title = habit.title
    isNamedAsVice = habit.isNamedAsVice
    isOnlyDeed = !habit.kind.isAveraged && habit.rules.allSatisfy { $0.aim.kind == .reach }
    outings = life.flatMap { Outings(of: habit, life: $0, unit: distanceUnit) }
    let pauses = (habit.pauses + journalPauses).joined.compactMap { pause in
      pause.days.overlap(with: life).map { Pause(name: pause.name, from: $0.lowerBound, to: $0.upperBound) }
    }
    self.pauses = pauses
    let judge: Judge? = life.map {
      Judge(habit: habit, pauses: pauses, life: $0, asOf: asOf, gaps: known[habit.id].gaps, weekStart: weekStart)
    }
    rule = habit.rule(on: life?.upperBound ?? asOf)
    hasOneRule = habit.rules.count == 1
    stretches = judge?.stretches ?? []
    countedFrom = HabitHistory.firstCountedDay(of: habit, marks: judge?.marks ?? [], from: life?.lowerBound ?? asOf)
    thisWeek = Week(containing: asOf, start: weekStart)
    let hasEnded = habit.hasEnded(by: asOf)
    let track = Track(
      life: life, asOf: asOf, marks: judge?.marks ?? [], steps: judge?.steps ?? [], schedule: rule.schedule,
      hasEnded: hasEnded, aimBegan: stretches.last { $0.upperBound == life?.upperBound }?.lowerBound,
      closingStep: judge?.closingStep, daysBeyond: isBehind && life != nil && !hasEnded ? (asOf + 1)...known.asOf : nil)
    self.track = track
    units = RunningTotal(
      unitsOf: habit, track: track, ruleSpans: judge?.ruleSpans ?? [], tasks: tasks, tasksThrough: known.asOf)
    plannedPauses = (habit.pauses + journalPauses).joined
    targets = habit.targets.enumerated().filter { (try? habit.check($0.element)) != nil }.map {
      HabitTarget($0.element, number: $0.offset + 1, of: habit, track: track)
    }
    strength = HabitHistory.strength(of: habit, track: track)
  }

  package var asOf: Day { track.asOf }
  package var isActive: Bool { !habit.hasEnded(by: asOf) }
  package var unitsThisWeek: Int { Int(units[thisWeek.days]) }
  package var isUnderPace: Bool {
    isActive && unitsThisWeek < (habit.softFloor ?? 0) && pauses(in: thisWeek.days).isEmpty
  }

  /// The latest day on which something went on: an entry, or for a quit habit any day of its life.
  package var lastActiveDay: Day? { rule.aim == .quit ? track.life?.upperBound : entries.last?.day }

  /// The day of its latest entry that says more than "not done".
  var lastEntryDay: Day? {
    entries.last { !$0.isSkip && ($0.value > 0 || $0.isOuting || habit.aim(on: $0.day).kind != .reach) }?.day
  }

  /// As `habit.rule(on:)`, which costs a copy of the habit.
  package func rule(on day: Day) -> Rule { hasOneRule ? rule : habit.rule(on: day) }

  func isTicked(through day: Day) -> Bool { day < countedFrom }

  /// The run of days with the aim that `day` has; nil outside its life.
  func stretch(containing day: Day) -> ClosedRange<Day>? { stretches.last { $0.contains(day) } }

  private static func firstCountedDay(of habit: Habit, marks: [DayMark], from first: Day) -> Day {
    let always = Day.supported.lowerBound - 1
    var signs = habit.unitDefinitions.prefix(1).map { $0.from ?? always }
    if habit.kind == .count, habit.unit == nil, habit.unitSize == nil {
      signs += habit.rules.enumerated().filter(\.element.hasAmounts).map { $0 == 0 ? always : $1.from ?? always }
      if let offset = marks.firstIndex(where: { $0.value != 0 && $0.value != 1 }) { signs.append(first + offset) }
    } else if habit.kind != .check {
      return always
    }
    return signs.min() ?? Day.supported.upperBound + 1
  }

  /// Its paused days, in order and apart. For a day in the past they end with it, and so does a pause without an end.
  func daysOff(knownOn day: Day) -> [ClosedRange<Day>] {
    let known = plannedPauses.compactMap { pause in
      let last = day < asOf || pause.to == nil ? min(day, pause.days.upperBound) : pause.days.upperBound
      return pause.from <= last ? Pause(from: pause.from, to: last) : nil
    }
    return known.joined.map(\.days)
  }

  package func pauses(in days: ClosedRange<Day>) -> [Pause] { pauses.filter { $0.days.overlaps(days) } }

  /// Whether the Day Score counts it on `day`.
  package func isDue(on day: Day) -> Bool {
    let state = track[day].state
    return state.isDue && !(state == .pending && isBehind) && rule(on: day).schedule != .free
  }

  /// The entries in its life, oldest first.
  package var entries: ArraySlice<Entry> {
    habit.entries[..<habit.entries.count(before: (track.life?.upperBound ?? asOf) + 1, by: \.day)]
  }

  /// How many days it took to have `count` done days with its present aim; nil until then.
  package func daysToReach(_ count: Int) -> Int? {
    guard let first = Subject(self).summary.lived?.lowerBound else { return nil }
    let before = track.doneDays[(Day.supported.lowerBound - 1)...(first - 1)]
    return track.doneDays.day(reaching: before + Double(count)).map { $0 - first + 1 }
  }

  /// The days on which its rule or unit changed.
  package var changeDays: [Day] {
    guard let life = track.life else { return [] }
    let days: [Day] = habit.rules.dropFirst().compactMap(\.from) + habit.unitDefinitions.compactMap(\.from)
    return Set(days).filter { $0 > life.lowerBound && $0 <= life.upperBound }.sorted()
  }

  /// How far the target was met by the end of `day`: the day's own, or that of its week or month.
  package func standing(on day: Day) -> Standing {
    let rule = habit.rule(on: min(day, track.life?.upperBound ?? day))
    let period = rule.schedule.step ?? .day
    let days = habit.period(containing: day, weekStart: thisWeek.first.weekday).lowerBound...day
    if case .days(let count, _) = rule.schedule {
      return Standing(
        achieved: track.doneDays[days], target: Double(count), period: period, since: days.lowerBound, countsDays: true)
    }
    return Standing(
      achieved: track.values[days], target: rule.limit ?? rule.goal ?? rule.minimum, period: period,
      since: days.lowerBound, countsDays: false)
  }
}

/// How much of a day's, week's or month's target is reached.
package struct Standing: Sendable {
  package let achieved: Double
  package let target: Double?
  package let period: Cycle
  /// The period's first day.
  package let since: Day
  package let countsDays: Bool
}
