import Arguments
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

  static let week: Option<String> = .text(
    "week", "WEEK", "A week such as 2026-W51, a day in it, 'this' or 'last' (default: the last finished one)")
  static let month: Option<String> = .text("month", "MONTH", "A month such as 2026-11, 'this' or 'last'")
  private static let year: Option<String> = .text("year", "YYYY", "A year, 'this' or 'last'")
  private static let format: Option<Format> = .choice(
    "format", "FORMAT", "By default text, or what the file's ending says")

  static let command: Command = Command(
    name: "receipt", summary: "Print what a week, month or year added up to", arguments: "[SOURCE...]",
    options: [week, month, year, format, Common.output, Common.dark] + Common.sharing,
    examples: [
      "receipt", "receipt --week 2026-W51 -o week.png", "receipt --month last",
      "receipt --format html | mail -a 'Content-Type: text/html' -s 'My week' me@example.org",
    ]
  ) { call in
    let format = try call.format(format, or: .text)
    let site = try call.siteContext(call.project())
    defer { call.console.report(site.warnings) }
    let period = try period(of: call, in: site.stats)
    let formatted = site.context.receipt(for: period)
    if let warning = formatted.receipt.warning { call.console.report(warning) }
    let text: String
    switch format {
    case .text: text = formatted.text()
    case .json: text = formatted.json.text
    case .md, .html: text = try site.receiptDocument(for: period, asMarkdown: format == .md)
    case .svg, .png:
      let writer = ImageWriter(call, site: site, isPNG: format == .png)
      return try writer.deliver(formatted.picture(in: writer.context), scale: 2, to: call[Common.output])
    }
    try call.console.deliver(Array(text.utf8), to: call[Common.output])
  }

  private static func period(of call: Invocation, in stats: JournalStats) throws -> CalendarPeriod {
    let options: [(CalendarPeriod.Kind, Option<String>)] = [(.week, week), (.month, month), (.year, year)]
    let named = try options.compactMap { kind, option in try call[option].map { try stats.period(kind, named: $0) } }
    guard named.count <= 1 else { throw UsageError("choose one of --week, --month and --year") }
    return named.first ?? .week(stats.latestWeek)
  }
}
