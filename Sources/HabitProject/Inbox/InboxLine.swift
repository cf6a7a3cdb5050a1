import Diagnostics
import HabitCore

/// A day, perhaps a time, and what one would type after `habitpress log`.
package struct InboxLine {
  package let day: Day
  /// The habit's name and the amount. Only the habits can tell where the one ends.
  private(set) var words: [String] = []
  private(set) var entry: NewEntry = NewEntry()
  private(set) var removesDay: Bool = false

  /// Nil for a line that is empty, a comment, or git's mark of a conflict.
  init?(_ text: String) throws {
    let line = text.trimmed
    guard let first = line.first, first != "#", !["<<<<<<<", "=======", ">>>>>>>"].contains(where: line.hasPrefix)
    else { return nil }
    let mark = line.utf8.contains(UInt8(ascii: "#")) ? line.firstRange(of: /\s#(?!\d)/) : nil
    var rest = InboxLine.words(in: line[..<(mark?.lowerBound ?? line.endIndex)])[...]
    entry.note = mark.flatMap { String(line[$0.upperBound...]).trimmed.nonEmpty }
    let stamp = rest.popFirst() ?? ""
    guard let day = Day(iso: String(stamp.prefix(10))), stamp.count == 10 || stamp.dropFirst(10).first == "T" else {
      throw Diagnostic("this line does not begin with a day", hint: "write it as 2026-03-01 read 12")
    }
    self.day = try day.checked()
    if stamp.count > 10 { entry.time = try TimeOfDay(parsing: String(stamp.dropFirst(11).prefix(5))) }
    if let clock = rest.first, clock.contains(":"), clock.first?.isNumber == true {
      rest.removeFirst()
      let half = rest.first.flatMap { ["am", "pm"].contains($0.lowercased()) ? rest.popFirst() : nil }
      entry.time = try TimeOfDay(parsing: clock + (half.map { " " + $0 } ?? ""))
    }
    while let word = rest.popFirst() { try read(word, before: &rest) }
    // Two taps on a phone's space bar give a full stop.
    if let last = words.last, last.count > 1, last.hasSuffix(".") { words[words.count - 1].removeLast() }
    if words.count > 1, words.last?.lowercased() == "skip" {
      words.removeLast()
      entry.isSkip = true
    }
    guard !words.isEmpty else { throw Diagnostic("this line names no habit", hint: "write it as 2026-03-01 read 12") }
  }

  /// The line that says this.
  package static func text(day: Day, name: String, amount: [String], entry: NewEntry, removesDay: Bool) -> String {
    let isPlain = name.allSatisfy { $0.isLetter || $0.isNumber }
    var words = [day.description, entry.time?.description, isPlain ? name : "\"\(name)\""] + amount
    words += [entry.isSkip ? "skip" : nil, entry.mood.map { "--mood \($0)" }]
    words += [entry.replacesDay ? "--set" : nil, removesDay ? "--remove" : nil, entry.note.map { "# " + $0 }]
    return words.compactMap(\.self).joined(separator: " ").split(whereSeparator: \.isNewline).joined(separator: " ")
  }

  private mutating func read(_ word: String, before rest: inout ArraySlice<String>) throws {
    // A phone turns two hyphens into a dash.
    guard word.first.map("-—–".contains) == true,
      let option = word.wholeMatch(of: /(?:--|[—–])([A-Za-z]+)/)?.1.lowercased()
    else {
      return words.append(word)
    }
    switch option {
    case "skip": entry.isSkip = true
    case "set": entry.replacesDay = true
    case "remove": removesDay = true
    case "note": entry.note = rest.popFirst()
    case "time": entry.time = try TimeOfDay(parsing: rest.popFirst() ?? "")
    case "mood":
      guard let mood = rest.popFirst().flatMap({ Int($0) }), (1...5).contains(mood) else {
        throw Diagnostic("--mood needs a number from 1 to 5")
      }
      entry.mood = mood
    default:
      throw Diagnostic(
        "a line takes no --\(option)", hint: "it takes --skip, --set, --remove, --mood, --note and --time")
    }
  }

  /// Quotes of any shape hold words together. An apostrophe within a word is none.
  private static func words(in text: Substring) -> [String] {
    // Most lines have none, and a pattern is slow to make.
    guard text.contains(where: "\"“„”«'‘‚’".contains) else {
      return text.split(whereSeparator: \.isWhitespace).map(String.init)
    }
    return text.matches(of: /["“„”«](.*?)["”“»](?=\s|$)|['‘‚’](.*?)['’‘](?=\s|$)|(\S+)/).map {
      String($0.1 ?? $0.2 ?? $0.3 ?? "")
    }
  }
}
