import Charts
import HabitCore
import Markup

extension Edition {
  /// The last year of receipts as Atom. Ids and dates come from the week alone, so they never move.
  func feed(at base: BaseURL) -> HTML {
    let weeks: [Week] = press.figures.finishedWeeks.suffix(52).reversed()
    let updated: Day = weeks.first.map { $0.last + 1 } ?? press.figures.all.life?.lowerBound ?? press.figures.today
    var feed: HTML = """
      <?xml version="1.0" encoding="utf-8"?>
      <feed xmlns="http://www.w3.org/2005/Atom" xml:lang="\(press.phrases.locale)">
      <title>\(press.studio.title)</title>
      <id>\(base.text)</id>
      <link href="\(base.text)"/>
      <link rel="self" href="\(base.address(of: "feed.xml"))"/>
      <updated>\(updated.description)T00:00:00Z</updated>
      <author><name>\(press.studio.title)</name></author>

      """
    for week in weeks {
      let slip: Slip = Slip(press.studio.receipt(for: week), studio: press.studio)
      let date: String = "\(week.last + 1)T00:00:00Z"
      let content: HTML = "<pre>\(slip.text)</pre>"
      feed += """
        <entry>
        <title>\(slip.heading): \(press.phrases("count.unit", count: slip.receipt.units))</title>
        <id>\(base.text)receipts/\(week.description)/</id>
        <link href="\(base.address(of: directory.path(of: Topic.week(week).key) ?? ""))"/>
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
    for page in directory.pages where page.path != "404.html" {
      map += "<url><loc>\(base.address(of: page.path))</loc></url>\n"
    }
    map += "</urlset>\n"
    return map
  }

  var robots: String {
    let base: BaseURL? = press.settings.baseURL
    if press.isNoindex { return "User-agent: *\nDisallow: \(base?.path ?? "/")\n" }
    return "User-agent: *\nAllow: /\n" + (base.map { "Sitemap: \($0.address(of: "sitemap.xml"))\n" } ?? "")
  }
}
