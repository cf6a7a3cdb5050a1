import HabitCore

/// Reads a date that is written once for all of its day's rows, as merged cells are saved.
extension Table {
  /// In a sheet with a row for each habit. A name that comes again is of another day.
  func sharingDates(in dateColumn: Int, amongHabitsIn names: Int) throws -> Table {
    // There, a row without a date is a habit's definition.
    guard header.column("kind", "schedule", "minimum", "goal", "limit", "archived", "private") == nil else {
      return self
    }
    return try sharingDates(in: dateColumn, namedBy: names) { row, above in
      !above.contains(row[names].matchKey)
    }
  }

  /// In a log of sets. Most days must be written so, since a few sets without a date may be a plan.
  func sharingDatesAmongSets(in dateColumn: Int) throws -> Table {
    let shared = zip(rows, rows.dropFirst()).count { !$0[dateColumn].isEmpty && $1[dateColumn].isEmpty }
    guard shared >= 3, shared * 3 >= rows.count(where: { !$0[dateColumn].isEmpty }) * 2 else { return self }
    let columns = Columns(of: self, date: dateColumn)
    guard columns.sets != nil, let names = columns.names else { return self }
    // A remark has no numbers, and a sum has no name.
    return try sharingDates(in: dateColumn, namedBy: names) { row, _ in
      columns.amounts.contains { !row[$0].isEmpty }
    }
  }

  /// - Parameter belongs: Whether an undated row is of the same day as the rows above it, whose names it is given.
  private func sharingDates(
    in dateColumn: Int, namedBy names: Int, where belongs: (TableRow, Set<String>) -> Bool
  ) throws -> Table {
    let written: [String] = rows.map { $0[dateColumn] }.filter { !$0.isEmpty }
    guard written.count < rows.count, zip(written, written.dropFirst()).allSatisfy({ $0 != $1 }) else { return self }
    var filled: Block = block
    var namesOfDay: Set<String> = []
    for (index, row) in rows.enumerated() {
      let name: String = row[names].matchKey
      if !row[dateColumn].isEmpty {
        namesOfDay = row.cell(dateColumn).date == nil ? [] : [name]
      } else if !namesOfDay.isEmpty, !name.isEmpty, row.cells.indices.contains(dateColumn), !Table.isSummary(name),
        !name.namesDerivedColumn, belongs(row, namesOfDay)
      {
        namesOfDay.insert(name)
        filled.rows[index].cells[dateColumn] = filled.rows[index - 1].cell(dateColumn)
      } else {
        namesOfDay = []
      }
    }
    return try Table(joining: [filled], from: self)
  }
}
