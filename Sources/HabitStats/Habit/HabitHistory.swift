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
  /// Other sources of the journal reach further than its own.
  package let isBehind: Bool
  package let isQuit: Bool
  /// Worked out when it is first asked for.
  let knownTimeline: Mutex<[Highlight]?> = Mutex(nil)
  /// Its own and the journal's, as far as they lie in its life. What is still to come is left out, since a page should
  /// not say when its owner will be away.
  package let pauses: [Pause]

  init(
    habit: Habit, slug: String, color: Color, journalPauses: [Pause], tasks: [OneOffTask], known: KnownDays,
    weekStart: Weekday
  ) {
    let asOf = known[habit.id].asOf
    isBehind = asOf < known.asOf
    self.habit = habit
    self.slug = slug
    self.color = color
    let life: ClosedRange<Day>? = habit.life(today: asOf)
    let pauses = (habit.pauses + journalPauses).joined.compactMap { pause in
      pause.days.overlap(with: life).map { Pause(name: pause.name, from: $0.lowerBound, to: $0.upperBound) }
    }
    self.pauses = pauses
    let judge: Judge? = life.map {
      Judge(habit: habit, pauses: pauses, life: $0, asOf: asOf, gaps: known[habit.id].gaps, weekStart: weekStart)
    }
    rule = habit.rule(on: life?.upperBound ?? asOf)
    isQuit = habit.isQuit(on: life?.upperBound ?? asOf)
    thisWeek = Week(containing: asOf, start: weekStart)
    let hasEnded: Bool = habit.isArchived && habit.archivedOn ?? asOf <= asOf
    var track = Track(
      life: life, asOf: asOf, marks: judge?.marks ?? [], steps: judge?.steps ?? [], schedule: rule.schedule,
      hasEnded: hasEnded)
    track.closingStep = judge?.closingStep
    if isBehind, life != nil, !hasEnded { track.daysBeyond = (asOf + 1)...known.asOf }
    self.track = track
    units = RunningTotal(
      unitsOf: habit, track: track, ruleSpans: judge?.ruleSpans ?? [], tasks: tasks, tasksThrough: known.asOf)
    strength = HabitHistory.strength(of: habit, track: track)
  }

  package var asOf: Day { track.asOf }
  package var isActive: Bool { !habit.isArchived || habit.archivedOn ?? asOf > asOf }
  package var unitsThisWeek: Int { Int(units[thisWeek.days]) }
  package var isUnderPace: Bool {
    isActive && unitsThisWeek < habit.softFloor ?? 0 && pauses(in: thisWeek.days).isEmpty
  }

  /// The latest day on which something went on: an entry, or for a quit habit any day of its life.
  package var lastActiveDay: Day? { isQuit ? track.life?.upperBound : entries.last?.day }

  /// Whether its days are better told in hours than in minutes. It goes by the target or the first entries, so that later
  /// ones do not change old charts.
  package var isInHours: Bool {
    let early = habit.entries.lazy.filter { $0.value > 0 }.prefix(20).map(\.value).sorted()
    let target = rule.schedule.isSum ? nil : rule.limit ?? rule.minimum ?? rule.goal
    return target ?? (early.isEmpty ? 0 : early[early.count / 2]) >= 120
  }

  package func pauses(in days: ClosedRange<Day>) -> [Pause] { pauses.filter { $0.days.overlaps(days) } }

  /// Whether the Day Score counts it on `day`.
  package func isDue(on day: Day) -> Bool {
    let state = track[day].state
    return state.isDue && !(state == .pending && isBehind) && habit.rule(on: day).schedule != .free
  }

  /// The entries in its life, oldest first.
  package var entries: ArraySlice<Entry> {
    habit.entries[..<habit.entries.count(before: (track.life?.upperBound ?? asOf) + 1, by: \.day)]
  }

  /// How many days it took to have `count` done days; nil until then.
  package func daysToReach(_ count: Int) -> Int? {
    guard let first = track.life?.lowerBound else { return nil }
    return track.doneDays.day(reaching: Double(count)).map { $0 - first + 1 }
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
