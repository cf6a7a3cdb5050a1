import Charts
import Diagnostics
import Drawing
import Files
import HabitCore
import HabitStats
import Raster
import Site

/// Writes drawings as PNG or SVG files, in the colours that the command line chose.
struct Easel {
  let studio: Studio
  private let palette: Palette
  private let console: Console
  private let isPNG: Bool

  init(_ call: Invocation, press: Press, isPNG: Bool, isDark: Bool? = nil) {
    palette = isDark ?? call.has("dark") ? press.theme.dark : press.theme.light
    (studio, console, self.isPNG) = (press.shapedStudio(palette), call.console, isPNG)
  }

  func deliver(_ drawing: Drawing, scale: Double = 1, to path: String?) throws {
    guard isPNG else { return try console.deliver(drawing.svg(palette), to: path) }
    if path ?? "-" == "-", console.isOutputATerminal {
      throw UsageError("a PNG cannot be shown in the terminal", hint: "write it to a file with -o")
    }
    let picture: Picture = try Picture(drawing, palette: palette, scale: scale)
    try console.deliver(picture.png, to: path)
    picture.warnings.forEach(console.report)
  }
}

enum Pictures {
  private enum Format: String, CaseIterable {
    case png, svg
  }

  private static let shared: [Option] = [
    .habit, Option("category", "NAME", "One category's habits"), Option("year", "YYYY", "A calendar year"),
    Option("season", "NAME", "A season"), .dark,
    Option("format", "FORMAT", "By default what the file's ending says", of: Format.self),
  ]

  static let card: Command = Command(
    name: "card", summary: "Draw a card to share", arguments: "[SOURCE...]",
    details:
      "Sizes: og is 1200 by 630, square 1080 by 1080, story 1080 by 1920. The standard titles and captions are under 'card' in the strings file.",
    options: [
      Option("kind", "KIND", "By default overview, or heatmap for a habit", of: Card.Kind.self),
      Option("size", "SIZE", "By default og", of: Card.Size.self),
      Option("output", "FILE", "A .png or .svg file, or a folder with --all", short: "o"),
      Option("title", "TEXT", "In place of the title"),
      Option("caption", "TEXT", "In place of the words beside the figure"),
      Option(flag: "all", "Every kind in every size, light and dark, unless options narrow it"),
      ReceiptCommand.weekOption,
    ] + shared + [.includingPrivate] + Option.look + Option.context,
    examples: [
      "card -o overview.png", "card --habit reading --kind lifetime --size story --dark -o reading.png",
      "card --all --habit run -o cards",
    ]
  ) { call in
    let workspace: Workspace = try Workspace(call)
    guard let output = call["output"] ?? (call.has("all") ? "cards" : nil) else {
      throw UsageError("name the file to write", hint: "add -o card.png")
    }
    let format: Format =
      try call.has("all") ? call.choice("format") ?? .png : call.format(or: output == "-" ? .svg : .png)
    let (kind, size): (Card.Kind?, Card.Size?) = (try call.choice("kind"), try call.choice("size"))
    let press: Press = try workspace.press(sources: call.arguments)
    let (subject, year): (Subject, Int?) = (try subject(of: call, in: press), try call.integer("year", in: 1980...2199))
    let season: Season? = try season(of: call, in: press) ?? press.seasons.first?.item
    let week: Week = try ReceiptCommand.week(in: workspace, figures: press.figures)
    func make(_ kind: Card.Kind) throws -> Card {
      var card: Card = try Card(kind, of: subject, in: press.studio, year: year, season: season, week: week)
      (card.title, card.caption) = (call["title"] ?? card.title, call["caption"] ?? card.caption)
      return card
    }
    guard call.has("all") else {
      let easel: Easel = Easel(call, press: press, isPNG: format == .png)
      let implied: Card.Kind =
        call.has("season") ? .season : call.has("week") ? .receipt : subject.history == nil ? .overview : .heatmap
      return try easel.deliver(make(kind ?? implied).drawing(size ?? .og, in: easel.studio), to: output)
    }
    // Kinds that do not apply are left out, such as a free habit's streak, or the receipt, which shows all habits.
    let kinds: [Card.Kind] = Card.Kind.allCases.filter {
      $0 != .receipt || !(call.has("habit") || call.has("category"))
    }
    let cards: [(Card.Kind, Card)] =
      try kind.map { [($0, try make($0))] }
      ?? kinds.compactMap { kind in (try? make(kind)).map { (kind, $0) } }
    var count: Int = 0
    for isDark in call.has("dark") ? [true] : [false, true] {
      let easel: Easel = Easel(call, press: press, isPNG: format == .png, isDark: isDark)
      for (kind, card) in cards {
        for size in size.map({ [$0] }) ?? Card.Size.allCases {
          let name: String = [subject.history?.slug, kind.rawValue, size.rawValue, isDark ? "dark" : nil].compactMap(
            \.self
          ).joined(separator: "-")
          try easel.deliver(
            card.drawing(size, in: easel.studio), to: output.appendingPath("\(name).\(format.rawValue)"))
          count += 1
        }
      }
    }
    try call.console.say("Wrote \(counted(count, "card")) to \(output).")
  }

  static let chart: Command = Command(
    name: "chart", summary: "Draw one chart", arguments: "KIND [SOURCE...]",
    details: "Kinds: " + ChartKind.allCases.map(\.rawValue).joined(separator: ", ")
      + ". Without -o, SVG goes to standard output.",
    options: [
      .output, Option("from", "DAY", "The first day"), Option("to", "DAY", "The last day"),
      Option("days", "N", "How many days"), Option("weeks", "N", "How many weeks"),
      Option("width", "N", "The width, for charts that have no fixed one"),
      Option("height", "N", "The height, likewise"), Option("limit", "N", "At most so many rows"),
      Option("routine", "NAME", "For the routine chart"), Option("color", "COLOR", "A name or hex value"),
      Option("scale", "N", "Pixels per point in a PNG (default: 2)"),
      Option(flag: "no-legend", "Leave out the legend"), Option(flag: "no-labels", "Leave out the axes' labels"),
    ] + shared + [.includingPrivate] + Option.look + Option.context,
    examples: [
      "chart heatmap --habit reading -o reading.svg",
      "chart wall backup.json --from 2026-11-01 --to 2026-11-30 --dark -o wall.png",
    ]
  ) { call in
    guard let kind = ChartKind(rawValue: call.arguments[0].replacing("-", with: "_")) else {
      throw UsageError(
        "there is no chart \(call.arguments[0].quoted)",
        hint: Suggestion.hint(for: call.arguments[0], among: ChartKind.allCases.map(\.rawValue)))
    }
    let workspace: Workspace = try Workspace(call)
    let format: Format = try call.format(or: .svg)
    let press: Press = try workspace.press(sources: call.arguments.dropFirst())
    let easel: Easel = Easel(call, press: press, isPNG: format == .png)
    var subject: Subject = try subject(of: call, in: press)
    if kind == .mood, !call.has("habit"), let mood = subject.habits.first(where: { $0.habit.kind == .mood }) {
      subject = Subject(mood)
    }
    let days: ClosedRange<Day>? =
      try call.integer("year", in: 1980...2199).map(ClosedRange.init(year:)) ?? season(of: call, in: press)?.days
    // An SVG is shown with the reader's fonts, so it gets the same generous room as on a page.
    var request: ChartRequest = ChartRequest(
      studio: format == .png ? easel.studio : press.studio, subject: subject, days: days)
    (request.from, request.to) = (
      try call.value("from", workspace.day) ?? request.from, try call.value("to", workspace.day) ?? request.to
    )
    request.dayCount = try call.integer("days", in: 1...36_600) ?? call.integer("weeks", in: 1...5200).map { $0 * 7 }
    (request.width, request.height) = (
      try call.integer("width", in: 60...4000).map(Double.init),
      try call.integer("height", in: 60...4000).map(Double.init)
    )
    (request.limit, request.showsLegend, request.showsLabels) = (
      try call.integer("limit", in: 1...5000), call.has("no-legend") ? false : nil, !call.has("no-labels")
    )
    request.routine =
      try call["routine"].map {
        press.routines[try NameMatch.index(of: $0, among: press.routines.map(\.routine.name), noun: "routine")]
      } ?? press.routines.first
    var drawing: Drawing = try kind.draw(request)
    drawing.accent = try call.value("color", Color.init(parsing:)) ?? drawing.accent
    try easel.deliver(
      kind == .badge || kind == .today ? drawing : drawing.framed(),
      scale: Double(try call.integer("scale", in: 1...8) ?? 2), to: call["output"])
  }

  private static func subject(of call: Invocation, in press: Press) throws -> Subject {
    if let name = call["habit"] { return Subject(try press.habit(named: name)) }
    guard let name = call["category"] else { return press.studio.everything }
    return press.categories[try NameMatch.index(of: name, among: press.categories.map(\.item.name), noun: "category")]
      .item
  }

  private static func season(of call: Invocation, in press: Press) throws -> Season? {
    try call["season"].map {
      press.seasons[
        try NameMatch.index(
          of: $0, among: press.seasons.map(\.item.name), noun: "season so far named", aliases: press.seasons.map(\.slug)
        )
      ].item
    }
  }
}
