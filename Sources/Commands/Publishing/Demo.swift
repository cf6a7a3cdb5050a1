import Arguments
import HabitProject

enum Demo {
  private static let save: Option<String> = .text("save", "FILE", "Also save the sample data as a new habit database")

  static let command: Command = Command(
    name: "demo", summary: "Write a site from generated sample data",
    details: "It uses your Templates/ and Themes/, and a settings file only when --config names one.",
    options: Build.options + [save] + Common.sharing.filter { $0.name != Common.database.name },
    examples: ["demo", "demo --theme blocks --out /tmp/blocks", "demo --save sample.db"]
  ) { call in
    let project = try call.project(findsSettings: false)
    try Build.publish(project, call) { try project.loadDemo(for: call.audience, savingAs: call[save]) }
  }
}
