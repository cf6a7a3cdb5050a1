import Containers
import Diagnostics
import Files
import HabitCore
import Tables

/// A folder with a note for each day. Most of what notes hold is private, so only the habits that are named are taken.
enum DailyNotes {
  /// Nil when the container is something else.
  static func read(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    let files = try NoteNames.days(of: container.files, options: options)
    guard !files.isEmpty else { return nil }
    let notes = try files.map {
      (day: $0.day, note: DailyNote(try container.text(of: $0.file, options: options).bytes))
    }
    guard let names = options.mapping.habits else { throw question(about: notes.map(\.note), options: options) }

    let columns = Dictionary(names.enumerated().map { (Caption($1).name.columnKey, $0) }) { first, _ in first }
    let isReading = names.map { options.measures.contains($0.matchKey) || Measurements.isReading($0) }
    var days: [Day: [String]] = [:]
    for (day, note) in notes {
      for field in note.fields where !field.value.isEmpty {
        guard let column = columns[field.name.columnKey] else { continue }
        var cells = days[day] ?? names.map { _ in "" }
        cells[column] = isReading[column] ? field.value : joined(cells[column], field.value)
        days[day] = cells
      }
    }
    guard !days.isEmpty else { throw question(about: notes.map(\.note), options: options) }
    var grid = Grid(name: container.path)
    try grid.add((["Date"] + names).map(Cell.init(text:)))
    for day in days.keys.sorted() { try grid.add([Cell(.day(day))] + days[day, default: []].map(Cell.init(text:))) }
    let table = try Table(grid, headerIndex: 0, options: options)
    var contents = try WideSheet(table: table, dateColumn: 0).read(format: "daily notes")
    contents.journal.habits.removeAll { $0.entries.isEmpty }
    contents.isLiving = true
    return contents
  }

  /// A field that is written twice on a day adds up. An amount says more than a tick, and a tick more than an empty box.
  private static func joined(_ cell: String, _ value: String) -> String {
    if ["", "no", "false", "x", DailyNote.word].contains(cell) { return cell.isEmpty || value != "no" ? value : cell }
    return DailyNote.sum(of: [cell, value]) ?? cell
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
    let line = options.settingsLine([("habits", "[\(names)]")])
    return Diagnostic(
      options.mapping.habits == nil
        ? "these are daily notes, from which only the habits that you name are taken"
        : "no note has any of the source's 'habits'",
      hint: ranked.isEmpty
        ? "name them in habitpress.yaml, as in " + line
        : "these keys and checkboxes come up often; put those that are habits in habitpress.yaml:"
    ).offering(ranked.isEmpty ? [] : [line])
  }
}
