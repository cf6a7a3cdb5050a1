import Diagnostics
import HabitCore
import HabitFormats
import HabitStats
import Site

enum Check {
  static let command: Command = Command(
    name: "check", summary: "Validate everything and list what would be published", arguments: "[SOURCE...]",
    details:
      "It says what each source was taken for and what was left out, and renders every page without writing any.",
    options: Build.siteOptions + [.includingPrivate] + Option.context, examples: ["check", "check export.csv"]
  ) { call in
    let workspace: Workspace = try Workspace(call)
    let gathering: Gathering = try workspace.gather(call.arguments, isForSharing: true)
    workspace.warnOfStaleSources(gathering)
    for (path, reading) in gathering.readings {
      let journal: Journal = reading.journal
      let range: String = journal.entryDays.map { ", \($0.lowerBound) to \($0.upperBound)" } ?? ""
      var lines: [String] = [
        "\(path): \(reading.format)",
        "  \(counted(journal.habits.count, "habit")), \(counted(journal.entryCount, "entry", "entries"))\(range)",
      ]
      lines += reading.omissions.map { "  left out: \($0.reason) (\($0.count))" }
      let future: Int = journal.habits.reduce(0) { $0 + $1.entries.count { $0.day > workspace.today } }
      if future > 0 { lines.append("  left out: entries after today (\(future))") }
      try call.console.print(lines + [""])
    }
    let figures: Figures = workspace.sharedFigures(of: gathering.journal)
    let rows: [[String]] = gathering.journal.habits.map { habit in
      [
        habit.name, habit.kind.rawValue, habit.rule(on: workspace.today).schedule.description,
        String(habit.entries.count),
        habit.entries.first?.day.description ?? "-", habit.entries.last?.day.description ?? "-",
        figures.history(of: habit.id).map { "habits/\($0.slug)/" } ?? "no, private",
      ]
    }
    try call.console.table(
      [["Habit", "Kind", "Schedule", "Entries", "First", "Last", "Published"]] + rows, figures: 3..<4)
    let edition: Edition = try Edition(workspace.press(for: figures))
    try edition.print(to: MemorySink(), withholding: workspace.withholding(for: gathering)).forEach(call.console.report)
    try call.console.print([
      "",
      "A build would write \(counted(edition.pageCount, "page")) and \(counted(edition.cardCount, "card")), and say:",
      Disclosure(whole: gathering.journal, shown: figures.published).summary,
    ])
  }
}
