import Charts
import HabitCore
import HabitStats

/// What one page of a repeated template is about.
enum Topic: Sendable {
  /// A raw value is the word in `each:` and the name of the page's variable.
  enum Kind: String, CaseIterable, Sendable {
    case habit, category, season, year, month, week
  }

  case habit(HabitHistory)
  case category(SiteContext.Slugged<Subject>)
  case season(SiteContext.Slugged<Season>)
  case year(Int)
  case month(Month)
  case week(Week)

  init(_ period: CalendarPeriod) {
    switch period {
    case .week(let week): self = .week(week)
    case .month(let month): self = .month(month)
    case .year(let year): self = .year(year)
    }
  }

  var kind: Kind {
    switch self {
    case .habit: .habit
    case .category: .category
    case .season: .season
    case .year: .year
    case .month: .month
    case .week: .week
    }
  }

  var slug: String {
    switch self {
    case .habit(let history): history.slug
    case .category(let category): category.slug
    case .season(let season): season.slug
    case .year(let year): String(year)
    case .month(let month): month.description
    case .week(let week): week.description
    }
  }

  /// Unique among all topics.
  var key: String { kind.rawValue + "/" + slug }

  /// The key of its receipt's page. A week has no other.
  var receiptKey: String { kind == .week ? key : "receipt-" + key }
}

extension SiteContext {
  /// Habits and categories in the owner's order; spans of time newest first.
  func topics(_ kind: Topic.Kind) -> [Topic] {
    let life: ClosedRange<Day>? = stats.all.life
    return switch kind {
    case .habit: stats.habits.map(Topic.habit)
    case .category: categories.map(Topic.category)
    case .season: seasons.map(Topic.season)
    case .year: life.map { ($0.lowerBound.year...$0.upperBound.year).reversed().map(Topic.year) } ?? []
    case .month: life.map { ($0.lowerBound.month...$0.upperBound.month).reversed().map(Topic.month) } ?? []
    case .week: stats.finishedWeeks.reversed().map(Topic.week)
    }
  }
}
