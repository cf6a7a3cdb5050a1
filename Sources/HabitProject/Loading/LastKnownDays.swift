import HabitCore
import HabitStats

/// Works out how far each source, each habit and the journal reach. It sees only the visible habits, since the date of a
/// private habit's newest entry would give that habit away.
struct LastKnownDays {
  /// A source that is further behind the others than this has been left, and receipts no longer wait for it.
  private static let patience: Int = 28

  /// By position among the sources. One that has no visible habit has none.
  let ofSources: [Int: Day]
  private let journal: Journal
  private let sources: [LoadedSource]
  private let project: Project

  init(of visible: VisibleJournal, sources: [LoadedSource], project: Project) {
    journal = visible.journal
    self.sources = sources
    self.project = project
    let origins = Dictionary(grouping: journal.habits.flatMap(\.origins), by: \.source)
    ofSources = origins.mapValues { origins in
      let newest = origins.compactMap(\.newestEntry).max()
      return min(project.today, sources[origins[0].source].lastKnownDay(newestEntry: newest, in: project))
    }
  }

  var known: KnownDays {
    let asOf = ofSources.values.max().map { max($0, lastOtherRecord ?? $0) } ?? project.today
    var habits: [Habit.ID: KnownDays.OfHabit] = [:]
    for habit in journal.habits where !habit.origins.isEmpty { habits[habit.id] = days(of: habit, journalAsOf: asOf) }
    return KnownDays(asOf: asOf, habits: habits)
  }

  private var today: Day { project.today }

  /// The newest finished task or routine session, as far as a source that has such records reaches.
  private var lastOtherRecord: Day? {
    guard let newest = journal.otherRecordDays.filter({ $0 <= today }).max() else { return nil }
    let holders = sources.filter { !$0.contents.journal.otherRecordDays.isEmpty }
    return holders.map { min(newest, $0.lastKnownDay(newestEntry: newest, in: project)) }.max()
  }

  private func days(of habit: Habit, journalAsOf: Day) -> KnownDays.OfHabit {
    let origins = habit.origins.sorted { $0.firstDay ?? today < $1.firstDay ?? today }
    var reached = ofSources[origins[0].source] ?? today
    var gaps: [ClosedRange<Day>] = []
    for origin in origins.dropFirst() {
      let end = ofSources[origin.source] ?? today
      // The earlier source's last day was still open, so it is part of the gap.
      let start = min(origin.firstDay ?? end, end)
      if start > reached { gaps.append(reached...(start - 1)) }
      reached = max(reached, end)
    }
    let hasEnded = habit.isArchived || origins.allSatisfy { sources[$0.source].location.settings.asOf?.isFixed == true }
    let isAwaited = !hasEnded && journalAsOf - reached <= LastKnownDays.patience
    return KnownDays.OfHabit(asOf: reached, gaps: gaps, isAwaited: isAwaited)
  }
}

extension LoadedSource {
  /// False for a source that is taken to know every day up to today.
  var isSnapshot: Bool {
    guard let asOf = location.settings.asOf else { return !contents.isLiving }
    return asOf != .today
  }

  fileprivate func lastKnownDay(newestEntry: Day?, in project: Project) -> Day {
    switch location.settings.asOf {
    case .today: return project.today
    case .lastEntry: return newestEntry ?? project.today
    case .day(let day): return day
    case nil:
      guard !contents.isLiving else { return project.today }
      let made = contents.exportDay ?? location.dateInName?.day(startingAt: project.clock.dayStartsAt)
      return [made, newestEntry].compactMap(\.self).max() ?? project.today
    }
  }
}

extension Journal {
  fileprivate var otherRecordDays: [Day] { tasks.compactMap(\.doneOn) + routines.flatMap(\.sessions).map(\.day) }

  /// Notes on each habit which source it came from, so that this outlasts merging and joining.
  mutating func markOrigin(source: Int, today: Day) {
    for (index, habit) in habits.enumerated() {
      // A skip may be planned ahead, and so says nothing about when the source was made.
      let newest = habit.entries.last { !$0.isSkip || $0.day <= today }?.day
      let first = [habit.createdOn, habit.entries.first?.day].compactMap(\.self).min()
      habits[index].origins = [Origin(source: source, name: habit.name, firstDay: first, newestEntry: newest)]
    }
  }
}
