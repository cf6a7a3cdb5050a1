import Diagnostics
import HabitCore

/// Brings the layouts that people use into one: a single header, and a row for each day or entry.
extension Table {
  /// Joins tables that stand side by side, or below one another with other columns.
  func joiningBlocks(dateColumn: Int) throws -> (table: Table, dateColumn: Int) {
    let dateKey: String = header.keys[dateColumn]
    var current: [String] = header.keys
    let stacked: [Block] = block.split { row in
      guard !dateKey.isEmpty, row[dateColumn].count < 30, row[dateColumn].first?.isNumber != true,
        row[dateColumn].columnKey == dateKey, Header(row).keys != current
      else { return false }
      current = Header(row).keys
      return true
    }
    let blocks: [Block] = try stacked.flatMap { try distinct($0.split(besideDates: dateColumn), dateKey: dateKey) }
    return (blocks.count > 1 ? try Table(joining: blocks, from: self) : self, dateColumn)
  }

  /// Blocks side by side that share a heading and a day are not months, but habits whose names stand somewhere else.
  private func distinct(_ blocks: [Block], dateKey: String) throws -> [Block] {
    guard blocks.count > 1, header.column(among: Header.habitKeys + Header.looseHabitKeys) == nil else { return blocks }
    var seen: [String: Set<String>] = [:]
    for block in blocks {
      let own = Header(block.header)
      let days = Set(block.rows.map { $0.cell(own.column(dateKey)) }.filter { $0.date != nil }.map(\.text))
      for key in Set(own.keys).subtracting(["", dateKey] + Header.noteKeys + Header.calendarKeys) {
        guard seen[key, default: []].isDisjoint(with: days) else {
          throw Diagnostic(
            "tables side by side have the same headings for the same days",
            at: Place(file: file, line: block.header.line),
            hint: "name each column after its habit, as in 'Reading (min)'")
        }
        seen[key, default: []].formUnion(days)
      }
    }
    return blocks
  }

  /// Hours, minutes and seconds in columns of their own are one duration, unless the settings name one of them.
  func joiningSplitTimes(dateColumn: Int) throws -> Table {
    let parts = header.names.indices.compactMap { column in
      Quantity.minutes(in: header.names[column] == "m" ? "min" : header.names[column]).map {
        (column: column, size: $0)
      }
    }
    // "Hour" and "Minute" are a time of day.
    guard parts.count > 1, !header.has("duration"), !header.has("hour"),
      zip(parts, parts.dropFirst()).allSatisfy({ $1.column == $0.column + 1 && ($0.size / $1.size).rounded() == 60 }),
      !parts.map(\.column).contains(where: isNamedInSettings)
    else { return self }
    var joined = block
    joined.header.cells[parts[0].column] = Cell(text: "Duration")
    for (index, row) in rows.enumerated() where parts.contains(where: { !row[$0.column].isEmpty }) {
      // A row of totals has any number of minutes, and is left out later.
      guard !row[dateColumn].isEmpty, !Table.isSummary(row[dateColumn]) else { continue }
      let numbers = parts.compactMap { Int(row[$0.column].nonEmpty ?? "0") }
      // A column of minutes beside one of hours may be the same time again.
      guard numbers.count == parts.count, (0..<1000).contains(numbers[0]),
        numbers.dropFirst().allSatisfy((0..<60).contains)
      else { return self }
      let minutes = zip(numbers, parts).reduce(0) { $0 + Double($1.0) * $1.1.size }
      for part in parts where row.cells.indices.contains(part.column) { joined.rows[index].cells[part.column] = .empty }
      joined.rows[index].cells[parts[0].column] = Cell(.duration(seconds: Int((minutes * 60).rounded())))
    }
    for part in parts.dropFirst() { joined.header.cells[part.column] = .empty }
    return try Table(joining: [joined], from: self)
  }

  /// Without the rows that repeat the headings of these columns, whatever else they hold.
  func withoutHeaders(repeating columns: Set<Int>) throws -> Table {
    let kept = rows.filter { row in columns.contains { row[$0] != header.row[$0] || row[$0].isEmpty } }
    return kept.count == rows.count ? self : try Table(joining: [Block(header: header.row, rows: kept)], from: self)
  }

  var block: Block { Block(header: header.row, rows: rows) }
}
