import HabitCore

/// How a routine's sessions went, over the 90 days that end with its latest one.
package struct RoutineFigures: Sendable {
  package struct StepFigures: Sendable {
    package let step: Routine.Step
    package let done: Int
    package let skipped: Int
    /// The mean over the times it was timed.
    package let minutes: Double?
  }

  package let routine: Routine
  package let sessions: [Routine.Session]
  package let steps: [StepFigures]

  package init(_ routine: Routine, asOf: Day) {
    let past: [Routine.Session] = routine.sessions.filter { $0.day <= asOf }
    let window: ClosedRange<Day> = (past.last?.day ?? asOf).window(of: 90)
    self.routine = routine
    sessions = past.filter { window.contains($0.day) }
    let outcomes: [String: [Routine.Outcome]] = Dictionary(grouping: sessions.flatMap(\.outcomes), by: \.title)
    steps = routine.steps.map { step in
      let own: [Routine.Outcome] = outcomes[step.title] ?? []
      let done: [Routine.Outcome] = own.filter { !$0.isSkipped }
      return StepFigures(
        step: step, done: done.count, skipped: own.count - done.count,
        minutes: done.compactMap(\.seconds).mean.map { $0 / 60 })
    }
  }

  /// The share of sessions that reached the end.
  package var completion: Double? { sessions.map { $0.isFinished ? 1 : 0 }.mean }
  package var mood: Double? { sessions.compactMap(\.mood).map(Double.init).mean }
  package var mostSkipped: StepFigures? { steps.filter { $0.skipped > 0 }.max { $0.skipped < $1.skipped } }

  package var plannedMinutes: Double? {
    let estimates: [Double] = routine.steps.compactMap(\.minutes)
    return estimates.isEmpty ? nil : estimates.reduce(0, +)
  }

  /// The mean over finished sessions that were timed.
  package var actualMinutes: Double? {
    sessions.filter(\.isFinished).map { $0.outcomes.compactMap(\.seconds).reduce(0, +) / 60 }.filter { $0 > 0 }.mean
  }
}

/// An intention beside what happened.
package struct PlanItem: Sendable {
  package let intention: Intention
  package let history: HabitHistory?
  package let achieved: Int

  /// Its words, or its habit's name.
  package var name: String { intention.text ?? history?.habit.name ?? "" }
  package var isMet: Bool { achieved >= intention.times }
}

extension JournalStats {
  /// The intentions for the day or week that holds `day`.
  package func plan(for period: Period, containing day: Day) -> [PlanItem] {
    let days: ClosedRange<Day> = period.days(containing: day, weekStart: weekStart)
    return journal.intentions.filter { $0.period == period && days.contains($0.day) }.map { intention in
      let history: HabitHistory? = history(of: intention.habitID)
      let achieved: Int = history.map { Int($0.track.doneDays[days]) } ?? (intention.isDone ? intention.times : 0)
      return PlanItem(intention: intention, history: history, achieved: achieved)
    }
  }
}

extension [Double] {
  package var mean: Double? { isEmpty ? nil : reduce(0, +) / Double(count) }
}
