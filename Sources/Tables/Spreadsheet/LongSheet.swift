import Diagnostics
import HabitCore

/// A row for each entry, naming its habit. Our own CSV export is one, with columns that define the habits.
struct LongSheet {
  private let table: Table
  private let dateColumn: Int
  private let habitColumn: Int
  private let noteColumn: Int?
  private let statusColumn: Int?
  private let unitColumn: Int?
  private let moodColumn: Int?
  private let timeColumn: Int?
  /// Its rows last from one time to another, and have no amounts.
  private let span: Span?
  private let idColumn: Int?
  private let metresColumn: Int?
  private let minutesColumn: Int?
  private let definitions: DefinitionColumns
  private let valueColumns: [Int]
  /// By column, for headings such as "durationMinutes".
  private var unitsOfTime: [Int: String] = [:]
  private var byKey: HabitsByKey<HabitCells> = HabitsByKey()
  private var contents: SourceContents
  /// The positions of names that turned out to be no habits.
  private var leftOut: Set<Int> = []

  init(_ table: Table, dateColumn: Int, habitColumn: Int) {
    let header: Header = table.header
    self.table = table
    self.dateColumn = dateColumn
    self.habitColumn = habitColumn
    noteColumn = header.column(among: Header.noteKeys)
    statusColumn = header.column(among: Spreadsheet.statusKeys)
    unitColumn = table.unitColumn
    moodColumn = header.column("mood").flatMap { table.content(of: $0) == .text ? nil : $0 }
    let startColumn: Int? = header.column("start", "starttime", "started", "begin", "from")
    timeColumn = startColumn.flatMap { table.content(of: $0) == .timesOfDay ? $0 : nil } ?? table.timeColumn()
    let hasOwnValues: Bool = statusColumn != nil || header.names.contains(where: Spreadsheet.namesValue)
    let ends = hasOwnValues ? nil : Span(in: table, date: dateColumn, isNumbered: false)
    idColumn = header.column("habitid")
    metresColumn = header.column("outingmetres")
    minutesColumn = header.column("outingminutes")
    definitions = DefinitionColumns(table)
    contents = table.contents(format: "spreadsheet with a row for each entry")
    let taken: [Int?] =
      [dateColumn, habitColumn, noteColumn, statusColumn, unitColumn, moodColumn, timeColumn, ends?.start, ends?.end]
      + [idColumn, metresColumn, minutesColumn] + definitions.all
    let open: [Int] = header.keys.indices.filter { !taken.contains($0) }
    let named: [Int] = open.filter { Spreadsheet.namesValue(header.row[$0]) }
    let unnamed: [Int] = open.filter {
      !(["", "no", "row"] + Header.dateKeys).contains(header.keys[$0]) && !table.isBookkeeping($0)
        && table.content(of: $0) == .values && PersonalColumn(header.row[$0]) == nil
        && !header.keys[$0].hasSuffix("streak") && !(hasOwnValues && Measurements.isShare(header.row[$0]))
    }
    let hasTimesOfDay = ends.map { table.content(of: $0.end) == .timesOfDay } ?? false
    valueColumns = named.isEmpty && !hasTimesOfDay && unnamed.count == 1 ? unnamed : named
    span = valueColumns.isEmpty ? ends : nil
    for column in valueColumns where ColumnRole(header.row[column]) == .time {
      unitsOfTime[column] = header.row[column].timeUnit
    }
    for column in open where !valueColumns.contains(column) {
      table.omit(column: column, from: &contents, isWarning: unnamed.contains(column))
    }
  }

  mutating func read() throws -> SourceContents {
    span?.warnOfTwelveHours(in: table)
    var undated: [TableRow] = []
    let rows: [DatedRow] = try table.dated(by: dateColumn, contents: &contents) { [valueColumns, habitColumn] row in
      guard !row[habitColumn].isEmpty, valueColumns.allSatisfy({ row[$0].isEmpty }), definitions.areGiven(in: row)
      else { return false }
      undated.append(row)
      return true
    }
    for row in (rows.map(\.row) + undated).sorted(by: { $0.line < $1.line }) where !row[habitColumn].isEmpty {
      _ = try position(of: row)
    }
    for row in undated { try definitions.apply(row, from: nil, to: &byKey[try position(of: row)]) }
    let isRagged: Bool = table.splitsAtCommas && table.rows.contains { $0.cells.count < table.header.keys.count }
    var bare: [Int: [Entry]] = [:]
    for dated in rows.sorted(by: { $0.day < $1.day }) {
      guard !dated.row[habitColumn].isEmpty else {
        contents.omit(Omitted.namelessRows, isWarning: true, line: dated.row.line)
        continue
      }
      guard table.options.takes(FormulaGuard.removing(from: dated.row[habitColumn])) else { continue }
      if isRagged { try checkForSplitNumber(in: dated.row) }
      let position: Int = try position(of: dated.row)
      try definitions.apply(dated.row, from: dated.day, to: &byKey[position])
      if let entry = try add(dated, at: position) { bare[position, default: []].append(entry) }
    }
    // A row without a value means done, unless the table has ticks or the habit's other rows have values.
    let hasTicks: Bool = !bare.isEmpty && (statusColumn != nil || rows.contains { isTicked($0.row) })
    for (position, entries) in bare.sorted(by: { $0.key < $1.key }) {
      guard !hasTicks, byKey[position].isEmpty else {
        contents.omit("rows without a value", count: entries.count, isWarning: true)
        continue
      }
      for entry in entries { byKey[position].add(entry) }
    }
    let kept = byKey.items.enumerated().filter { !(leftOut.contains($0.offset) && $0.element.isEmpty) }.map(\.element)
    let finished = try kept.map { try $0.finished(options: table.options, contents: &contents) }
    contents.journal.habits = finished
    return contents
  }

  private func isTicked(_ row: TableRow) -> Bool {
    valueColumns.contains { column in
      if case .mark(true) = table.value(row, column) { true } else { false }
    }
  }

  private mutating func position(of row: TableRow) throws -> Int {
    let name: String = FormulaGuard.removing(from: row[habitColumn])
    let rule = Rule(schedule: table.options.mapping.schedule ?? .daily)
    return try byKey.position(of: row[idColumn] + "\n" + name.typedKey) {
      HabitCells(habit: Habit(id: $0, name: name, rules: [rule]))
    }
  }

  /// - Returns: The entry, if the row has no value and was therefore not added.
  private mutating func add(_ dated: DatedRow, at position: Int) throws -> Entry? {
    let row: TableRow = dated.row
    let mood: Double? = try table.number(row, moodColumn)
    guard (1...5).contains(mood ?? 1) else { throw table.error("is not a mood", row, moodColumn, hint: "write 1 to 5") }
    var entry = Entry(
      day: dated.day, note: FormulaGuard.removing(from: row[noteColumn]), time: dated.time(in: timeColumn),
      mood: mood.map { Int($0.rounded()) })
    entry.metres = try table.amount(row, metresColumn) ?? 0
    entry.minutes = try table.amount(row, minutesColumn) ?? 0
    let filled: [Int] = valueColumns.filter { !row[$0].isEmpty }
    contents.omit("second values in a row", count: filled.count - 1, isWarning: true)
    var column: Int? = filled.first ?? statusColumn
    switch table.value(row, statusColumn) {
    // What was spent on unfinished work was still spent.
    case .mark(false) where row[statusColumn].columnKey == "inprogress": break
    case .skip, .mark(false):
      contents.omit("amounts on days marked as skipped or not done", count: min(1, filled.count))
      column = statusColumn
    default: break
    }
    if let span, span.add(entry, from: row, to: &byKey[position], contents: &contents) { return nil }
    guard !row[column].isEmpty else { return entry }
    if row[column].contains(":"), Table.namesMoment(row[habitColumn]), !definitions.areGiven(in: row) {
      contents.omit("times of day given as the value of \(row[habitColumn].quoted)", isWarning: true, line: row.line)
      leftOut.insert(position)
      return nil
    }
    let caption = Caption(table.header.row[column])
    let unit: String? =
      FormulaGuard.removing(from: row[unitColumn]).nonEmpty ?? caption.unit
      ?? (Caption.isUnit(caption.name) ? caption.name.lowercased() : nil)
      ?? (caption.name.matchKey == "duration" && !row[column].contains(":") ? "min" : nil)
      ?? column.flatMap { unitsOfTime[$0] }
    if try !byKey[position].add(
      entry, row, column, unit: unit, clock: caption.clock, table: table, contents: &contents),
      entry.note != nil
    {
      contents.omit(Omitted.valuelessNotes)
    }
    return nil
  }

  /// Where rows leave out their empty last cells, `1,5` would pass for the value 1 with the note 5.
  private func checkForSplitNumber(in row: TableRow) throws {
    guard let noteColumn, valueColumns.contains(noteColumn - 1), row[noteColumn - 1].isDigits, row[noteColumn].isDigits
    else { return }
    throw Diagnostic(
      "this row seems to hold a decimal comma, which splits the value in two", at: table.place(row, noteColumn - 1),
      hint: "write the value with a point, or in quotes such as \"1,5\"")
  }
}
