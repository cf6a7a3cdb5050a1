import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Site

enum ReceiptCommand {
  private enum Format: String, CaseIterable {
    case text, md, html, svg, png, json
  }

  static let weekOption: Option = Option(
    "week", "WEEK", "A week such as 2026-W51, a day in it, 'this' or 'last' (default: the last finished one)")

  static let command: Command = Command(
    name: "receipt", summary: "Print what a week added up to", arguments: "[SOURCE...]",
    options: [
      weekOption, Option("format", "FORMAT", "By default text, or what the file's ending says", of: Format.self),
      .output, .dark, .includingPrivate,
    ] + Option.look + Option.context,
    examples: [
      "receipt", "receipt --week 2026-W51 -o week.png",
      "receipt --format html | mail -a 'Content-Type: text/html' -s 'My week' me@example.org",
    ]
  ) { call in
    let project = try Project(call)
    let format: Format =
      try call.format(or: .text)
    let site: SiteContext = try project.site(sources: call.arguments)
    let week: Week = try week(in: project, stats: site.stats)
    let formatted = FormattedReceipt(site.context.receipt(for: week), context: site.context)
    let text: String
    switch format {
    case .text: text = formatted.text
    case .json: text = formatted.receipt.json.text
    case .md, .html: text = try site.receiptDocument(for: week, asMarkdown: format == .md)
    case .svg, .png:
      let writer = ImageWriter(call, site: site, isPNG: format == .png)
      return try writer.deliver(formatted.picture(in: writer.context), scale: 2, to: call["output"])
    }
    try call.console.deliver(Array(text.utf8), to: call["output"])
  }

  /// By default the last finished week, or the running one while there is no other.
  static func week(in project: Project, stats: JournalStats) throws -> Week {
    guard let name = project.call["week"] else { return stats.finishedWeeks.last ?? stats.thisWeek }
    let offset: Int? = ["this": 0, "current": 0, "last": -1][name.lowercased()]
    let week: Week =
      try offset.map(stats.thisWeek.advanced) ?? Day(iso: name).map { Week(containing: $0, start: stats.weekStart) }
      ?? Week(named: name, start: stats.weekStart)
    guard week <= stats.thisWeek else {
      throw Diagnostic("\(week) has not begun", hint: "this week is \(stats.thisWeek)")
    }
    _ = try week.last.checked()
    return week
  }
}
