import Arguments
import Charts
import DataTree
import Diagnostics
import Drawing
import HabitCore
import HabitProject
import HabitStats
import Raster
import Site

enum ReceiptCommand {
  private enum Format: String, CaseIterable {
    case text, md, html, svg, png, json, pdf, eml, escpos
  }

  static let week: Option<String> = .text(
    "week", "WEEK", "A week such as 2026-W51, a day in it, 'this' or 'last' (default: the last finished one)")
  static let month: Option<String> = .text("month", "MONTH", "A month such as 2026-11, 'this' or 'last'")
  private static let year: Option<String> = .text("year", "YYYY", "A year, 'this' or 'last'")
  private static let format: Option<Format> = .choice(
    "format", "FORMAT", "By default text, or what the file's ending says")
  private static let width: Option<Int> = .integer("width", "COLUMNS", "For text and eml (default: 42)", in: 24...200)
  private static let paper: Option<ReceiptPaper> = .choice(
    "paper", "PAPER", "By default a4 for pdf, and 80mm for escpos")
  private static let recipient: Option<Mailbox> = .parsed(
    "to", "ADDRESS", "For eml; may be repeated", by: Mailbox.init(parsing:)
  )
  .repeatable
  private static let sender: Option<Mailbox> = .parsed(
    "from", "ADDRESS", "For eml (default: the first --to)", by: Mailbox.init(parsing:))

  static let command: Command = Command(
    name: "receipt", summary: "Print what a week, month or year added up to", arguments: "[SOURCE...]",
    options: [week, month, year, format, Common.output, width, paper, recipient, sender, Common.dark, Common.baseURL]
      + Common.sharing,
    examples: [
      "receipt", "receipt --week 2026-W51 -o week.png", "receipt --month last -o month.pdf",
      "receipt --format eml --to me@example.org | sendmail -t", "receipt --format escpos --paper 58mm > /dev/usb/lp0",
    ]
  ) { call in
    let format = try call.format(format, or: .text)
    try refuseUnusedOptions(for: format, call)
    let project = try call.project()
    let site = try call.siteContext(project)
    defer { call.console.report(site.warnings) }
    let period = try period(of: call, in: site.stats)
    site.context.stats.prepareHighlights()
    let formatted = site.context.receipt(for: period)
    if let warning = formatted.receipt.warning { call.console.report(warning) }
    let text: String
    switch format {
    case .text: text = formatted.text(width: call[width] ?? 42)
    case .json: text = formatted.json.text
    case .md, .html: text = try site.receiptDocument(for: period, asMarkdown: format == .md)
    case .eml: return try mail(period, site: site, project: project, call)
    case .pdf, .escpos: return try print(formatted, isPDF: format == .pdf, site: site, project: project, call)
    case .svg, .png:
      let writer = ImageWriter(call, site: site, isPNG: format == .png)
      return try writer.deliver(formatted.picture(in: writer.context), scale: 2, to: call.destination(in: project))
    }
    try call.console.deliver(Array(text.utf8), to: call.destination(in: project))
  }

  private static func refuseUnusedOptions(for format: Format, _ call: Invocation) throws {
    let uses: [(option: any AnyOption, formats: [Format])] = [
      (width, [.text, .eml]), (paper, [.pdf, .escpos]), (recipient, [.eml]), (sender, [.eml]),
    ]
    guard let unused = uses.first(where: { call.has($0.option) && !$0.formats.contains(format) }) else { return }
    throw UsageError(
      "--\(unused.option.name) does not apply to the format \(format.rawValue)",
      hint: "it is for: " + unused.formats.map(\.rawValue).joined(separator: ", "))
  }

  private static func period(of call: Invocation, in stats: JournalStats) throws -> CalendarPeriod {
    let options: [(CalendarPeriod.Kind, Option<String>)] = [(.week, week), (.month, month), (.year, year)]
    let named = try options.compactMap { kind, option in try call[option].map { try stats.period(kind, named: $0) } }
    guard named.count <= 1 else { throw UsageError("choose one of --week, --month and --year") }
    return named.first ?? .week(stats.latestWeek)
  }

  private static func mail(_ period: CalendarPeriod, site: SiteContext, project: Project, _ call: Invocation) throws {
    let message = try site.receiptMail(
      for: period, to: call.all(recipient), from: call[sender], at: project.instant, width: call[width] ?? 42)
    try call.console.deliver(message.bytes, to: call.destination(in: project))
    call.console.report(message.warnings)
    if !call.has(recipient) {
      call.console.report(
        .warning("the message names no recipient", hint: "for 'sendmail -t', add --to me@example.org"))
    }
  }

  private static func print(
    _ receipt: FormattedReceipt, isPDF: Bool, site: SiteContext, project: Project, _ call: Invocation
  ) throws {
    let paper = call[paper] ?? (isPDF ? .a4 : .wideRoll)
    let writer = ImageWriter(call, site: site, palette: paper.dots == nil ? site.theme.light : site.theme.light.inBlack)
    if isPDF {
      return try writer.deliverPDF(receipt.pages(on: paper, in: writer.context), to: call.destination(in: project))
    }
    guard let dots = paper.dots else {
      throw UsageError("a till printer takes a roll", hint: "use --paper 58mm or 80mm")
    }
    try writer.deliverTillPrint(receipt.raster(dots: dots, in: writer.context), to: call.destination(in: project))
  }
}
