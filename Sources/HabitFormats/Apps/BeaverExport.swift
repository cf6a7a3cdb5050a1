import DataTree
import Diagnostics
import HabitCore
import Tables

/// Beaver Habits' JSON export, which is also its storage file.
enum BeaverExport: JSONFormat {
  static func recognizes(_ root: Node) -> Bool {
    (root["data"] ?? root)["habits"]?.items?.first?["records"]?.items != nil
  }

  static func read(_ root: Node, options: ReadOptions) throws -> SourceContents {
    var contents = SourceContents(format: "Beaver Habits export")
    let data: Node = root["data"] ?? root
    let order: [String?] = data["order"]?.items?.map(\.text) ?? []
    let nodes: [(offset: Int, element: Node)] = Array(try data.list("habits").enumerated())
    for (index, node) in nodes.ordered(by: { order.firstIndex(of: $0.element["id"]?.text).map(Double.init) }) {
      let status: String? = try node.words("status")?.lowercased()
      guard status != "soft_delete" else {
        contents.omit("deleted habits")
        continue
      }
      var habit = Habit(id: index + 1, foreignName: try node.required("name").string())
      habit.isArchived = status == "archive"
      habit.category = node["tags"]?.items?.first?.text?.trimmed.nonEmpty
      habit.rules = [Rule(schedule: try node["period"].map(schedule) ?? .daily)]
      habit.entries = try node.list("records").map(entry)
      contents.omit(Omitted.repeatedRows, count: habit.keepLargestEntryOfEachDay())
      contents.journal.habits.append(habit)
    }
    return contents
  }

  private static func entry(_ record: Node) throws -> Entry {
    let isDone: Bool = try record.flag("done")
    let text: String = try record.words("text") ?? ""
    let words: [Substring] = text.split(whereSeparator: \.isWhitespace)
    let isSkip: Bool =
      isDone && words.contains { $0.hasPrefix("#skip") && !$0.dropFirst(5).contains(where: \.isLetter) }
    return Entry(
      day: try record.required("day").plainDay(), value: isDone ? 1 : 0, isSkip: isSkip,
      note: isSkip ? text.replacing("#skip", with: "").trimmed : text)
  }

  private static func schedule(_ period: Node) throws -> Schedule {
    let type: Node = try period.required("period_type")
    guard let length = ["D": 1, "W": 7, "M": 30, "Y": 365][try type.string().trimmed.uppercased()] else {
      throw type.error("this is not a period of Beaver Habits", hint: "the periods are D, W, M and Y")
    }
    let count: Int = try period["period_count"]?.integer(in: 0...3660) ?? 1
    let times: Int = try period["target_count"]?.integer(in: 0...3660) ?? 1
    return length == 1 ? Schedule(times: times, inAny: count) : Schedule(times: times, days: length * count)
  }
}
