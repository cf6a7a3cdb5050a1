import Diagnostics
import Files
import HabitCore

/// Reads the columns that a mapping names, and no others.
struct MappedTable {
  private struct Series {
    /// Nil when a column holds the names.
    let name: String?
    let column: Int?
    let unit: String?
    let clock: ReadOptions.ClockDurations?
  }

  let table: Table
  let mapping: SourceMapping
  /// Set for another app's export, whose versions differ in their columns, and whose habits are free.
  var knownFormat: String?
  /// For a mapping that does not name it.
  var dateColumn: Int?

  func read() throws -> SourceContents {
    var contents = table.contents(format: knownFormat ?? "table with the columns that the settings name")
    contents.isLiving = knownFormat == nil
    table.hasWholeNumbers = mapping.hasWholeNumbers
    let habitColumn = try required(mapping.habit)
    let onceColumn = try required(mapping.oncePer)
    let endColumn = try required(mapping.end)
    let noteColumn = try required(mapping.note)
    let allSeries = try series(isNamedByColumn: habitColumn != nil)
    let rows = try table.dated(
      by: required(mapping.date) ?? dateColumn, offset: mapping.clock == .utc ? 0 : nil,
      isLocal: mapping.clock == .local,
      contents: &contents, claim: { _ in knownFormat != nil })
    if knownFormat != nil { contents.omit("rows without a date", count: table.rows.count - rows.count) }
    var habits = HabitsByKey<HabitCells>()
    var seen = Set<[String]>()
    for dated in rows.sorted(by: { $0.day < $1.day }) {
      let row = dated.row
      for series in allSeries {
        guard let name = series.name ?? FormulaGuard.removing(from: row[habitColumn]).nonEmpty else {
          contents.omit(Omitted.namelessRows, isWarning: true, line: row.line)
          continue
        }
        guard table.options.takes(name) else { continue }
        if let key = row[onceColumn].nonEmpty, !seen.insert([name, key]).inserted { continue }
        let position = try habits.position(of: name.typedKey) { cells(id: $0, name: name, series: series) }
        let entry = Entry(day: dated.day, note: row[noteColumn], time: dated.time)
        try add(entry, from: dated, series: series, endColumn: endColumn, to: &habits[position], contents: &contents)
      }
    }
    let finished = try habits.items.filter { !$0.isEmpty }.map {
      try $0.finished(options: table.options, contents: &contents)
    }
    guard !finished.isEmpty else {
      throw Diagnostic(
        "no row has both a date and something to take", at: table.place(table.header.row, nil),
        hint: knownFormat.map { "this was read as a \($0); export it again with its history" }
          ?? "check the source's settings")
    }
    contents.journal.habits = finished
    return contents
  }

  private func cells(id: Habit.ID, name: String, series: Series) -> HabitCells {
    var cells = HabitCells(
      habit: Habit(id: id, name: name, rules: [Rule(schedule: knownFormat == nil ? .daily : .free)]))
    if series.column == nil, mapping.end == nil { cells.habit.unit = series.unit }
    return cells
  }

  private func add(
    _ entry: Entry, from dated: DatedRow, series: Series, endColumn: Int?, to cells: inout HabitCells,
    contents: inout SourceContents
  ) throws {
    let row = dated.row
    if let endColumn {
      var timed = entry
      guard let minutes = minutes(in: row, until: endColumn) else {
        return contents.omit("rows without a start and a later end", isWarning: true, line: row.line)
      }
      timed.value = minutes
      return cells.add(timed: timed)
    }
    guard let column = series.column else { return cells.add(counted: entry) }
    // An app's placeholder for a missing value is nothing that its user could correct.
    if knownFormat != nil, table.value(row, column) == nil {
      return contents.omit("rows whose value is no number", isWarning: true, line: row.line)
    }
    let isAdded = try cells.add(
      entry, row, column, unit: series.unit, clock: series.clock, table: table, contents: &contents)
    if !isAdded { contents.omit("rows without a value", isWarning: mapping.habit != nil, line: row.line) }
  }

  /// An end at an earlier time of day is on the next day.
  private func minutes(in row: TableRow, until endColumn: Int) -> Double? {
    let start = WrittenDate(row[mapping.date?.column(in: table.header) ?? dateColumn])?.seconds
    let end = WrittenDate(row[endColumn])?.seconds ?? TimeOfDay(cell: row[endColumn]).map { $0.minutes * 60 }
    guard let start, let end else { return nil }
    return Double((end - start + 86_400) % 86_400) / 60
  }

  private func series(isNamedByColumn: Bool) throws -> [Series] {
    let wanted = mapping.columns.isEmpty ? [mapping.series] : mapping.columns
    return try wanted.compactMap { series in
      var column = try knownFormat == nil ? required(series.value) : series.value?.column(in: table.header)
      if column == nil, !mapping.columns.isEmpty { return nil }
      if series.value == nil, knownFormat == nil, mapping.end == nil {
        column = table.header.row.cells.firstIndex(where: Spreadsheet.namesValue)
      }
      let caption = Caption(table.header.row[column])
      let isBare = column == nil || Spreadsheet.namesValue(caption.name)
      let name = series.name ?? (isBare ? table.file.fileName.droppingExtension : caption.name)
      let unit = series.unit ?? caption.unit ?? (Caption.isUnit(caption.name) ? caption.name.lowercased() : nil)
      return Series(name: isNamedByColumn ? nil : name, column: column, unit: unit, clock: caption.clock)
    }
  }

  private func required(_ heading: SourceMapping.Heading?) throws -> Int? {
    guard let heading else { return nil }
    if let column = heading.column(in: table.header) { return column }
    let name = heading.names.first ?? ""
    throw Diagnostic(
      "\(table.file.fileName.quoted) has no column \(name.quoted)", at: heading.place,
      hint: Suggestion.hint(for: name, among: table.header.row.cells.filter { !$0.isEmpty }))
  }
}
