import Diagnostics
import HabitCore

/// A person's own table of dates and habits.
enum Spreadsheet {
  static let statusKeys: [String] = ["status", "done", "completed", "result", "erledigt"]
  static let valueKeys: [String] = [
    "value", "amount", "count", "quantity", "qty", "number", "reps", "duration", "wert", "anzahl", "menge", "dauer",
    "valor", "valeur", "cantidad",
  ]
  /// Columns of private words, which must never be taken for the names of habits.
  static let diaryKeys: [String] = ["description", "details", "journal", "diary", "thoughts", "feeling", "feelings"]

  static func read(_ table: Table, dateColumn: Int) throws -> SourceContents {
    guard !table.rows.isEmpty else { throw table.lackOfRows }
    let wordy: [Int] = table.header.keys.indices.filter {
      $0 != dateColumn && table.content(of: $0) == .text && !Header.noteKeys.contains(table.header.keys[$0])
        && !Header.dateKeys.contains(table.header.keys[$0]) && !table.isBookkeeping($0)
    }

    let valued: [Int] = table.header.keys.indices.filter { $0 != dateColumn && table.content(of: $0) == .values }
    let isWide = isWide(table, valued: valued)
    // An owner who names columns as habits has said that this is the layout with a column for each.
    let namesColumns =
      table.options.mapping.habits != nil && (wordy + valued).contains { table.options.takes(table.header.row[$0]) }
    let loose = wordy.filter {
      !isWide && !holdsPageTitles($0, of: table) && Header.looseHabitKeys.contains(table.header.keys[$0])
    }
    let listColumn = loose.first { table.header.keys[$0] == "habits" }
    let habitColumn = namesColumns ? nil : table.header.column(among: Header.habitKeys) ?? listColumn ?? loose.first
    let question = Question(table: table, dateColumn: dateColumn)
    let columns = table.options.mapping.habits == nil ? Columns(of: table, date: dateColumn) : nil
    if let columns {
      let isOwn = valued.contains { table.options.isNamed(table.header.row[$0]) }
      if !isOwn, table.header.column(among: Header.habitKeys) == nil, var guess = columns.sureOutings {
        // A sheet that names its habits is kept as any other is.
        if habitColumn != nil { guess.removeAll { $0.key == "schedule" } }
        var contents = try outings(in: table, dateColumn: dateColumn, as: guess)
        if columns.names == nil, columns.sports != nil {
          contents.offers += columns.guesses.prefix(1).map(table.options.settingsLine)
        }
        return contents
      }
      let reason =
        (isOwn ? nil : doubt(aboutLog: columns, habitColumn: habitColumn))
        ?? doubt(about: table, dateColumn: dateColumn, habitColumn: habitColumn, wordy: wordy, valued: valued)
      if let reason { throw question.diagnostic(because: reason) }
    }
    var contents: SourceContents
    if let habitColumn {
      let table = habitColumn == listColumn && valued.isEmpty ? try table.splittingLists(in: habitColumn) : table
      var sheet = LongSheet(
        try table.sharingDates(in: dateColumn, amongHabitsIn: habitColumn), dateColumn: dateColumn,
        habitColumn: habitColumn)
      contents = try sheet.read()
    } else {
      let waking = table.options.mapping.date == nil ? columns?.dayOfWaking : nil
      var sheet = WideSheet(table: table, dateColumn: waking ?? dateColumn)
      // An app leaves a night that was never ended without a proper end.
      sheet.forgivesStrays = waking != nil
      contents = try sheet.read()
    }
    guard !contents.journal.habits.isEmpty else {
      let omitted = contents.omissions.last(where: \.isWarning).map { "; left out: " + $0.reason } ?? ""
      guard habitColumn == nil else {
        throw Diagnostic(
          "the table has a date column and no habits" + omitted, at: table.place(table.header.row, nil),
          hint: "give each row a habit's name, and an amount or a tick")
      }
      throw question.diagnostic(because: "it has a date column and no habits" + omitted)
    }
    contents.isLiving = true
    contents.isSpreadsheet = true
    if valued.count < 20, let guess = columns?.otherReading(besides: contents.journal.habits, namedBy: habitColumn) {
      contents.offers.insert(table.options.settingsLine(guess), at: 0)
    }
    columns?.warnOfOverlongTimes(in: &contents)
    return contents
  }

  private static func outings(in table: Table, dateColumn: Int, as guess: Columns.Guess) throws -> SourceContents {
    let unsaid = guess.filter { field in !table.options.written.contains { $0.key == field.key } }
    let mapping = try table.options.mapping.adding(unsaid)
    var contents = try MappedTable(table: table, mapping: mapping, dateColumn: dateColumn).read()
    contents.format = "log of outings"
    contents.isSpreadsheet = true
    return contents
  }

  /// Every table from Notion begins with a title for each row, wanted or not.
  private static func holdsPageTitles(_ column: Int, of table: Table) -> Bool {
    column == 0 && table.file.hasSuffix(".csv") && table.file.contains(/\s[0-9a-f]{32}(?:_all)?\.csv$/)
      && Set(table.rows.map { $0[column] }).count == table.rows.count
      && table.header.keys.indices.contains {
        table.hasTicks(in: $0) && !statusKeys.contains(table.header.keys[$0]) && !namesValue(table.header.row[$0])
      }
  }

  /// Beside several columns of values, a "Name" or "Activity" column is only a remark on the day.
  static func isWide(_ table: Table, valued: [Int]) -> Bool {
    let ordinary = statusKeys + ["time", "mood", "id"]
    return valued.count { !namesValue(table.header.row[$0]) && !ordinary.contains(table.header.keys[$0]) } > 1
  }

  /// Whether a column is named as "Amount" or "Minutes" are, and not after a habit.
  static func namesValue(_ heading: String) -> Bool {
    let name: String = Caption(heading).name
    // "HR" is a heart rate.
    return valueKeys.contains(name.columnKey) || (Caption.isUnit(name) && name.columnKey != "hr")
  }
}
