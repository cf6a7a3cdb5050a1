import Containers
import Diagnostics
import Files
import HabitCore
import Markup
import Tables

/// Loop Habit Tracker's CSV export: `Habits.csv`, and a folder for each habit that starts with its position.
enum LoopExport {
  static let codeNames: [String: Int] = ["UNKNOWN": -1, "NO": 0, "YES_AUTO": 1, "YES_MANUAL": 2, "SKIP": 3]
  private static let codes: [String: Int] = Dictionary(
    uniqueKeysWithValues: codeNames.map { ($0.key.columnKey, $0.value) })

  static func listsHabits(_ header: Header) -> Bool {
    header.has("position", "name") && header.column("frequencynumerator", "numrepetitions") != nil
  }

  /// Nil when the container is something else.
  static func read(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    guard let list = container.file(named: "habits.csv"),
      let table = try TableLayout(container.text(of: list, options: options)).table(
        options: options, where: listsHabits)
    else { return nil }
    var contents: SourceContents = table.contents(format: "Loop Habit Tracker CSV export")
    let histories: [Int?: [Container.File]] = Dictionary(
      grouping: container.files.filter {
        $0.name.fileName.lowercased() == "checkmarks.csv" && $0.name.parentPath != list.name.parentPath
      }
    ) { position(in: $0.name.parentPath.fileName) }
    let top = histories.isEmpty ? try topTable(in: container, list: table, options: options) : nil
    let topRows = try top?.dated(by: 0, contents: &contents) ?? []
    let isKindKnown = table.header.has("type")
    for (index, row) in table.rows.enumerated() {
      var habit: Habit = try habit(id: index + 1, row, table: table)
      let column: Int? = table.header.column("position")
      if let top,
        let own = top.header.names.indices.dropFirst().filter({ top.header.row[$0] == habit.name }).dropFirst(
          contents.journal.habits.count { $0.name == habit.name }
        ).first
      {
        try addEntries(from: topRows, in: top, column: own, to: &habit, isKindKnown: isKindKnown, contents: &contents)
      } else if let position = position(in: row[column]), let file = histories[position]?.first {
        let own = try history(container.text(of: file, options: options), options: options)
        let rows = try own.dated(by: own.header.column("date"), contents: &contents)
        try addEntries(
          from: rows, in: own, column: own.header.column("value"), to: &habit, isKindKnown: isKindKnown,
          contents: &contents)
      } else if top != nil {
        contents.omit("the history of habits that Checkmarks.csv lacks", isWarning: true)
      } else {
        throw Diagnostic(
          "the folder with the Checkmarks.csv of \(habit.name.quoted) is missing", at: table.place(row, column),
          hint: "name the whole zip, or unpack all of it")
      }
      contents.journal.habits.append(habit)
    }
    let counted = contents.journal.habits.filter { $0.kind == .count }.map(\.name.quoted)
    if !isKindKnown, !counted.isEmpty {
      options.warnings.add(
        .warning(
          "this export has no targets, so any amount of \(Signature.listing(counted)) counts as done, even where the aim was at most",
          at: Place(file: container.path),
          hint: "use Loop's full backup, a .db file, or give each a 'minimum' or 'limit' in the settings"))
    }
    return contents
  }

  /// Positions are written in the phone's own digits.
  private static func position(in text: String) -> Int? {
    let digits = text.prefix(while: \.isNumber).prefix(9).compactMap(\.wholeNumberValue).filter { $0 < 10 }
    return digits.isEmpty ? nil : digits.reduce(0) { $0 * 10 + $1 }
  }

  /// The file with every habit's history. It does not quote names, so where it has those of the list, they head its columns.
  private static func topTable(in container: Container, list: Table, options: ReadOptions) throws -> Table? {
    guard let file = container.file(named: "checkmarks.csv") else { return nil }
    let whole = try container.text(of: file, options: options)
    let text = LoopParts.withPlainCells(whole) ?? whole
    guard let table = try TableLayout(text).table(options: options, where: { $0.keys[0] == "date" }) else { return nil }
    let names = ["Date"] + list.rows.map { $0[list.header.column("name")] }
    guard names.joined().columnKey == table.header.keys.joined() else { return table }
    return try Table(joining: [Block(header: TableRow(names: names), rows: table.rows)], from: table)
  }

  private static func habit(id: Int, _ row: TableRow, table: Table) throws -> Habit {
    let header: Header = table.header
    let isNumeric: Bool = ["numerical", "1"].contains(row[header.column("type")].columnKey)
    var habit = Habit(id: id, foreignName: row[header.column("name")], kind: isNumeric ? .count : .check)
    // Loop writes a target of 2.125 with a point in every language.
    let targetColumn: Int? = header.column("targetvalue")
    let target: Double = try table.checked(
      try Double(row[targetColumn]) ?? table.number(row, targetColumn) ?? 0, row, targetColumn)
    habit.rules = [
      LoopFields.rule(
        times: Int(try table.amount(row, header.column("frequencynumerator", "numrepetitions")) ?? 1),
        days: Int(try table.amount(row, header.column("frequencydenominator", "interval")) ?? 1),
        target: isNumeric ? target : nil, isLimit: ["atmost", "1"].contains(row[header.column("targettype")].columnKey))
    ]
    habit.quitIfLimitIsZero()
    habit.details = Notes.joined([row[header.column("question")].nonEmpty, row[header.column("description")].nonEmpty])
    habit.unit = isNumeric ? row[header.column("unit")].nonEmpty : nil
    habit.category = row[header.column("category")].nonEmpty
    habit.color = try? Color(parsing: row[header.column("color")])
    habit.isArchived = try table.flag(row, header.column("archived"))
    return habit
  }

  /// Older exports have no header here.
  private static func history(_ text: SourceText, options: ReadOptions) throws -> Table {
    try TableLayout(text).table(options: options) { $0.has("date", "value") }
      ?? Table(Grid(text, separator: UInt8(ascii: ",")), headerIndex: nil, names: ["Date", "Value"], options: options)
  }

  static func addEntries(
    from rows: [DatedRow], in table: Table, column: Int?, to habit: inout Habit, isKindKnown: Bool,
    contents: inout SourceContents
  )
    throws
  {
    let notes = column == table.header.column("value") ? table.header.column("notes") : nil
    let values: [Int] = try rows.map { dated in
      guard let code = codes[dated.row[column].columnKey] ?? Int(dated.row[column].nonEmpty ?? "-1") else {
        throw table.error("is not one of Loop's values", dated.row, column, hint: "export the file again")
      }
      return code
    }
    if !isKindKnown, values.contains(where: { $0 > 3 }) { habit.kind = .count }
    for (dated, code) in zip(rows, values) {
      let note: String? = dated.row[notes].nonEmpty
      guard var entry = LoopFields.entry(on: dated.day, code: code, isNumeric: habit.kind == .count) else {
        contents.omit(LoopFields.valuelessRows)
        if note != nil { contents.omit(Omitted.valuelessNotes) }
        continue
      }
      entry.value = try table.checked(entry.value, dated.row, column)
      entry.note = note
      habit.entries.append(entry)
    }
    contents.omit(Omitted.repeatedRows, count: habit.keepLargestEntryOfEachDay())
    // Without a target, only its name tells a weight from an amount. Loop writes 0 for a day that was cleared.
    guard !isKindKnown, habit.kind == .count, Measurements.isBodily(habit.name) else { return }
    habit.kind = .measure
    habit.entries.removeAll { $0.value == 0 && !$0.isSkip && $0.note == nil }
  }
}
