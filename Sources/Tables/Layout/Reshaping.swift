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
      let days = Set(block.rows.map { $0[own.column(dateKey)] }.filter { WrittenDate($0) != nil })
      for key in Set(own.keys).subtracting(["", dateKey] + Header.noteKeys + Spreadsheet.calendarKeys) {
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

  /// Gives rows the date above them, where each day's date is written once for several habits, as merged cells are saved.
  func fillingDates(in dateColumn: Int, habitColumn: Int) throws -> Table {
    let written: [String] = rows.map { $0[dateColumn] }.filter { !$0.isEmpty }
    guard written.count < rows.count, zip(written, written.dropFirst()).allSatisfy({ $0 != $1 }) else { return self }
    var filled: Block = block
    var names: Set<String> = []
    for (index, row) in rows.enumerated() {
      let name: String = row[habitColumn].matchKey
      if !row[dateColumn].isEmpty {
        names = WrittenDate(row[dateColumn]) == nil ? [] : [name]
      } else if !names.isEmpty, !name.isEmpty, !Table.isSummary(name), !name.namesDerivedColumn,
        row.cells.indices.contains(dateColumn),
        names.insert(name).inserted
      {
        filled.rows[index].cells[dateColumn] = filled.rows[index - 1][dateColumn]
      } else {
        names = []
      }
    }
    return try Table(joining: [filled], from: self)
  }

  var block: Block { Block(header: header.row, rows: rows) }
}
