import DataTree
import Diagnostics
import HabitCore

/// What the settings say about the habits of one name.
struct HabitSettings: Sendable {
  static let keys: [String] =
    [
      "private", "name", "slug", "color", "icon", "category", "description", "link", "kind", "unit", "unit_size",
      "soft_floor",
      "reminder", "archived", "health", "join", "rules",
    ] + ruleKeys
  private static let ruleKeys: [String] = ["schedule", "minimum", "goal", "limit", "from"]

  /// The name in the source.
  let key: String
  let place: Place
  private(set) var isPrivate: Bool?
  private(set) var shownName: String?
  private(set) var health: String?
  /// Other names of the same habit.
  private(set) var joined: [String] = []
  private var edits: [@Sendable (inout Habit) throws -> Void] = []

  init(key: String, place: Place) {
    self.key = key
    self.place = place
  }

  init(_ field: Node.Field) throws {
    self.init(key: field.key, place: field.place)
    var rule: [String: Node] = [:]
    var dated: [Node] = []
    try field.value.readFields(HabitSettings.keys, noun: "habit setting", neverEmpty: ["private", "color"]) {
      key, value in
      if HabitSettings.ruleKeys.contains(key) {
        rule[key] = value
      } else if key == "rules" {
        dated = try value.list()
      } else {
        try read(key, value)
      }
    }
    try addRule(rule, at: place)
    for node in dated {
      var parts: [String: Node] = [:]
      try node.readFields(HabitSettings.ruleKeys, noun: "rule setting") { parts[$0] = $1 }
      try addRule(parts, at: node.place)
    }
  }

  /// Every name that the sources may have for it.
  var names: [String] { [key] + joined }

  func covers(_ habit: Habit) -> Bool { names.contains { $0.matchKey == habit.name.matchKey } }

  var hasOverrides: Bool { !edits.isEmpty || isPrivate != nil }

  func apply(to habit: inout Habit) throws {
    for edit in edits { try edit(&habit) }
  }

  private mutating func set<Value: Sendable>(_ path: any WritableKeyPath<Habit, Value> & Sendable, _ value: Value) {
    edits.append { $0[keyPath: path] = value }
  }

  private mutating func read(_ key: String, _ value: Node) throws {
    switch key {
    case "private": isPrivate = try value.bool()
    case "health": health = try value.string()
    case "join": joined = try (value.items ?? [value]).map { try $0.string() }
    case "name":
      shownName = try value.string()
      set(\.name, try value.string())
    case "slug":
      guard !Slugs.plain(try value.string()).isEmpty else { throw value.error("a slug needs a letter or a digit") }
      set(\.slug, try value.string())
    case "color": set(\.color, try value.parsed(Color.init(parsing:)))
    case "icon": set(\.icon, try value.string())
    case "category": set(\.category, try value.string().nonEmpty)
    case "description": set(\.details, try value.string())
    case "link": set(\.link, try value.parsed(Habit.checked(link:)))
    case "kind": set(\.kind, try value.parsed { try Habit.Kind(named: $0, noun: "kind of habit") })
    case "unit": set(\.unit, try value.string())
    case "soft_floor": set(\.softFloor, try value.integer(in: 0...1_000_000))
    case "reminder": set(\.reminder, Reminder(time: try value.parsed(TimeOfDay.init(parsing:))))
    case "unit_size":
      let size: Quantity = try value.parsed(Quantity.init(parsing:))
      edits.append { habit in try locating(at: value.place) { try habit.setUnitSize(size) } }
    default:
      let flag: Bool? = try? value.bool()
      set(\.isArchived, flag ?? true)
      if flag != true { set(\.archivedOn, flag == nil ? try value.parsed(Day.init(parsing:)) : nil) }
    }
  }

  private mutating func addRule(_ parts: [String: Node], at place: Place) throws {
    guard !parts.isEmpty else { return }
    var template = RuleChange(from: try parts["from"]?.parsed(Day.init(parsing:)))
    template.schedule = try parts["schedule"]?.parsed(Schedule.init(parsing:))
    let amounts: [Quantity??] = try ["minimum", "goal", "limit"].map { try parts[$0]?.parsed(Quantity.orNone) }
    edits.append { [template] habit in
      try locating(at: place) {
        var change: RuleChange = template
        let values: [Double??] = try amounts.map {
          try $0.map { try $0.map { try habit.value(of: $0, on: template.from ?? Day.supported.upperBound) } }
        }
        change.minimum = values[0]
        change.goal = values[1]
        change.limit = values[2]
        try habit.apply(change)
      }
    }
  }
}
