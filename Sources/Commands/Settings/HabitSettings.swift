import DataTree
import Diagnostics
import HabitCore
import HabitFormats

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

  init(key: String, place: Place) { (self.key, self.place) = (key, place) }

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

  func covers(_ habit: Habit) -> Bool { ([key] + joined).contains { $0.matchKey == habit.name.matchKey } }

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
    var template: RuleChange = RuleChange(from: try parts["from"]?.parsed(Day.init(parsing:)))
    template.schedule = try parts["schedule"]?.parsed(Schedule.init(parsing:))
    let amounts: [Quantity??] = try ["minimum", "goal", "limit"].map { try parts[$0]?.parsed(Quantity.orNone) }
    edits.append { [template] habit in
      try locating(at: place) {
        var change: RuleChange = template
        let values: [Double??] = try amounts.map {
          try $0.map { try $0.map { try habit.value(of: $0, on: template.from ?? Day.supported.upperBound) } }
        }
        (change.minimum, change.goal, change.limit) = (values[0], values[1], values[2])
        try habit.apply(change)
      }
    }
  }
}

extension Settings {
  /// Lays the settings over what the sources say.
  func apply(to journal: inout Journal) throws {
    func matches(_ habit: Habit, _ names: [String]) -> Bool { names.contains { $0.matchKey == habit.name.matchKey } }
    let targets: [[Habit.ID]] = habits.map { settings in journal.habits.filter(settings.covers).map(\.id) }
    for index in journal.habits.indices { journal.habits[index].isPrivate = hides(journal.habits[index]) }
    applyTargets(to: &journal)
    for (settings, ids) in zip(habits, targets) {
      let members: [Habit] = journal.habits.filter { ids.contains($0.id) }
      if !settings.joined.isEmpty, let target = members.first(where: { matches($0, [settings.key]) }) ?? members.first {
        for other in members where other.id != target.id { journal.join(habit: other.id, into: target.id) }
        if let index = journal.habits.firstIndex(where: { $0.id == target.id }), !matches(target, [settings.key]) {
          journal.habits[index].name = settings.key
        }
      }
      for index in journal.habits.indices where ids.contains(journal.habits[index].id) {
        try settings.apply(to: &journal.habits[index])
      }
    }
    journal.seasons =
      journal.seasons.filter { stored in !seasons.contains { $0.name.matchKey == stored.name.matchKey } } + seasons
    journal.normalize()
  }

  func hides(_ habit: Habit) -> Bool {
    let own: [HabitSettings] = habits.filter { $0.covers(habit) }
    let wishes: [Bool] = own.compactMap(\.isPrivate)
    return own.isEmpty && publishesListedOnly || (wishes.isEmpty ? habit.isPrivate : wishes.contains(true))
  }

  /// Gives amount habits their minimums before they are joined, since another source's tick is worth the minimum.
  func applyTargets(to journal: inout Journal) {
    for (index, habit) in journal.habits.enumerated() where habit.kind != .check {
      var edited: Habit = habit
      // A mistake is reported when the settings are applied in full.
      for settings in habits where settings.covers(habit) { try? settings.apply(to: &edited) }
      journal.habits[index].rules = edited.rules
    }
  }

  /// The names in the settings that no habit has. A joined habit may have a new name of its own, unless it is private.
  func unmatchedNames(in journal: Journal) -> [(name: String, settings: HabitSettings)] {
    let known: Set<String> = Set(journal.habits.map(\.name.matchKey))
    return habits.flatMap { settings in
      let names: [String] =
        settings.joined.isEmpty || settings.isPrivate == true ? [settings.key] + settings.joined : settings.joined
      return names.filter { !known.contains($0.matchKey) }.map { ($0, settings) }
    }
  }
}

extension Quantity {
  /// Nil for the word "none".
  static func orNone(_ text: String) throws -> Quantity? { text.matchKey == "none" ? nil : try Quantity(parsing: text) }
}

extension Habit {
  static func checked(link: String) throws -> String {
    guard link.hasSafeScheme, link.contains(":") else {
      throw Diagnostic("\(link.quoted) is not a web or mail address", hint: "start it with https://")
    }
    return link
  }

  mutating func setUnitSize(_ size: Quantity?) throws {
    unitSize = try size?.value(in: kind == .duration ? "minutes" : unit)
    if unitSize == 0 { throw Diagnostic("a unit's size must be above 0") }
  }
}
