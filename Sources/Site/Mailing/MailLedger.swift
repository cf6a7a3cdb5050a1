import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats

/// Up to which day each kind of receipt has been mailed.
package struct MailLedger {
  package static let fileName: String = "habitpress-mailed.txt"

  private let path: String
  private var mailedThrough: [CalendarPeriod.Kind: Day] = [:]

  /// A kind that is new to it starts with the period that is running, so that the past is not mailed.
  package init(of project: Project, kinds: [CalendarPeriod.Kind]) throws {
    path = project.settings.folder.appendingPath(MailLedger.fileName)
    let text =
      FileSystem.isAbsent(path) ? "" : String(decoding: try FileSystem.read(path, limit: 100_000), as: UTF8.self)
    for (index, line) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated() {
      let words = line.prefix { $0 != "#" }.split(separator: " ").map(String.init)
      guard !words.isEmpty else { continue }
      guard words.count == 2, let kind = CalendarPeriod.Kind(rawValue: words[0]), let day = Day(iso: words[1]) else {
        throw Diagnostic(
          "this record of what was mailed is damaged", at: Place(file: path, line: index + 1),
          hint: "write it as 'week 2026-12-20', or delete the file to start from now")
      }
      if kinds.contains(kind) { mailedThrough[kind] = day }
    }
    for kind in kinds where mailedThrough[kind] == nil {
      let running = CalendarPeriod(kind, containing: project.today, weekStart: project.settings.stats.weekStart)
      mailedThrough[kind] = running.days.lowerBound - 1
    }
  }

  /// The periods that are over and known in full, oldest first.
  package func due(in stats: JournalStats) -> [CalendarPeriod] {
    guard let life = stats.all.life else { return [] }
    return CalendarPeriod.Kind.allCases.flatMap { kind -> [CalendarPeriod] in
      guard let last = mailedThrough[kind], case let first = max(last + 1, life.lowerBound), first < stats.today
      else { return [] }
      return CalendarPeriod.all(kind, covering: first...stats.today, weekStart: stats.weekStart)
        .filter { stats.isComplete($0.days) }.sorted { $0.days.lowerBound < $1.days.lowerBound }
    }
  }

  package mutating func record(_ period: CalendarPeriod) throws {
    mailedThrough[period.kind] = period.days.upperBound
    try save()
  }

  package func save() throws {
    let lines = CalendarPeriod.Kind.allCases.compactMap { kind in mailedThrough[kind].map { "\(kind.rawValue) \($0)\n" }
    }
    let bytes = Array(("# Receipts up to these days are not mailed again.\n" + lines.joined()).utf8)
    if (try? FileSystem.peek(path)) != bytes { try FileSystem.replace(path, with: bytes) }
  }
}
