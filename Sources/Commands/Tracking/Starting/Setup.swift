import Arguments
import Diagnostics
import Files
import HabitCore
import HabitProject

enum Setup {
  static let command: Command = Command(
    name: "setup", summary: "Answer a few questions, and get your page",
    details: """
      It asks where your habits are, which are private, who you are, and where to publish and mail. Nothing is written
      until the end. Run it again to change your answers; your own lines and comments in the settings stay.
      """,
    options: [Common.config, Common.today, Common.timezone], examples: ["setup"]
  ) { call in
    guard call.console.isInteractive else {
      throw UsageError(
        "setup asks questions, and so needs a terminal",
        hint: "in a script, use 'habitpress init', 'habitpress check FILE --accept 1' and 'habitpress build'")
    }
    let project = try call.project()
    try FileSystem.withTemporaryFolder { scratch in
      var interview = try Interview(project: project, console: call.console, scratch: scratch)
      try interview.hold()
      try write(interview, in: project, call)
    }
  }

  private static func write(_ interview: Interview, in old: Project, _ call: Invocation) throws {
    let console = call.console
    if let presets = interview.presets {
      _ = try old.database.create(at: old.databasePath, with: presets)
      console.say("Wrote \(old.databasePath)")
    }
    try interview.draft.save(in: old)
    console.say("Wrote \(interview.draft.path)")
    let project = try call.project()
    let folder = project.settings.folder
    if let inbox = project.settings.inbox { try FileSystem.makeFolder(inbox) }
    for (name, text) in interview.runsNightly ? StarterFiles.units(folder: folder) : [] {
      try console.writeUnlessPresent(Array(text.utf8), to: folder.appendingPath(name))
    }
    let loaded = try project.load(for: .public)
    try Build.publish(project, call) { loaded }
    let names = loaded.visible.journal.habits.map(\.name)
    console.say("", "Public: " + (names.isEmpty ? "no habit yet" : names.joined(separator: ", ")), "", "Next:")
    for step in nextSteps(after: interview, in: project) { console.say("  " + step) }
  }

  private static func nextSteps(after interview: Interview, in project: Project) -> [String] {
    var steps = ["habitpress serve  # look at it"]
    if let first = interview.presets?.first { steps.append("habitpress log " + Slugs.plain(first.name)) }
    if project.settings.deploy != nil || project.settings.mail != nil {
      steps.append("habitpress nightly  # nothing has left this machine yet")
    }
    guard interview.runsNightly else { return steps }
    let words = [StarterFiles.program, "nightly", "--config", FileSystem.resolved(interview.draft.path)]
    // To cron, % is the end of a line.
    let line = words.map(Initialize.shellWord).joined(separator: " ").replacing("%", with: "\\%")
    return steps + StarterFiles.timerSteps + [
      "# or, without systemd, this line in 'crontab -e':", "17 3 * * * " + line,
    ]
  }
}
