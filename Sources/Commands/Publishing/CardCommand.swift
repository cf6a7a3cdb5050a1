import Arguments
import Charts
import Diagnostics
import Files
import HabitCore
import HabitStats
import Site

enum CardCommand {
  private static let kind: Option<Card.Kind> = .choice("kind", "KIND", "By default overview, or heatmap for a habit")
  private static let size: Option<Card.Size> = .choice("size", "SIZE", "By default og")
  private static let output: Option<String> = Common.output.described(as: "A .png or .svg file, or a folder with --all")
  private static let title: Option<String> = .text("title", "TEXT", "In place of the title")
  private static let caption: Option<String> = .text("caption", "TEXT", "In place of the words beside the figure")
  private static let alt: Option<String> = .text(
    "alt", "FILE", "Also write the card's description, to paste with a post")
  private static let all: Flag = .flag("all", "Every kind in every size, light and dark, unless options narrow it")

  static let command: Command = Command(
    name: "card", summary: "Draw a card to share", arguments: "[SOURCE...]",
    details: """
      Sizes: og is 1200 by 630, square 1080 by 1080, portrait 1080 by 1350, story 1080 by 1920. With --year or --month,
      --all writes that period's cards and its story. The standard words are under 'card' in the strings file.
      """,
    options: [
      kind, size, output, alt, title, caption, all, ReceiptCommand.week, ReceiptCommand.month, PictureOptions.form,
    ]
      + PictureOptions.all,
    examples: [
      "card --kind wheel --size portrait --dark -o wheel.png --alt wheel.txt",
      "card --habit reading --kind lifetime --size story -o reading.png",
      "card --all --year 2026 --size story -o cards",
    ]
  ) { call in
    guard let path = call[output] ?? (call.has(all) ? "cards" : nil) else {
      throw UsageError("name the file to write", hint: "add -o card.png")
    }
    let format =
      try call.has(all)
      ? call[PictureOptions.format] ?? .png : call.format(PictureOptions.format, or: path == "-" ? .svg : .png)
    let project = try call.project()
    let site = try call.siteContext(project)
    defer { call.console.report(site.warnings) }
    var request = CardRequest(context: site.context, subject: try PictureOptions.subject(of: call, in: site))
    request.period = try period(of: call, in: site.stats)
    request.season = try call[PictureOptions.season].map(site.season(named:)) ?? site.seasons.first?.item
    request.target = try call[PictureOptions.target].map(site.target(named:))
    request.form = call[PictureOptions.form]
    request.title = call[title]
    request.caption = call[caption]
    let outputs = call.outputs(in: project)
    let altFile = try call[alt].map(outputs.claim)
    let description: String
    if call.has(all) {
      description = try writeAll(request, format: format, in: path, outputs: outputs, site: site, call)
    } else {
      let writer = ImageWriter(call, site: site, isPNG: format == .png)
      let card = try Card(chosenKind(call), request)
      call.console.report(card.warnings)
      try writer.deliver(card.drawing(call[size] ?? .og, in: writer.context), to: outputs.claim(path))
      description = card.altText + "\n"
    }
    if let altFile { try call.console.deliver(Array(description.utf8), to: altFile) }
  }

  private static func period(of call: Invocation, in stats: JournalStats) throws -> CalendarPeriod? {
    let periods = [
      try call[ReceiptCommand.week].map { try stats.period(.week, named: $0) },
      try call[ReceiptCommand.month].map { try stats.period(.month, named: $0) },
      try call[PictureOptions.year].map { try stats.period(.year, named: $0) },
    ].compactMap(\.self)
    guard periods.count <= 1 else { throw UsageError("choose one of --week, --month and --year") }
    return periods.first
  }

  private static func options(for option: Card.Option) -> [any AnyOption] {
    switch option {
    case .subject: [Common.habit, PictureOptions.category]
    case .year: [PictureOptions.year]
    case .month: [ReceiptCommand.month]
    case .week: [ReceiptCommand.week]
    case .season: [PictureOptions.season]
    case .target: [PictureOptions.target]
    case .form: [PictureOptions.form]
    }
  }

  /// The one that was named or that the other options imply. An option that it would ignore is refused.
  private static func chosenKind(_ call: Invocation) throws -> Card.Kind {
    var implied: Card.Kind = call.has(Common.habit) ? .heatmap : .overview
    if call.has(ReceiptCommand.week) { implied = .receipt }
    if call.has(PictureOptions.season) { implied = .season }
    if call.has(PictureOptions.target) { implied = .target }
    if call.has(PictureOptions.form) { implied = .wheel }
    let chosen = call[kind] ?? implied
    for option in Card.Option.allCases where !chosen.options.contains(option) {
      guard let unused = options(for: option).first(where: call.has) else { continue }
      let kinds = Card.Kind.allCases.filter { $0.options.contains(option) }.map(\.rawValue)
      throw UsageError(
        "--\(unused.name) does not apply to the \(chosen.rawValue) card",
        hint: "it is for: " + kinds.joined(separator: ", "))
    }
    return chosen
  }

  /// Kinds that do not apply are left out, such as a free habit's streak, or what is not about the year or month.
  private static func allCards(_ request: CardRequest, _ call: Invocation) throws -> [(name: String, card: Card)] {
    if let kind = call[kind] { return [(kind.rawValue, try Card(kind, request))] }
    var needed: [Card.Option] = options(for: .subject).contains(where: call.has) ? [.subject] : []
    var story: [Card] = []
    if let period = request.period, period.kind != .week {
      needed.append(Card.Option(period.kind))
      story = request.story
    }
    let kinds = Card.Kind.allCases.filter { needed.allSatisfy($0.options.contains) }
    return kinds.compactMap { try? Card($0, request) }.map { ($0.name, $0) } + story.map { ("review-" + $0.name, $0) }
  }

  /// - Returns: Each card's name and description.
  private static func writeAll(
    _ request: CardRequest, format: PictureOptions.Format, in folder: String, outputs: Outputs, site: SiteContext,
    _ call: Invocation
  ) throws -> String {
    let cards = try allCards(request, call)
    call.console.report(cards.flatMap(\.card.warnings))
    let sizes = call[size].map { [$0] } ?? Card.Size.allCases
    let modes = call.has(Common.dark) ? [true] : [false, true]
    var files: [(card: Card, size: Card.Size, writer: ImageWriter, destination: Destination)] = []
    for isDark in modes {
      let writer = ImageWriter(call, site: site, isPNG: format == .png, isDark: isDark)
      for (name, card) in cards {
        for size in sizes {
          let parts = [request.subject.history?.slug, name, size.rawValue, isDark ? "dark" : nil]
          let file = parts.compactMap(\.self).joined(separator: "-") + "." + format.rawValue
          files.append((card, size, writer, try outputs.claim(folder.appendingPath(file))))
        }
      }
    }
    for (card, size, writer, destination) in files {
      try writer.deliver(card.drawing(size, in: writer.context), to: destination)
    }
    call.console.say("Wrote \(counted(files.count, "card")) to \(folder).")
    return cards.map { "\($0.name)\n\($0.card.altText)\n" }.joined(separator: "\n")
  }
}
