import DataTree
import HabitCore
import Tables

/// Habitual's `.habitual` backup, once unpacked.
enum HabitualBackup: JSONFormat {
  static func recognizes(_ root: Node) -> Bool {
    guard let first = root["habits"]?.items?.first else { return false }
    return first["history"]?.items != nil && first["type"]?.fields != nil
  }

  static func read(_ root: Node, options: ReadOptions) throws -> SourceContents {
    var contents = SourceContents(format: "Habitual backup")
    contents.exportDay = try? root["createdAt"]?.day(in: options.clock)
    for (index, node) in try root.list("habits").enumerated() {
      let type: Node = try node.required("type")
      let rating: Node? = type["graph"] ?? type["mood"]
      var habit = Habit(
        id: index + 1, foreignName: try node.required("name").string(),
        kind: rating != nil ? .mood : type["numeric"] != nil ? .count : .check)
      habit.icon = try node.words("icon")
      habit.color = try node["color"].map(color)
      habit.rules = [rating == nil ? try rule(goal: node["goal"], numeric: type["numeric"]) : Rule(schedule: .free)]
      let scale: Int = try rating?["scale"]?.integer(in: 2...1000) ?? 5
      habit.entries = try node.list("history").map { record in
        let value: Double = try value(of: try record.required("value"))
        let mood: Double = 1 + (min(max(value, 1), Double(scale)) - 1) * 4 / Double(scale - 1)
        return Entry(
          day: try record.required("date").day(in: options.clock), value: rating == nil || value == 0 ? value : mood)
      }
      if rating != nil {
        contents.omit("ratings that were cleared", count: habit.entries.count { $0.value == 0 })
        habit.entries.removeAll { $0.value == 0 }
      }
      contents.omit(Omitted.repeatedRows, count: habit.keepLargestEntryOfEachDay())
      contents.journal.habits.append(habit)
    }
    return contents
  }

  private static func value(of node: Node) throws -> Double {
    if let binary = node["binary"] { return try binary.flag("completed") ? 1 : 0 }
    return try (node["graph"] ?? node["mood"] ?? node.required("numeric")).required("value").amount()
  }

  /// A count's goal is on the period's sum, and a check's on its done days.
  private static func rule(goal: Node?, numeric: Node?) throws -> Rule {
    let target: Double? = try numeric?["target"]?.amount()
    let period: Cycle? = ["weekly": .week, "monthly": .month][try goal?.words("period")?.lowercased() ?? ""]
    guard let amount = try goal?["value"]?.amount() else { return Rule(minimum: target) }
    guard let period else { return Rule(minimum: numeric == nil ? nil : target ?? amount) }
    if numeric != nil { return Rule(reaching: amount, per: period) }
    return Rule(schedule: Schedule(times: Int(amount), days: period == .week ? 7 : 31))
  }

  private static func color(_ node: Node) throws -> Color {
    let parts: [Double] = try ["red", "green", "blue"].map { min(max(try node.required($0).number(), 0), 1) }
    return Color(rgb: parts.reduce(0) { $0 << 8 | UInt32(($1 * 255).rounded()) })
  }
}
