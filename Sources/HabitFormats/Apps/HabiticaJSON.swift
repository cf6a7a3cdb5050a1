import DataTree
import Diagnostics
import Foundation
import HabitCore
import Tables

/// Habitica's user data, or its API's list of tasks. Nothing of the account is read but its clock.
enum HabiticaJSON: JSONFormat {
  static func recognizes(_ root: Node) -> Bool {
    (root["data"] ?? root)["tasks"]?.has("dailys") == true
      || tasks(in: root).contains { $0.has("text") && $0.has("priority") && $0.has("attribute") }
  }

  static func read(_ root: Node, options: ReadOptions) throws -> SourceContents {
    var contents = SourceContents(format: "Habitica export")
    let clock: LocalClock = try clock(of: (root["data"] ?? root)["preferences"]) ?? options.clock
    var histories: [HabiticaHistory] = []
    for task in tasks(in: root) {
      switch try task.required("type").string().lowercased() {
      case "daily": histories.append(try history(id: histories.count + 1, task, isDaily: true, clock: clock))
      case "habit":
        histories.append(try history(id: histories.count + 1, task, isDaily: false, clock: clock))
        guard try task["up"]?.bool() != false else { continue }
        contents.omit(
          "minus taps on habits that also have a plus",
          count: try task.list("history").count { try $0["scoredDown"]?.number() ?? 0 > 0 })
      case "todo":
        contents.journal.tasks.append(
          OneOffTask(
            title: try task.required("text").string(), createdOn: try day(task["createdAt"], clock),
            doneOn: try task.flag("completed") ? day(task["dateCompleted"] ?? task["updatedAt"], clock) : nil))
      default: contents.omit("rewards")
      }
    }
    contents.journal.habits = HabiticaHistory.habits(of: histories, contents: &contents)
    return contents
  }

  private static func tasks(in root: Node) -> [Node] {
    let holder: Node = (root["data"] ?? root)["tasks"] ?? root["data"] ?? root
    return holder.items ?? ["dailys", "habits", "todos", "rewards"].flatMap { holder[$0]?.items ?? [] }
  }

  private static func clock(of preferences: Node?) throws -> LocalClock? {
    guard let west = try preferences?["timezoneOffset"]?.integer(in: -900...900),
      let zone = TimeZone(secondsFromGMT: -west * 60)
    else { return nil }
    return LocalClock(
      zone: zone, dayStartsAt: TimeOfDay(minutes: try (preferences?["dayStart"]?.integer(in: 0...24) ?? 0) * 60))
  }

  private static func day(_ node: Node?, _ clock: LocalClock) throws -> Day? { try node?.day(in: clock) { $0 / 1000 } }

  private static func history(id: Int, _ task: Node, isDaily: Bool, clock: LocalClock) throws -> HabiticaHistory {
    var habit = Habit(id: id, foreignName: try task.required("text").string(), kind: isDaily ? .check : .count)
    let isVice: Bool = try !isDaily && task["up"]?.bool() == false && task.flag("down")
    habit.rules = [isVice ? Rule(aim: .quit) : Rule(schedule: isDaily ? try schedule(of: task) : .free)]
    habit.details = try task.words("notes")
    habit.createdOn = try day(task["createdAt"], clock)
    let rows: [Node] = try task.list("history").filter { !$0.isNull }
    var history = HabiticaHistory(habit: habit, isDaily: isDaily)
    history.rows = try rows.map { row in
      let score: Double = try row["value"]?.number() ?? 0
      return HabiticaHistory.Row(
        day: try row.required("date").day(in: clock) { $0 / 1000 }, score: isVice ? -score : score,
        count: try isDaily
          ? row["completed"].map { try $0.bool() ? 1 : 0 } : row[isVice ? "scoredDown" : "scoredUp"]?.amount())
    }.sorted { $0.day < $1.day }
    return history
  }

  private static func schedule(of task: Node) throws -> Schedule {
    let every: Int = try task["everyX"]?.integer(in: 0...9999) ?? 1
    guard every > 0 else { return .free }
    switch try task.words("frequency")?.lowercased() ?? "weekly" {
    case "daily": return Schedule(times: 1, inAny: every)
    case "monthly": return Schedule(times: max(1, try task.list("daysOfMonth").count), days: 31 * every)
    case "yearly": return Schedule(times: 1, days: 366 * every)
    default:
      let days: [Weekday] = try zip(["m", "t", "w", "th", "f", "s", "su"], Weekday.allCases).filter { key, _ in
        try task["repeat"]?.flag(key) ?? true
      }.map(\.1)
      return every == 1 ? Schedule(on: Set(days)) : Schedule(times: days.count, days: 7 * every)
    }
  }
}
