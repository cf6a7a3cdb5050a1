import Arguments
import CMalloc
import Diagnostics
import Foundation
import Raster
import Site

/// The program.
package enum Habitpress {
  static let commands: CommandTree = CommandTree(root: root, commonOptions: Common.context)

  private static let root: Command = Command(
    name: "habitpress", summary: "Turn habit data into a site, weekly receipts and share cards",
    details: """
      A SOURCE is a habitpress database, a spreadsheet, or the backup of a habit app; it is recognised by its content.
      Several are merged. With none, the 'sources' setting applies, else habitpress.db. Every command has its own --help.
      """,
    groups: [
      ("Start here", [Setup.command, Log.command, Today.command, Serve.command, Nightly.command]),
      ("Publish", [Demo.command, Build.command, Check.command, Deploy.command, Render.command, Eject.command]),
      (
        "Share",
        [
          ReceiptCommand.command, ReviewCommand.command, CardCommand.command, PosterCommand.command,
          ChartCommand.command,
        ]
      ),
      ("Look back", [Show.command, History.command, Stats.command, Insights.command]),
      (
        "Keep habits",
        [
          Habits.command, Targets.command, Undo.command, Pauses.pause, Pauses.resume, Timers.command, Tasks.command,
          Routines.command, Seasons.command, Categories.command,
        ]
      ),
      ("Your data", [Initialize.command, Import.command, Export.command, Erase.command]),
      ("Your shell", [ShellSupport.completions, ShellSupport.manual]),
    ])

  /// - Returns: 0 for success, 1 for bad data or a failure, 2 for bad usage.
  package static func run(_ words: [String]) -> Int32 {
    // A write beyond a file size limit then fails like one to a full disk, and is cleaned up.
    signal(SIGXFSZ, SIG_IGN)
    FontSetup.apply()
    keep_freed_memory()
    do {
      let call = try Invocation(words, in: commands)
      if call.has(Flag.version) {
        try call.console.print(["habitpress " + Program.version])
      } else if call.has(Flag.help) {
        try call.console.write(call.help)
      } else if let run = call.command.run {
        call.console.report(call.repetitionWarnings)
        try run(call)
      } else {
        call.console.aside(call.help)
        return 2
      }
      return 0
    } catch {
      report(error)
      return error is UsageError ? 2 : 1
    }
  }

  static func report(_ error: any Error) {
    var errors = DiagnosticList()
    errors.add((error as? UsageError)?.diagnostic ?? error)
    let console = Console(isQuiet: false)
    console.report(Array(errors.all.prefix(30)))
    if errors.all.count > 30 { console.aside("and \(errors.all.count - 30) more\n") }
  }
}
