import Diagnostics

extension Spreadsheet {
  /// Why a table may be some program's log and not one of our layouts, in which its numbers would pass for habits.
  /// - Parameters:
  ///   - wordy: The columns of words that are not notes.
  ///   - valued: The columns of amounts or ticks.
  static func doubt(about table: Table, dateColumn: Int, habitColumn: Int?, wordy: [Int], valued: [Int]) -> String? {
    let header = table.header
    if let habitColumn, Header.habitKeys.contains(header.keys[habitColumn]) {
      let definitions = DefinitionColumns(table).all
      let ticked = valued.count { table.hasTicks(in: $0) && !definitions.contains($0) }
      let isSheetOfDays = ticked > 3 && !repeatsDays(table, in: dateColumn)
      return isSheetOfDays ? "it has a column of habits' names, and also many columns of ticks" : nil
    }
    let unnamed = header.keys.indices.filter { !table.options.isNamed(header.row[$0]) }
    let personal = unnamed.compactMap { PersonalColumn(header.row[$0]) }
    if let habitColumn {
      // Beside money or places, a "Name" may be a shop or a person, where an "Activity" is still what it says.
      let isVague = ["name", "title", "item", "what", "type"].contains(header.keys[habitColumn])
      if personal.contains(where: { $0 == .person || (isVague && $0 != .identifier) }) {
        return "it has columns about places, people or money"
      }
      let names = table.rows.map { $0[habitColumn] }
      if header.column("repeat", "frequency", "enddate", "startdate", "createdat") != nil,
        !header.keys.contains(where: Header.dateKeys.contains), Set(names).count == names.count
      {
        return "it looks like a list of habits, and not a log of their days"
      }
      let ticked = valued.first {
        table.hasTicks(in: $0) && !namesValue(header.row[$0]) && !statusKeys.contains(header.keys[$0])
      }
      let hasOwnValues = header.names.contains(where: namesValue) || header.column(among: statusKeys) != nil
      guard let ticked, !hasOwnValues, header.keys[habitColumn] != "habits" else { return nil }
      return
        "\(header.row[ticked].quoted) could be a habit, or say whether the one in \(header.row[habitColumn].quoted) was done"
    }
    // An owner who has settings for one of its columns knows it as a habit.
    guard !valued.contains(where: { table.options.isNamed(header.row[$0]) }) else { return nil }
    let labels = wordy.filter { !diaryKeys.contains(header.keys[$0]) }
    let hasTicks = valued.contains(where: table.hasTicks(in:))
    if let label = labels.first {
      if header.column(among: valueKeys) != nil, !isWide(table, valued: valued) {
        return "\(header.row[label].quoted) could hold habits' names, which are published, or private notes"
      }
      if repeatsDays(table, in: dateColumn) { return "it has several rows a day, with words that may tell them apart" }
    }
    if !hasTicks, let kind = labels.first(where: { describesEveryRow($0, of: table, valued: valued) }) {
      return "its numbers may describe what \(header.row[kind].quoted) names"
    }
    let hasKeys = unnamed.contains { PersonalColumn(header.row[$0]) == .identifier && header.keys[$0] != "id" }
    return !hasTicks && (hasKeys || personal.contains(.place) && valued.count > 3)
      ? "it has columns of places or IDs" : nil
  }

  /// Why its rows may be sets, books or an app's events, whose numbers and titles are no habits.
  static func doubt(aboutLog columns: Columns, habitColumn: Int?) -> String? {
    let table = columns.table
    guard table.header.column(among: Header.habitKeys) == nil else { return nil }
    if columns.sets != nil { return "its rows seem to be sets, whose weights and repetitions add up to nothing" }
    if columns.setsInColumns != nil { return "its columns seem to be the sets of one exercise" }
    if !columns.listsOfSets.isEmpty { return "its cells seem to hold sets, whose numbers add up to nothing" }
    let hasTicks = columns.isTicked
    if !hasTicks, !columns.isOfWholeDays, columns.hasPartsOfNights { return "its numbers seem to be parts of a night" }
    if columns.isFromDevice || columns.isForeignLog { return "its many numbers seem to be a device's figures" }
    if !hasTicks || columns.namesAuthors, columns.books != nil { return "its rows seem to be books" }
    if !hasTicks, columns.pagesRead != nil { return "only one of its columns of pages seems to add up" }
    let hasDatedSpan = columns.span.map { table.content(of: $0.end) != .timesOfDay } == true
    let hasValues = table.header.names.contains(where: namesValue)
    if !hasTicks, hasDatedSpan, !columns.hasOnlyPlainAmounts, !hasValues || columns.isOfNights {
      return "its rows seem to be events with a start and an end"
    }
    if columns.timeToldTwice != nil { return "its columns seem to tell one time in several ways" }
    if let habitColumn { return doubt(aboutNamesIn: habitColumn, among: columns) }
    if columns.nameOfFile == "Sleep", columns.nights?.contains(where: { $0.key == "start" }) == true {
      return "its rows seem to be nights, with a start and an end"
    }
    if columns.isCatalogue { return "its rows seem to be things with titles, which its numbers describe" }
    guard !columns.hasOnlyPlainAmounts || !columns.isOfNights else { return nil }
    let describing = columns.amounts.count { ![nil, .runningTotal].contains(columns.role(of: $0)) }
    let areMostlyDescribing = describing >= 2 && (describing * 2 >= columns.amounts.count || columns.names != nil)
    // A time of day beside one amount describes nothing.
    let clock = table.timeColumn().flatMap {
      table.reachesIntoAfternoons($0) && columns.all(.distance).isEmpty ? $0 : nil
    }
    let isTimed =
      !hasTicks && columns.amounts.count(where: { $0 != clock }) > 1 && !columns.hasOnlyPlainAmounts
      && !columns.all(.time).isEmpty
    // Who trains daily has a row for each day, but with its time and its paces.
    let isOfSessions = table.census(of: columns.date).clocks > 0 && columns.all(.rate).count > 1
    guard areMostlyDescribing || isTimed, columns.isOfEvents || isOfSessions else { return nil }
    return "its rows seem to be events, which its numbers describe"
  }

  /// Why a column such as "Name" or "Type" may not hold the habits of its rows' amounts.
  private static func doubt(aboutNamesIn column: Int, among columns: Columns) -> String? {
    let table = columns.table
    let heading = table.header.row[column].quoted
    if !columns.isTicked, [.distance, .time, .rate].allSatisfy({ !columns.all($0).isEmpty }) {
      return "its rows seem to be outings, which its numbers describe"
    }
    guard table.header.keys[column] != "habits" else { return nil }
    guard columns.repeatsItself(column) else { return "\(heading) seems to hold titles, and not habits" }
    if let value = table.header.column("value"), table.content(of: value) == .text, columns.span != nil {
      return "its values are words"
    }
    let isRated =
      columns.amounts.count == 1 && !table.header.has("mood")
      && Measurements.isReading(table.header.row[columns.amounts[0]])
    return isRated ? "its only numbers seem to rate what \(heading) names" : nil
  }

  /// As "Sport" does beside "Distance" and "Pace". In a sheet of days, such a column has gaps, or other things beside it.
  private static func describesEveryRow(_ column: Int, of table: Table, valued: [Int]) -> Bool {
    let kinds: Set<String> = ["type", "sport", "project", "exercise", "workout", "activity"]
    let figures: Set<String> = [
      "distance", "duration", "time", "pace", "speed", "calories", "reps", "sets", "minutes", "elevation",
    ]
    let headings = table.header.names.map(\.columnWords)
    return headings[column].contains(where: kinds.contains)
      && table.rows.count { $0[column].isEmpty } * 20 < table.rows.count
      && valued.count { headings[$0].contains(where: figures.contains) } > 1
  }

  static func repeatsDays(_ table: Table, in dateColumn: Int) -> Bool {
    // A row of gaps says nothing, however many there are.
    let said = table.rows.filter { row in
      row.cells.indices.contains { $0 != dateColumn && table.value(row, $0)?.isValue != false }
    }
    let days = said.compactMap { $0.cell(dateColumn).date }.map {
      $0.day(in: .dmy) ?? $0.day(in: .mdy)
    }
    return !days.isEmpty && Set(days).count * 5 <= days.count * 4
  }
}
