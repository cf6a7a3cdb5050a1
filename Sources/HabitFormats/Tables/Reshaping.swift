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
    let blocks: [Block] = stacked.flatMap { $0.split(besideDates: dateColumn) }
    return (blocks.count > 1 ? try Table(joining: blocks, from: self) : self, dateColumn)
  }

  /// For a table with a column for each day, perhaps under a new row of dates for each month.
  func turned(firstDay: Int) throws -> Table {
    let labels: [Int] = (0..<firstDay).filter { column in rows.contains { !$0[column].isEmpty } }
    let nameColumn: Int =
      (Header.habitKeys + Header.looseHabitKeys).lazy.compactMap { key in labels.first { self.header.keys[$0] == key } }
      .first
      ?? labels.first ?? 0
    var leftOut: [(heading: String, count: Int)] = []
    let blocks: [Block] = block.split { WrittenDate.isSpelledOut($0[firstDay]) }.map { block in
      // A heading with many digits is meant as a date, and is an error if it is none.
      let days: [Int] = block.header.cells.indices.filter {
        $0 >= firstDay && block.header[$0].count(where: \.isNumber) > 2
      }
      for column in block.header.cells.indices where column != nameColumn && !days.contains(column) {
        leftOut.append((block.header[column], block.rows.count { !$0[column].isEmpty }))
      }
      return block.turned(names: nameColumn, days: days)
    }
    let table: Table = try Table(joining: blocks, from: self)
    for (heading, count) in leftOut {
      table.leftOut.omit(
        "cells of column \(heading.nonEmpty?.quoted ?? "with no name")", count: count,
        isWarning: !heading.namesDerivedColumn)
    }
    return table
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
      } else if !names.isEmpty, !name.isEmpty, !Table.isSummary(name), row.cells.indices.contains(dateColumn),
        names.insert(name).inserted
      {
        filled.rows[index].cells[dateColumn] = filled.rows[index - 1][dateColumn]
      } else {
        names = []
      }
    }
    return try Table(joining: [filled], from: self)
  }

  private var block: Block { Block(header: header.row, rows: rows) }
}
