import DataTree
import Diagnostics
import HabitCore
import Tables

/// NonZero's full backup, and its task export, which is the list of tasks alone.
enum NonZeroBackup: JSONFormat {
  static func recognizes(_ root: Node) -> Bool {
    (root["tasks"] ?? root).items?.first?["taskType"] != nil || (root["tasks"]?.items != nil && root.has("exportDate"))
  }

  static func read(_ root: Node, options: ReadOptions) throws -> SourceContents {
    var contents = SourceContents(format: root.items == nil ? "NonZero backup" : "NonZero task export")
    let tasks: [(offset: Int, element: Node)] = Array(try (root["tasks"] ?? root).list().enumerated())
    for (index, task) in try tasks.ordered(by: { try $0.element["sortOrder"]?.number() }) {
      var habit: Habit = habit(
        id: index + 1, name: try task.required("name").string(), kind: try task.required("taskType").parsed(kind),
        minimum: try task["minimumValue"]?.amount(), goal: try task["goalValue"]?.amount(), unit: try task.words("unit")
      )
      habit.icon = try task.words("icon")
      // An entry's midnight shows the phone's zone, so the machine's own cannot move the first day.
      let witness: Node? = try ([task] + tasks.map(\.element)).lazy.compactMap { $0["entries"]?.items?.first }.first?
        .required("date")
      let phone: LocalClock =
        try witness.map { options.clock.ofPhone(withMidnight: try $0.instant(in: options.clock)) } ?? options.clock
      habit.createdOn = try task["createdAt"]?.day(in: phone)
      habit.isArchived = try task.flag("isArchived")
      habit.entries = try task.list("entries").map { node in
        try locating(at: node.place) {
          try entry(
            midnight: try node.required("date").instant(in: options.clock), value: try node.required("value").amount(),
            note: try node["note"]?.string(), logged: try node["createdAt"]?.instant(in: options.clock),
            clock: options.clock)
        }
      }
      if task["healthKitWorkoutType"] != nil { contents.omit(healthLinks) }
      contents.journal.habits.append(habit)
    }
    if let stamp = root["exportDate"] {
      let witness = tasks.lazy.compactMap { $0.element["entries"]?.items?.last?["date"] }.first
      let phone = try witness.map { options.clock.ofPhone(withMidnight: try $0.instant(in: options.clock)) }
      contents.exportDay = try? stamp.day(in: phone ?? options.clock)
    }
    contents.journal.dayScore = try root["settings"]?["dayScoreCriteria"]?.integer(in: 0...100)
    return contents
  }

  static let healthLinks: String = "links to Apple Health (the setting habits.NAME.health makes one)"

  static func kind(named name: String) throws -> Habit.Kind {
    switch name.matchKey {
    case "yes/no", "boolean": .check
    case "count": .count
    case "time", "timer": .duration
    default: throw Diagnostic("NonZero has no task type \(name.quoted)", hint: "the types are Yes/No, Count and Time")
    }
  }

  static func habit(id: Int, name: String?, kind: Habit.Kind, minimum: Double?, goal: Double?, unit: String?) -> Habit {
    var habit = Habit(id: id, foreignName: name, kind: kind)
    if kind != .check { habit.rules = [Rule(minimum: minimum, goal: goal.flatMap { $0 > minimum ?? 0 ? $0 : nil })] }
    if kind == .count { habit.unit = unit }
    return habit
  }

  /// - Parameter logged: When it was entered, which is its time of day only if that was on the day itself.
  static func entry(midnight: Double, value: Double, note: String?, logged: Double?, clock: LocalClock) throws -> Entry
  {
    let day: Day = try clock.day(ofMidnight: midnight).checked()
    let phone: LocalClock = clock.ofPhone(withMidnight: midnight)
    let time: TimeOfDay? = logged.flatMap { $0 != midnight && phone.day(at: $0) == day ? phone.time(at: $0) : nil }
    return Entry(day: day, value: value, note: note, time: time)
  }
}
