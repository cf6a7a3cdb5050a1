import Charts
import HabitCore
import HabitProject
import Markup

extension SitePlan {
  /// The last year of complete receipts as Atom. Ids and dates come from the week alone, so they never move.
  func feed(at base: BaseURL) -> HTML {
    let weeks: [Week] = site.stats.finishedWeeks.filter { site.stats.isComplete($0.days) }.suffix(52).reversed()
    let updated: Day = weeks.first.map { $0.last + 1 } ?? site.stats.all.life?.lowerBound ?? site.stats.asOf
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
    for week in weeks {
      let formatted = site.context.receipt(for: .week(week))
      let date: String = "\(week.last + 1)T00:00:00Z"
      let content: HTML = "<pre>\(formatted.text())</pre>"
      feed += """
        <entry>
        <title>\(formatted.heading): \(site.phrases("count.unit", count: formatted.receipt.units))</title>
        <id>\(base.text)receipts/\(week.description)/</id>
        <link href="\(base.address(of: pageIndex.path(of: Topic.week(week).key) ?? ""))"/>
        <published>\(date)</published>
        <updated>\(date)</updated>
        <content type="html">\(content.description)</content>
        </entry>

        """
    }
    feed += "</feed>\n"
    return feed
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
