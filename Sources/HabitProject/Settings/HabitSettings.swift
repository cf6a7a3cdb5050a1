import DataTree
import Diagnostics
import HabitCore

/// What the settings say about the habits of one name. Nil leaves a matter to the source.
package struct HabitSettings: Sendable {
  package enum Key: String, CaseIterable {
    case isPrivate = "private"
    case name, slug, aliases, color, icon, category, description, link, kind, unit
    case unitSize = "unit_size"
    case softFloor = "soft_floor"
    case reminder, archived, health, join, rules
    case schedule, minimum, goal, limit, quit, from
  }

  /// The name in the source.
  let key: String
  let place: Place
  private(set) var isPrivate: Bool?
  private(set) var shownName: String?
  private(set) var slug: String?
  private(set) var aliases: [String] = []
  private(set) var health: String?
  /// Other names of the same habit.
  private(set) var joined: [String] = []
  private(set) var isArchived: Bool?
  /// True when it changes anything about the habit.
  private(set) var hasOverrides: Bool = false
  private var archivedOn: Day?
  private var color: Color?
  private var icon: String?
  private var category: String??
  private var details: String?
  private var link: String?
  private(set) var kind: Habit.Kind?
  private var unit: String?
  private var unitSize: (size: Quantity, place: Place)?
  private var softFloor: Int?
  private var reminder: TimeOfDay?
  private var rules: [RuleSettings] = []

  init(key: String, place: Place) {
    self.key = key
    self.place = place
  }

  init(_ field: Node.Field) throws {
    self.init(key: field.key, place: field.place)
    var rule = RuleSettings(place: place)
    try field.value.readFields(noun: "habit setting", neverEmpty: [Key.isPrivate, .color]) { key, value in
      try read(key, value, rule: &rule)
      if ![.health, .join, .aliases].contains(key) { hasOverrides = true }
    }
    rules.insert(rule, at: 0)
  }

  /// Every name that the sources may have for it.
  var names: [String] { [key] + joined }

  /// Sets the kind and the unit, which decide what an amount means. Amounts are converted where the units differ in
  /// size; a mere word, such as "pages", is replaced.
  func applyScale(to habit: inout Habit) throws {
    let old = habit
    habit.kind = kind ?? habit.kind
    habit.unit = unit ?? habit.unit
    if old.kind == .duration, habit.kind == .measure, unit == nil { habit.unit = "minutes" }
    guard let unit, old.unitDefinitions.isEmpty, let before = old.scale(on: Day.supported.upperBound) else { return }
    if habit.kind == .duration, kind == nil, Quantity.minutes(in: unit) == nil { habit.kind = .count }
    guard let after = habit.scale(on: Day.supported.upperBound) else { return }
    guard before.factor(to: after) != nil || old.isSwapped(for: habit) else {
      guard before.isTimeOrDistance || after.isTimeOrDistance || [before.label, unit].allSatisfy(Quantity.isKnown)
      else { return }
      let lack = after.metres == nil ? "" : ", or name its source's 'distance' and 'distance_unit'"
      throw Diagnostic(
        "\(habit.name.quoted) is in \(before.label), which cannot be turned into \(unit)", at: place,
        hint: "remove 'unit'" + lack)
    }
    let new = habit
    habit.convertThresholds(from: old, to: new)
    habit.convertEntries(from: old, to: new)
  }

  var changesUnit: Bool { unit != nil }

  /// Sets all but the name, the slug and privacy, which joined habits share.
  func applyDetails(to habit: inout Habit) throws {
    try applyScale(to: &habit)
    if habit.kind != .measure, let negative = habit.entries.first(where: { $0.value < 0 }) {
      throw Diagnostic(
        "\(habit.name.quoted) is below 0 on \(negative.day), which only a measure can be", at: place,
        hint: "remove 'kind', or correct that entry")
    }
    habit.color = color ?? habit.color
    habit.icon = icon ?? habit.icon
    habit.details = details ?? habit.details
    habit.link = link ?? habit.link
    habit.softFloor = softFloor ?? habit.softFloor
    if let category { habit.category = category }
    if let reminder { habit.reminder = Reminder(time: reminder) }
    if let isArchived {
      habit.isArchived = isArchived
      habit.archivedOn = isArchived ? archivedOn ?? habit.archivedOn : nil
    }
    if let unitSize { try locating(at: unitSize.place) { try habit.setUnitSize(unitSize.size) } }
    for rule in rules { try rule.apply(to: &habit) }
  }

  private static func slug(_ node: Node) throws -> String {
    guard let slug = Slugs.plain(try node.string()).nonEmpty else {
      throw node.error("a slug needs a letter or a digit")
    }
    return slug
  }

  private mutating func read(_ key: Key, _ value: Node, rule: inout RuleSettings) throws {
    switch key {
    case .isPrivate: isPrivate = try value.bool()
    case .health: health = try value.string()
    case .join: joined = try value.strings()
    case .name: shownName = try value.string()
    case .slug: slug = try HabitSettings.slug(value)
    case .aliases: aliases = try (value.items ?? [value]).map(HabitSettings.slug)
    case .color: color = try value.parsed(Color.init(parsing:))
    case .icon: icon = try value.string()
    case .category: category = .some(try value.string().nonEmpty)
    case .description: details = try value.string()
    case .link: link = try value.parsed(Habit.checked(link:))
    case .kind: kind = try value.choice(noun: "kind of habit")
    case .unit: unit = try value.string()
    case .unitSize: unitSize = (try value.parsed(Quantity.init(parsing:)), value.place)
    case .softFloor: softFloor = try value.integer(in: 0...1_000_000)
    case .reminder: reminder = try value.parsed(TimeOfDay.init(parsing:))
    case .archived:
      let flag = try? value.bool()
      isArchived = flag ?? true
      if flag == nil { archivedOn = try value.parsed(Day.init(parsing:)) }
    case .rules: rules = try value.list().map(RuleSettings.init)
    case .schedule: try rule.read(.schedule, value)
    case .minimum: try rule.read(.minimum, value)
    case .goal: try rule.read(.goal, value)
    case .limit: try rule.read(.limit, value)
    case .quit: try rule.read(.quit, value)
    case .from: try rule.read(.from, value)
    }
  }
}
