import Containers
import Diagnostics

/// Finds rows whose cells no longer line up with the header.
struct RowWidths {
  /// More rows than that do not slip by accident, so the others may be shifted too.
  private static let rowsForEachStray: Int = 50

  let header: Header
  let separator: UInt8
  let file: String
  let mapping: SourceMapping

  /// - Parameter isTerminated: Whether the file ends with a line break.
  /// - Returns: The rows that fit, and what is wrong with each of the few that do not.
  func fitted(_ rows: [TableRow], isTerminated: Bool) throws -> (rows: [TableRow], strays: [Diagnostic]) {
    let width: Int = header.keys.count
    if !isTerminated, rows.count > 2, let last = rows.last, last.cells.count < width, !last[0].hasPrefix("`"),
      rows.dropLast().allSatisfy({ $0.cells.count >= width })
    {
      throw Diagnostic(
        "the file is cut off in the middle of this row", at: Place(file: file, line: last.line),
        hint: "export or copy it again; if the row is whole, end it with a line break")
    }
    let hasFittingRows: Bool = rows.contains { $0.cells.count == width }
    lazy var prose: Set<Int> = columnsOfProse(in: rows)
    var strays: [Diagnostic] = []
    var room = width
    let fitting: [TableRow] = try rows.compactMap { row in
      // A later header may have more columns.
      if !row[0].isEmpty, row[0] == header.row[0], row[1] == header.row[1] { room = max(width, row.cells.count) }
      guard row.cells.count > room else { return row }
      if let narrowed = narrowed(row, hasFittingRows: hasFittingRows) { return narrowed }
      if hasCommas(row, onlyIn: prose) { return row.rejoined(at: separator) }
      strays.append(
        Diagnostic(
          "this row has \(row.cells.count) cells, and the header has \(width)", at: Place(file: file, line: row.line),
          hint: "name every column, and put quotes around a cell that holds the separator, such as \"1,5\""))
      guard strays.count * RowWidths.rowsForEachStray <= rows.count else { throw strays[0] }
      return nil
    }
    return (fitting, strays)
  }

  private func narrowed(_ row: TableRow, hasFittingRows: Bool) -> TableRow? {
    let last: Int = header.keys.count - 1
    let isComma: Bool = separator == UInt8(ascii: ",")
    let extra: [String] = row.texts[(last + 1)...].filter { !$0.isEmpty }
    let maySplitNumber: Bool = isComma && zip(row.texts, row.texts.dropFirst()).contains { $0.isDigits && $1.isDigits }
    if extra.isEmpty, !(maySplitNumber && hasFittingRows) { return row }
    // A last column of notes is often typed without quotes.
    if Header.noteKeys.contains(header.keys[last]), !(isComma && (row[last].isDigits || row[last].isEmpty)) {
      let note: String = ([row[last]] + extra).joined(separator: "\(Unicode.Scalar(separator)) ")
      return TableRow(line: row.line, cells: row.cells[..<last] + [Cell(trimmed: note)])
    }
    return nil
  }

  /// Those that are headed as notes, or hold sentences in the rows that fit.
  private func columnsOfProse(in rows: [TableRow]) -> Set<Int> {
    let fitting = rows.lazy.filter { $0.cells.count == header.keys.count }.prefix(Limits.previewRows)
    let columns = header.keys.indices.filter { column in
      if (Header.noteKeys + Spreadsheet.diaryKeys).contains(header.keys[column]) { return true }
      if Header.habitKeys.contains(header.keys[column]) || mapping.takesWords(from: column, of: header) { return false }
      // Names of habits may be long too, but come again.
      let sentences = Set(fitting.map { $0[column] }).count { $0.count(where: \.isWhitespace) >= 3 }
      return sentences >= 5 && sentences * 4 > fitting.count * 3
    }
    return Set(columns)
  }

  /// The row would fit without the commas before a space and a letter, and all of those are in these columns.
  private func hasCommas(_ row: TableRow, onlyIn columns: Set<Int>) -> Bool {
    guard header.row.spacedCells.isEmpty, row.cells.count - row.spacedCells.count == header.keys.count else {
      return false
    }
    return row.spacedCells.enumerated().allSatisfy { earlier, cell in
      columns.contains(cell - earlier - 1) && !row[cell - 1].isDigits
    }
  }
}
