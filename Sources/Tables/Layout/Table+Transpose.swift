import Diagnostics
import HabitCore

/// Turns a table with a column for each day into one with a row for each day.
extension Table {
  /// Each month may have a block of its own, below the last or beside it.
  func transposed(firstDay: Int) throws -> Table {
    if let column = header.column("private"), let row = rows.first(where: { !$0[column].isEmpty }) {
      throw Diagnostic(
        "this layout cannot mark habits private", at: place(row, column),
        hint: "remove the column, and set 'habits: {NAME: {private: true}}' in the settings")
    }
    let firstNames: Int = nameColumn(before: firstDay)
    var stacked: [Block] = block.split { $0.cell(firstDay).isDate }
    // A month's title stands just above its dates.
    for index in stacked.indices.dropLast() {
      guard let last = stacked[index].rows.last, last.filledCount == 1,
        !stacked[index + 1].rows.contains(where: { $0[firstNames] == last[firstNames] })
      else { continue }
      stacked[index].rows.removeLast()
      leftOut.omit(Omitted.headings)
    }
    var blocks: [Block] = []
    for block in stacked {
      var groups: [(names: Int, days: [Int])] = [(firstNames, [])]
      let known = Set(block.rows.map { $0[firstNames].matchKey }).subtracting([""])
      for (column, heading) in block.header.texts.enumerated() where column != firstNames {
        // A heading with many digits is meant as a date, and is an error if it is none.
        if column >= firstDay, heading.count(where: \.isNumber) > 2 {
          groups[groups.count - 1].days.append(column)
        } else if column > firstDay,
          !heading.isEmpty && heading == block.header[firstNames]
            || !Header.noteKeys.contains(heading.columnKey)
              && block.rows.contains(where: { known.contains($0[column].matchKey) })
        {
          groups.append((column, []))
        } else {
          leftOut.omit(
            "cells of column \(heading.nonEmpty?.quoted ?? "with no name")",
            count: block.rows.count { !$0[column].isEmpty },
            isWarning: !heading.namesDerivedColumn)
        }
      }
      blocks += groups.filter { $0.names == firstNames || !$0.days.isEmpty }.map {
        block.transposed(names: $0.names, days: $0.days)
      }
    }
    return try Table(joining: blocks, from: self)
  }

  /// The column that is headed as habits are, else the first of words.
  private func nameColumn(before firstDay: Int) -> Int {
    let worded: [Int] = (0..<firstDay).filter { column in
      rows.contains { $0[column].contains { !$0.isASCII || $0.isLetter } }
    }
    let keys: [String] = Header.habitKeys + Header.looseHabitKeys.filter { $0 != "goal" && $0 != "type" }
    return keys.lazy.compactMap { key in worded.first { self.header.keys[$0] == key } }.first ?? worded.first ?? 0
  }
}
