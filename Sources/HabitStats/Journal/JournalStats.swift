import HabitCore
import Synchronization

/// Every figure of a journal on one day.
package final class JournalStats: Sendable {
  package struct Options: Sendable {
    package var weekStart: Weekday
    /// Wins over the journal's own threshold.
    package var dayScore: Int?
    /// Pages lead with what is left to do, as the owner's own copy does.
    package var addressesOwner: Bool = false
    /// Nil leaves it to the sources.
    package var distanceUnit: DistanceUnit?
    package var lead: LeadChoice = .automatic

    package init(weekStart: Weekday = .monday, dayScore: Int? = nil) {
      self.weekStart = weekStart
      self.dayScore = dayScore
    }
  }

  package let published: VisibleJournal
  /// The clock's day.
  package let today: Day
  /// The last day that any source knows. Every figure is what it would be if this were today.
  package let asOf: Day
  /// The last day that every source which is still in use knows.
  package let completeThrough: Day
  /// The day that pages lead with: the latest with an entry, since a build at night would find the last one empty.
  package let shownDay: Day
  /// Only pages for the owner, from up-to-date data, may speak of today and of what is left to do.
  package let isLive: Bool
  package let weekStart: Weekday
  /// The percentage of due habits that makes a non-zero day.
  package let threshold: Int
  package let all: HabitGroup
  /// The units of finished tasks that have no active habit.
  package let generalEffort: RunningTotal
  let leadChoice: LeadChoice
  /// The last day with an entry.
  let newestEntryDay: Day?
  /// Habits with distances that count together, by their ids.
  let knownTravellers: Memo<[Habit.ID], Subject> = Memo()
  let knownFocuses: Memo<ClosedRange<Day>, Summary?> = Memo()
  private let knownLinks: Mutex<Links?> = Mutex(nil)

  package init(_ published: VisibleJournal, today: Day, known: KnownDays? = nil, options: Options = Options()) {
    let journal: Journal = published.journal
    let known = known ?? KnownDays(asOf: today)
    let asOf = known.asOf
    self.today = today
    completeThrough = known.completeThrough
    self.published = published
    self.asOf = asOf
    weekStart = options.weekStart
    threshold = options.dayScore ?? journal.dayScore ?? 10
    let active = Set(journal.habits.filter { !$0.isArchived }.map(\.id))
    let tasks: [Habit.ID?: [OneOffTask]] = Dictionary(grouping: journal.tasks) {
      $0.habitID.flatMap { active.contains($0) ? $0 : nil }
    }
    let slugs: [String] = Slugs.assign(to: journal.habits)
    let sourceUnit = journal.habits.lazy.compactMap { $0.valueDistanceUnit ?? $0.distanceUnit }.first
    let histories: [HabitHistory] = Array(journal.habits.indices).parallelMap { index in
      let habit: Habit = journal.habits[index]
      let color: Color = habit.color ?? Color(rgb: Color.named[index % Color.named.count].value)
      return HabitHistory(
        habit: habit, slug: slugs[index], color: color, journalPauses: journal.pauses, tasks: tasks[habit.id] ?? [],
        known: known,
        weekStart: options.weekStart, distanceUnit: options.distanceUnit ?? sourceUnit ?? .km)
    }
    leadChoice = options.lead
    newestEntryDay = histories.compactMap(\.lastEntryDay).max()
    generalEffort = RunningTotal(unitsOf: tasks[nil] ?? [], asOf: asOf)
    all = HabitGroup(
      habits: histories, otherUnits: [generalEffort], threshold: threshold, asOf: asOf, weekStart: weekStart)
    // A slip is no day to lead with.
    let logged = histories.filter { $0.rule.aim != .quit }.compactMap { history in
      history.entries.last { !$0.isSkip && ($0.value > 0 || $0.isOuting || history.habit.kind == .measure) }?.day
    }
    let latest = (logged + journal.tasks.compactMap(\.doneOn).filter { $0 <= asOf }).max()
    isLive = (published.isOwnersCopy || options.addressesOwner) && asOf == today
    shownDay = isLive ? asOf : latest ?? asOf
  }

  package var journal: Journal { published.journal }
  /// In the owner's order, archived ones included.
  package var habits: [HabitHistory] { all.habits }

  /// `shownDay`, or the subject's own last day if that is earlier.
  package func shownDay(of subject: Subject) -> Day { min(shownDay, subject.track.asOf) }

  package func group(of category: Category) -> HabitGroup {
    HabitGroup(
      habits: habits.filter { $0.habit.category == category.name }, threshold: threshold, asOf: asOf,
      weekStart: weekStart)
  }

  package func history(of id: Habit.ID?) -> HabitHistory? { habits.first { $0.habit.id == id } }

  /// Nil unless they may be shown. They are worked out when they are first asked for.
  package var links: Links? {
    guard published.policy.publishesInsights else { return nil }
    return knownLinks.withLock { known in
      if known == nil { known = Links(self) }
      return known
    }
  }

  /// Those in which one of its habits is the habit or the outcome.
  package func links(about subject: Subject) -> [Links.Link] {
    links?.found.filter { link in subject.habits.contains { $0 === link.history || $0 === link.outcome.history } } ?? []
  }

  /// The 365 days up to its last one. Unless it has ended, they reach to the clock's day, and so hold the present.
  package func latestYear(of subject: Subject) -> ClosedRange<Day> {
    subject.lastDay < asOf ? subject.lastDay.window(of: 365) : (asOf - 364)...today
  }

  /// By its name or slug, or the unique start of either.
  package func history(named name: String) throws -> HabitHistory { habits[try journal.index(ofHabit: name)] }

  /// The habit furthest behind its soft floor; nil when no habit has one.
  package var habitOfTheDay: HabitHistory? {
    let candidates: [HabitHistory] = habits.filter {
      $0.isActive && !$0.isBehind && $0.track[asOf].reason != .paused && ($0.habit.softFloor ?? 0) > 0
    }
    func need(_ history: HabitHistory) -> Int {
      2 * max(0, (history.habit.softFloor ?? 0) - history.unitsThisWeek)
        + (history.units[asOf.window(of: 7)] == 0 ? 3 : 0)
    }
    func lastLogged(_ history: HabitHistory) -> Int {
      history.entries.last { !$0.isSkip }.map { $0.day.number * 1440 + ($0.time?.minutes ?? 0) } ?? 0
    }
    let neediest: HabitHistory? = candidates.max { need($0) < need($1) }
    return neediest.map(need) == 0 ? candidates.max { lastLogged($0) < lastLogged($1) } : neediest
  }

  /// Open, or finished today. Unpublished tasks have no titles and are never listed.
  package var tasksOfToday: [OneOffTask] {
    journal.tasks.filter { !$0.title.isEmpty && $0.isListed(on: asOf) }
  }
}
