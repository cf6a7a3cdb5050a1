import Arguments
import DataTree
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Site

enum Check {
  private static let accept: Option<Int> = .integer("accept", "N", "Write this offer into the settings", in: 1...99)

  static let command: Command = Command(
    name: "check", summary: "Validate everything and list what would be published", arguments: "[SOURCE...]",
    details: """
      It says what each source was taken for and what was left out, and renders every page without writing any. For a
      source that is unclear it offers settings, with what each would give.
      """,
    options: [accept, Common.json, Common.baseURL, Common.noCards] + Common.sharing,
    examples: ["check", "check export.csv", "check lifts.csv --accept 1"]
  ) { call in
    try call.refuseBoth(accept, Common.json)
    let project = try call.project()
    if let number = call[accept] { return try write(offer: number, into: project, call) }
    guard call.has(Common.json) else { return try report(on: project, call) }
    let reports = try project.examine(call.arguments)
    try call.console.write((["sources": reports.map(json)] as JSON).text)
    call.console.report(try SiteBuilder(call.load(project, for: call.audience)).write(to: MemorySink()))
  }

  private static func write(offer number: Int, into project: Project, _ call: Invocation) throws {
    let reports = try project.examine(call.arguments).filter { !$0.offers.isEmpty }
    guard reports.count == 1, let report = reports.first else {
      _ = try call.load(project, for: .owner)
      throw reports.isEmpty
        ? Diagnostic("there is no offer to accept, since all is read as it stands", hint: "see 'habitpress check'")
        : Diagnostic("several sources have offers", hint: "name one, as in 'habitpress check FILE --accept 1'")
    }
    guard let offer = report.offers.dropFirst(number - 1).first else {
      throw Diagnostic("there is no offer \(number)", hint: "choose among these, from 1:").offering(
        report.offers.map(\.line))
    }
    var text = try SettingsText(of: project)
    try text.putSource(offer, for: report.location, in: project)
    try text.save(in: project)
    call.console.say("Wrote \(offer.entry.asSetting) into \(text.path).", "It gives \(offer.summary).")
  }

  private static func json(of report: SourceReport) -> JSON {
    let contents = try? report.outcome.get()
    let omitted = (contents?.omissions ?? []).map { omission -> JSON in
      let place = omission.part ?? omission.line.map { "line \($0)" } ?? "the source"
      return ["where": place, "why": omission.reason, "count": omission.count]
    }
    let unread = (contents?.unreadColumns ?? []).map { name -> JSON in
      ["where": "column " + name, "why": "no habit is taken from it"]
    }
    return [
      "path": report.location.path, "format": contents?.format, "left_out": omitted + unread,
      "offers": report.offers.map(\.json),
    ]
  }

  private static func report(on project: Project, _ call: Invocation) throws {
    let console = call.console
    let loaded = try call.load(project, for: call.audience)
    console.report(loaded.staleSourceWarnings)
    for (index, source) in loaded.sources.enumerated() {
      let asOf = loaded.lastKnownDays[index].map { ["  as of \($0)"] } ?? []
      let choice = [source.location.choice].compactMap(\.self)
      try console.print(choice + describe(source, today: project.today) + asOf)
      let offers = project.tried(source.contents.offers, for: source.location).enumerated()
      try console.print(offers.map { "  with --accept \($0 + 1): \($1.line)" } + [""])
    }
    try console.print(loaded.advice.flatMap { [$0, ""] })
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
    let unread = source.contents.unreadColumns
    if !unread.isEmpty { lines.append("  left out: the columns " + unread.joined(separator: ", ")) }
    if case let unearned = source.contents.unearnedSums, !unearned.isEmpty {
      lines.append("  added up, though nothing says that they are amounts: " + unearned.joined(separator: ", "))
      lines.append("    if one is a reading, give it 'kind: measure' under 'habits'")
    }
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
