import Arguments
import Diagnostics
import HabitCore
import HabitFormats
import HabitProject
import HabitStats
import Site

enum Check {
  static let command: Command = Command(
    name: "check", summary: "Validate everything and list what would be published", arguments: "[SOURCE...]",
    details:
      "It says what each source was taken for and what was left out, and renders every page without writing any.",
    options: [Common.baseURL, Common.noCards] + Common.sharing, examples: ["check", "check export.csv"]
  ) { call in
    let console = call.console
    let project = try call.project()
    let loaded = try call.load(project, for: call.audience)
    console.report(loaded.staleSourceWarnings)
    for (index, source) in loaded.sources.enumerated() {
      let asOf = loaded.lastKnownDays[index].map { ["  as of \($0)"] } ?? []
      let choice = [source.location.choice].compactMap(\.self)
      try console.print(choice + describe(source, today: project.today) + asOf + [""])
    }
    try console.table(habitRows(of: loaded), figures: 3..<4)
    let builder = try SiteBuilder(loaded)
    console.report(try builder.write(to: MemorySink()))
    try console.print(["", "A build would write \(builder.size), and say:", loaded.privacyReport.summary])
    guard case let block = loaded.listedOnlySettings, !block.isEmpty else { return }
    let verb = project.settings.path == nil ? "save this as habitpress.yaml" : "merge this into your settings"
    try console.print(["", "To keep a new or renamed habit private until you name it, \(verb):", ""] + block)
  }

  private static func describe(_ source: LoadedSource, today: Day) -> [String] {
    let journal = source.contents.journal
    let range = journal.entryDays.map { ", \($0.lowerBound) to \($0.upperBound)" } ?? ""
    var lines = ["\(source.path): \(source.contents.format)"]
    lines.append(
      "  \(counted(journal.habits.count, "habit")), \(counted(journal.entryCount, "entry", "entries"))\(range)")
    lines += source.contents.omissions.map { "  left out: \($0.reason) (\($0.count))" }
    let future = journal.habits.reduce(0) { $0 + $1.entries.count { $0.day > today } }
    if future > 0 { lines.append("  left out: entries after today (\(future))") }
    return lines
  }

  private static func habitRows(of loaded: LoadedJournal) -> [[String]] {
    let shown = loaded.visible.journal.habits
    let slugs = Dictionary(uniqueKeysWithValues: zip(shown.map(\.id), Slugs.assign(to: shown)))
    let rows = loaded.whole.habits.map { habit in
      [
        habit.name,
        habit.kind.rawValue,
        habit.rule(on: loaded.project.today).schedule.description,
        String(habit.entries.count),
        habit.entries.first?.day.description ?? "-",
        habit.entries.last?.day.description ?? "-",
        slugs[habit.id].map { "habits/\($0)/" } ?? "no, private",
      ]
    }
    return [["Habit", "Kind", "Schedule", "Entries", "First", "Last", "Published"]] + rows
  }
}
