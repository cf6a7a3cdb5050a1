import Diagnostics
import HabitCore

/// Daylio's CSV: a mood habit that carries the diary, and a free habit for each activity.
enum DaylioExport: TableFormat {
  private static let levels: [String: Int] = ["awful": 1, "bad": 2, "meh": 3, "good": 4, "rad": 5]

  static func recognizes(_ header: Header) -> Bool { header.has("fulldate", "mood", "activities") }

  static func read(_ table: Table) throws -> SourceContents {
    var contents: SourceContents = table.contents(format: "Daylio export")
    let header: Header = table.header
    let label: Int? = header.column("mood")
    let activities: Int? = header.column("activities")
    let time: Int? = header.column("time")
    let title: Int? = header.column("notetitle")
    let text: Int? = header.column("note")
    let scales: Int? = header.column("scales")
    var mood = Habit(id: 1, name: "Mood", kind: .mood, rules: [Rule(schedule: .free)])
    var byKey = HabitsByKey<Habit>()
    var unknown: [String] = []
    let rows: [(dated: DatedRow, time: TimeOfDay?)] = try table.dated(
      by: header.column("fulldate"), contents: &contents
    )
    .reversed().map { ($0, $0.time(in: time)) }
    for (dated, time) in rows.ordered(by: { Double($0.dated.day.number * 1440 + ($0.time?.minutes ?? 0)) }) {
      let row: TableRow = dated.row
      let note: String? = Notes.joined([row[title].nonEmpty, row[text].replacing("<br>", with: "\n").nonEmpty])
      if let level = table.options.moods[row[label].matchKey] ?? levels[row[label].typedKey] {
        mood.entries.append(Entry(day: dated.day, value: Double(level), note: note, time: time))
      } else {
        unknown.append(row[label].matchKey)
        if note != nil { contents.omit("notes on moods without a level") }
      }
      for name in row[activities].split(separator: "|").compactMap({ String($0).trimmed.nonEmpty }) {
        let position: Int = try byKey.position(of: name.matchKey) {
          Habit(id: $0 + 1, name: name, rules: [Rule(schedule: .free)])
        }
        if byKey[position].entries.last?.day != dated.day {
          byKey[position].entries.append(Entry(day: dated.day, time: time))
        }
      }
      if !row[scales].isEmpty { contents.omit("values of scales") }
    }
    let labels: String = Signature.listing(Set(unknown).sorted().map(\.quoted))
    contents.omit(
      "moods whose label needs a level from 1 to 5 in the setting 'moods' (\(labels))", count: unknown.count,
      isWarning: true)
    contents.journal.habits = [mood] + byKey.items
    return contents
  }
}
