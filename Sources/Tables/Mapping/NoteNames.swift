import Containers
import Diagnostics
import Files
import HabitCore

/// How daily notes are named, as Obsidian's setting spells it: `DD-MM-YYYY`, `YYYY/MM/DD`, `MMM Do, YYYY`.
package struct NoteNames: Sendable {
  private let pattern: String
  private let order: ReadOptions.DateOrder

  init(pattern: String) throws {
    let places = "DMY".map { pattern.firstIndex(of: $0) }
    guard let day = places[0], let month = places[1], let year = places[2] else {
      throw Diagnostic("\(pattern.quoted) lacks a day, a month or a year", hint: "write it as in DD-MM-YYYY")
    }
    self.pattern = pattern
    order = year < month ? .ymd : day < month ? .dmy : .mdy
  }

  /// The days of those files that are daily notes. Without a pattern, the names themselves must settle it.
  package static func days(of files: [Container.File], options: ReadOptions) throws -> [(
    file: Container.File, day: Day
  )] {
    let notes = files.filter { $0.name.hasSuffix(".md") }
    if let names = options.mapping.noteNames {
      return notes.compactMap { file in names.day(of: file.name).map { (file, $0) } }
    }
    let usual = notes.compactMap { file in yearFirstDay(of: file.name.fileName).map { (file: file, day: $0) } }
    guard usual.isEmpty else { return usual }
    let patterns = ["DD-MM-YYYY", "MM-DD-YYYY"]
    let readings = try patterns.map(NoteNames.init).map { names in
      notes.compactMap { file in names.day(of: file.name).map { (file: file, day: $0) } }
    }
    guard readings[0].count == readings[1].count, readings[0].map(\.day) != readings[1].map(\.day) else {
      return readings[readings[0].count >= readings[1].count ? 0 : 1]
    }
    throw Diagnostic("the names of these notes may have the day or the month first", hint: "say which:")
      .offering(patterns.map { options.settingsLine([("note_names", $0)]) })
  }

  private func day(of path: String) -> Day? {
    let parts = path.droppingExtension.pathParts.suffix(pattern.pathParts.count)
    var text = parts.joined(separator: "/")
    if text.isDigits, text.count == pattern.count {
      let letters = Array(pattern)
      text = text.enumerated().map { $0 > 0 && letters[$0] != letters[$0 - 1] ? "-\($1)" : "\($1)" }.joined()
    }
    guard WrittenDate.isSpelledOut(text) else { return nil }
    return try? WrittenDate(text)?.day(in: order)?.checked()
  }

  /// `2026-03-01.md`, `2026-03-01 Sun.md`, `2026_03_01.md`, `20260301.md`.
  private static func yearFirstDay(of name: String) -> Day? {
    let isBare = name.prefix(8).allSatisfy(\.isNumber)
    let digits = name.utf8.prefix(isBare ? 8 : 10).filter { (48...57).contains($0) }
    guard digits.count == 8, name.dropFirst(isBare ? 8 : 10).first?.isNumber == false,
      name.prefix(4).allSatisfy(\.isNumber)
    else { return nil }
    let number = digits.reduce(0) { $0 * 10 + Int($1 - 48) }
    return Day(year: number / 10_000, month: number / 100 % 100, day: number % 100).flatMap { try? $0.checked() }
  }
}
