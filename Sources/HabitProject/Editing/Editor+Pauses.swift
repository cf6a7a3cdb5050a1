import Diagnostics
import HabitCore

extension Editor {
  /// - Parameter ids: Empty for all habits, later ones and those of other sources too.
  package mutating func pause(_ ids: [Habit.ID], _ pause: Pause) throws {
    try pause.validate()
    if ids.isEmpty { journal.pauses = (journal.pauses + [pause]).joined }
    for id in ids { self[id].pauses = (self[id].pauses + [pause]).joined }
  }

  /// Ends the pauses that hold `day` on the day before. Where none does, it calls off those still to come.
  /// - Parameter ids: Empty for all habits.
  /// - Returns: True when a running pause was ended.
  package mutating func resume(_ ids: [Habit.ID], on day: Day) throws -> Bool {
    let chosen = ids.isEmpty ? journal.habits.map(\.id) : ids
    let stored = journal.pauses + chosen.flatMap { self[$0].pauses }
    let isRunning = stored.contains { $0.days.contains(day) }
    func isEnded(_ pause: Pause) -> Bool { isRunning ? pause.days.contains(day) : pause.from > day }
    func ending(_ pauses: [Pause]) -> [Pause] {
      pauses.compactMap { pause in
        guard isEnded(pause) else { return pause }
        return pause.from < day ? Pause(name: pause.name, from: pause.from, to: day - 1) : nil
      }
    }
    guard stored.contains(where: isEnded) else {
      let setting = settings.pauses.first { $0.pause.days.upperBound >= day }
      throw Diagnostic(
        "there is no pause to end in the database", at: setting?.place,
        hint: setting == nil ? "'habitpress pause --list' shows them" : "end this one in the settings")
    }
    // The other habits each go on with what is left of a pause that was for all.
    let remainders = journal.pauses.filter(isEnded).map { Pause(name: $0.name, from: max($0.from, day), to: $0.to) }
    journal.pauses = ending(journal.pauses)
    let resumed = Set(chosen)
    for (index, habit) in journal.habits.enumerated() {
      journal.habits[index].pauses =
        resumed.contains(habit.id) ? ending(habit.pauses) : (habit.pauses + remainders).joined
    }
    return isRunning
  }
}
