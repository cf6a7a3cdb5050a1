import Diagnostics
import HabitCore
import HabitStore

extension Editor {
  package var timers: [HabitTimer] { contents.timers }

  package mutating func startTimer(for id: Habit.ID) throws {
    let habit = try shownHabit(id)
    try refuseArchivedBySettings(id, shown: habit, on: today)
    guard !habit.hasEnded(by: today) else { throw habit.archivedError }
    guard habit.value(ofSeconds: 0, on: today) != nil else {
      throw Diagnostic("\(habit.name.quoted) is not measured in time", hint: "record it with 'habitpress log'")
    }
    guard !timers.contains(where: { $0.habitID == id }) else {
      throw Diagnostic("\(habit.name.quoted) has a timer already", hint: "see 'habitpress timer status'")
    }
    contents.timers.append(HabitTimer(habitID: id, day: today, runningSince: project.now))
  }

  /// Its position in `timers`. The habit may be left out while there is one timer.
  package func timerIndex(named name: String?) throws -> Int {
    let shown = timers.map { self.name(of: $0.habitID) ?? "" }
    guard !shown.isEmpty else {
      throw Diagnostic("no timer is running", hint: "start one with 'habitpress timer start HABIT'")
    }
    guard let name else {
      if shown.count == 1 { return 0 }
      throw UsageError("there are several timers", hint: "name one: " + shown.joined(separator: ", "))
    }
    let stored = timers.map { journal.habit($0.habitID)?.name ?? "" }
    let isShownName = shown.contains { $0.matchKey == name.matchKey }
    if !isShownName, let index = try? NameMatch.index(of: name, among: stored, noun: "timer for") { return index }
    return try NameMatch.index(of: name, among: shown, noun: "timer for")
  }

  package mutating func pauseTimer(at index: Int) { contents.timers[index].pause(at: project.now) }

  package mutating func resumeTimer(at index: Int) { contents.timers[index].resume(at: project.now) }

  package mutating func discardTimer(at index: Int) { contents.timers.remove(at: index) }

  /// Logs its time, on the day on which it was started. If the habit's rules refuse that, the timer stays.
  /// - Returns: False when the time came to nothing.
  package mutating func stopTimer(at index: Int, note: String?) throws -> Bool {
    let timer = contents.timers.remove(at: index)
    let seconds = timer.elapsed(at: project.now)
    guard journal.habit(timer.habitID) != nil,
      let value = try shownHabit(timer.habitID).value(ofSeconds: seconds, on: timer.day), value > 0
    else { return false }
    let time = timer.day == today ? project.clock.time(at: project.now) : nil
    do {
      try record(Entry(day: timer.day, value: value, note: note, time: time), for: timer.habitID)
    } catch var problem as Diagnostic {
      problem.hint = (problem.hint.map { $0 + "; " } ?? "") + "'timer stop --discard' drops the timer"
      throw problem
    }
    if seconds > 12 * 3600 {
      warnings.append(
        .warning(
          "the timer ran for \(HabitTimer.clockText(seconds))",
          hint: "if it was forgotten, correct the day with 'habitpress log --set'"))
    }
    return true
  }
}
