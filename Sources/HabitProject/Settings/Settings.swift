import DataTree
import Diagnostics
import Files
import Foundation
import HabitCore
import HabitStats
import Tables

/// `habitpress.yaml`. Its paths are relative to the file.
package struct Settings: Sendable {
  package enum Key: String, CaseIterable {
    case title, headline, lead, description, author, menu, home
    case distanceUnit = "distance_unit"
    case baseURL = "base_url"
    case sources, database, out, timezone
    case dayStartsAt = "day_starts_at"
    case weekStart = "week_start"
    case locale, theme, streaks
    case dayScore = "day_score"
    case publish, habits, seasons, pauses, targets, noindex
    case prettyURLs = "pretty_urls"
    case cards
    case generalEffort = "general_effort"
    case staleAfter = "stale_after"
    case dateOrder = "date_order"
    case decimalMark = "decimal_mark"
    case durations, moods, extra, inbox, deploy, mail
  }

  package enum PublishKey: String, CaseIterable {
    case habits, notes, tasks, times, insights
  }

  private enum PublishedHabits: String, CaseIterable {
    case all, listed
  }

  /// Whom the home page addresses first.
  private enum Home: String, CaseIterable {
    case visitor, owner
  }

  private enum SeasonKey: String, CaseIterable {
    case name, from, to
  }

  static let fileNames: [String] = ["habitpress.yaml", "habitpress.yml"]

  /// Nil when there is no file.
  package private(set) var path: String?
  /// Where `Templates/`, `Themes/` and the database are looked for.
  package let folder: String
  /// Of the file as it was read.
  package private(set) var fingerprint: Fingerprint = Fingerprint("")
  package var site: SiteSettings = SiteSettings()
  package private(set) var stats: JournalStats.Options = JournalStats.Options()
  /// The name of the habit that pages are about, or `all`.
  private(set) var lead: SiteSettings.Choice?
  private(set) var policy: PrivacyPolicy = PrivacyPolicy()
  private(set) var publishesListedOnly: Bool = false
  private(set) var sources: [SourceSettings] = []
  private(set) var database: String?
  private(set) var out: String?
  /// A folder of text logs.
  package private(set) var inbox: String?
  package private(set) var deploy: DeploySettings?
  package private(set) var mail: MailSettings?
  private(set) var zone: TimeZone?
  private(set) var dayStartsAt: TimeOfDay = .midnight
  private(set) var habits: [HabitSettings] = []
  /// Positions in `habits`, by the match key of each name that they cover.
  private(set) var habitPositions: [String: [Int]] = [:]
  private(set) var seasons: [Season] = []
  private(set) var pauses: [PauseSettings] = []
  private(set) var targets: [TargetSettings] = []
  /// Days without an entry after which a source is reported; 0 never reports.
  private(set) var staleAfter: Int = 7
  /// Its day and clock are placeholders until `Project` knows them.
  private(set) var reading: ReadOptions = ReadOptions(today: Day.supported.lowerBound)
  private(set) var warnings: [Diagnostic] = []
  private var homeFolder: String?

  init(folder: String) {
    self.folder = folder
  }

  /// - Parameter workingFolder: Stands in for the folder of something that is no plain file, such as a pipe.
  init(path: String, text: String? = nil, homeFolder: String?, workingFolder: String = ".") throws {
    self.path = path
    self.homeFolder = homeFolder
    folder = FileSystem.kind(of: path) == .file ? path.parentPath : workingFolder
    let log = WarningLog()
    let bytes = try text.map { Array($0.utf8) } ?? FileSystem.read(path)
    fingerprint = Fingerprint(bytes)
    let root = try Node(yaml: SourceText(name: path, decoding: bytes, warnings: log))
    warnings = log.all
    try root.readFields(noun: "setting") { try read($0, $1) }
    for (position, habit) in habits.enumerated() {
      for name in Set(habit.names.map(\.matchKey)) { habitPositions[name, default: []].append(position) }
    }
    reading.measures = Set(habits.filter { $0.kind == .measure }.flatMap(\.names).map(\.matchKey))
    reading.namedHabits = Set(habitPositions.keys)
    reading.health = habits.compactMap { habit in habit.health.map { (habit.key, $0) } }
  }

  /// The settings file in a folder. A broken link counts, so that it is reported.
  static func file(in folder: String) -> String? {
    fileNames.map(folder.appendingPath).first { FileSystem.kind(of: $0, followingLinks: false) != nil }
  }

  private mutating func read(_ key: Key, _ value: Node) throws {
    switch key {
    case .title: site.title = try value.string()
    case .headline: site.headline = try value.string()
    case .lead: lead = SiteSettings.Choice(try value.string(), at: value.place)
    case .distanceUnit: stats.distanceUnit = try value.parsed(DistanceUnit.init(parsing:))
    case .description: site.description = try value.string()
    case .author: site.author = try AuthorSettings(value, resolving: resolved)
    case .menu: site.menuLinks = try value.list().map(NamedLink.init)
    case .home: stats.addressesOwner = try value.choice(noun: "reader of the home page") == Home.owner
    case .baseURL: site.baseURL = try value.parsed(BaseURL.init(parsing:))
    case .locale: site.locale = SiteSettings.Choice(try value.string(), at: value.place)
    case .theme: site.theme = SiteSettings.Choice(try value.string(), at: value.place)
    case .streaks: site.showsStreaks = try value.bool()
    case .noindex: site.isNoindex = try value.bool()
    case .prettyURLs: site.hasPrettyURLs = try value.bool()
    case .cards: site.drawsCards = try value.bool()
    case .generalEffort: site.listsGeneralEffort = try value.bool()
    case .extra: site.extra = value
    case .sources: sources = try (value.items ?? [value]).map { try SourceSettings($0, resolving: resolved) }
    case .database: database = resolved(try value.string())
    case .inbox: inbox = resolved(try value.string())
    case .deploy: deploy = try DeploySettings(value)
    case .mail: mail = try MailSettings(value, resolving: resolved)
    case .out: out = resolved(try value.string())
    case .timezone: zone = try value.parsed(LocalClock.zone(named:))
    case .dayStartsAt: dayStartsAt = try value.parsed(TimeOfDay.init(parsing:))
    case .weekStart: stats.weekStart = try value.parsed(Weekday.init(parsing:))
    case .dayScore: stats.dayScore = try Settings.dayScore(value)
    case .staleAfter: staleAfter = try value.integer(in: 0...100_000)
    case .dateOrder: reading.dateOrder = try value.choice(noun: "date order")
    case .decimalMark: reading.decimalMark = try value.parsed(ReadOptions.DecimalMark.init(parsing:))
    case .durations: reading.durations = try value.choice(noun: "way to write durations")
    case .moods: for field in try value.map() { reading.moods[field.key.matchKey] = try field.value.integer(in: 1...5) }
    case .publish: try value.readFields(noun: "publish setting", neverEmpty: [.habits]) { try readPublishing($0, $1) }
    case .seasons: seasons = try value.list().map(Settings.season)
    case .pauses: pauses = try value.list().map(PauseSettings.init)
    case .targets:
      try locating(at: value.place) {
        try Journal.check(count: value.list().count, of: "targets", limit: Journal.maximumTargets)
      }
      targets = try value.list().map(TargetSettings.init)
    case .habits: habits = try Settings.habits(value)
    }
  }

  private mutating func readPublishing(_ key: PublishKey, _ value: Node) throws {
    switch key {
    case .habits: publishesListedOnly = try value.choice(noun: "choice of habits") == PublishedHabits.listed
    case .notes: policy.publishesNotes = try value.bool()
    case .tasks: policy.publishesTasks = try value.bool()
    case .insights: policy.publishesInsights = try value.bool()
    case .times: policy.publishesTimes = try value.bool()
    }
  }

  private static func dayScore(_ node: Node) throws -> Int {
    let percentage = node.text.flatMap { $0.hasSuffix("%") ? Int(String($0.dropLast()).trimmed) : nil }
    let score = try percentage ?? node.integer(in: 0...100)
    guard (0...100).contains(score), score % 5 == 0 else {
      throw node.error("the Day Score goes from 0 to 100 in steps of 5")
    }
    return score
  }

  /// A list of names, or a map from names to their settings.
  private static func habits(_ node: Node) throws -> [HabitSettings] {
    try locating(at: node.place) {
      try Journal.check(count: node.items?.count ?? node.map().count, of: "habits", limit: Journal.maximumHabits)
    }
    if let names = node.items { return try names.map { HabitSettings(key: try $0.string(), place: $0.place) } }
    var errors = DiagnosticList()
    let habits = try node.map().compactMap { field in errors.attempt { try HabitSettings(field) } }
    try errors.throwIfAny()
    return habits
  }

  private static func season(_ node: Node) throws -> Season {
    let values: [SeasonKey: Node] = try node.keyedFields(noun: "season setting")
    guard let name = try values[.name]?.string(), let first = try values[.from]?.parsed(Day.init(parsing:)),
      let last = try values[.to]?.parsed(Day.init(parsing:))
    else { throw node.error("a season needs 'name', 'from' and 'to'") }
    guard first <= last else { throw node.error("this season ends before it begins", hint: "swap 'from' and 'to'") }
    return Season(name: name, days: first...last)
  }

  /// A path as this file would hold it.
  package func written(_ path: String) -> String {
    let real = FileSystem.resolved(path)
    let home = FileSystem.resolved(folder)
    return real.isInside(home) && real != home
      ? real.pathParts.dropFirst(home.pathParts.count).joined(separator: "/") : real
  }

  func resolved(_ path: String) -> String {
    guard path.hasPrefix("~/") else { return folder.appendingPath(path) }
    return (homeFolder ?? "~").appendingPath(String(path.dropFirst(2)))
  }
}
