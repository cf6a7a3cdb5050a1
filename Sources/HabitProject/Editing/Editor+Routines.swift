import Diagnostics
import HabitCore

/// What the owner asks to change about a routine. Nil, or no steps, leaves a matter alone.
package struct RoutineChange: Sendable {
  package var kind: Routine.Kind?
  package var color: Color?
  package var reminder: TimeOfDay?
  /// Each a title, then optionally a time and a @habit, separated by commas.
  package var steps: [String] = []

  package init() {}
}

extension Editor {
  package var routines: [Routine] { journal.routines }

  /// By name, or by kind.
  package func routine(named name: String) throws -> Routine { routines[try journal.index(ofRoutine: name)] }

  /// Adds a routine, or changes the one of this name.
  package mutating func setRoutine(named name: String, _ change: RoutineChange) throws -> (
    routine: Routine, isNew: Bool
  ) {
    let index = routines.firstIndex { $0.name.matchKey == name.matchKey }
    guard index != nil || !change.steps.isEmpty else {
      throw UsageError("a routine needs steps", hint: "list them after its name: 'Stretch, 5m' 'Make the bed'")
    }
    let implied = Routine.Kind.allCases.first { Slugs.plain(name).hasPrefix($0.rawValue) } ?? .morning
    var routine = index.map { routines[$0] } ?? Routine(name: name, kind: implied)
    routine.kind = change.kind ?? routine.kind
    routine.color = change.color ?? routine.color
    if let time = change.reminder { routine.reminder = Reminder(time: time) }
    if !change.steps.isEmpty { routine.steps = try change.steps.map(step) }
    if let index {
      journal.routines[index] = routine
    } else {
      journal.routines.append(routine)
    }
    return (routine, index == nil)
  }

  package mutating func removeRoutine(named name: String) throws -> Routine {
    journal.routines.remove(at: try journal.index(ofRoutine: name))
  }

  /// Saves a session, and logs the habits of the steps that were done. An entry that its habit's rules refuse is a
  /// warning, so that the session is not lost.
  /// - Returns: What was logged.
  package mutating func addSession(_ session: Routine.Session, to routine: Routine) throws -> [(
    habit: Habit, value: Double
  )] {
    journal.routines[try journal.index(ofRoutine: routine.name)].sessions.append(session)
    var logged: [(habit: Habit, value: Double)] = []
    for (step, outcome) in zip(routine.steps, session.outcomes) where !outcome.isSkipped {
      guard let id = journal.habit(step.habitID)?.id else { continue }
      let habit = try shownHabit(id)
      let value = Editor.value(of: step, outcome, for: habit, on: session.day)
      // A done step is neither a reading nor a slip.
      guard ![.observe, .quit].contains(habit.aim(on: today)), value > 0 else { continue }
      do {
        if habit.isArchived, habit.archivedOn == nil { throw habit.archivedError }
        try record(Entry(day: session.day, value: value, time: session.time), for: id)
        logged.append((habit, value))
      } catch let problem as Diagnostic {
        warnings.append(.warning("\(step.title.quoted) was not logged: \(problem.message)", hint: problem.hint))
      }
    }
    return logged
  }

  /// A timed habit gets the time taken, or the estimate when the step was only ticked off. A count gets its sets, or 1.
  private static func value(of step: Routine.Step, _ outcome: Routine.Outcome, for habit: Habit, on day: Day) -> Double
  {
    let timed = outcome.seconds.flatMap { $0 >= 10 ? $0 : nil }
    let seconds = timed ?? (step.minutes ?? 1) * 60
    return habit.value(ofSeconds: seconds, on: day) ?? Double(habit.intervals?.sets ?? 1)
  }

  private func step(_ text: String) throws -> Routine.Step {
    var parts = text.split(separator: ",", omittingEmptySubsequences: false).map(String.init)
    var step = Routine.Step(title: "")
    while parts.count > 1, let last = parts.last?.trimmed {
      if last.hasPrefix("@") {
        step.habitID = try habitID(named: String(last.dropFirst()))
      } else if step.minutes == nil, let minutes = try? Quantity(parsing: last).value(in: "minutes") {
        step.minutes = minutes
      } else {
        break
      }
      parts.removeLast()
    }
    step.title = try parts.joined(separator: ",").asName()
    step.habitID = step.habitID ?? habitID(calledExactly: step.title)
    return step
  }
}
