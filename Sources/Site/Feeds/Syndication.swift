import Charts
import HabitCore
import HabitProject
import HabitStats
import Markup
import Phrases

extension SitePlan {
  private struct FeedEntry {
    let title: String
    /// Its address from the top of the site, as it is by default.
    let id: String
    let pageKey: String
    let day: Day
    let content: HTML
  }

  /// The last year of complete receipts and reached targets as Atom. Ids and dates come from those alone, so they never
  /// move.
  func feed(at base: BaseURL) -> HTML {
    let entries = (receiptEntries + targetEntries).sorted { $0.day > $1.day }
    let updated: Day = entries.first?.day ?? site.stats.all.life?.lowerBound ?? site.stats.asOf
    var feed: HTML = """
      <?xml version="1.0" encoding="utf-8"?>
      <feed xmlns="http://www.w3.org/2005/Atom" xml:lang="\(site.phrases.locale)">
      <title>\(site.context.title)</title>
      <id>\(base.text)</id>
      <link href="\(base.text)"/>
      <link rel="self" href="\(base.address(of: "feed.xml"))"/>
      <updated>\(updated.description)T00:00:00Z</updated>
      <author><name>\(site.context.title)</name></author>

      """
    for entry in entries {
      let date: String = "\(entry.day)T00:00:00Z"
      feed += """
        <entry>
        <title>\(entry.title)</title>
        <id>\(base.text)\(entry.id)</id>
        <link href="\(base.address(of: pageIndex.path(of: entry.pageKey) ?? ""))"/>
        <published>\(date)</published>
        <updated>\(date)</updated>
        <content type="html">\(entry.content.description)</content>
        </entry>

        """
    }
    feed += "</feed>\n"
    return feed
  }

  private var receiptEntries: [FeedEntry] {
    site.stats.finishedWeeks.filter { site.stats.isComplete($0.days) }.suffix(52).map { week in
      let formatted = site.context.receipt(for: .week(week))
      return FeedEntry(
        title: "\(formatted.heading): \(formatted.brief)", id: "receipts/\(week)/", pageKey: Topic.week(week).key,
        day: week.last + 1,
        content: "<pre>\(formatted.text())</pre>")
    }
  }

  private var targetEntries: [FeedEntry] {
    site.stats.standings.compactMap { standing in
      guard let day = standing.reachedOn, site.stats.asOf - day < 365 else { return nil }
      let text = site.phrases.description(of: standing) + ", " + site.phrases.outlook(of: standing)
      return FeedEntry(
        title: site.phrases("target.reached_title", ["name": site.phrases.title(of: standing)]),
        id: "targets/#" + standing.slug.percentEncoded(), pageKey: "targets", day: day, content: "<p>\(text)</p>")
    }
  }

  func sitemap(at base: BaseURL) -> HTML {
    var map: HTML =
      "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n"
    for page in pageIndex.pages where page.path != "404.html" {
      map += "<url><loc>\(base.address(of: page.path))</loc></url>\n"
    }
    map += "</urlset>\n"
    return map
  }

  /// A crawler that is kept out never sees a page's `noindex`, and may still list its address.
  var robots: String {
    let sitemap = site.settings.baseURL.map { "Sitemap: \($0.address(of: "sitemap.xml"))\n" }
    return "User-agent: *\nAllow: /\n" + (site.isNoindex ? "" : sitemap ?? "")
  }
}
