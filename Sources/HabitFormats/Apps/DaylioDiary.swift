import HabitCore
import Tables

/// What Daylio's CSV and its backup share: a mood habit that carries the diary, and a free habit for each activity.
enum DaylioDiary {
  struct Record {
    let day: Day
    let time: TimeOfDay?
    /// Nil for a mood that is not known.
    let level: Int?
    let activities: [String]
    let title: String?
    let note: String?
  }

  private static let entities: KeyValuePairs<String, String> = [
    "&nbsp;": " ", "&lt;": "<", "&gt;": ">", "&quot;": "\"", "&#39;": "'", "&apos;": "'", "&amp;": "&",
  ]

  static func habits(from records: [Record]) throws -> [Habit] {
    var mood = Habit(id: 1, name: "Mood", kind: .mood, rules: [Rule(schedule: .free)])
    var byKey = HabitsByKey<Habit>()
    for record in records.ordered(by: { Double($0.day.number * 1440 + ($0.time?.minutes ?? 0)) }) {
      if let level = record.level {
        let note = Notes.joined([record.title, record.note.flatMap(plainText)])
        mood.entries.append(Entry(day: record.day, value: Double(level), note: note, time: record.time))
      }
      for name in record.activities {
        let position = try byKey.position(of: name.matchKey) {
          Habit(id: $0 + 1, name: name, rules: [Rule(schedule: .free)])
        }
        guard byKey[position].entries.last?.day != record.day else { continue }
        byKey[position].entries.append(Entry(day: record.day, time: record.time))
      }
    }
    return [mood] + byKey.items
  }

  /// Takes out the tags that Daylio's editor writes. Any other "<" is the writer's own.
  private static func plainText(_ note: String) -> String? {
    guard note.contains("<") || note.contains("&") else { return note.nonEmpty }
    let broken = note.replacing(/(?:<br ?\/?>)?(?:<[uo]l>)?<li>|<br ?\/?>|<\/(?:p|div|[uo]l)>/, with: "\n")
    let bare = broken.replacing(
      /<\/?(?:b|i|u|s|strike|strong|em|p|div|span|font|[uo]l|li)(?: [^<>]{0,200})?>/, with: "")
    return entities.reduce(bare) { $0.replacing($1.key, with: $1.value) }.trimmed.nonEmpty
  }
}
