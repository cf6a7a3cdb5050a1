import Diagnostics
import HabitCore
import Tables

/// The headings of an Org file that have `:STYLE: habit`. Other headings are private, and are not taken.
enum OrgHabits {
  private struct Heading {
    let title: String
    var isHabit: Bool = false
    var schedule: Schedule = .daily
    var entries: [Entry] = []
  }

  /// What the file defines with `#+TODO: TODO | DID`.
  private struct Keywords {
    var all: Set<Substring> = []
    var done: Set<Substring> = ["DONE"]

    /// Org counts these as finished too, though nothing was done.
    private static let givenUp: [String] = [
      "CANC", "SKIP", "MISS", "FAIL", "KILL", "DEFER", "DELEG", "NO", "WONT", "ABORT",
    ]

    init(in lines: [Substring]) {
      for line in lines where line.hasPrefix("#+") {
        guard let match = line.prefix(500).wholeMatch(of: /(?i)#\+(?:SEQ_|TYP_)?TODO:(.*)/) else { continue }
        let words = match.1.split(whereSeparator: \.isWhitespace).map { $0.prefix { $0 != "(" } }
        all.formUnion(words)
        let finished = words.firstIndex(of: "|").map { words[($0 + 1)...] } ?? words.suffix(1)
        done.formUnion(finished.prefix(1).filter { !Keywords.givenUp.contains(where: $0.hasPrefix) })
      }
    }
  }

  /// Nil when the text is something else.
  static func read(_ text: SourceText) -> SourceContents? {
    guard text.bytes.offset(of: ":STYLE:") ?? text.bytes.offset(of: ":style:") != nil else { return nil }
    var headings: [Heading] = []
    let lines = String(decoding: text.bytes, as: UTF8.self).split(whereSeparator: \.isNewline)
    let keywords = Keywords(in: lines)
    for line in lines {
      if line.hasPrefix("*"), line.drop(while: { $0 == "*" }).first == " " {
        if headings.last?.isHabit == false { headings.removeLast() }
        headings.append(Heading(title: String(line.prefix(500))))
      } else if !headings.isEmpty {
        read(String(line.prefix(500)).trimmed, doneWords: keywords.done, into: &headings[headings.count - 1])
      }
    }
    let habits = headings.filter(\.isHabit).enumerated().map { index, heading in
      var habit = Habit(id: index + 1, foreignName: name(in: heading.title, ownKeywords: keywords.all))
      habit.rules = [Rule(schedule: heading.schedule)]
      habit.entries = heading.entries
      _ = habit.keepLargestEntryOfEachDay()
      return habit
    }
    return habits.isEmpty ? nil : SourceContents(format: "Org habits", journal: Journal(habits: habits), isLiving: true)
  }

  private static func read(_ line: String, doneWords: Set<Substring>, into heading: inout Heading) {
    if line.matchKey == ":style: habit" { heading.isHabit = true }
    if line.contains("SCHEDULED:"), let repeater = line.firstMatch(of: /\+(\d{1,3})([dwmy])(?:\/(\d{1,3})([dwmy]))?/) {
      // In ".+2d/4d" it is overdue only after the second span.
      let unitDays = ["d": 1, "w": 7, "m": 30, "y": 365][String(repeater.4 ?? repeater.2)] ?? 1
      heading.schedule = Schedule(times: 1, inAny: (Int(repeater.3 ?? repeater.1) ?? 1) * unitDays)
    }
    let isDone = line.hasPrefix("- State \"") && doneWords.contains(line.dropFirst(9).prefix { $0 != "\"" })
    guard isDone || line.hasPrefix("- CLOSING NOTE"), let open = line.firstIndex(of: "[")
    else { return }
    let stamp = line[open...].dropFirst().prefix { $0 != "]" }.split(separator: " ").map(String.init)
    guard let day = stamp.first.flatMap({ Day(iso: $0) }) else { return }
    heading.entries.append(Entry(day: day, time: stamp.dropFirst().last.flatMap(TimeOfDay.init(cell:))))
  }

  /// Without its stars, keyword, priority, progress and tags, and with each link as its text.
  private static func name(in title: String, ownKeywords: Set<Substring>) -> String {
    let keywords: Set<Substring> = [
      "TODO", "NEXT", "DONE", "HABIT", "STARTED", "STRT", "WAITING", "WAIT", "HOLD", "LOOP", "REPEAT",
    ]
    let linked = title.replacing(/\[\[(?:[^\]]*\]\[)?([^\]]*)\]\]/) { $0.1 }
    var words = linked.split(whereSeparator: \.isWhitespace).dropFirst()
    if words.count > 1, let first = words.first, keywords.union(ownKeywords).contains(first) { words.removeFirst() }
    if words.count > 1, let last = words.last, last.hasPrefix(":"), last.hasSuffix(":") { words.removeLast() }
    return words.filter { $0.wholeMatch(of: /\[(#.|\d*%|\d*\/\d*)\]/) == nil }.joined(separator: " ")
  }
}
