import Arguments
import Charts
import Diagnostics
import Files
import HabitCore
import HabitStats
import Site

enum ReviewCommand {
  private enum Size: String, CaseIterable {
    case portrait, story, square
  }

  private static let size: Option<Size> = .choice("size", "SIZE", "By default portrait")
  private static let output: Option<String> = Common.output.described(as: "The folder to write")

  static let command: Command = Command(
    name: "review", summary: "Draw a month or a year as slides to post", arguments: "[SOURCE...]",
    details: """
      It writes five to eight pictures, numbered in the order to post them, and their descriptions as alt.txt. Without
      --year or --month it is this year, and in January the last.
      """,
    options: [PictureOptions.year, ReceiptCommand.month, size, output, Common.habit, PictureOptions.category]
      + Common.sharing,
    examples: ["review -o slides", "review --month last --size story -o november"]
  ) { call in
    guard let folder = call[output], folder != "-" else {
      throw UsageError("name the folder to write", hint: "add -o slides")
    }
    try call.refuseBoth(PictureOptions.year, ReceiptCommand.month)
    let project = try call.project()
    let site = try call.siteContext(project)
    defer { call.console.report(site.warnings) }
    let period = try period(of: call, in: site.stats)
    let subject = try PictureOptions.subject(of: call, in: site)
    let slides = try CardRequest(context: site.context, subject: subject, period: period).review()
    guard !slides.isEmpty else {
      throw Diagnostic(
        "there is nothing to review in \(period)",
        hint: "choose a \(period.kind.rawValue) in which something was logged")
    }
    let names = slides.enumerated().map { "0\($0 + 1)-\($1.name).png" }
    let outputs = call.outputs(in: project)
    let destinations = try names.map { try outputs.claim(folder.appendingPath($0)) }
    let descriptions = try outputs.claim(folder.appendingPath("alt.txt"))
    let outdated = try earlierSlides(in: folder).filter { !names.contains($0) }.map {
      try outputs.claim(folder.appendingPath($0))
    }
    let chosen = Card.Size(rawValue: (call[size] ?? .portrait).rawValue) ?? .portrait
    for (position, slide) in slides.enumerated() {
      let writer = ImageWriter(call, site: site, isPNG: true, isDark: site.theme.hasDarkCards == (position % 3 != 1))
      try writer.deliver(slide.drawing(chosen, in: writer.context), to: destinations[position])
    }
    for slide in outdated { try slide.remove() }
    let text = zip(names, slides).map { "\($0)\n\($1.altText)\n" }.joined(separator: "\n")
    try call.console.deliver(Array(text.utf8), to: descriptions)
    call.console.say("Wrote \(counted(slides.count, "slide")) of \(period) and alt.txt to \(folder).")
  }

  private static func period(of call: Invocation, in stats: JournalStats) throws -> CalendarPeriod {
    if let month = call[ReceiptCommand.month] { return try stats.period(.month, named: month) }
    return try stats.period(
      .year, named: call[PictureOptions.year] ?? (stats.today.month.number == 1 ? "last" : "this"))
  }

  /// Those that the folder's alt.txt names. Left there, they would be posted with the new ones.
  private static func earlierSlides(in folder: String) -> [String] {
    let text = String(
      decoding: (try? FileSystem.peek(folder.appendingPath("alt.txt"), limit: 100_000)) ?? [], as: UTF8.self)
    let names = text.split(separator: "\n").filter { $0.wholeMatch(of: /0\d-[a-z]+\.png/) != nil }
    return Set(names.map(String.init)).filter { FileSystem.kind(of: folder.appendingPath($0)) == .file }.sorted()
  }
}
