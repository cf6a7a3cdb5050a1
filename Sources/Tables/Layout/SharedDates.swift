import HabitCore

/// Reads a date that is written once for all of its day's rows, as merged cells are saved.
extension Table {
  /// For any log whose rows name what was done. It must keep to that throughout, since a date may also be left out
  /// because it is not known, or the row is only a plan.
  func sharingDates(in dateColumn: Int) throws -> Table {
    let undated = undatedCount(in: dateColumn)
    guard undated > 0 else { return self }
    let shared = zip(rows, rows.dropFirst()).count { !$0[dateColumn].isEmpty && $1[dateColumn].isEmpty }
    guard shared >= 3, shared * 3 >= (rows.count - undated) * 2, !definesHabits else { return self }
    let columns = Columns(of: self, date: dateColumn)
    guard let names = options.mapping.habit?.column(in: header) ?? columns.names, !columns.namesAuthors,
      columns.books == nil
    else { return self }
    let filled = try sharingDates(in: dateColumn, namedBy: names, partsOfSets: columns.all(.part))
    return filled.undatedCount(in: dateColumn) * 5 <= undated ? filled : self
  }

  /// A name that comes again ends its day, unless the rows are sets.
  func sharingDates(in dateColumn: Int, namedBy names: Int, partsOfSets: [Int] = []) throws -> Table {
    let written: [String] = rows.map { $0[dateColumn] }.filter { !$0.isEmpty }
    guard written.count < rows.count, !definesHabits, zip(written, written.dropFirst()).allSatisfy({ $0 != $1 })
    else { return self }
    var filled: Block = block
    var namesOfDay: Set<String> = []
    for (index, row) in rows.enumerated() {
      let name: String = row[names].matchKey
      guard row[dateColumn].isEmpty else {
        let isDate = row.cell(dateColumn).date != nil || WrittenDate(row[dateColumn], in: 2000) != nil
        namesOfDay = isDate ? [name] : []
        continue
      }
      let isSet = partsOfSets.count { !row[$0].isEmpty } >= 2
      guard !namesOfDay.isEmpty, row.cells.indices.contains(dateColumn), !Table.isSummary(name),
        !name.namesDerivedColumn, isSet || (!name.isEmpty && namesOfDay.insert(name).inserted)
      else {
        namesOfDay = []
        continue
      }
      filled.rows[index].cells[dateColumn] = filled.rows[index - 1].cell(dateColumn)
    }
    return try Table(joining: [filled], from: self)
  }

  /// There, a row without a date is a habit's definition.
  private var definesHabits: Bool {
    header.column("kind", "schedule", "minimum", "goal", "limit", "archived", "private") != nil
  }

  private func undatedCount(in dateColumn: Int) -> Int { rows.count { $0[dateColumn].isEmpty } }
}
