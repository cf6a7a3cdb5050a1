import Charts
import Diagnostics
import Files
import HabitCore
import HabitStats
import Site

extension Card.Kind {
  fileprivate func takes(flag: String) -> Bool {
    switch flag {
    case "year": [.overview, .heatmap, .average].contains(self)
    case "season": self == .season
    case "week": self == .receipt
    default: self != .receipt
    }
  }
}

extension Pictures {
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
    let project = try Project(call)
    guard let output = call["output"] ?? (call.has("all") ? "cards" : nil) else {
      throw UsageError("name the file to write", hint: "add -o card.png")
    }
    let format: Format =
      try call.has("all") ? call.choice("format") ?? .png : call.format(or: output == "-" ? .svg : .png)
    let kind: Card.Kind? = try call.choice("kind")
    let size: Card.Size? = try call.choice("size")
    let site: SiteContext = try project.site(sources: call.arguments)
    let subject: Subject = try subject(of: call, in: site)
    let year: Int? = try call.integer("year", in: 1980...2199)
    let season: Season? = try season(of: call, in: site) ?? site.seasons.first?.item
    let week: Week = try ReceiptCommand.week(in: project, stats: site.stats)
    func make(_ kind: Card.Kind) throws -> Card {
      var card = try Card(
        kind, of: subject, in: site.context, year: kind.takes(flag: "year") ? year : nil, season: season, week: week)
      card.title = call["title"] ?? card.title
      card.caption = call["caption"] ?? card.caption
      return card
    }
    guard call.has("all") else {
      let writer = ImageWriter(call, site: site, isPNG: format == .png)
      let implied: Card.Kind =
        call.has("season") ? .season : call.has("week") ? .receipt : subject.history == nil ? .overview : .heatmap
      let chosen: Card.Kind = kind ?? implied
      if let unused = ["habit", "category", "year", "season", "week"].first(where: {
        call.has($0) && !chosen.takes(flag: $0)
      }) {
        let kinds: [String] = Card.Kind.allCases.filter { $0.takes(flag: unused) }.map(\.rawValue)
        throw UsageError(
          "--\(unused) does not apply to the \(chosen.rawValue) card",
          hint: "it is for: " + kinds.joined(separator: ", "))
      }
      return try writer.deliver(make(chosen).drawing(size ?? .og, in: writer.context), to: output)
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
      let writer = ImageWriter(call, site: site, isPNG: format == .png, isDark: isDark)
      for (kind, card) in cards {
        for size in size.map({ [$0] }) ?? Card.Size.allCases {
          let name: String = [subject.history?.slug, kind.rawValue, size.rawValue, isDark ? "dark" : nil].compactMap(
            \.self
          ).joined(separator: "-")
          try writer.deliver(
            card.drawing(size, in: writer.context), to: output.appendingPath("\(name).\(format.rawValue)"))
          count += 1
        }
      }
    }
    try call.console.say("Wrote \(counted(count, "card")) to \(output).")
  }
}
