import Diagnostics
import Files
import Foundation
import HabitCore
import HabitStats
import HabitStore
import Site

/// The settings, the clock and the files that one run works with. Flags win over settings.
struct Project {
  let call: Invocation
  var settings: Settings
  let clock: LocalClock
  /// In seconds since 1970.
  let now: Double
  let today: Day

  /// - Parameter findsSettings: False reads a settings file only when --config names one.
  init(_ call: Invocation, findsSettings: Bool = true) throws {
    self.call = call
    let given: Day? = try call.value("today", Day.init(parsing:))
    let found: String? =
      findsSettings
      ? ["habitpress.yaml", "habitpress.yml"].first { FileSystem.kind(of: $0, followingLinks: false) != nil } : nil
    settings = try (call["config"] ?? found).map(Settings.init(path:)) ?? Settings()
    let zone: TimeZone =
      try call.value("timezone", LocalClock.zone(named:)) ?? settings.clock.zone.map(LocalClock.zone(named:))
      ?? .current
    clock = LocalClock(zone: zone, dayStartsAt: settings.clock.dayStartsAt)
    now = Console.variable("HABITPRESS_NOW").flatMap(Double.init) ?? Date().timeIntervalSince1970
    today = try given ?? clock.day(at: now).checked()
    if let theme = call["theme"] {
      settings.site.theme = theme
      settings.site.places["theme"] = nil
    }
    if let locale = call["locale"] {
      settings.site.locale = locale
      settings.site.places["locale"] = nil
    }
    settings.site.baseURL = try call.value("base-url", BaseURL.init(parsing:)) ?? settings.site.baseURL
    if call.has("no-cards") { settings.site.drawsCards = false }
  }

  var console: Console { call.console }
  var resources: ResourceFiles { ResourceFiles(root: settings.folder) }
  var publicFolder: String { settings.out ?? settings.folder.appendingPath("public") }

  /// A theme that cannot be read must not stop logging; a build reports it.
  var showsStreaks: Bool {
    settings.site.showsStreaks ?? (try? Theme(named: settings.site.theme, resources: resources))?.showsStreaks ?? true
  }

  /// From --db or the settings; else the first of the sources that is ours; else `habitpress.db`.
  var databasePath: String {
    call["db"] ?? settings.database ?? settings.sources.map(\.pattern).first(where: isOurDatabase)
      ?? settings.folder.appendingPath("habitpress.db")
  }

  func isOurDatabase(_ path: String) -> Bool {
    FileSystem.kind(of: path) == .file && (try? FileSystem.read(path, limit: 100)).map(Store.recognises) == true
  }

  /// Reads `YYYY-MM-DD`, `today`, `yesterday` or a weekday, which means the latest such day.
  func day(_ text: String) throws -> Day {
    if let back = ["today": 0, "yesterday": 1, "tomorrow": -1][text.lowercased()] { return today - back }
    if let weekday = try? Weekday(parsing: text) { return Week(containing: today, start: weekday).first }
    return try Day(parsing: text)
  }

  func ownersFigures(of journal: Journal) -> JournalStats {
    JournalStats(PrivacyPolicy.ownersCopy(of: journal), today: today, options: settings.stats)
  }

  /// For everything that is made to be shared.
  func sharedFigures(of journal: Journal) -> JournalStats {
    call.has("private")
      ? ownersFigures(of: journal)
      : JournalStats(settings.policy.publish(journal), today: today, options: settings.stats)
  }

  func site(for stats: JournalStats) throws -> SiteContext {
    try SiteContext(stats: stats, settings: settings.site, resources: resources)
  }

  /// Reads the sources and makes what sharing starts from.
  func site(sources: some Sequence<String>) throws -> SiteContext {
    try site(for: sharedFigures(of: gather(Array(sources), isForSharing: true).journal))
  }
}
