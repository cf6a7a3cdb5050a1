import Containers
import DataTree
import Diagnostics
import Files
import HabitCore
import Tables

/// The Obsidian plugin Habit Tracker 21: a note for each habit, with its days in the front matter.
enum HabitTracker21 {
  private static let format: String = "Habit Tracker 21 notes"

  /// Nil when the container is something else.
  static func read(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    let notes = try container.files.filter { $0.name.hasSuffix(".md") && $0.name.fileName.first?.isNumber == false }
      .filter { try frontMatter(of: container.head(of: $0), isWhole: false) != nil }
    return try read(notes.map { try container.text(of: $0, options: options) })
  }

  /// Nil when none of them is such a note.
  static func read(_ notes: [SourceText]) throws -> SourceContents? {
    var habits: [Habit] = []
    for note in notes {
      guard let range = frontMatter(of: note.bytes, isWhole: true) else { continue }
      let root = try Node(yaml: note, range: range)
      var habit = Habit(
        id: habits.count + 1, foreignName: try root.words("title") ?? note.name.fileName.droppingExtension)
      habit.color = root["color"]?.text.flatMap { try? Color(parsing: $0) }
      habit.entries = try Set(root.list("entries").map { try $0.parsed(Day.init(parsing:)) }).sorted().map {
        Entry(day: $0)
      }
      habits.append(habit)
    }
    return habits.isEmpty ? nil : SourceContents(format: format, journal: Journal(habits: habits), isLiving: true)
  }

  /// Nil unless it has the key `entries`.
  private static func frontMatter(of bytes: [UInt8], isWhole: Bool) -> Range<Int>? {
    guard bytes.starts(with: "---".utf8), let end = bytes.offset(of: "\n---") ?? (isWhole ? nil : bytes.count),
      let key = bytes.offset(of: "\nentries:"), key < end
    else { return nil }
    return 3..<end
  }
}
