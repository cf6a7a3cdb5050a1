import Diagnostics
import HabitCore
import HabitStore

enum Timers {
  static let command: Command = Command(
    name: "timer", summary: "Time a habit",
    details:
      "A timer is kept in the database, so it outlasts restarts. All of its time goes to the day on which it was started.",
    subcommands: [start, pause, resume, stop, status])

  private static let start: Command = Command(
    name: "start", summary: "Start timing a habit", arguments: "HABIT", options: Option.context,
    examples: ["timer start guitar"]
  ) { call in
    let project = try Project(call)
    try project.change { contents in
      let habit: Habit = contents.journal.habits[try contents.journal.index(ofHabit: call.arguments[0])]
      guard !habit.isArchived else {
        throw Diagnostic("\(habit.name.quoted) is archived", hint: "bring it back with 'habitpress habit restore'")
      }
      guard habit.value(ofSeconds: 0, on: project.today) != nil else {
        throw Diagnostic("\(habit.name.quoted) is not measured in time", hint: "record it with 'habitpress log'")
      }
      guard !contents.timers.contains(where: { $0.habitID == habit.id }) else {
        throw Diagnostic("\(habit.name.quoted) has a timer already", hint: "see 'habitpress timer status'")
      }
      contents.timers.append(HabitTimer(habitID: habit.id, day: project.today, runningSince: project.now))
      return "Started a timer for \(habit.name)."
    }
  }

  private static let pause: Command = timerCommand("pause", "Pause a timer") { contents, index, project in
    contents.timers[index].pause(at: project.now)
    return line(for: contents.timers[index], in: contents.journal, project)
  }

  private static let resume: Command = timerCommand("resume", "Resume a paused timer") { contents, index, project in
    contents.timers[index].resume(at: project.now)
    return line(for: contents.timers[index], in: contents.journal, project)
  }

  private static let stop: Command = timerCommand(
    "stop", "Stop a timer and log its time",
    options: [Option("note", "TEXT", "A note for the entry"), Option(flag: "discard", "Log nothing")]
  ) { contents, index, project in
    let timer: HabitTimer = contents.timers.remove(at: index)
    let seconds: Double = timer.elapsed(at: project.now)
    guard !project.call.has("discard"),
      let habit = contents.journal.habits.firstIndex(where: { $0.id == timer.habitID }),
      let value = contents.journal.habits[habit].value(ofSeconds: seconds, on: timer.day), value > 0
    else { return "Stopped at \(clock(seconds)), and logged nothing." }
    if seconds > 12 * 3600 {
      project.console.warn(
        "the timer ran for \(clock(seconds))", hint: "if it was forgotten, correct the day with 'habitpress log --set'")
    }
    let time: TimeOfDay? = timer.day == project.today ? project.clock.time(at: project.now) : nil
    contents.journal.habits[habit].record(Entry(day: timer.day, value: value, note: project.call["note"], time: time))
    return try "Stopped at \(clock(seconds)). " + project.state(of: contents.journal.habits[habit], on: timer.day)
  }

  private static let status: Command = Command(
    name: "status", summary: "Show the timers", options: Option.context, examples: ["timer status"]
  ) { call in
    let project = try Project(call)
    let contents: Store.Contents = try project.storedContents()
    try call.console.print(
      contents.timers.isEmpty
        ? ["No timer is running."] : contents.timers.map { line(for: $0, in: contents.journal, project) })
  }

  /// "1:05:09", "4:30".
  static func clock(_ seconds: Double) -> String {
    let whole = Int(min(seconds, 1e9).rounded())
    return (whole >= 3600 ? "\(whole / 3600):\((whole / 60 % 60).padded(to: 2))" : "\(whole / 60)") + ":"
      + (whole % 60).padded(to: 2)
  }

  private static func line(for timer: HabitTimer, in journal: Journal, _ project: Project) -> String {
    "\(journal.habit(timer.habitID)?.name ?? ""): \(clock(timer.elapsed(at: project.now))), \(timer.isRunning ? "running" : "paused")"
      + (timer.day == project.today ? "." : ", for \(timer.day).")
  }

  /// The habit may be left out while there is one timer.
  private static func timerCommand(
    _ name: String, _ summary: String, options: [Option] = [],
    _ edit: @escaping @Sendable (inout Store.Contents, Int, Project) throws -> String
  ) -> Command {
    Command(
      name: name, summary: summary, arguments: "[HABIT]", options: options + Option.context, examples: ["timer " + name]
    ) { call in
      let project = try Project(call)
      try project.change { contents in
        let names: [String] = contents.timers.map { contents.journal.habit($0.habitID)?.name ?? "" }
        guard !names.isEmpty else {
          throw Diagnostic("no timer is running", hint: "start one with 'habitpress timer start HABIT'")
        }
        guard call[0] != nil || names.count == 1 else {
          throw UsageError("there are several timers", hint: "name one: " + names.joined(separator: ", "))
        }
        return try edit(
          &contents, call[0].map { try NameMatch.index(of: $0, among: names, noun: "timer for") } ?? 0, project)
      }
    }
  }
}
