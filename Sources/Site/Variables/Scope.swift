import Charts
import Drawing
import HabitCore
import HabitProject
import HabitStats
import Liquid
import Markup
import Phrases

/// The variables of one page. Every address in it is relative to that page.
final class Scope: Object {
  let page: Page?
  let topic: Topic?
  /// Leads from the page to the top of the site, and ends in a slash.
  let root: String
  private let resources: SitePlan.SharedResources
  private let index: PageIndex
  private let bounds: PageBounds?
  private let isDetached: Bool
  private let content: HTML?
  private let data: (any Object)?

  /// - Parameter isDetached: The text will live outside the site, so addresses are absolute where they can be.
  init(
    shared: SitePlan.SharedResources, pageIndex: PageIndex, page: Page? = nil, topic: Topic? = nil,
    content: HTML? = nil,
    data: (any Object)? = nil, isDetached: Bool = false, bounds: PageBounds? = nil
  ) {
    resources = shared
    index = pageIndex
    self.bounds = bounds
    self.page = page
    self.content = content
    self.data = data
    self.isDetached = isDetached
    self.topic = topic ?? page?.topic
    let base: BaseURL? = shared.site.settings.baseURL
    let depth: Int = isDetached ? 0 : page?.path.utf8.count { $0 == UInt8(ascii: "/") } ?? 0
    // A server shows the 404 page at any depth.
    let fixed: String? = isDetached ? base?.text : page?.path == "404.html" ? base?.path : nil
    root = fixed ?? (depth == 0 ? "./" : String(repeating: "../", count: depth))
  }

  // These lead to everything, so a page that uses one is made anew in every build.
  var site: SiteContext { shared.site }
  var stats: JournalStats { site.stats }
  var shared: SitePlan.SharedResources { unbounded(resources) }
  var pageIndex: PageIndex { unbounded(index) }

  // A page that uses only these can be kept; see `PastPages`.
  var frame: Frame { resources.frame }
  var menu: [(page: Page, title: String)] { index.menu }
  var phrases: Phrasebook { resources.site.phrases }
  var environment: Environment { resources.environment }
  /// Its own, or else the overview.
  var pageCard: CardFile? { page.flatMap { resources.cards[$0.key] } ?? resources.cards["index"] }

  /// For figures that no day after `days` can change.
  func site(for days: ClosedRange<Day>) -> SiteContext {
    bounds.map { days.upperBound <= $0.lastDay } == true ? resources.site : site
  }

  /// Marks something that no recipe covers.
  func unbounded<Item>(_ item: Item) -> Item {
    bounds?.cross()
    return item
  }

  var noun: String { "the page" }
  var text: String { "" }
  var keys: [String] {
    Array(Schemas.globals.keys) + [topic?.kind.rawValue, content.map { _ in "content" }].compactMap(\.self)
      + (data?.keys ?? [])
  }

  subscript(key: String) -> Value? {
    if let value = data?[key] { return value }
    if let topic, key == topic.kind.rawValue { return value(of: topic) }
    if let content, key == "content" { return .html(content) }
    return Schemas.globals.value(key, of: self)
  }

  func url(file path: String) -> String {
    root + (frame.settings.hasPrettyURLs ? path.withoutIndex : path).percentEncoded()
  }

  /// Nil when that page was left out.
  func url(page key: String) -> String? {
    (bounds?.links.contains(key) == true ? index : pageIndex).path(of: key).map(url(file:))
  }

  func value(of topic: Topic) -> Value {
    switch topic {
    case .habit(let history): value(of: history)
    case .category(let category): Schemas.group(scoped(Group(subject: category.item, slug: category.slug)))
    case .season, .year, .month: Schemas.period(scoped(topic))
    case .week(let week): Schemas.week(scoped(week))
    }
  }

  func value(of history: HabitHistory?) -> Value { Schemas.habit(history.map(scoped)) }
  func values(of kind: Topic.Kind) -> Value { .list(site.topics(kind).map(value(of:))) }
  /// A chart as this page needs it.
  /// - Parameter color: Was chosen in the tag, so the stylesheet has no class for it.
  func figure(_ drawing: Drawing, named name: String, color: Color? = nil) -> HTML {
    if isDetached { return drawing.portableFigure(named: name, light: site.theme.light, dark: site.theme.dark) }
    var plain = drawing
    if color != nil { plain.accent = nil }
    return plain.figure(named: name, style: color.map { site.theme.declarations(for: $0) })
  }

  func scoped<Item>(_ item: Item) -> Scoped<Item> { Scoped(scope: self, item: item) }
}

/// Something that a template looks at, with the page it is looked at from.
struct Scoped<Item: Sendable>: Sendable {
  let scope: Scope
  let item: Item

  var phrases: Phrasebook { scope.phrases }
  var asOf: Day { scope.stats.asOf }
}
