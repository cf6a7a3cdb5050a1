import Diagnostics
import Files
import HabitCore

/// Reads the columns that a mapping names, and no others.
struct MappedTable {
  private struct Series {
    /// Nil when a column holds the names.
    let name: String?
    /// In an app's export, a row takes the first of several that has an amount.
    let columns: [Int]
    let unit: String?
    let clock: ReadOptions.ClockDurations?
    let distance: DistanceColumn?
    let start: Int?
    let end: Int?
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
    let isOncePerDay = mapping.oncePer?.names == [SourceMapping.wholeDay]
    let onceColumn = isOncePerDay ? table.header.column(SourceMapping.wholeDay) : try required(mapping.oncePer)
    let noteColumn = try required(mapping.note)
    let allSeries = try series(isNamedByColumn: habitColumn != nil)
    let used = [habitColumn, onceColumn, noteColumn, try required(mapping.date), dateColumn]
    let read = Set(
      (used + allSeries.flatMap { $0.columns + [$0.distance?.column, $0.start, $0.end] }).compactMap(\.self))
    contents.unreadColumns = table.header.keys.indices.filter { !read.contains($0) }.map {
      table.header.row[$0].nonEmpty ?? String($0 + 1)
    }
    let body = try table.withoutHeaders(repeating: read)
    contents.omit("repeats of the header", count: table.rows.count - body.rows.count)
    let beyond = body.rows.reduce(0) { $0 + $1.cells.dropFirst(table.header.keys.count).count { !$0.isEmpty } }
    contents.omit("cells in columns that only a later header has", count: beyond)
    let rows = try body.dated(
      by: required(mapping.date) ?? dateColumn, offset: mapping.clock == .utc ? 0 : nil,
      isLocal: mapping.clock == .local, forgivesStrays: knownFormat == nil,
      contents: &contents, claim: { _ in knownFormat != nil })
    if knownFormat != nil { contents.omit("rows without a date", count: body.rows.count - rows.count) }
    let spans = allSeries.map { series in series.end.map { Span(from: series.start ?? $0, to: $0, in: body) } }
    for span in spans { span?.warnOfTwelveHours(in: body) }
    let filters = mapping.without.map { (column: table.header.column($0.column.columnKey), words: $0.words) }
    var habits = HabitsByKey<HabitCells>()
    var seen = Set<[String]>()
    for dated in rows.sorted(by: { $0.day < $1.day }) {
      let row = dated.row
      if let filter = filters.first(where: { $0.words.contains(row[$0.column].columnKey) }) {
        contents.omit("rows that \(table.header.row[filter.column].quoted) rules out", line: row.line)
        continue
      }
      let written = row[habitColumn] == "-" ? nil : FormulaGuard.removing(from: row[habitColumn]).nonEmpty
      for (series, span) in zip(allSeries, spans) {
        guard let name = series.name ?? written ?? mapping.unnamed else {
          contents.omit(Omitted.namelessRows, isWarning: true, line: row.line)
          continue
        }
        guard table.options.takes(name) else { continue }
        guard mapping.takes(name) else {
          contents.omit("rows of other kinds than its mapping takes", line: row.line)
          continue
        }
        let key = isOncePerDay ? "\(dated.day) \(row[onceColumn])" : row[onceColumn]
        if !key.isEmpty, !seen.insert([name, key]).inserted {
          let shared = isOncePerDay ? "day" : table.header.row[onceColumn].quoted
          contents.omit("further rows with the same \(shared)", line: row.line)
          continue
        }
        let position = try habits.position(of: name.typedKey) { cells(id: $0, name: name, series: series) }
        let entry = Entry(day: dated.day, note: row[noteColumn], time: dated.time)
        let count = habits[position].count
        try add(entry, from: row, series: series, span: span, to: &habits[position], contents: &contents)
        if habits[position].count > count {
          let isTimeOnClock = row[series.columns.first].contains(":")
          try series.distance?.read(row, isTimeOnClock: isTimeOnClock, into: &habits[position], contents: &contents)
        }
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
    let schedule = table.options.mapping.schedule ?? mapping.schedule ?? (knownFormat == nil ? .daily : .free)
    var cells = HabitCells(habit: Habit(id: id, name: name, rules: [Rule(schedule: schedule)]))
    if series.columns.isEmpty, series.end == nil { cells.habit.unit = series.unit }
    cells.isOfMoods = name.columnKey == "mood"
    cells.addsUp = series.columns.contains { [.distance, .time].contains(ColumnRole(table.header.row[$0])) }
    return cells
  }

  private func add(
    _ entry: Entry, from row: TableRow, series: Series, span: Span?, to cells: inout HabitCells,
    contents: inout SourceContents
  ) throws {
    if let span {
      let isAdded = span.add(entry, from: row, to: &cells, contents: &contents)
      // Of several shifts, a day may lack one.
      let isUnused = mapping.columns.count > 1 && row[span.start].isEmpty && row[span.end].isEmpty
      if !isAdded, !isUnused { contents.omit("rows without a start and a later end", isWarning: true, line: row.line) }
      return
    }
    guard let first = series.columns.first else { return cells.add(counted: entry) }
    let column = series.columns.first { row[$0].hasNonZeroDigit } ?? first
    if row[column].isEmpty, let distance = series.distance, !row[distance.column].isEmpty {
      return cells.add(Entry(day: entry.day, value: 0, note: entry.note, time: entry.time))
    }
    // An app's placeholder for a missing value is nothing that its user could correct.
    if knownFormat != nil, table.value(row, column) == nil {
      return contents.omit("rows whose value is no number", isWarning: true, line: row.line)
    }
    let isAdded = try cells.add(
      entry, row, column, unit: series.unit, clock: series.clock, table: table, contents: &contents)
    if !isAdded { contents.omit("rows without a value", isWarning: mapping.habit != nil, line: row.line) }
  }

  private func series(isNamedByColumn: Bool) throws -> [Series] {
    let wanted = mapping.columns.isEmpty ? [mapping.series] : mapping.columns
    return try wanted.compactMap { series in
      // With `value: []`, rows are counted.
      let isOptional = knownFormat != nil || (mapping.columns.isEmpty && series.value?.names == [])
      var column = try isOptional ? series.value?.column(in: table.header) : required(series.value)
      let end = try required(series.end ?? mapping.series.end)
      if column == nil, series.end == nil, !mapping.columns.isEmpty { return nil }
      let distance = try distanceColumn(of: series)
      if series.value == nil, knownFormat == nil, end == nil {
        column = table.header.names.indices.first {
          $0 != distance?.column && holdsAmounts(of: series, table.header.row[$0]) && !isDetailOfFew($0)
            && !table.isBookkeeping($0)
        }
      }
      let caption = Caption(table.header.row[column])
      let isBare = column == nil || Spreadsheet.namesValue(caption.name)
      let name = series.name ?? (isBare ? table.fileStem : caption.name)
      let unit = series.unit ?? caption.unit ?? (Caption.isUnit(caption.name) ? caption.name.lowercased() : nil)
      let columns = knownFormat == nil ? column.map { [$0] } : series.value?.columns(in: table.header)
      return Series(
        name: isNamedByColumn ? nil : name, columns: columns ?? [], unit: unit, clock: caption.clock,
        distance: distance,
        start: try required(series.start ?? mapping.series.start ?? mapping.date) ?? dateColumn, end: end)
    }
  }

  /// For a mapping that names no `value`. Pages are not books, and the repetitions of a first set are no amount.
  private func holdsAmounts(of series: SourceMapping.Series, _ heading: String) -> Bool {
    let isOfSet = ColumnRole(heading) == .part || heading.count == 1
    guard Spreadsheet.namesValue(heading), mapping.oncePer == nil || !isOfSet else { return false }
    if let unit = series.unit, ColumnRole(heading) == .time { return Quantity.minutes(in: unit) != nil }
    guard let unit = series.unit, Caption.isUnit(heading), unit.matchKey != heading.matchKey else { return true }
    return Quantity.factor(from: heading.lowercased(), to: unit) != nil
  }

  /// Among sets, only planks and treadmills have a time, and that is not the session's.
  private func isDetailOfFew(_ column: Int) -> Bool {
    guard mapping.oncePer != nil else { return false }
    return table.rows.count { $0[column].hasNonZeroDigit } * 2 < table.rows.count
  }

  private func distanceColumn(of series: SourceMapping.Series) throws -> DistanceColumn? {
    let column = try knownFormat == nil ? required(series.distance) : series.distance?.column(in: table.header)
    let unit = mapping.distanceUnit ?? table.options.mapping.distanceUnit
    return column.map { DistanceColumn($0, of: table, unit: unit, isLenient: knownFormat != nil) }
  }

  private func required(_ heading: SourceMapping.Heading?) throws -> Int? {
    guard let heading else { return nil }
    if let column = heading.column(in: table.header) { return column }
    let name = heading.names.first ?? ""
    throw Diagnostic(
      "\(table.file.fileName.quoted) has no column \(name.quoted)", at: heading.place,
      hint: Suggestion.hint(for: name, among: table.header.names.filter { !$0.isEmpty }))
  }
}
