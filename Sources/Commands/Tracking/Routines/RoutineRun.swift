import Diagnostics
import HabitCore
import Markup

/// Walks through a routine. The database is not held while it waits.
enum RoutineRun {
  private enum Answer {
    case done, skip, quit
  }

  static let command: Command = Command(
    name: "run", summary: "Walk through a routine", arguments: "ROUTINE",
    details:
      "At each step, Enter means done, s skips and q stops. A habit with sets counts down its work and rest. The session is saved, finished or not.",
    options: [
      Option("mood", "N", "How it felt, from 1 to 5, in place of being asked"),
      Option("note", "TEXT", "A note on the session"),
    ] + Option.context,
    examples: ["routine run morning"]
  ) { call in
    let project = try Project(call)
    let console: Console = call.console
    var mood: Int? = try call.integer("mood", in: 1...5)
    let journal: Journal = try project.storedJournal()
    let routine: Routine = journal.routines[try Routines.index(of: call.arguments[0], in: journal)]
    console.aside("\(routine.name.terminalSafe): Enter when a step is done, s to skip it, q to stop.\n")
    Interruption.catchCtrlC()
    var outcomes: [Routine.Outcome] = []
    for (position, step) in routine.steps.enumerated() {
      let start: ContinuousClock.Instant = .now
      let answer: Answer = perform(
        step, label: "\(position + 1)/\(routine.steps.count) \(step.title)",
        intervals: journal.habit(step.habitID)?.intervals, console)
      if answer == .quit { break }
      let seconds: Double = (start.duration(to: .now) / .seconds(1)).rounded()
      outcomes.append(
        Routine.Outcome(
          title: step.title, habitID: step.habitID, isSkipped: answer == .skip,
          seconds: answer == .skip || seconds == 0 ? nil : seconds))
    }
    guard !outcomes.isEmpty else { return try console.say("Stopped before the first step, so nothing was saved.") }
    while mood == nil, !Interruption.hasHappened,
      let answer = console.ask("How do you feel, from 1 to 5? (Enter to leave it out) ")?.nonEmpty
    {
      mood = Int(answer).flatMap { (1...5).contains($0) ? $0 : nil }
    }
    let time: TimeOfDay? = call.has("today") ? nil : project.clock.time(at: project.now)
    try project.change { contents in
      let session = Routine.Session(
        day: project.today, time: time, outcomes: outcomes, isFinished: outcomes.count == routine.steps.count,
        mood: mood, note: call["note"])
      let index: Int = try Routines.index(of: routine.name, in: contents.journal)
      contents.journal.routines[index].sessions.append(session)
      let logged: [String] = zip(routine.steps, outcomes).filter { !$1.isSkipped }.compactMap {
        log($0, $1, on: project.today, at: time, in: &contents.journal)
      }
      let summary: String =
        "\(routine.name): \(outcomes.count { !$0.isSkipped }) of \(counted(routine.steps.count, "step")) done."
      return summary + (logged.isEmpty ? "" : " Logged \(logged.joined(separator: ", ")).")
    }
  }

  /// A timed habit gets the time taken, or the estimate when the step was only ticked off. A count gets its sets, or 1.
  private static func log(
    _ step: Routine.Step, _ outcome: Routine.Outcome, on day: Day, at time: TimeOfDay?, in journal: inout Journal
  ) -> String? {
    guard let index = journal.habits.firstIndex(where: { $0.id == step.habitID && !$0.isArchived && $0.kind != .mood })
    else { return nil }
    let habit: Habit = journal.habits[index]
    let seconds: Double = outcome.seconds.flatMap { $0 >= 10 ? $0 : nil } ?? (step.minutes ?? 1) * 60
    let value: Double = habit.value(ofSeconds: seconds, on: day) ?? Double(habit.intervals?.sets ?? 1)
    guard value > 0 else { return nil }
    journal.habits[index].record(Entry(day: day, value: value, time: time))
    let scale: Scale? = habit.scale(on: day)
    return habit.kind == .check
      ? habit.name : "\(habit.name) (\((value * (scale?.size ?? 1)).plainText())\(scale.map { " " + $0.label } ?? ""))"
  }

  private static func perform(_ step: Routine.Step, label: String, intervals: Intervals?, _ console: Console) -> Answer
  {
    guard let intervals, console.isInteractive else {
      return wait(label, seconds: step.minutes.map { $0 * 60 }, movesOn: false, console)
    }
    for set in 1...max(1, intervals.sets) {
      var phases: [(name: String, seconds: Int)] = [("set \(set) of \(intervals.sets)", intervals.workSeconds)]
      if set < intervals.sets, intervals.restSeconds > 0 { phases.append(("rest", intervals.restSeconds)) }
      for (name, seconds) in phases {
        let answer: Answer = wait(
          "\(label), \(name)", seconds: seconds > 0 ? Double(seconds) : nil, movesOn: seconds > 0, console)
        if answer != .done { return answer }
      }
    }
    return .done
  }

  /// On a terminal the time runs on the line above the cursor, and the bell rings when it is up.
  private static func wait(_ label: String, seconds: Double?, movesOn: Bool, _ console: Console) -> Answer {
    let start: ContinuousClock.Instant = .now
    var hasRung: Bool = false
    if console.isInteractive { console.aside("\n") }
    while console.isInteractive {
      let elapsed: Double = start.duration(to: .now) / .seconds(1)
      let isUp: Bool = elapsed >= seconds ?? .infinity
      let time: String =
        seconds.map { isUp ? "+" + Timers.clock(elapsed - $0) : Timers.clock($0 - elapsed) } ?? Timers.clock(elapsed)
      console.aside(
        "\u{1B}7\u{1B}[A\r\(label.terminalSafe.shortened(to: 64))  \(time)\u{1B}[K\u{1B}8"
          + (isUp && !hasRung ? "\u{7}" : ""))
      hasRung = isUp
      if isUp, movesOn { return .done }
      if console.hasInput(within: 250) || Interruption.hasHappened { break }
    }
    while let answer = console.ask(console.isInteractive ? "" : label)?.lowercased() {
      if ["", "d", "done", "y", "yes"].contains(answer) { return .done }
      if ["s", "skip"].contains(answer) { return .skip }
      if ["q", "quit"].contains(answer) { break }
      console.aside("Press Enter, s or q.\n")
    }
    return .quit
  }
}
