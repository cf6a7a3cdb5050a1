import HabitCore

extension TableLayout {
  /// For a table with the year, the month and the day in columns of their own, and no whole date.
  func tableWithSplitDates(options: ReadOptions) throws -> (table: Table, dateColumn: Int)? {
    guard
      let table = try table(options: options, where: { $0.has("year", "month") && $0.column("day", "date") != nil }),
      let first = table.rows.first, !first.hasDate
    else { return nil }
    let header = table.header
    let days = ["day", "date"].compactMap { header.column($0) }
    guard let day = days.first(where: { first[$0].isDigits }) else { return nil }
    var year = ""
    var month = ""
    // Merged cells are saved with their value in the first row only.
    let joined = try table.replacing(column: day) { row in
      year = row[header.column("year")].nonEmpty ?? year
      month = row[header.column("month")].nonEmpty ?? month
      guard row[day].isDigits else { return row[day] }
      return month.isDigits ? "\(year)-\(month)-\(row[day])" : "\(row[day]) \(month) \(year)"
    }
    return (joined, day)
  }
}

extension Table {
  package func replacing(column: Int, by text: (TableRow) -> String) throws -> Table {
    var changed = block
    for (index, row) in rows.enumerated() where row.cells.indices.contains(column) {
      changed.rows[index].cells[column] = Cell(text: text(row))
    }
    return try Table(joining: [changed], from: self)
  }

  /// A row for each item of a column's lists, as Notion writes several choices.
  func splittingLists(in column: Int) throws -> Table {
    let split = rows.flatMap { row -> [TableRow] in
      guard row[column].contains(",") else { return [row] }
      return row[column].split(separator: ",").map { item in
        var single = row
        single.cells[column] = Cell(text: String(item))
        return single
      }
    }
    return try Table(joining: [Block(header: header.row, rows: split)], from: self)
  }
}
