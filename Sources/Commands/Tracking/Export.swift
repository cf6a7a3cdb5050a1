import Arguments
import Diagnostics
import HabitFormats
import HabitProject

enum Export {
  private static let format: Option<ExportFormat> = .choice(
    "format", "FORMAT", "By default json, or csv for a .csv file")
  private static let definitions: Flag = .flag("definitions", "Only the habits, without their entries")

  static let command: Command = Command(
    name: "export", summary: "Write everything as JSON, CSV or a NonZero backup", arguments: "[SOURCE...]",
    details: """
      This is for you, so private habits and notes are included. JSON loses nothing and can be read again. The data is
      as the sources have it, without the settings.
      """,
    options: [format, Common.output, definitions] + Common.context,
    examples: [
      "export -o habits.json", "export --format csv > habits.csv", "export loop.db --format nonzero -o backup.json",
    ]
  ) { call in
    let format = try call.format(format, or: .json)
    let project = try call.project()
    let result = format.export(
      try call.read(project, failsClosed: false).journal, definitionsOnly: call.has(definitions), today: project.today,
      clock: project.clock
    )
    try call.console.deliver(Array(result.text.utf8), to: call.destination(in: project), isBackup: true)
    call.console.report(result.warnings.map { Diagnostic.warning($0) })
  }
}
