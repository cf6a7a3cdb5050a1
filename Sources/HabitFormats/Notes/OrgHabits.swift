import Diagnostics
import HabitCore

/// The headings of an Org file that have `:STYLE: habit`. Other headings are private, and are not taken.
enum OrgHabits {
  private struct Heading {
    let title: String
    var isHabit: Bool = false
    var schedule: Schedule = .daily
    var entries: [Entry] = []
  }

  /// Nil when the text is something else.
  static func read(_ text: SourceText) -> SourceContents? {
    guard text.bytes.offset(of: ":STYLE:") ?? text.bytes.offset(of: ":style:") != nil else { return nil }
    var headings: [Heading] = []
    for line in String(decoding: text.bytes, as: UTF8.self).split(whereSeparator: \.isNewline) {
      if line.hasPrefix("*"), line.drop(while: { $0 == "*" }).first == " " {
        if headings.last?.isHabit == false { headings.removeLast() }
        headings.append(Heading(title: String(line.prefix(500))))
      } else if !headings.isEmpty {
        read(String(line.prefix(500)).trimmed, into: &headings[headings.count - 1])
      }
    }
    let habits = headings.filter(\.isHabit).enumerated().map { index, heading in
      var habit = Habit(id: index + 1, foreignName: name(in: heading.title))
      habit.rules = [Rule(schedule: heading.schedule)]
      habit.entries = heading.entries
      _ = habit.keepLargestEntryOfEachDay()
      return habit
    }
    return habits.isEmpty ? nil : SourceContents(format: "Org habits", journal: Journal(habits: habits), isLiving: true)
  }

  private static func read(_ line: String, into heading: inout Heading) {
    if line.matchKey == ":style: habit" { heading.isHabit = true }
    if line.contains("SCHEDULED:"), let repeater = line.firstMatch(of: /\+(\d{1,3})([dwmy])(?:\/(\d{1,3})([dwmy]))?/) {
      // In ".+2d/4d" it is overdue only after the second span.
      let unitDays = ["d": 1, "w": 7, "m": 30, "y": 365][String(repeater.4 ?? repeater.2)] ?? 1
      heading.schedule = Schedule(times: 1, inAny: (Int(repeater.3 ?? repeater.1) ?? 1) * unitDays)
    }
    guard line.hasPrefix("- State \"DONE\"") || line.hasPrefix("- CLOSING NOTE"), let open = line.firstIndex(of: "[")
    else { return }
    let stamp = line[open...].dropFirst().prefix { $0 != "]" }.split(separator: " ").map(String.init)
    guard let day = stamp.first.flatMap({ Day(iso: $0) }) else { return }
    heading.entries.append(Entry(day: day, time: stamp.dropFirst().last.flatMap(TimeOfDay.init(cell:))))
  }

  /// Without its stars, keyword, priority, progress and tags, and with each link as its text.
  private static func name(in title: String) -> String {
    let keywords: Set<Substring> = [
      "TODO", "NEXT", "DONE", "HABIT", "STARTED", "STRT", "WAITING", "WAIT", "HOLD", "LOOP", "REPEAT",
    ]
    let linked = title.replacing(/\[\[(?:[^\]]*\]\[)?([^\]]*)\]\]/) { $0.1 }
    var words = linked.split(whereSeparator: \.isWhitespace).dropFirst()
    if words.count > 1, let first = words.first, keywords.contains(first) { words.removeFirst() }
    if words.count > 1, let last = words.last, last.hasPrefix(":"), last.hasSuffix(":") { words.removeLast() }
    return words.filter { $0.wholeMatch(of: /\[(#.|\d*%|\d*\/\d*)\]/) == nil }.joined(separator: " ")
  }
}
