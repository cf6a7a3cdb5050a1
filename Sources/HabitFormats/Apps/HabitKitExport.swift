import DataTree
import Diagnostics
import HabitCore
import Tables

/// HabitKit's JSON export.
enum HabitKitExport: JSONFormat {
  /// Tailwind's 500 shades.
  private static let colors: [String: UInt32] = [
    "red": 0xEF4444, "orange": 0xF97316, "amber": 0xF59E0B, "yellow": 0xEAB308, "lime": 0x84CC16, "green": 0x22C55E,
    "emerald": 0x10B981, "teal": 0x14B8A6, "cyan": 0x06B6D4, "sky": 0x0EA5E9, "blue": 0x3B82F6, "indigo": 0x6366F1,
    "violet": 0x8B5CF6, "purple": 0xA855F7, "fuchsia": 0xD946EF, "pink": 0xEC4899, "rose": 0xF43F5E, "slate": 0x64748B,
    "gray": 0x6B7280, "zinc": 0x71717A, "neutral": 0x737373, "stone": 0x78716C,
  ]

  static func recognizes(_ root: Node) -> Bool {
    root["habits"]?.items != nil && root["completions"]?.items != nil
      && (root.has("intervals") || root["completions"]?.items?.first?.has("timezoneOffsetInMinutes") == true)
  }

  static func read(_ root: Node, options: ReadOptions) throws -> SourceContents {
    var contents = SourceContents(format: "HabitKit export")
    func byHabit(_ key: String) throws -> [String: [Node]] {
      try Dictionary(grouping: root.list(key)) { try $0.required("habitId").string() }
    }
    var completions: [String: [Node]] = try byHabit("completions")
    let intervals: [String: [Node]] = try byHabit("intervals")
    let reminders: [String: [Node]] = try byHabit("reminders")
    let mappings: [String: [Node]] = try byHabit("categoryMappings")
    let categories: [Node] = try root.list("categories")
    for (index, node) in try Array(root.list("habits").enumerated()).ordered(by: {
      try $0.element["orderIndex"]?.number()
    }) {
      let key: String = try node.required("id").string()
      var habit: Habit = try habit(id: index + 1, node, intervals: intervals[key] ?? [], clock: options.clock)
      for completion in completions.removeValue(forKey: key) ?? [] {
        let entry: Entry = try entry(completion, clock: options.clock)
        if entry.value > 0 || entry.note != nil { habit.entries.append(entry) } else { contents.omit("undone taps") }
      }
      contents.omit(Omitted.repeatedRows, count: habit.keepLargestEntryOfEachDay())
      if habit.entries.contains(where: { $0.value > 1 }) { habit.kind = .count }
      let category: String? = mappings[key]?.first?["categoryId"]?.text
      habit.category = try categories.first { category != nil && $0["id"]?.text == category }?.words("name")
      habit.reminder = try reminders[key]?.first.flatMap(reminder)
      contents.omit(
        "second categories and reminders", count: [mappings, reminders].reduce(0) { $0 + ($1[key]?.count ?? 1) - 1 })
      contents.journal.habits.append(habit)
    }
    contents.omit(Omitted.orphans, count: completions.values.joined().count)
    return contents
  }

  private static func habit(id: Int, _ node: Node, intervals: [Node], clock: LocalClock) throws -> Habit {
    var habit = Habit(id: id, foreignName: try node.required("name").string())
    habit.details = try node.words("description")
    habit.icon = try node.words("emoji") ?? node.words("icon")
    habit.unit = try node.words("unit")
    habit.color = try node.words("color").flatMap {
      colors[$0.lowercased()].map(Color.init(rgb:)) ?? (try? Color(parsing: $0))
    }
    habit.isArchived = try node.flag("archived")
    habit.createdOn = try node["inverseStartDate"]?.plainDay() ?? node["createdAt"]?.day(in: clock)
    if try node.flag("isInverse") {
      habit.rules = [Rule(aim: .quit)]
    } else if !intervals.isEmpty {
      habit.rules = try intervals.ordered { try $0["startDate"]?.instant(in: clock) }.map { try rule($0, clock: clock) }
      habit.rules[0].from = nil
    }
    if habit.rules.contains(where: { $0.minimum != nil || $0.limit != nil }) { habit.kind = .count }
    return habit
  }

  private static func rule(_ interval: Node, clock: LocalClock) throws -> Rule {
    let times = Int(try interval["requiredNumberOfCompletions"]?.amount() ?? 1)
    let perDay: Double = try interval["requiredNumberOfCompletionsPerDay"]?.amount() ?? 1
    let schedule: Schedule =
      switch try interval.words("type")?.lowercased() {
      case "week": Schedule(times: times, days: 7)
      case "month": Schedule(times: times, days: 31)
      case "none": .free
      default: .daily
      }
    let start: Day? = try interval["startDate"].map { try $0.checked(clock.day(ofMidnight: try $0.instant(in: clock))) }
    return Rule(from: start, schedule: schedule, minimum: perDay == 1 ? nil : perDay)
  }

  private static func entry(_ completion: Node, clock: LocalClock) throws -> Entry {
    let date: Node = try completion.required("date")
    let instant: Double = try date.instant(in: clock)
    let offset: Int? = try completion["timezoneOffsetInMinutes"]?.integer(in: -1440...1440)
    let day: Day = offset.map { LocalClock().day(at: instant + Double($0 * 60)) } ?? clock.day(ofMidnight: instant)
    return Entry(
      day: try date.checked(day), value: try completion["amountOfCompletions"]?.amount() ?? 1,
      note: try completion.words("note"))
  }

  private static func reminder(_ node: Node) throws -> Reminder? {
    let days = Set(try node.list("weekdayIndices").map { Weekday(wrapping: try $0.integer() - 1) })
    return TimeOfDay(hour: try node["hour"]?.integer() ?? -1, minute: try node["minute"]?.integer() ?? 0).map {
      Reminder(time: $0, weekdays: days.count % 7 == 0 ? nil : days)
    }
  }
}
