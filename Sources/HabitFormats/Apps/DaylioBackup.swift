import Containers
import DataTree
import Diagnostics
import Foundation
import HabitCore
import Tables

/// A `.daylio` backup: a zip whose `backup.daylio` is JSON in base64. It knows each mood's level.
enum DaylioBackup {
  /// Nil when the container is something else.
  static func read(_ container: Container) throws -> SourceContents? {
    guard container.isArchive, let file = container.file(named: "backup.daylio") else { return nil }
    guard let data = Data(base64Encoded: Data(try container.bytes(of: file)), options: .ignoreUnknownCharacters) else {
      throw Diagnostic("this Daylio backup is damaged", hint: "export or copy it again")
    }
    let root = try Node(json: SourceText(name: container.path(of: file), bytes: Array(data), isQuotable: false))
    var levels: [Int: Int] = [:]
    for mood in try root.list("customMoods") {
      // Group 1 is the best.
      levels[try mood.required("id").integer()] = 6 - (try mood.required("mood_group_id").integer(in: 1...5))
    }
    var tags: [Int: String] = [:]
    for tag in try root.list("tags") { tags[try tag.required("id").integer()] = try tag.words("name") }
    let records = try root.required("dayEntries").list().map { node in
      DaylioDiary.Record(
        day: try day(of: node),
        time: TimeOfDay(
          hour: try node["hour"]?.integer(in: 0...23) ?? -1, minute: try node["minute"]?.integer(in: 0...59) ?? 0),
        level: try node["mood"].flatMap { levels[try $0.integer()] },
        activities: try node.list("tags").compactMap { tags[try $0.integer()] },
        title: try node.words("note_title"), note: try node.words("note"))
    }
    var contents = SourceContents(format: "Daylio backup")
    contents.omit("entries whose mood was deleted", count: records.count { $0.level == nil }, isWarning: true)
    contents.journal.habits = try DaylioDiary.habits(from: records)
    return contents
  }

  /// Months count from 0.
  private static func day(of node: Node) throws -> Day {
    let year = try node.required("year").integer(in: Day.supportedYears)
    let month = try node.required("month").integer(in: 0...11) + 1
    guard let day = Day(year: year, month: month, day: try node.required("day").integer(in: 1...31)) else {
      throw node.error("this entry's day does not exist", hint: "export the backup again")
    }
    return day
  }
}
