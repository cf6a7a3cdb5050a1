import Arguments
import Diagnostics
import Files
import HabitCore
import HabitProject

enum Demo {
  private static let save: Option<String> = .text("save", "FILE", "Also save the sample data as a new habit database")
  private static let life: Option<SampleLife> = .choice("life", "NAME", "A journal that turns on one thing")

  static let command: Command = Command(
    name: "demo", summary: "Write a site from generated sample data",
    details: "It uses your Templates/ and Themes/, and a settings file only when --config names one.",
    options: Build.options + [life, save] + Common.sharing.filter { $0.name != Common.database.name },
    examples: ["demo", "demo --life runner", "demo --theme blocks --out /tmp/blocks", "demo --save sample.db"]
  ) { call in
    let project = try call.project(findsSettings: false)
    if let path = call[save] {
      let site = FileSystem.resolved(project.outputFolder(for: call.audience))
      guard !FileSystem.resolved(path).isInside(site) else {
        throw UsageError("the database would lie inside the site", hint: "give --save a name outside it")
      }
      // A file that exists is refused when the database is made.
      if FileSystem.isAbsent(path) { _ = try call.outputs(in: project).claim(path) }
    }
    try Build.publish(project, call) { try project.loadDemo(of: call[life], for: call.audience, savingAs: call[save]) }
  }
}
