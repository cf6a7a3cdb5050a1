import Charts
import HabitCore
import Site

/// What `card` and `chart` share.
enum Pictures {
  enum Format: String, CaseIterable {
    case png, svg
  }

  static let shared: [Option] = [
    .habit, Option("category", "NAME", "One category's habits"), Option("year", "YYYY", "A calendar year"),
    Option("season", "NAME", "A season"), .dark,
    Option("format", "FORMAT", "By default what the file's ending says", of: Format.self),
  ]

  static func subject(of call: Invocation, in site: SiteContext) throws -> Subject {
    if call.has("habit"), call.has("category") { throw UsageError("choose one of --habit and --category") }
    if let name = call["habit"] { return Subject(try site.habit(named: name)) }
    guard let name = call["category"] else { return site.context.everything }
    return site.categories[try NameMatch.index(of: name, among: site.categories.map(\.item.name), noun: "category")]
      .item
  }

  static func season(of call: Invocation, in site: SiteContext) throws -> Season? {
    try call["season"].map {
      site.seasons[
        try NameMatch.index(
          of: $0, among: site.seasons.map(\.item.name), noun: "season so far named", aliases: site.seasons.map(\.slug)
        )
      ].item
    }
  }
}
