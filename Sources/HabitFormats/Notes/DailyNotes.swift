import Diagnostics
import Files
import HabitCore

/// A folder with a note for each day. Most of what notes hold is private, so only the habits that are named are taken.
enum DailyNotes {
  /// Nil when the container is something else.
  static func read(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    let files = container.files.compactMap { file in day(ofNote: file.name.fileName).map { (file: file, day: $0) } }
    guard !files.isEmpty else { return nil }
    let notes = try files.map {
      (day: $0.day, note: DailyNote(try container.text(of: $0.file, options: options).bytes))
    }
    guard let names = options.mapping.habits else { throw question(about: notes.map(\.note), options: options) }

    let columns = Dictionary(names.enumerated().map { (Caption($1).name.columnKey, $0) }) { first, _ in first }
    var days: [Day: [String]] = [:]
    for (day, note) in notes {
      for field in note.fields where !field.value.isEmpty {
        guard let column = columns[field.name.columnKey] else { continue }
        var cells = days[day] ?? names.map { _ in "" }
        // An amount says more than a tick, and a tick more than an empty box.
        if ["", "no", "false", "x", DailyNote.word].contains(cells[column]),
          cells[column].isEmpty || field.value != "no"
        {
          cells[column] = field.value
        }
        days[day] = cells
      }
    }
    guard !days.isEmpty else { throw question(about: notes.map(\.note), options: options) }
    var rows = TableText()
    try rows.add(["Date"] + names)
    for day in days.keys.sorted() { try rows.add([day.description] + days[day, default: []]) }
    let table = try Table(rows.text(named: container.path), separator: 0x09, headerIndex: 0, options: options)
    var contents = try WideSheet(table: table, dateColumn: 0).read(format: "daily notes")
    contents.journal.habits.removeAll { $0.entries.isEmpty }
    contents.isLiving = true
    return contents
  }

  /// `2026-03-01.md`, `2026-03-01 Sun.md`, `2026_03_01.md`, `20260301.md`.
  private static func day(ofNote name: String) -> Day? {
    guard name.hasSuffix(".md") else { return nil }
    let isBare = name.prefix(8).allSatisfy(\.isNumber)
    let digits = name.utf8.prefix(isBare ? 8 : 10).filter { (48...57).contains($0) }
    guard digits.count == 8, name.dropFirst(isBare ? 8 : 10).first?.isNumber == false else { return nil }
    let number = digits.reduce(0) { $0 * 10 + Int($1 - 48) }
    return Day(year: number / 10_000, month: number / 100 % 100, day: number % 100).flatMap { try? $0.checked() }
  }

  /// Offers what is ticked or counted again and again. A to-do that was done once stays unmentioned.
  private static func question(about notes: [DailyNote], options: ReadOptions) -> Diagnostic {
    var counts: [String: (name: String, notes: Int)] = [:]
    for note in notes {
      var seen = Set<String>()
      for field in note.fields where !["", "no", "false", "0", DailyNote.word].contains(field.value) {
        let key = field.name.columnKey
        guard !key.isEmpty, field.name.count <= 40, PersonalColumn(field.name) == nil, seen.insert(key).inserted else {
          continue
        }
        counts[key, default: (field.name, 0)].notes += 1
      }
    }
    let least = min(5, max(2, notes.count / 20))
    let ranked = counts.values.filter { $0.notes >= least }.sorted { ($1.notes, $0.name) < ($0.notes, $1.name) }.prefix(
      12)
    let names = ranked.isEmpty ? "KEY, CHECKBOX" : ranked.map(\.name.asSetting).joined(separator: ", ")
    return Diagnostic(
      options.mapping.habits == nil
        ? "these are daily notes, from which only the habits that you name are taken"
        : "no note has any of the source's 'habits'",
      hint: "these keys and checkboxes come up often; put those that are habits in habitpress.yaml:"
    ).offering([options.settingsLine([("habits", "[\(names)]")])])
  }
}
