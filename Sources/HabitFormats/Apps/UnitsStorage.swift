import Containers
import DataTree
import Diagnostics
import Files
import HabitCore
import Tables

/// The key-value storage of the Units app.
enum UnitsStorage: JSONFormat {
  /// On iOS a long value is null in `manifest.json`, and lies beside it in a file named by the MD5 of its key.
  private static let fileNames: [String: String] = [
    "habits": "03c56d1af581cdfe2d7ccbae5c29a57f", "logs": "0d301af337bc858d3814323d9bb4e45c",
    "tasks": "249026922c72eb4de4998ed87e83c735", "bad_habits": "ef685157ba4f934c509666bd700b563c",
    "bad_habit_logs": "818ef55be9462a739718c5a2b40f54d7",
  ]

  static func recognizes(_ root: Node) -> Bool { root.has("@units/habits") }

  static func read(_ root: Node, options: ReadOptions) throws -> SourceContents {
    var contents = SourceContents(format: "Units storage")
    var byKey = HabitsByKey<Habit>()
    for (key, isBad) in [("habits", false), ("bad_habits", true)] {
      for node in try stored(key, in: root, options: options) {
        _ = try byKey.position(of: try node.required("id").string()) {
          try habit(id: $0, node, isBad: isBad, clock: options.clock)
        }
      }
    }
    for log in try stored("logs", in: root, options: options) + stored("bad_habit_logs", in: root, options: options) {
      guard let position = byKey.position(of: try (log["badHabitId"] ?? log.required("habitId")).string()) else {
        contents.omit(Omitted.orphans)
        continue
      }
      let day: Day = try log.required("date").plainDay()
      let count: Node = try log.required("count")
      guard try !log.flag("isUndone"), try count.number() >= 0 else {
        contents.omit("undone taps and penalties")
        continue
      }
      let logged: Double? = try log["createdAt"]?.instant(in: options.clock) { $0 / 1000 }
      let time: TimeOfDay? = logged.flatMap { options.clock.day(at: $0) == day ? options.clock.time(at: $0) : nil }
      byKey[position].entries.append(Entry(day: day, value: try count.amount(), time: time))
    }
    contents.journal.habits = byKey.items
    contents.journal.tasks = try stored("tasks", in: root, options: options).map { node in
      OneOffTask(
        title: try node.required("title").string(), units: try node["unitEstimate"]?.integer(in: 1...5) ?? 1,
        habitID: try node.words("linkedHabitId").flatMap { byKey.position(of: $0) }.map { byKey[$0].id },
        createdOn: try node["createdAt"]?.day(in: options.clock) { $0 / 1000 },
        doneOn: try node.flag("isCompleted")
          ? (node["completedAt"] ?? node["createdAt"])?.day(in: options.clock) { $0 / 1000 } : nil)
    }
    return contents
  }

  /// A list, the JSON text of one, or the file that holds it.
  private static func stored(_ name: String, in root: Node, options: ReadOptions) throws -> [Node] {
    let key: String = "@units/" + name
    if let items = root[key]?.items { return items }
    guard root.has(key), let fileName = fileNames[name] else { return [] }
    let file: String = root.place.file
    if let text = try root[key]?.string() {
      return try Node(json: SourceText(name: "\(file) (\(key))", bytes: Array(text.utf8), isQuotable: false)).list()
    }
    let path: String = file.parentPath.appendingPath(fileName)
    guard FileSystem.kind(of: path) == .file, let size = FileSystem.size(of: path) else {
      throw root.error("'\(key)' is kept in the file \(fileName), which is missing", hint: "copy the whole folder")
    }
    try Limits.check(size: size)
    return try Node(json: options.text(named: path, from: FileSystem.read(path))).list()
  }

  private static func habit(id: Int, _ node: Node, isBad: Bool, clock: LocalClock) throws -> Habit {
    let kind: Habit.Kind = try node.words("habitType")?.lowercased() == "time" ? .duration : .count
    var habit = Habit(id: id, foreignName: try node.required("name").string(), kind: kind)
    habit.rules = [isBad ? Rule(aim: .quit) : Rule(minimum: try node["dailyGoal"]?.amount())]
    habit.unit = kind == .count ? try node.words("unitName") : nil
    habit.unitSize = isBad ? nil : 1
    habit.icon = try node.words("icon")
    habit.color = try node.words("color").flatMap { try? Color(parsing: $0) }
    habit.createdOn = try node["createdAt"]?.day(in: clock) { $0 / 1000 }
    habit.isArchived = try node.flag("isArchived")
    habit.softFloor = try node["softFloorPerWeek"].flatMap { Int(try $0.amount()) }.flatMap { $0 > 0 ? $0 : nil }
    habit.unitDefinitions = try node.list("unitVersions").enumerated().map { index, version in
      let name: String = try version.words("unitName") ?? "unit"
      return UnitDefinition(
        from: index == 0 ? nil : try version["effectiveStartDate"]?.plainDay(), name: name,
        size: try version["unitSize"]?.amount() ?? 1, label: try version.words("unitDescriptor") ?? name)
    }
    return habit
  }
}
