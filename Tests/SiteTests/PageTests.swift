import Charts
import Drawing
import HabitCore
import HabitProject
import Site
import TestSupport
import Testing

private let reading = Journal(habits: [sketch("5.7 9......", from: "2026-02-27", Rule(minimum: 2), name: "Reading")])

@Test func newYearKeepsTheOldOne() throws {
  let pages = try pages(
    of:
      site(Journal(habits: [sketch(String(repeating: "x", count: 365), from: "2025-01-01")]), today: day("2026-01-01")))
  #expect(pages["index.html"]?.contains("364 days") == true)
  #expect(pages["years/2025/index.html"]?.contains("365 days") == true)
}

@Test func aYearOfFiftyFourColumnsFits() throws {
  let context = try site(Journal(habits: [sketch("x", from: "2012-01-01")]), today: day("2013-01-05")).context
  let drawing = try ChartKind.heatmap.draw(
    ChartRequest(context: context, subject: context.everything, days: ClosedRange(year: 2012)))
  let cells = drawing.shapes.flatMap { if case .cells(let corners, _, _, _, _) = $0 { corners } else { [Point]() } }
  #expect(cells.count == 366)
  #expect(Set(cells.map(\.x)).count == 54)
  #expect(cells.allSatisfy { $0.x >= 0 && $0.x + 12 <= drawing.width && $0.y + 12 <= drawing.height })
}

@Test func pagesWithNothingToShowAreLeftOutWithTheirLinks() throws {
  let pages = try pages(of: site(Journal()))
  #expect(pages.keys.filter { $0.hasSuffix(".html") }.sorted() == ["404.html", "about/index.html", "index.html"])
  #expect(pages["index.html"]?.contains("stats/") == false)
}

@Test func ownPagesDraftsAndStaticFiles() throws {
  let scratch = try Scratch([
    "Templates/index.md": "Mine: {{ habits.first.name }} {{ '/logo.txt' | relative_url }}",
    "Templates/logo.txt": "{{ as it is }}",
    "Templates/about.md": "---\ndraft: true\n---\n{% broken", "Templates/_unused.md": "no",
    "Templates/unused.md.bak": "no", "Templates/#unused.md#": "no",
    "Templates/log.md":
      "---\neach: month\nmenu: 1\nmenu_title: Log\nmood: sunny\n---\n{{ page.title }} {{ page.mood }}",
  ])
  let pages = try pages(of: site(reading, root: scratch.path))
  #expect(pages["index.html"]?.contains("<p>Mine: Reading ./logo.txt</p>") == true)
  #expect(pages["index.html"]?.contains("<a href=\"./log/2026-03/index.html\">Log</a>") == true)
  #expect(pages["log/2026-02/index.html"]?.contains("February 2026 sunny") == true)
  #expect(pages["logo.txt"] == "{{ as it is }}")
  #expect(!pages.contains { $0.key.contains("unused") || $0.value.contains("about/") })
}

@Test(arguments: [
  (["Templates/a.md": "---\npermalink: ../out/\n---\n"], "a.md:2:12: error: '../out/' cannot be a page's address"),
  (["Templates/a.md": "---\npermalink: about/\n---\n"], "two pages would have the address 'about/index.html'"),
  (["Templates/a.md": "---\ndratf: true\n---\n"], "did you mean 'draft'?"),
  (["Templates/a.md": "---\nlayout: pgae\n---\n"], "did you mean 'page'?"),
  (["Templates/a.md": "{% render '../../secret' %}"], "outside the template folders"),
  (["Templates/a.md": "\n{% heatmap overall, weeks: 0 %}"], "a.md:2:28: error: expected a number from 1"),
  (["Templates/a.md": "{% wall 'Raeding' %}"], "did you mean 'Reading'?"),
  (["Themes/grid/theme.yaml": "light:\n  ground: #fff\n"], "theme.yaml:2:3: error: 'ground' has no value"),
  (["Templates/Strings/en.yaml": "home: {hbaits: X}"], "did you mean 'home.habits'?"),
])
func brokenSites(files: [String: String], message: String) throws {
  let scratch = try Scratch(files)
  let found = failure { try pages(of: site(reading, root: scratch.path)) }
  #expect(found.contains(message), "\(found)")
}

@Test func aDiaryOfFreeHabitsStillFillsTheHomePage() throws {
  let page = try #require(
    pages(of: site(Journal(habits: [sketch("x.x", from: "2026-03-18", Rule(schedule: .free))])))["index.html"])
  #expect(
    page.contains("2 days") && !page.contains("Day Score"))
}

@Test func theFaviconFillsAtAFifth() throws {
  func isFilled(habits count: Int) throws -> Bool {
    let habits = (1...count).map { sketch($0 == 1 ? "x" : ".", from: "2026-03-20", id: $0) }
    return try pages(of: site(Journal(habits: habits)))["favicon.svg"]?.contains("fill=\"none\"") == false
  }
  #expect(try [5, 6].map(isFilled) == [true, false])
}

@Test func aWallBundlesAndKeepsTheTrueCount() throws {
  var habit = sketch("5", from: "2026-03-19", Rule(minimum: 1))
  habit.entries.append(Entry(day: today, value: 5000))
  let wall = try render("{% wall habits.first %}", with: site(Journal(habits: [habit])))
  #expect(wall.contains(">×125<") && wall.contains(">5000<"))
}

@Test func noindexLeavesOutTheSitemap() throws {
  let open = try pages(of: site(reading))
  let closed = try pages(of: site(reading) { $0.isNoindex = true })
  #expect(open["robots.txt"]?.contains("Sitemap: https://example.test/habits/sitemap.xml") == true)
  #expect(open["about/index.html"]?.contains("rel=\"canonical\" href=\"https://example.test/habits/about/\"") == true)
  #expect(closed["sitemap.xml"] == nil && closed["index.html"]?.contains("content=\"noindex\"") == true)
}

@Test func jekyllHabitsCarryOver() throws {
  let scratch = try Scratch([
    "Templates/_layouts/post.html":
      "---\nlayout: page\n---\n<article>{{ content }}{% if page.subtitle %}!{% endif %}</article>",
    "Templates/a.md": "---\nlayout: post\n---\n{{ '<i>x</i> *y*' | markdownify }}",
    "Templates/b.md": "---\npublished: false\n---\n",
    "Templates/c.liquid":
      "---\npermalink: c.json\nlayout: none\n---\n{{ habits | where_exp: 'h', 'h.units > 1' | group_by: 'kind' | json }}",
  ])
  let pages = try pages(of: site(reading, root: scratch.path))
  let page = try #require(pages["a/index.html"])
  #expect(
    page.hasPrefix("<!doctype html>") && page.contains("<em>y</em>") && !page.contains("<i>x")
      && !page.contains("!</article>"))
  #expect(pages["b/index.html"] == nil)
  #expect(pages["c.json"]?.filter { !$0.isWhitespace } == #"[{"name":"count","items":["Reading"],"size":1}]"#)
}

@Test func mistakesOfSeveralKindsInOneFileComeInOneRun() throws {
  let scratch = try Scratch(["Templates/a.md": "{{ overall.unitz }}\n{{ 3 | percnt }}\n{% ring overall, limit: 1 %}"])
  let found = failure { try pages(of: site(reading, root: scratch.path)) }
  #expect(["'units'?", "'percent'?", "no option 'limit'"].allSatisfy(found.contains), "\(found)")
}

@Test func aMistakeInACaptureCausesNoOthers() throws {
  let scratch = try Scratch([
    "Templates/a.md": "{% capture x %}{{ 1 | nofilter }}{% endcapture %}{{ 9 | divided_by: x }}"
  ])
  let found = failure { try pages(of: site(reading, root: scratch.path)) }
  #expect(found.contains("no filter") && !found.contains("zero"), "\(found)")
}

@Test func mistakesInSeveralFilesComeInOneRun() throws {
  let scratch = try Scratch(["Templates/a.md": "{{ 1 | pluss: 1 }}", "Templates/b.md": "{{ habbits }}"])
  let found = failure { try pages(of: site(reading, root: scratch.path)) }
  #expect(found.contains("did you mean 'plus'?") && found.contains("did you mean 'habits'?"))
}

@Test(arguments: [
  (
    "{% assign r = 'read' | habit | during: '2026-03' %}{{ r.total }} {{ r.done_days }} {{ r.best_day.date }}",
    "16 2 2026-03-02"
  ),
  ("{% assign r = overall | during: '2026-02-27', '2026-03-01' %}{{ r.units }} {{ r.completion | percent }}", "5 67%"),
  (
    "{{ 0.999 | percent }} {{ nil | percent }} {{ 1234567.8 | number }} {{ 95 | duration }} {{ 1 | plural: 'day' }}",
    "99% – 1,234,568 1 h 35 min 1 day"
  ),
  ("{{ 'now' | date }}, {{ 'today' | date: 'short' }}", "20 Mar 2026, 20 Mar"),
  ("{{ 'now' | date: '%A' }} {{ habits[0].url }}", "Friday https://example.test/habits/habits/reading/index.html"),
])
func filters(template: String, expected: String) throws {
  #expect(try render(template, with: site(reading)) == expected)
}

@Test func streaksCanBeRemovedFromEveryFile() throws {
  func mentions(_ shown: Bool?, theme: String) throws -> [String] {
    try pages(
      of: site(reading) {
        $0.showsStreaks = shown
        $0.theme = .init(theme)
      }
    ).filter {
      $0.value.lowercased().contains("streak") || $0.value.contains("in a row")
    }.map(\.key)
  }
  #expect(try mentions(false, theme: "grid") == [])
  #expect(try mentions(nil, theme: "blocks") == [])
  #expect(try mentions(true, theme: "blocks").contains("habits/reading/index.html"))
}

@Test(arguments: ["grid", "paper", "blocks"]) func shadesKeepTheirContrast(name: String) throws {
  let theme = try Theme(named: name, resources: ResourceFiles(root: nil))
  for palette in [theme.light, theme.dark] {
    for accent in (Color.named.map(\.value) + [0x000000, 0xFFFFFF, 0xFFFF00, 0x757575]).map(Color.init(rgb:)) {
      let ratios = [Ink.empty, .shade(1), .shade(2), .shade(3), .shade(4)].map {
        palette.color(of: $0, accent: accent).contrast(with: palette.color(of: .surface))
      }
      #expect(ratios == ratios.sorted() && ratios[4] >= 3, "\(accent)")
      #expect(
        palette.color(of: .strong, accent: accent).contrast(with: palette.color(of: .wash, accent: accent)) >= 4.5)
    }
  }
}
