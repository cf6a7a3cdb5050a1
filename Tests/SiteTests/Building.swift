import Charts
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Site
import Synchronization
import TestSupport

let today = day("2026-03-20")

func site(
  _ journal: Journal, today: Day = today, policy: PrivacyPolicy = PrivacyPolicy(), root: String? = nil,
  edit: (inout SiteSettings) -> Void = { _ in }
) throws -> SiteContext {
  var settings = SiteSettings()
  settings.drawsCards = false
  settings.baseURL = try BaseURL(parsing: "https://example.test/habits")
  edit(&settings)
  return try SiteContext(
    stats: JournalStats(policy.publish(journal), today: today), settings: settings, resources: ResourceFiles(root: root)
  )
}

/// Builds into `folder` and gives every file there, the manifest included.
@discardableResult
func publish(_ site: SiteContext, in scratch: Scratch, folder: String) throws -> [String: [UInt8]] {
  do {
    let output = try OutputFolder(path: scratch[folder], isOwnersCopy: false, isForced: false)
    _ = try SitePlan(site).write(to: output)
    _ = try output.commit()
  }
  return try scratch.contents(of: folder)
}

func pages(of site: SiteContext) throws -> [String: String] {
  try publish(site, in: Scratch(), folder: "site").mapValues { String(decoding: $0, as: UTF8.self) }
}

func render(_ template: String, with site: SiteContext) throws -> String {
  try site.render(
    SourceText(name: "/nowhere/page.md", bytes: Array(template.utf8)), asMarkdown: true, data: nil, habit: nil)
}

func differences(_ left: [String: [UInt8]], _ right: [String: [UInt8]]) -> [String] {
  Set(left.keys).union(right.keys).filter { left[$0] != right[$0] }.sorted()
}

func makeCard(_ kind: Card.Kind, of subject: Subject, in context: ChartContext, year: Int? = nil, season: Season? = nil)
  throws -> Card
{
  var request = CardRequest(context: context, subject: subject)
  request.period = year.map(CalendarPeriod.year)
  request.season = season
  return try Card(kind, request)
}
