import Diagnostics
import Files
import HabitCore
import Markup

/// Loop Habit Tracker's CSV export: `Habits.csv`, and a folder for each habit that starts with its position.
enum LoopExport {
  private static let codes: [String: Int] = ["unknown": -1, "no": 0, "yesauto": 1, "yesmanual": 2, "skip": 3]

  /// Whether this file, which cannot be read alone, is one of the export's. Older ones show it only by name.
  static func isPart(_ text: SourceText, layout: TableLayout, options: ReadOptions) throws -> Bool {
    let isNamedSo: Bool = ["Checkmarks.csv", "Scores.csv"].contains(text.name.fileName)
    let folders: [String] = [text.name.parentPath, text.name.parentPath.appendingPath("..")]
    if isNamedSo, folders.contains(where: { FileSystem.kind(of: $0.appendingPath("Habits.csv")) == .file }) {
      return true
    }
    return try Array(text.bytes.prefix(Signature.headBytes)).offset(of: ",YES_MANUAL") != nil
      || layout.table(options: options, where: listsHabits) != nil
  }

  private static func listsHabits(_ header: Header) -> Bool {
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
    ) { Int($0.name.parentPath.fileName.prefix(while: \.isNumber)) }
    for (index, row) in table.rows.enumerated() {
      var habit: Habit = try habit(id: index + 1, row, table: table)
      let column: Int? = table.header.column("position")
      guard let position = Int(row[column]), let file = histories[position]?.first else {
        throw Diagnostic(
          "the folder with the Checkmarks.csv of \(habit.name.quoted) is missing", at: table.place(row, column),
          hint: "name the whole zip, or unpack all of it")
      }
      try addEntries(
        from: try history(container.text(of: file, options: options), options: options), to: &habit,
        isKindKnown: table.header.has("type"), contents: &contents)
      contents.journal.habits.append(habit)
    }
    return contents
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
      ?? Table(text, separator: UInt8(ascii: ","), headerIndex: nil, names: ["Date", "Value"], options: options)
  }

  private static func addEntries(
    from table: Table, to habit: inout Habit, isKindKnown: Bool, contents: inout SourceContents
  )
    throws
  {
    let column: Int? = table.header.column("value")
    let notes: Int? = table.header.column("notes")
    let rows: [DatedRow] = try table.dated(by: table.header.column("date"), contents: &contents)
    let values: [Int] = try rows.map { dated in
      guard let code = codes[dated.row[column].columnKey] ?? Int(dated.row[column]) else {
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
  }
}
