import DataTree
import Diagnostics
import Files
import HabitCore
import HabitFormats
import HabitStats
import Liquid
import Site

/// `habitpress.yaml`. Its paths are relative to the file.
package struct Settings: Sendable {
  package static let keys: [String] = [
    "title", "description", "base_url", "sources", "database", "out", "timezone", "day_starts_at", "week_start",
    "locale", "theme",
    "streaks", "day_score", "publish", "habits", "seasons", "noindex", "pretty_urls", "cards", "general_effort",
    "stale_after",
    "date_order", "decimal_mark", "durations", "moods", "extra",
  ]
  package static let habitKeys: [String] = HabitSettings.keys

  /// Nil when there is no file.
  private(set) var path: String?
  var site: SiteSettings = SiteSettings()
  private(set) var stats: JournalStats.Options = JournalStats.Options()
  var policy: PrivacyPolicy = PrivacyPolicy()
  private(set) var publishesListedOnly: Bool = false
  private(set) var sources: [(pattern: String, place: Place)] = []
  private(set) var database: String?
  private(set) var out: String?
  private(set) var clock: (zone: String?, dayStartsAt: TimeOfDay) = (nil, .midnight)
  private(set) var habits: [HabitSettings] = []
  private(set) var seasons: [Season] = []
  /// Days without an entry after which a source is reported; 0 never reports.
  private(set) var staleAfter: Int = 7
  /// Its day and clock are placeholders until `Project` knows them.
  private(set) var reading: ReadOptions = ReadOptions(today: Day.supported.lowerBound)

  init() {}

  init(path: String) throws {
    self.path = path
    let root = try Node(yaml: SourceText(name: path, decoding: FileSystem.read(path)))
    try root.readFields(Settings.keys, noun: "setting") { try read($0, $1) }
    reading.health = habits.compactMap { habit in habit.health.map { (habit.key, $0) } }
  }

  /// Where `Templates/`, `Themes/` and the database are looked for.
  var folder: String { path.flatMap { FileSystem.kind(of: $0) == .file ? $0.parentPath : nil } ?? "." }

  private mutating func read(_ key: String, _ value: Node) throws {
    switch key {
    case "title": site.title = try value.string()
    case "description": site.description = try value.string()
    case "base_url": site.baseURL = try value.parsed(BaseURL.init(parsing:))
    case "locale":
      site.locale = try value.string()
      site.places[key] = value.place
    case "theme":
      site.theme = try value.string()
      site.places[key] = value.place
    case "streaks": site.showsStreaks = try value.bool()
    case "noindex": site.isNoindex = try value.bool()
    case "pretty_urls": site.hasPrettyURLs = try value.bool()
    case "cards": site.drawsCards = try value.bool()
    case "general_effort": site.listsGeneralEffort = try value.bool()
    case "extra": site.extra = Value(value)
    case "sources": sources = try (value.items ?? [value]).map { (resolved(try $0.string()), $0.place) }
    case "database": database = resolved(try value.string())
    case "out": out = resolved(try value.string())
    case "timezone": clock.zone = try value.parsed(LocalClock.zone(named:)).identifier
    case "day_starts_at": clock.dayStartsAt = try value.parsed(TimeOfDay.init(parsing:))
    case "week_start": stats.weekStart = try value.parsed(Weekday.init(parsing:))
    case "day_score":
      stats.dayScore =
        try value.text.flatMap { $0.hasSuffix("%") ? Int(String($0.dropLast()).trimmed) : nil }
        ?? value.integer(in: 0...100)
      guard let score = stats.dayScore, (0...100).contains(score), score % 5 == 0 else {
        throw value.error("the Day Score goes from 0 to 100 in steps of 5")
      }
    case "stale_after": staleAfter = try value.integer(in: 0...100_000)
    case "date_order": reading.dateOrder = try value.parsed { try ReadOptions.DateOrder(named: $0, noun: "date order") }
    case "decimal_mark":
      reading.decimalMark = try value.parsed {
        try ReadOptions.DecimalMark(named: [".": "point", ",": "comma"][$0] ?? $0, noun: "decimal mark")
      }
    case "durations":
      reading.durations = try value.parsed { try ReadOptions.ClockDurations(named: $0, noun: "way to write durations") }
    case "moods":
      for field in try value.map() { reading.moods[field.key.matchKey] = try field.value.integer(in: 1...5) }
    case "publish": try readPublishing(value)
    case "seasons": seasons = try value.list().map(Settings.season)
    default:
      var errors = DiagnosticList()
      let listed: [HabitSettings]? = try value.items?.map { HabitSettings(key: try $0.string(), place: $0.place) }
      habits = try listed ?? value.map().compactMap { field in errors.attempt { try HabitSettings(field) } }
      try errors.throwIfAny()
    }
  }

  private mutating func readPublishing(_ node: Node) throws {
    enum Audience: String, CaseIterable {
      case all, listed
    }
    try node.readFields(["habits", "notes", "tasks", "times"], noun: "publish setting", neverEmpty: ["habits"]) {
      key, value in
      switch key {
      case "habits":
        publishesListedOnly = try value.parsed { try Audience(named: $0, noun: "choice of habits") } == .listed
      case "notes": policy.publishesNotes = try value.bool()
      case "tasks": policy.publishesTasks = try value.bool()
      default: policy.publishesTimes = try value.bool()
      }
    }
  }

  private static func season(_ node: Node) throws -> Season {
    var values: [String: Node] = [:]
    try node.readFields(["name", "from", "to"], noun: "season setting") { values[$0] = $1 }
    guard let name = try values["name"]?.string(), let first = try values["from"]?.parsed(Day.init(parsing:)),
      let last = try values["to"]?.parsed(Day.init(parsing:))
    else { throw node.error("a season needs 'name', 'from' and 'to'") }
    guard first <= last else { throw node.error("this season ends before it begins", hint: "swap 'from' and 'to'") }
    return Season(name: name, days: first...last)
  }

  private func resolved(_ path: String) -> String {
    path.hasPrefix("~/")
      ? (Console.variable("HOME") ?? "~").appendingPath(String(path.dropFirst(2))) : folder.appendingPath(path)
  }
}
