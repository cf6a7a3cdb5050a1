import Containers
import Diagnostics
import Files
import HabitCore

/// A row for each day and a column for each habit.
package struct WideSheet {
  /// The cells of one column that could not be read.
  private typealias Failure = (first: any Error, count: Int)
  /// A column of notes, and the habit that its heading names.
  private typealias NoteColumn = (column: Int, subject: String)

  let table: Table
  let dateColumn: Int
  /// A few cells that are no date cost only their rows.
  var forgivesStrays: Bool = false

  package init(table: Table, dateColumn: Int) {
    self.table = table
    self.dateColumn = dateColumn
  }

  package func read(format: String = "spreadsheet with a column for each habit") throws -> SourceContents {
    var contents: SourceContents = table.contents(format: format)
    var units: TableRow?
    let rows: [DatedRow] = try table.dated(by: dateColumn, forgivesStrays: forgivesStrays, contents: &contents) { row in
      guard row.line == table.rows.first?.line, units == nil, row.texts.contains(where: Caption.isUnit) else {
        return false
      }
      units = row
      return true
    }
    let timeColumn: Int? = table.timeColumn()
    let others: [Int] = table.header.keys.indices.filter { $0 != dateColumn && $0 != timeColumn }
    let noteColumns: [NoteColumn] = others.compactMap { column in
      subject(ofNotes: column).map { (column, $0) }
    }
    let columns: [Int] = others.filter { column in
      !noteColumns.contains { $0.column == column } && holdsHabit(column, contents: &contents)
    }
    if columns.count > Journal.maximumHabits { throw Limits.tooManyHabits }
    offerWords(
      among: others.filter { column in !noteColumns.contains { $0.column == column } }, beside: columns, to: &contents)
    let captions: [Caption] = columns.map { Caption(FormulaGuard.removing(from: table.header.row[$0])) }
    var habits = columns.indices.map { index in
      emptyHabit(id: index + 1, column: columns[index], caption: captions[index], isAlone: columns.count == 1)
    }
    let ownNotes = columns.map { noteColumn(of: $0, among: noteColumns) }
    let sharedNotes: [Int] = noteColumns.filter(\.subject.isEmpty).map(\.column)
    // A note that names one habit never goes to another, which may be public.
    for (column, subject) in noteColumns where !subject.isEmpty && !ownNotes.contains(column) {
      table.omit(column: column, from: &contents, isWarning: true)
    }
    let columnUnits = zip(columns, captions).map { unit(of: $0, caption: $1, unitRow: units) }
    let clocks = zip(columns, captions).map {
      $1.clock ?? (table.holdsMinutesAndSeconds(in: $0) ? .minutesAndSeconds : nil)
    }
    let repeated = RepeatedAmounts(in: columns, of: rows)
    var failures: [Int: Failure] = [:]
    for (position, dated) in rows.enumerated() {
      var dayNote: String? = Notes.joined(sharedNotes.map(dated.row.note))
      let time: TimeOfDay? = dated.time(in: timeColumn)
      for (index, column) in columns.enumerated() {
        let note: String? = dated.row.note(in: ownNotes[index])
        guard !repeated.contains(row: position, column: column) else {
          if note != nil { contents.omit(Omitted.valuelessNotes) }
          let reason = "repeats of a day's \(table.header.row[column].quoted); to add them up, list it in 'columns'"
          contents.omit(reason, isWarning: true, line: dated.row.line)
          continue
        }
        let entry = Entry(day: dated.day, note: Notes.joined([note, dayNote]), time: time)
        do {
          let isAdded = try habits[index].add(
            entry, dated.row, column, unit: columnUnits[index], clock: clocks[index], table: table,
            contents: &contents)
          if isAdded { dayNote = nil } else if note != nil { contents.omit(Omitted.valuelessNotes) }
        } catch {
          failures[index, default: (error, 0)].count += 1
        }
      }
      if dayNote != nil { contents.omit(Omitted.valuelessNotes) }
    }
    try finish(habits, columns: columns, failures: failures, into: &contents)
    return contents
  }

  private func offerWords(among open: [Int], beside habits: [Int], to contents: inout SourceContents) {
    guard table.options.mapping.habits == nil, habits.count < 50 else { return }
    let wider = open.filter { habits.contains($0) || table.hasWordsForTicks(in: $0) }
    guard wider.count > habits.count else { return }
    let names = wider.map { table.header.row[$0].asSetting }.joined(separator: ", ")
    contents.offers.append(table.options.settingsLine([("habits", "[\(names)]")]))
  }

  /// A lone column headed only "Value" or "Duration" takes the file's name.
  private func emptyHabit(id: Habit.ID, column: Int, caption: Caption, isAlone: Bool) -> HabitCells {
    let key = caption.name.columnKey
    let isGeneric = key == "value" || (key == "duration" && !table.options.isNamed(caption.name))
    let name = isAlone && isGeneric ? table.fileStem : caption.name
    var cells = HabitCells(habit: Habit(id: id, name: name))
    if let schedule = table.options.mapping.schedule { cells.habit.rules = [Rule(schedule: schedule)] }
    cells.takesWordsAsTicks = table.options.mapping.habits != nil && table.content(of: column) == .text
    return cells
  }

  /// Of several that name the habit, the next one to its right.
  private func noteColumn(of column: Int, among noteColumns: [NoteColumn]) -> Int? {
    let name = Caption(table.header.row[column]).name.matchKey
    let candidates = noteColumns.filter { Caption($0.subject).name == name }.map(\.column)
    return candidates.first { $0 > column } ?? candidates.first
  }

  /// From the heading's brackets, else from the row of units, else from a unit of time in the name.
  private func unit(of column: Int, caption: Caption, unitRow: TableRow?) -> String? {
    // The heart's variability is in milliseconds, and is no time spent.
    if let unit = caption.unit { return unit == "ms" && Measurements.isBodily(caption.name) ? nil : unit }
    if let unit = unitRow?[column].nonEmpty, Caption.isUnit(unit) { return unit }
    // As in "elapsedMs". By itself, "S" may stand for anything.
    let ending = caption.name.headingWords.dropFirst().last
    let unitOfTime = ColumnRole(caption.name) == .time ? ending?.timeUnit : nil
    guard let unit = caption.unitOfTimeInName ?? unitOfTime, table.hasAmounts(in: column) else { return nil }
    return unit
  }

  /// Adds each column's habit, or leaves the column out with a warning when it cannot be one.
  private func finish(
    _ habits: [HabitCells], columns: [Int], failures: [Int: Failure], into contents: inout SourceContents
  ) throws {
    var unusable: [Diagnostic] = []
    for (index, cells) in habits.enumerated() {
      // A stray cell is a slip to be corrected. Many mean that the column is something else.
      let failure = failures[index]
      if let failure, failure.count < 2 || failure.count * 10 < table.census(of: columns[index]).filled {
        throw failure.first
      }
      do {
        if let failure { throw failure.first }
        let habit = try cells.finished(options: table.options, contents: &contents)
        // An export may give one time in seconds, and again as on a clock.
        if contents.journal.habits.contains(where: habit.isSameTime) {
          table.omit(column: columns[index], from: &contents, isWarning: false)
          continue
        }
        warnOfMissingUnit(of: habit, column: columns[index])
        contents.journal.habits.append(habit)
      } catch let problem as Diagnostic {
        guard !table.options.isNamed(table.header.row[columns[index]]) else { throw problem }
        unusable.append(problem)
      }
    }
    Measurements.recognizeByCompany(among: &contents.journal.habits, inFile: table.fileStem, options: table.options)
    Measurements.recognizeNeighbours(among: &contents.journal.habits, options: table.options)
    // They stay, since an unfamiliar habit may look just the same.
    if table.options.mapping.habits == nil, contents.journal.habits.count > 1 {
      let unearned = contents.journal.habits.filter { $0.isUnearned && !table.options.isNamed($0.name) }
      contents.unearnedSums = unearned.map(\.name)
    }
    if contents.journal.habits.isEmpty, let first = unusable.first { throw first }
    for problem in unusable { table.options.warnings.add(problem.asWarning(prefix: "this column is left out: ")) }
  }

  private func warnOfMissingUnit(of habit: Habit, column: Int) {
    guard table.header.row[column].namesLengthOfTime, habit.kind == .count else { return }
    let columns = Columns(of: table, date: dateColumn)
    let guesses = columns.guesses.filter { guess in
      guess.contains { $0.key == "unit" } && guess.contains { $0 == ("value", columns.heading(column)) }
    }
    // "Reading time" may as well count occasions.
    let isLikely = habit.unit == nil && !guesses.isEmpty && !columns.isTicked && !table.options.isNamed(habit.name)
    guard table.header.keys[column] == "duration" || isLikely else { return }
    table.options.warnings.add(
      .warning(
        "these durations have no unit, so they are read as plain numbers", at: table.place(table.header.row, column),
        hint: "give it as s, min or h in habitpress.yaml:"
      ).offering(guesses.prefix(1).map(table.options.settingsLine)))
  }

  /// The habit in "Notes (Run)" or "Run notes"; empty for plain "Notes"; nil when the column is not for notes.
  private func subject(ofNotes column: Int) -> String? {
    if table.options.mapping.habits != nil, table.options.takes(table.header.row[column]) { return nil }
    if Header.noteKeys.contains(table.header.keys[column]) { return "" }
    if Spreadsheet.diaryKeys.contains(table.header.keys[column]), table.content(of: column) == .text { return "" }
    let name: String = table.header.row[column].matchKey
    if name.hasPrefix("notes ("), name.hasSuffix(")") { return String(name.dropFirst(7).dropLast()).trimmed }
    let words: [Substring] = name.split(separator: " ")
    guard let last = words.last, Header.noteKeys.contains(String(last)) else { return nil }
    let subject: String = words.dropLast().joined(separator: " ")
    return table.header.names.contains { Caption($0).name.matchKey == Caption(subject).name } ? subject : nil
  }

  private func holdsHabit(_ column: Int, contents: inout SourceContents) -> Bool {
    let name: String = table.header.row[column]
    let key: String = table.header.keys[column]
    if table.options.mapping.habits != nil { return !name.isEmpty && table.options.takes(name) }
    let isNamed = table.options.isNamed(name)
    if PersonalColumn(name) != nil, key != "id", !isNamed, table.content(of: column) == .values,
      !table.hasTicks(in: column)
    {
      contents.omit(
        "the column \(name.quoted), which is read only if the settings name it as a habit", isWarning: true,
        part: table.part(column))
      return false
    }
    if !isNamed, !name.namesDerivedColumn, !Measurements.isNamed(name), table.hasAmounts(in: column),
      [.rate, .runningTotal].contains(ColumnRole(name)) || table.isRunningTotal(column)
    {
      contents.omit(
        "the column \(name.quoted), whose sum would mean nothing; name it under 'habits' to read it as a measure",
        part: table.part(column))
      return false
    }
    let isTitle = ["name", "title"].contains(key) && !isNamed && !table.hasTicks(in: column)
    let isDate = Header.dateKeys.contains(key) || (table.header.isOfSaving(column) && table.holdsDates(in: column))
    let isDerived = isDate || isTitle || table.isBookkeeping(column) || table.isDerived(column)
    if !isDerived, !name.isEmpty,
      table.content(of: column) == .values || (isNamed && table.content(of: column) == .nothing)
    {
      return true
    }
    // A template has spare columns of unticked boxes.
    let isSpare = name.isEmpty && table.rows.allSatisfy { ["", "FALSE"].contains($0[column]) }
    table.omit(column: column, from: &contents, isWarning: !isDerived && !isSpare)
    return false
  }
}

extension Habit {
  /// Names that only begin alike need many different times to show that. One of the two may lack its seconds.
  fileprivate func isSameTime(as other: Habit) -> Bool {
    guard kind == .duration, other.kind == .duration, name.prefix(4) == other.name.prefix(4) else { return false }
    return entries.elementsEqual(other.entries) { $0.day == $1.day && abs($0.value - $1.value) < 1 }
      && (name == other.name || Set(entries.map(\.value)).count >= 10)
  }
}

extension TableRow {
  /// A dash stands for no note.
  fileprivate func note(in column: Int?) -> String? { self[column] == "-" ? nil : self[column].nonEmpty }
}
