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
  static let year: Option<String> = .parsed("year", "YYYY", "A calendar year, 'this' or 'last'") { name in
    _ = try CalendarPeriod(.year, named: name, today: Day.supported.upperBound, weekStart: .monday).days.lowerBound
      .checked()
    return name
  }
  static let season: Option<String> = .text("season", "NAME", "A season")
  static let target: Option<String> = .text("target", "NAME", "A target, by its name or its habit's")
  static let form: Option<WheelForm> = .choice("form", "FORM", ChartOption.form.help)
  static let format: Option<Format> = .choice("format", "FORMAT", "By default what the file's ending says")
  static let all: [any AnyOption] =
    [Common.habit, category, year, season, target, Common.dark, format] + Common.sharing

  static func year(of call: Invocation, today: Day) throws -> CalendarPeriod? {
    try call[year].map { try CalendarPeriod(.year, named: $0, today: today, weekStart: .monday) }
  }

  static func subject(of call: Invocation, in site: SiteContext) throws -> Subject {
    try call.refuseBoth(Common.habit, category)
    if let name = call[Common.habit] { return Subject(try site.habit(named: name)) }
    return try call[category].map(site.category(named:)) ?? site.context.everything
  }
}
