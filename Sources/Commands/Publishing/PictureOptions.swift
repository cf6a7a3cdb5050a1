import Arguments
import Charts
import HabitCore
import HabitStats
import Site

/// What `card` and `chart` share.
enum PictureOptions {
  enum Format: String, CaseIterable {
    case png, svg
  }

  static let category: Option<String> = .text("category", "NAME", "One category's habits")
  static let year: Option<Int> = .integer("year", "YYYY", "A calendar year", in: Day.supportedYears)
  static let season: Option<String> = .text("season", "NAME", "A season")
  static let form: Option<WheelForm> = .choice("form", "FORM", ChartOption.form.help)
  static let format: Option<Format> = .choice("format", "FORMAT", "By default what the file's ending says")
  static let all: [any AnyOption] = [Common.habit, category, year, season, Common.dark, format] + Common.sharing

  static func subject(of call: Invocation, in site: SiteContext) throws -> Subject {
    try call.refuseBoth(Common.habit, category)
    if let name = call[Common.habit] { return Subject(try site.habit(named: name)) }
    return try call[category].map(site.category(named:)) ?? site.context.everything
  }
}
