import Charts
import Drawing
import HabitCore
import HabitProject
import HabitStats
import Liquid
import Markup

extension Schemas {
  static let globals: Schema<Scope> = Schema(
    "the top level",
    [
      "site": { site($0) },
      "page": { scope in scope.page.map { .object(PageObject(scope.scoped($0))) } ?? .null },
      "today": { $0.stats.today.value },
      "as_of": { $0.stats.asOf.value },
      "overall": { group($0.scoped(Group(subject: $0.site.everything, slug: nil))) },
      "habits": { .list($0.stats.habits.filter(\.isActive).map($0.value(of:))) },
      "living_habits": { scope in
        .list(scope.stats.habits.filter { $0.isActive && !scope.stats.isDormant($0) }.map(scope.value(of:)))
      },
      "dormant_habits": { scope in
        .list(scope.stats.habits.filter { $0.isActive && scope.stats.isDormant($0) }.map(scope.value(of:)))
      },
      "archived_habits": { .list($0.stats.habits.filter { !$0.isActive }.map($0.value(of:))) },
      "targets": { $0.values(of: $0.stats.standings) },
      "all_habits": { $0.values(of: .habit) },
      "habit_of_the_day": { $0.value(of: $0.stats.habitOfTheDay) },
      "general_effort": { $0.site.settings.listsGeneralEffort ? $0.stats.generalEffort.total.value : .null },
      "categories": { $0.values(of: .category) },
      "seasons": { $0.values(of: .season) },
      "years": { $0.values(of: .year) },
      "months": { $0.values(of: .month) },
      "weeks": { $0.values(of: .week) },
      "this_week": { week($0.scoped($0.stats.thisWeek)) },
      "last_week": { scope in scope.stats.finishedWeeks.last.map { week(scope.scoped($0)) } ?? .null },
      "routines": { scope in .list(scope.site.routines.map { routine(scope.scoped($0)) }) },
      "tasks": { scope in .list(scope.stats.tasksOfToday.map { task(scope.scoped($0)) }) },
      "links_note": { ($0.stats.links.map($0.phrases.note(on:))).value },
      "day_plan": { scope in
        .list(scope.stats.plan(for: .day, containing: scope.stats.asOf).map { planItem(scope.scoped($0)) })
      },
    ])

  static let site: Schema<Scope> = Schema(
    "the site",
    [
      "title": { $0.frame.title.value },
      "headline": { $0.frame.settings.headline.value },
      "description": { ($0.frame.settings.description ?? $0.phrases("site.description")).value },
      "url": { $0.url(page: "index").value },
      "base_url": { ($0.frame.settings.baseURL?.text).value },
      "locale": { $0.phrases.locale.value },
      "direction": { ($0.phrases.isRightToLeft ? "rtl" : "ltr").value },
      "streaks": { $0.frame.showsStreaks.value },
      "day_score": { $0.stats.threshold.value },
      "private": { $0.frame.isOwnersCopy.value },
      "insights": { $0.stats.published.policy.publishesInsights.value },
      "live": { $0.stats.isLive.value },
      "noindex": { $0.frame.isNoindex.value },
      "author": { author($0.frame.settings.author.map($0.scoped)) },
      "about_url": { $0.url(page: "about").value },
      "cards": { $0.leadingCards },
      "menu": { scope in
        let pages = scope.menu.map { menuItem(scope.scoped($0)) }
        return .list(pages + scope.frame.settings.menuLinks.map(outsideLink.callAsFunction))
      },
      "pages": { scope in
        .list(scope.pageIndex.pages.filter { $0.path != "404.html" }.map { menuItem(scope.scoped(($0, $0.title))) })
      },
      "stylesheet_url": { $0.url(file: $0.frame.stylesheet.path).value },
      "stylesheet": { HTML(trusted: $0.frame.stylesheet.text).value },
      "script_url": { ($0.frame.script?.path).map($0.url(file:)).value },
      "favicon_url": { $0.url(file: "favicon.svg").value },
      "feed_url": { $0.frame.settings.baseURL == nil ? .null : $0.url(file: "feed.xml").value },
      "reminders_url": { $0.frame.hasReminders ? $0.url(file: "reminders.ics").value : .null },
      "data_url": { $0.url(file: "data/stats.json").value },
      "colors": { scope in
        .object(
          Map(
            Ink.Role.allCases.map { ($0.rawValue, scope.frame.theme.light.color(of: Ink($0)).hex.value) },
            noun: "the palette"))
      },
      "theme": { .object($0.frame.theme.options) },
      "extra": { $0.frame.settings.extra.map(Value.init) ?? .object(Map([], noun: "'extra'")) },
    ])

  static let page: Schema<Scoped<Page>> = Schema(
    "a page",
    [
      "name": { $0.item.template.name.value },
      "title": { $0.item.title.value },
      "description": { (try? $0.item.template.fields["description"]?.text($0.scope)).value },
      "url": { $0.scope.url(file: $0.item.path).value },
      "canonical_url": {
        ($0.item.path == "404.html" ? nil : $0.scope.frame.settings.baseURL?.address(of: $0.item.path)).value
      },
      "card": { card($0.scope.pageCard.map($0.scope.scoped)) },
    ])

  static let menuItem: Schema<Scoped<(page: Page, title: String)>> = Schema(
    "a link to a page",
    [
      "name": { $0.item.page.template.name.value },
      "title": { $0.item.title.value },
      "url": { $0.scope.url(file: $0.item.page.path).value },
      "current": { ($0.scope.page?.template === $0.item.page.template).value },
    ])

  static let card: Schema<Scoped<CardFile>> = Schema(
    "a card",
    [
      "url": { $0.scope.url(file: $0.item.path).value },
      "description": { $0.scope.unbounded($0.item.card).altText.value },
      "absolute_url": { $0.absoluteAddress.value },
      "preview_url": { ($0.absoluteAddress ?? $0.scope.url(file: $0.item.path) + $0.query).value },
      // A borrowed card gets words that stay the same, or every old page would change each night.
      "alt": {
        ($0.item.key == $0.scope.page?.key
          ? $0.item.card.summary : $0.phrases("site.card_alt", ["site": $0.scope.frame.title])).value
      },
    ])
}

extension Scoped<CardFile> {
  fileprivate var absoluteAddress: String? { scope.frame.settings.baseURL.map { $0.address(of: item.path) + query } }

  /// Chat apps keep a preview by its address, so that changes with the picture. A page about the past that borrows
  /// the overview does without, or it would change each night.
  fileprivate var query: String {
    let isCurrent = scope.topic.map { $0.days == nil && $0.key == scope.page?.key } ?? true
    guard item.key == scope.page?.key || isCurrent else { return "" }
    return "?v=" + item.version(in: scope.site).description.prefix(8)
  }
}

/// A page's fixed properties, and the owner's own front matter keys.
private final class PageObject: Object {
  private let page: Scoped<Page>

  init(_ page: Scoped<Page>) { self.page = page }

  var noun: String { Schemas.page.noun }
  var keys: [String] { Schemas.page.keys + page.item.template.extras.map(\.0) }
  var text: String { page.item.title }
  var isOpen: Bool { true }

  subscript(key: String) -> Value? {
    Schemas.page.value(key, of: page) ?? page.item.template.extras.last { $0.0 == key }?.1
  }
}
