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
    let project = try Project(call)
    let loaded: LoadedSources = try project.gather(call.arguments, isForSharing: true)
    project.warnOfStaleSources(loaded)
    for (path, reading) in loaded.readings {
      let journal: Journal = reading.journal
      let range: String = journal.entryDays.map { ", \($0.lowerBound) to \($0.upperBound)" } ?? ""
      var lines: [String] = [
        "\(path): \(reading.format)",
        "  \(counted(journal.habits.count, "habit")), \(counted(journal.entryCount, "entry", "entries"))\(range)",
      ]
      lines += reading.omissions.map { "  left out: \($0.reason) (\($0.count))" }
      let future: Int = journal.habits.reduce(0) { $0 + $1.entries.count { $0.day > project.today } }
      if future > 0 { lines.append("  left out: entries after today (\(future))") }
      try call.console.print(lines + [""])
    }
    let stats: JournalStats = project.sharedFigures(of: loaded.journal)
    let rows: [[String]] = loaded.journal.habits.map { habit in
      [
        habit.name, habit.kind.rawValue, habit.rule(on: project.today).schedule.description,
        String(habit.entries.count),
        habit.entries.first?.day.description ?? "-", habit.entries.last?.day.description ?? "-",
        stats.history(of: habit.id).map { "habits/\($0.slug)/" } ?? "no, private",
      ]
    }
    try call.console.table(
      [["Habit", "Kind", "Schedule", "Entries", "First", "Last", "Published"]] + rows, figures: 3..<4)
    let plan = try SitePlan(project.site(for: stats))
    try plan.write(to: MemorySink(), withholding: project.withholding(for: loaded)).forEach(call.console.report)
    try call.console.print([
      "",
      "A build would write \(counted(plan.pageCount, "page")) and \(counted(plan.cardCount, "card")), and say:",
      PrivacyReport(whole: loaded.journal, shown: stats.published).summary,
    ])
  }
}
