import Containers
import Diagnostics
import Files
import HabitCore
import Tables

/// The files that people keep of Loop's CSV export: the top `Checkmarks.csv` with every habit, or one habit's own.
enum LoopParts {
  private static let format: String = "part of a Loop Habit Tracker export"

  /// Nil when the table is something else.
  static func read(_ layout: TableLayout, options: ReadOptions) throws -> SourceContents? {
    let bytes = layout.text?.bytes ?? []
    if layout.name.fileName == "Scores.csv", bytes.starts(with: "Date,".utf8) || bytes.first == UInt8(ascii: "2") {
      throw Signature.refusal("Loop Habit Tracker's scores", advice: "name its Checkmarks.csv, or the whole zip")
    }
    if try layout.table(options: options, where: LoopExport.listsHabits) != nil {
      throw Signature.refusal("Loop Habit Tracker's list of habits", advice: "name its folder, or the whole zip")
    }
    let plain = layout.text.flatMap(withPlainCells).map(TableLayout.init)
    guard var grid = try (plain ?? layout).grid(where: { plain != nil || isLoops($0, file: layout.name) }) else {
      return nil
    }
    let hasHeader = grid.rows.first?[0].first?.isNumber != true
    // Loop puts no space after its own commas, and some versions put no quotes around a name.
    if hasHeader, grid.rows.count > 1, grid.rows[0].filledCount > grid.rows[1].filledCount {
      let joined = grid.rows[0].rejoined(at: UInt8(ascii: ","))
      if joined.filledCount == grid.rows[1].filledCount { grid.rows[0] = joined }
    }
    let table = try Table(grid, headerIndex: hasHeader ? 0 : nil, names: ["Date", "Value"], options: options)
    var contents = table.contents(format: format)
    let isSingle = table.header.has("value") && table.header.row.filledCount <= 3
    let columns = isSingle ? [1] : table.header.keys.indices.dropFirst().filter { !table.header.row[$0].isEmpty }
    if columns.count > Journal.maximumHabits { throw Limits.tooManyHabits }
    // Loop gives every habit a value in every row.
    let names = table.header.row.filledCount
    guard isSingle || table.rows.contains(where: { $0.texts.count > names || $0.filledCount == names }) else {
      throw Diagnostic(
        "the header has more names than the rows have values, so a name seems to hold a comma",
        at: table.place(table.header.row, nil), hint: "put quotes around that name, or use Loop's full backup")
    }
    let rows = try table.dated(by: 0, contents: &contents)
    for column in columns {
      var habit = Habit(id: column, foreignName: isSingle ? name(ofFile: layout.name) : table.header.row[column])
      try LoopExport.addEntries(
        from: rows, in: table, column: column, to: &habit, isKindKnown: false, contents: &contents)
      contents.journal.habits.append(habit)
    }
    options.warnings.add(
      .warning(
        "this was read as a \(format), which holds no schedules or targets, so every habit is daily",
        at: Place(file: layout.name),
        hint: "Loop's full backup, a .db file, has them"))
    return contents
  }

  /// Loop 2.0 wrote each cell as `Entry(timestamp=2026-03-01, value=2)`. Nil for any other text.
  static func withPlainCells(_ text: SourceText) -> SourceText? {
    guard Array(text.bytes.prefix(Signature.headBytes)).offset(of: ",Entry(timestamp=") != nil else { return nil }
    let lines = String(decoding: text.bytes, as: UTF8.self).split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let plain = lines.map { line in
      line.split(separator: ",", omittingEmptySubsequences: false).filter { !$0.hasPrefix("Entry(timestamp=") }
        .map { $0.hasPrefix(" value=") ? $0.dropFirst(7).dropLast() : $0 }.joined(separator: ",")
    }
    return SourceText(name: text.name, bytes: Array(plain.joined(separator: "\n").utf8), isQuotable: false)
  }

  /// Its cells are all Loop's codes and its days run backwards, and something shows that this is no chance.
  private static func isLoops(_ rows: [TableRow], file: String) -> Bool {
    let hasHeader = rows.first?[0].lowercased() == "date"
    let body = rows.dropFirst(hasHeader ? 1 : 0)
    let width = hasHeader && rows[0][2] == "Notes" ? 2 : Int.max
    let cells = body.flatMap { $0.texts.prefix(width).dropFirst() }.filter { !$0.isEmpty }
    guard !cells.isEmpty, body.allSatisfy({ $0.cell(0).date != nil }),
      cells.allSatisfy({ Int($0) != nil || LoopExport.codeNames.keys.contains($0) })
    else { return false }
    if file.fileName.lowercased().hasPrefix("checkmarks") || cells.contains(where: { $0.hasPrefix("YES_") }) {
      return true
    }
    let numbers = Set(cells.compactMap { Int($0) })
    guard hasHeader, runsBackwards(body), numbers.allSatisfy({ (-1...3).contains($0) || $0 >= 100 }) else {
      return false
    }
    let hasWords = cells.contains { Int($0) == nil }
    return (hasWords && numbers.contains { $0 >= 1000 })
      || (numbers.contains(2) && (numbers.contains(-1) || rows[0].texts.last == ""))
  }

  private static func runsBackwards(_ rows: ArraySlice<TableRow>) -> Bool {
    ReadOptions.DateOrder.allCases.contains { order in
      let days = rows.compactMap { $0.cell(0).date?.day(in: order) }
      return days.count == rows.count && days.count > 1 && zip(days, days.dropFirst()).allSatisfy { $0 - $1 == 1 }
    }
  }

  /// A habit's own file lies in a folder such as "001 Walk".
  private static func name(ofFile path: String) -> String {
    guard path.fileName.lowercased() == "checkmarks.csv" else { return path.fileName.droppingExtension }
    return String(FileSystem.resolved(path).parentPath.fileName.drop(while: \.isNumber))
  }
}
