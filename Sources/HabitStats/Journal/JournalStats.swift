import HabitCore

/// Every figure of a journal on one day.
package final class JournalStats: Sendable {
  package struct Options: Sendable {
    package var weekStart: Weekday
    /// Wins over the journal's own threshold.
    package var dayScore: Int?

    package init(weekStart: Weekday = .monday, dayScore: Int? = nil) {
      self.weekStart = weekStart
      self.dayScore = dayScore
    }
  }

  package let published: VisibleJournal
  package let asOf: Day
  package let weekStart: Weekday
  /// The percentage of due habits that makes a non-zero day.
  package let threshold: Int
  package let all: HabitGroup
  /// The units of finished tasks that have no active habit.
  package let generalEffort: RunningTotal

  package init(_ published: VisibleJournal, today: Day, options: Options = Options()) {
    let journal: Journal = published.journal
    let asOf = today
    self.published = published
    self.asOf = asOf
    weekStart = options.weekStart
    threshold = options.dayScore ?? journal.dayScore ?? 10
    let active = Set(journal.habits.filter { !$0.isArchived }.map(\.id))
    let tasks: [Habit.ID?: [OneOffTask]] = Dictionary(grouping: journal.tasks) {
      $0.habitID.flatMap { active.contains($0) ? $0 : nil }
    }
    let slugs: [String] = Slugs.assign(to: journal.habits)
    let histories: [HabitHistory] = Array(journal.habits.indices).parallelMap { index in
      let habit: Habit = journal.habits[index]
      let color: Color = habit.color ?? Color(rgb: Color.named[index % Color.named.count].value)
      return HabitHistory(
        habit: habit, slug: slugs[index], color: color, tasks: tasks[habit.id] ?? [], asOf: asOf,
        weekStart: options.weekStart)
    }
    generalEffort = RunningTotal(unitsOf: tasks[nil] ?? [], asOf: asOf)
    all = HabitGroup(
      habits: histories, otherUnits: [generalEffort], threshold: threshold, asOf: asOf, weekStart: weekStart)
  }

  package var journal: Journal { published.journal }
  /// In the owner's order, archived ones included.
  package var habits: [HabitHistory] { all.habits }
  package var thisWeek: Week { Week(containing: asOf, start: weekStart) }

  /// Oldest first.
  package var finishedWeeks: [Week] {
    all.life.map { Array(Week(containing: $0.lowerBound, start: weekStart)..<thisWeek) } ?? []
  }

  package func group(of category: Category) -> HabitGroup {
    HabitGroup(
      habits: habits.filter { $0.habit.category == category.name }, threshold: threshold, asOf: asOf,
      weekStart: weekStart)
  }

  package func history(of id: Habit.ID?) -> HabitHistory? { habits.first { $0.habit.id == id } }

  /// The habit furthest behind its soft floor; nil when no habit has one.
  package var habitOfTheDay: HabitHistory? {
    let candidates: [HabitHistory] = habits.filter { $0.isActive && $0.habit.softFloor ?? 0 > 0 }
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
    journal.tasks.filter { !$0.title.isEmpty && $0.createdOn ?? asOf <= asOf && $0.doneOn ?? asOf >= asOf }
  }
}
