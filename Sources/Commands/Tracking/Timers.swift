import Arguments
import HabitCore
import HabitProject
import HabitStore

enum Timers {
  static let command: Command = Command(
    name: "timer", summary: "Time a habit",
    details:
      "A timer is kept in the database, so it outlasts restarts. All of its time goes to the day on which it was started.",
    subcommands: [start, pause, resume, stop, status])

  private static let note: Option<String> = .text("note", "TEXT", "A note for the entry")
  private static let discard: Flag = .flag("discard", "Log nothing")

  private static let start: Command = Command(
    name: "start", summary: "Start timing a habit", arguments: "HABIT", options: Common.context,
    examples: ["timer start guitar"]
  ) { call in
    try Habits.change(call) { editor, id, name in
      try editor.startTimer(for: id)
      return "Started a timer for \(name)."
    }
  }

  private static let pause: Command = timerCommand("pause", "Pause a timer") { editor, index, _ in
    editor.pauseTimer(at: index)
    return line(for: editor.timers[index], in: editor)
  }

  private static let resume: Command = timerCommand("resume", "Resume a paused timer") { editor, index, _ in
    editor.resumeTimer(at: index)
    return line(for: editor.timers[index], in: editor)
  }

  private static let stop: Command = timerCommand("stop", "Stop a timer and log its time", options: [note, discard]) {
    editor, index, call in
    let timer = editor.timers[index]
    let stopped = "Stopped at " + HabitTimer.clockText(timer.elapsed(at: editor.project.now))
    if call.has(discard) {
      editor.discardTimer(at: index)
    } else if try editor.stopTimer(at: index, note: call[note]) {
      return try stopped + ". " + editor.report(on: timer.habitID, day: timer.day)
    }
    return stopped + ", and logged nothing."
  }

  private static let status: Command = Command(
    name: "status", summary: "Show the timers", options: Common.context, examples: ["timer status"]
  ) { call in
    let editor = try call.project().database.inspect()
    let lines = editor.timers.map { line(for: $0, in: editor) }
    try call.console.print(lines.isEmpty ? ["No timer is running."] : lines)
  }

  private static func line(for timer: HabitTimer, in editor: Editor) -> String {
    let time = HabitTimer.clockText(timer.elapsed(at: editor.project.now))
    let day = timer.day == editor.today ? "" : ", for \(timer.day)"
    return "\(editor.name(of: timer.habitID) ?? ""): \(time), \(timer.isRunning ? "running" : "paused")\(day)."
  }

  /// A command on the timer that its argument names.
  private static func timerCommand(
    _ name: String, _ summary: String, options: [any AnyOption] = [],
    _ edit: @escaping @Sendable (inout Editor, Int, Invocation) throws -> String
  ) -> Command {
    Command(
      name: name, summary: summary, arguments: "[HABIT]", options: options + Common.context, examples: ["timer " + name]
    ) { call in
      try call.edit { editor in
        let index = try editor.timerIndex(named: call[0])
        return try edit(&editor, index, call)
      }
    }
  }
}
