import HabitCore
import HabitStats
import HabitStore

extension Project {
  /// How far back a look at today reads, and the last part of that, in which no day's state depends on an earlier one.
  private static let readDays: Int = 200
  private static let settledDays: Int = 100

  /// The owner's figures for today's standing, the last weeks' days and the nudges. Lifetime figures are not to be had.
  ///
  /// Of our own database it reads only the last months, when those decide all of that.
  package func loadToday(_ named: [String], progress: @escaping ReadingProgress) throws -> (
    loaded: LoadedJournal, stats: JournalStats
  ) {
    let sources = try locate(named)
    if sources.count == 1, settings.inbox == nil, sources[0].settings.asOf == nil, Store.isOurs(sources[0].path) {
      var recent = self
      recent.firstDayToRead = today - Project.readDays
      let loaded = try recent.load(named, for: .owner)
      let stats = loaded.stats()
      if stats.habits.allSatisfy(isDecidedByRecentDays) { return (loaded, stats) }
    }
    let loaded = try load(named, for: .owner, progress: progress)
    return (loaded, loaded.stats())
  }

  private func isDecidedByRecentDays(_ history: HabitHistory) -> Bool {
    guard history.habit.targets.isEmpty else { return false }
    guard history.isActive, let life = history.track.life, life.lowerBound <= today - Project.readDays else {
      return true
    }
    let isBrief = history.habit.rules.allSatisfy { rule in
      if case .times(_, let days) = rule.schedule { return days <= Project.readDays - Project.settledDays }
      return rule.schedule.step?.isLong != true
    }
    // A nudge looks back to the last done day, or over more misses than it tells apart. A measure shows its last reading.
    let states = (today - 1).window(of: Project.settledDays).map { history.track[$0].state }
    let looksBack = history.track.step != nil || history.habit.kind == .measure
    return isBrief && (!looksBack || states.contains(.done) || states.count { $0 == .missed } >= 30)
  }
}
