import Diagnostics
import Files
import HabitCore
import Tables

extension LoadedSource {
  /// With these names private. A label comes afterwards, so that it frees no habit from its name's privacy.
  func journal(hiding names: Set<String>) -> Journal {
    var journal = contents.journal
    journal.hide(names)
    guard location.settings.merge == .apart else { return journal }
    let label = location.settings.label ?? path.fileName.droppingExtension
    for index in journal.habits.indices {
      journal.habits[index].name += " (\(label))"
      journal.habits[index].slug = nil
      // Another person's holiday pauses only their own habits.
      journal.habits[index].pauses = (journal.habits[index].pauses + journal.pauses).joined
    }
    journal.pauses = []
    journal.hide(names)
    return journal
  }
}

extension [LoadedSource] {
  /// The positions of those that add to the days of earlier ones.
  var adding: Set<Int> { Set(indices.filter { self[$0].location.settings.merge == .add }) }
}

extension LoadedJournal {
  private typealias Side = (source: LoadedSource, habit: Habit, sums: [Day: Double])

  /// With fewer days, two habits may agree by chance.
  private static let fewestTwinDays: Int = 3
  /// Beyond so many habits, comparing each with each would be slow.
  private static let mostCompared: Int = 300

  /// What the owner may want to set differently: sources that disagree or repeat each other, and readings that are summed.
  package var advice: [String] {
    let sides: [Side] = sources.filter { $0.location.settings.merge == .larger && $0.path != project.settings.inbox }
      .flatMap { source in
        source.contents.journal.habits.map { habit in
          let done = habit.entries.filter { $0.value > 0 }.map { ($0.day, $0.value) }
          return (source, habit, Dictionary(done, uniquingKeysWith: +))
        }
      }
    let compared = sides.prefix(LoadedJournal.mostCompared)
    let pairs = compared.indices.flatMap { later in
      compared[..<later].filter { $0.source.path != compared[later].source.path }.map { ($0, compared[later]) }
    }
    let readings = whole.habits.filter(\.seemsToBeReadings).map { habit in
      "\(habit.name.quoted) is added up, and may be a reading. To average it, set habits: {\(habit.name.asSetting): {kind: measure}}"
    }
    return pairs.compactMap(advice(on:and:)) + readings
  }

  private func advice(on first: Side, and second: Side) -> String? {
    guard first.habit.kind == second.habit.kind, first.habit.kind != .check else { return nil }
    let ratios = first.sums.compactMap { day, sum in second.sums[day].map { $0 / sum } }
    let names = [first, second].map(\.habit.name)
    if names[0].matchKey == names[1].matchKey {
      let count = first.habit.unit == second.habit.unit ? ratios.count { abs($0 - 1) > 1e-6 } : 0
      guard count > 0 else { return nil }
      return "\(names[0].quoted) differs on \(counted(count, "day")) between \(first.source.path) and "
        + "\(second.source.path), and the larger counts. Give the later source 'merge: add' to sum them, or "
        + "'merge: apart' for two habits."
    }
    let alike = ratios.count { (0.85...1.18).contains($0) }
    let shown = Set(whole.habits.map(\.name.matchKey))
    guard first.habit.kind == .duration || first.habit.valueDistanceUnit != nil, alike >= LoadedJournal.fewestTwinDays,
      alike * 10 >= min(first.sums.count, second.sums.count) * 6, names.allSatisfy({ shown.contains($0.matchKey) })
    else { return nil }
    return
      "\(names[0].quoted) and \(names[1].quoted) seem to be the same on \(counted(alike, "day")), and count twice. "
      + "To make them one, set habits: {\(names[0].asSetting): {join: [\(names[1].asSetting)]}}"
  }
}

extension Habit {
  /// Named like one, or with fractions that stay close to one level, as hours of sleep do.
  fileprivate var seemsToBeReadings: Bool {
    let values = entries.filter { $0.value > 0 }.map(\.value)
    guard kind == .count, let lowest = values.min(), let highest = values.max() else { return false }
    if Measurements.isReading(name) { return true }
    return valueDistanceUnit == nil && values.count >= 3 && highest < lowest * 1.8
      && values.contains { $0 != $0.rounded() } && highest > lowest
  }
}

extension Project {
  /// The paths of the sources, besides the database, that have an entry of this habit on one of these days.
  package func otherSources(holding name: String, on days: [Day]) -> [String] {
    guard settings.sources.count > 1 || settings.inbox != nil, let loaded = try? load(for: .owner),
      let habit = loaded.whole.habits.first(where: { $0.isNamed(name) })
    else { return [] }
    return habit.origins.filter { loaded.sources[$0.source].path != databasePath }.compactMap { origin in
      let source = loaded.sources[origin.source]
      let own = source.contents.journal.habits.filter { $0.isNamed(origin.name) }
      return own.contains { $0.entries.contains { days.contains($0.day) } } ? source.path : nil
    }
  }

  /// For a habit that only another app's files have, which no command can change. Nil for any other.
  package func refusal(toEdit name: String, asPrivate: Bool) -> Diagnostic? {
    guard (try? database.inspect().habitID(named: name)) == nil, let loaded = try? load(for: .owner),
      let index = try? loaded.whole.index(ofHabit: name), let origin = loaded.whole.habits[index].origins.first
    else { return nil }
    let habit = loaded.whole.habits[index].name
    return Diagnostic(
      "\(habit.quoted) comes from \(loaded.sources[origin.source].path), which is never changed",
      hint: asPrivate ? "add this to habitpress.yaml:" : "change it under 'habits' in habitpress.yaml"
    ).offering(asPrivate ? ["habits: {\(origin.name.asSetting): {private: true}}"] : [])
  }
}
