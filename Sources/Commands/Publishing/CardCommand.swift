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
  private static let all: Flag = .flag("all", "Every kind in every size, light and dark, unless options narrow it")

  static let command: Command = Command(
    name: "card", summary: "Draw a card to share", arguments: "[SOURCE...]",
    details: """
      Sizes: og is 1200 by 630, square 1080 by 1080, story 1080 by 1920. The standard titles and captions are under
      'card' in the strings file.
      """,
    options: [kind, size, output, title, caption, all, ReceiptCommand.week] + PictureOptions.all,
    examples: [
      "card -o overview.png", "card --habit reading --kind lifetime --size story --dark -o reading.png",
      "card --all --habit run -o cards",
    ]
  ) { call in
    guard let path = call[output] ?? (call.has(all) ? "cards" : nil) else {
      throw UsageError("name the file to write", hint: "add -o card.png")
    }
    let format =
      try call.has(all)
      ? call[PictureOptions.format] ?? .png : call.format(PictureOptions.format, or: path == "-" ? .svg : .png)
    let site = try call.siteContext(call.project())
    defer { call.console.report(site.warnings) }
    var request = CardRequest(context: site.context, subject: try PictureOptions.subject(of: call, in: site))
    request.year = call[PictureOptions.year]
    request.season = try call[PictureOptions.season].map(site.season(named:)) ?? site.seasons.first?.item
    request.period = try call[ReceiptCommand.week].map { try site.stats.period(.week, named: $0) }
    request.title = call[title]
    request.caption = call[caption]
    if call.has(all) {
      try writeAll(request, format: format, in: path, site: site, call)
    } else {
      let writer = ImageWriter(call, site: site, isPNG: format == .png)
      let card = try Card(chosenKind(call), request)
      call.console.report(card.warnings)
      try writer.deliver(card.drawing(call[size] ?? .og, in: writer.context), to: path)
    }
  }

  private static func options(for option: Card.Option) -> [any AnyOption] {
    switch option {
    case .subject: [Common.habit, PictureOptions.category]
    case .year: [PictureOptions.year]
    case .season: [PictureOptions.season]
    case .period: [ReceiptCommand.week]
    }
  }

  /// The one that was named or that the other options imply. An option that it would ignore is refused.
  private static func chosenKind(_ call: Invocation) throws -> Card.Kind {
    var implied: Card.Kind = call.has(Common.habit) ? .heatmap : .overview
    if call.has(ReceiptCommand.week) { implied = .receipt }
    if call.has(PictureOptions.season) { implied = .season }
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

  /// Kinds that do not apply are left out, such as a free habit's streak, or the receipt, which shows all habits.
  private static func writeAll(
    _ request: CardRequest, format: PictureOptions.Format, in folder: String, site: SiteContext, _ call: Invocation
  ) throws {
    let hasSubject = options(for: .subject).contains(where: call.has)
    let kinds = Card.Kind.allCases.filter { !hasSubject || $0.options.contains(.subject) }
    let cards = try call[kind].map { [try Card($0, request)] } ?? kinds.compactMap { try? Card($0, request) }
    call.console.report(cards.flatMap(\.warnings))
    let sizes = call[size].map { [$0] } ?? Card.Size.allCases
    let modes = call.has(Common.dark) ? [true] : [false, true]
    for isDark in modes {
      let writer = ImageWriter(call, site: site, isPNG: format == .png, isDark: isDark)
      for card in cards {
        for size in sizes {
          let parts = [request.subject.history?.slug, card.kind.rawValue, size.rawValue, isDark ? "dark" : nil]
          let name = parts.compactMap(\.self).joined(separator: "-") + "." + format.rawValue
          try writer.deliver(card.drawing(size, in: writer.context), to: folder.appendingPath(name))
        }
      }
    }
    call.console.say("Wrote \(counted(modes.count * cards.count * sizes.count, "card")) to \(folder).")
  }
}
