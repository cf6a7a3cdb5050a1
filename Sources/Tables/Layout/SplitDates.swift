import HabitCore

extension TableLayout {
  /// For a table with the year, the month and the day in columns of their own, and no whole date.
  func tableWithSplitDates(options: ReadOptions) throws -> (table: Table, dateColumn: Int)? {
    let yearKeys = ["year", "years", "yr", "yyyy", "jahr", "ano", "annee"]
    let monthKeys = ["month", "months", "mo", "mm", "monat", "mes", "mois"]
    let dayKeys = ["day", "date", "days", "dd", "tag", "dia", "jour"]
    func hasParts(_ header: Header) -> Bool {
      [yearKeys, monthKeys, dayKeys].allSatisfy { header.column(among: $0) != nil }
    }
    guard let table = try table(options: options, where: hasParts), let first = table.rows.first, !first.hasDate
    else { return nil }
    let header = table.header
    let days = dayKeys.compactMap { header.column($0) }
    let yearColumn = header.column(among: yearKeys)
    let monthColumn = header.column(among: monthKeys)
    guard let day = days.first(where: { first[$0].isDigits }) else { return nil }
    var year = ""
    var month = ""
    // Merged cells are saved with their value in the first row only.
    let joined = try table.replacing(column: day) { row in
      year = row[yearColumn].nonEmpty ?? year
      month = row[monthColumn].nonEmpty ?? month
      guard row[day].isDigits else { return row[day] }
      return month.isDigits ? "\(year)-\(month)-\(row[day])" : "\(row[day]) \(month) \(year)"
    }
    return (try joined.without([yearColumn, monthColumn].compactMap(\.self)), day)
  }
}

extension Table {
  package func replacing(column: Int, by text: (TableRow) -> String) throws -> Table {
    var changed = block
    for (index, row) in rows.enumerated() {
      let replacement = text(row)
      if row.cells.indices.contains(column) { changed.rows[index].cells[column] = Cell(text: replacement) }
    }
    return try Table(joining: [changed], from: self)
  }

  /// With these columns emptied, since another now holds what they said.
  func without(_ columns: [Int]) throws -> Table {
    var changed = block
    for column in columns {
      changed.header.cells[column] = .empty
      for index in rows.indices where rows[index].cells.indices.contains(column) {
        changed.rows[index].cells[column] = .empty
      }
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
