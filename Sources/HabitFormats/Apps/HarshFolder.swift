import Containers
import Diagnostics
import Files
import HabitCore
import Tables

/// harsh's two text files: `habits` and `log`.
enum HarshFolder {
  private struct Line {
    let day: Day
    let name: String
    let result: String
    let comment: String
    let amount: Double?
  }

  /// Nil when the container is something else.
  static func read(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    guard let list = container.file(named: "habits", "habits.txt"), let log = container.file(named: "log", "log.txt")
    else { return nil }
    return try read(
      list: try container.text(of: list, options: options), log: try container.text(of: log, options: options))
  }

  static func isLog(_ text: SourceText) -> Bool {
    lines(of: SourceText(name: text.name, bytes: Array(text.bytes.prefix(Signature.headBytes)))).prefix(3).contains {
      (try? parse($0.text)) != nil
    }
  }

  /// A log that is named alone takes the habits file beside it, if there is one.
  static func read(log: SourceText, options: ReadOptions) throws -> SourceContents {
    let path: String = log.name.parentPath.appendingPath("habits")
    guard FileSystem.kind(of: path) == .file else { return try read(list: nil, log: log) }
    let bytes: [UInt8] = try FileSystem.read(path, limit: Limits.fileBytes + 1)
    try Limits.check(size: bytes.count)
    return try read(list: options.text(named: path, from: bytes), log: log)
  }

  private static func read(list: SourceText?, log: SourceText) throws -> SourceContents {
    var contents = SourceContents(format: "harsh log", isLiving: true)
    var byKey = HabitsByKey<(habit: Habit, days: [Day: Line])>()
    var heading: String?
    let definitions: [(place: Place, text: String)] = list.map(lines(of:)) ?? []
    for (place, text) in definitions {
      if text.hasPrefix("!") {
        heading = String(text.dropFirst()).trimmed.nonEmpty
        continue
      }
      var habit: Habit = try locating(at: place) { try definition(text) }
      _ = try byKey.position(of: habit.name.matchKey) { id in
        habit.id = id
        habit.category = heading
        return (habit, [:])
      }
    }
    for (place, text) in lines(of: log) where !text.columnKey.hasPrefix("datehabit") {
      let line: Line = try locating(at: place) { try parse(text) }
      let position: Int = try byKey.position(of: line.name.matchKey) { id in
        var habit = Habit(id: id, foreignName: line.name)
        habit.isArchived = list != nil
        return (habit, [:])
      }
      if byKey[position].days.updateValue(line, forKey: line.day) != nil {
        contents.omit("lines that a later one replaces")
      }
    }
    for (var habit, days) in byKey.items {
      // Amounts are optional, so they can stand for the result only where they agree with it on every day.
      let isCounted: Bool = !days.isEmpty && days.values.allSatisfy { ($0.amount ?? 0 > 0) == ($0.result == "y") }
      habit.kind = isCounted && days.values.contains { $0.result == "y" } ? .count : .check
      habit.entries = days.values.map {
        Entry(
          day: $0.day, value: $0.result != "y" ? 0 : isCounted ? $0.amount ?? 1 : 1, isSkip: $0.result == "s",
          note: $0.comment)
      }
      contents.omit(
        "amounts of habits that have one on some days only",
        count: isCounted ? 0 : days.values.count { $0.amount ?? 0 != 0 })
      contents.journal.habits.append(habit)
    }
    return contents
  }

  private static func lines(of source: SourceText) -> [(place: Place, text: String)] {
    source.text(source.bytes.indices).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated()
      .map { (place: Place(file: source.name, line: $0.offset + 1), text: String($0.element).trimmed) }
      .filter { !$0.text.isEmpty && !$0.text.hasPrefix("#") }
  }

  /// `Name: frequency`, perhaps followed by `: last day`.
  private static func definition(_ text: String) throws -> Habit {
    var fields: [String] = text.split(separator: ":").map(String.init)
    let end: Day? = try fields.count > 2 ? Day(iso: fields[fields.count - 1].trimmed)?.checked() : nil
    fields.removeLast(end == nil ? 0 : 1)
    let frequency: String = fields.count > 1 ? fields.removeLast().lowercased() : "0"
    let numbers: [Int?] = frequency.split(separator: "/").map { part in
      let word = String(part).trimmed
      return UInt16(word.hasSuffix("w") ? String(word.dropLast()) : word).map {
        Int($0) * (word.hasSuffix("w") ? 7 : 1)
      }
    }
    guard (1...2).contains(numbers.count), let first = numbers[0], let days = numbers[numbers.count - 1] else {
      throw Diagnostic("this line has no frequency", hint: "write it as 'Name: 1', 'Name: 3/7' or 'Name: 0'")
    }
    var habit = Habit(id: 0, foreignName: fields.joined(separator: ":"))
    habit.rules = [Rule(schedule: Schedule(times: numbers.count == 2 ? first : 1, inAny: days))]
    habit.isArchived = end != nil
    habit.archivedOn = end
    return habit
  }

  /// `day : name : result : comment : amount`, where name and comment may hold colons.
  private static func parse(_ text: String) throws -> Line {
    let fields: [String] = text.split(separator: ":", omittingEmptySubsequences: false).map(String.init)
    guard let day = Day(iso: fields[0].trimmed),
      let result = fields.indices.dropFirst(2).first(where: {
        ["y", "n", "s"].contains(fields[$0].trimmed.lowercased())
      })
    else {
      throw Diagnostic("this is not a line of a harsh log", hint: "write it as '2026-03-21 : Name : y', with y, n or s")
    }
    var rest: [String] = Array(fields[(result + 1)...])
    let last: String = rest.count > 1 && rest[rest.count - 2].last ?? " " == " " ? rest[rest.count - 1].trimmed : "none"
    let amount: Double? = WrittenNumber(last)?.value(mark: .point)
    if amount != nil || last.isEmpty { rest.removeLast() }
    try Entry.check(amount: amount ?? 0, isMeasure: true)
    return Line(
      day: try day.checked(), name: fields[1..<result].joined(separator: ":").trimmed,
      result: fields[result].trimmed.lowercased(), comment: rest.joined(separator: ":").trimmed, amount: amount)
  }
}
