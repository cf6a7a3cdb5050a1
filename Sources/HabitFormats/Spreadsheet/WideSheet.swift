import Diagnostics
import Files
import HabitCore

/// A row for each day and a column for each habit.
struct WideSheet {
  let table: Table
  let dateColumn: Int

  func read(format: String = "spreadsheet with a column for each habit") throws -> SourceContents {
    var contents: SourceContents = table.contents(format: format)
    var units: TableRow?
    let rows: [DatedRow] = try table.dated(by: dateColumn, contents: &contents) { row in
      guard row.line == table.rows.first?.line, units == nil, row.cells.contains(where: Caption.isUnit) else {
        return false
      }
      units = row
      return true
    }
    let timeColumn: Int? = table.timeColumn()
    let others: [Int] = table.header.keys.indices.filter { $0 != dateColumn && $0 != timeColumn }
    let noteColumns: [(column: Int, subject: String)] = others.compactMap { column in
      subject(ofNotes: column).map { (column, $0) }
    }
    let columns: [Int] = others.filter { column in
      !noteColumns.contains { $0.column == column } && holdsHabit(column, contents: &contents)
    }
    if columns.count > Journal.maximumHabits { throw Limits.tooManyHabits }
    let captions: [Caption] = columns.map { Caption(FormulaGuard.removing(from: table.header.row[$0])) }
    var habits: [HabitCells] = captions.enumerated().map { index, caption in
      let isUnnamed: Bool = columns.count == 1 && caption.name.columnKey == "value"
      return HabitCells(
        habit: Habit(id: index + 1, name: isUnnamed ? table.file.fileName.droppingExtension : caption.name))
    }
    let ownNotes: [Int?] = columns.map { column in
      let name: String = Caption(table.header.row[column]).name.matchKey
      let candidates: [Int] = noteColumns.filter { Caption($0.subject).name == name }.map(\.column)
      return candidates.first { $0 > column } ?? candidates.first
    }
    let sharedNotes: [Int] = noteColumns.filter(\.subject.isEmpty).map(\.column)
    // A note that names one habit never goes to another, which may be public.
    for (column, subject) in noteColumns where !subject.isEmpty && !ownNotes.contains(column) {
      table.omit(column: column, from: &contents, isWarning: true)
    }
    let columnUnits: [String?] = zip(columns, captions).map { column, caption in
      caption.unit ?? units?[column].nonEmpty.flatMap { Caption.isUnit($0) ? $0 : nil }
        ?? caption.unitOfTimeInName.flatMap { table.hasAmounts(in: column) ? $0 : nil }
    }
    for dated in rows {
      var dayNote: String? = Notes.joined(sharedNotes.map { dated.row[$0].nonEmpty })
      let time: TimeOfDay? = dated.time(in: timeColumn)
      for (index, column) in columns.enumerated() {
        let note: String? = dated.row[ownNotes[index]].nonEmpty
        let entry = Entry(day: dated.day, note: Notes.joined([note, dayNote]), time: time)
        if try habits[index].add(
          entry, dated.row, column, unit: columnUnits[index], clock: captions[index].clock, table: table,
          contents: &contents)
        {
          dayNote = nil
        } else if note != nil {
          contents.omit(Omitted.valuelessNotes)
        }
      }
      if dayNote != nil { contents.omit(Omitted.valuelessNotes) }
    }
    let finished = try habits.map { try $0.finished(options: table.options, contents: &contents) }
    contents.journal.habits = finished
    return contents
  }

  /// The habit in "Notes (Run)" or "Run notes"; empty for plain "Notes"; nil when the column is not for notes.
  private func subject(ofNotes column: Int) -> String? {
    if Header.noteKeys.contains(table.header.keys[column]) { return "" }
    if Spreadsheet.diaryKeys.contains(table.header.keys[column]), table.content(of: column) == .text { return "" }
    let name: String = table.header.row[column].matchKey
    if name.hasPrefix("notes ("), name.hasSuffix(")") { return String(name.dropFirst(7).dropLast()).trimmed }
    let words: [Substring] = name.split(separator: " ")
    guard let last = words.last, Header.noteKeys.contains(String(last)) else { return nil }
    let subject: String = words.dropLast().joined(separator: " ")
    return table.header.row.cells.contains { Caption($0).name.matchKey == Caption(subject).name } ? subject : nil
  }

  private func holdsHabit(_ column: Int, contents: inout SourceContents) -> Bool {
    let name: String = table.header.row[column]
    let key: String = table.header.keys[column]
    let isDerived: Bool =
      Header.dateKeys.contains(key) || Spreadsheet.calendarKeys.contains(key) || name == "#" || key == "id"
      || name.namesDerivedColumn
      || (name + " %").namesDerivedColumn && table.rows.contains { $0[column].hasSuffix("%") }
    if !isDerived, !name.isEmpty, [.values, .nothing].contains(table.content(of: column)) { return true }
    table.omit(column: column, from: &contents, isWarning: !isDerived)
    return false
  }
}
