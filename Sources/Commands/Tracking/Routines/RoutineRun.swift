import Arguments
import Diagnostics
import HabitCore
import HabitProject
import Markup

/// Walks through a routine. The database is not held while it waits.
enum RoutineRun {
  private static let mood: Option<Int> = .integer(
    "mood", "N", "How it felt, from 1 to 5, in place of being asked", in: 1...5)
  private static let note: Option<String> = .text("note", "TEXT", "A note on the session")

  static let command: Command = Command(
    name: "run", summary: "Walk through a routine", arguments: "ROUTINE",
    details: """
      At each step, Enter means done, s skips and q stops. A habit with sets counts down its work and rest. The session
      is saved, finished or not.
      """,
    options: [mood, note] + Common.context, examples: ["routine run morning"]
  ) { call in
    let console = call.console
    let project = try call.project()
    let before = try project.database.inspect()
    let routine = try before.routine(named: call.arguments[0])
    let outcomes = walk(through: routine, habits: try before.shownJournal(), console)
    guard !outcomes.isEmpty else { return console.say("Stopped before the first step, so nothing was saved.") }
    let session = Routine.Session(
      day: project.today, time: project.timeOfDay, outcomes: outcomes,
      isFinished: outcomes.count == routine.steps.count,
      mood: call[mood] ?? askMood(console), note: call[note])
    try call.edit(project) { editor in
      let logged = try editor.addSession(session, to: routine).map { describe($0.value, of: $0.habit, on: session.day) }
      let summary =
        "\(routine.name): \(outcomes.count { !$0.isSkipped }) of \(counted(routine.steps.count, "step")) done."
      return logged.isEmpty ? summary : "\(summary) Logged \(logged.joined(separator: ", "))."
    }
  }

  private static func walk(through routine: Routine, habits: Journal, _ console: Console) -> [Routine.Outcome] {
    console.aside("\(routine.name.terminalSafe): Enter when a step is done, s to skip it, q to stop.\n")
    Interruption.catchCtrlC()
    let prompt = StepPrompt(console: console)
    var outcomes: [Routine.Outcome] = []
    for (position, step) in routine.steps.enumerated() {
      let start = ContinuousClock.now
      let label = "\(position + 1)/\(routine.steps.count) \(step.title)"
      let answer = prompt.perform(step, label: label, intervals: habits.habit(step.habitID)?.intervals)
      if answer == .quit { break }
      let seconds = (start.duration(to: .now) / .seconds(1)).rounded()
      outcomes.append(
        Routine.Outcome(
          title: step.title, habitID: step.habitID, isSkipped: answer == .skip,
          seconds: answer == .skip || seconds == 0 ? nil : seconds))
    }
    return outcomes
  }

  private static func askMood(_ console: Console) -> Int? {
    let question = "How do you feel, from 1 to 5? (Enter to leave it out) "
    while !Interruption.hasHappened, let answer = console.ask(question)?.nonEmpty {
      if let level = Int(answer), (1...5).contains(level) { return level }
    }
    return nil
  }

  /// "Guitar (15 minutes)".
  private static func describe(_ value: Double, of habit: Habit, on day: Day) -> String {
    guard habit.kind != .check else { return habit.name }
    let scale = habit.scale(on: day)
    let label = scale.map { " " + $0.label } ?? ""
    return "\(habit.name) (\((value * (scale?.size ?? 1)).plainText())\(label))"
  }
}
