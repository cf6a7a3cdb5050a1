import HabitCore

/// A header with its rows. People keep several on one sheet, such as one for each month.
package struct Block {
  package var header: TableRow
  package var rows: [TableRow] = []

  /// One block with the columns of all, matched by name.
  init(joining blocks: [Block]) {
    var columns: [String: Int] = [:]
    var joined = TableRow(line: blocks[0].header.line, cells: [])
    let places: [[Int]] = blocks.map { block in
      var repeats: [String: Int] = [:]
      return block.header.cells.map { heading in
        let name = heading.text.matchKey
        repeats[name, default: 0] += 1
        let key: String = "\(repeats[name] ?? 0) \(name)"
        if let place = columns[key] { return place }
        columns[key] = joined.cells.count
        joined.cells.append(heading.moved(from: block.header.line))
        return joined.cells.count - 1
      }
    }
    header = joined
    for (block, places) in zip(blocks, places) {
      rows += block.rows.map { row in
        var moved = TableRow(line: row.line, cells: Array(repeating: .empty, count: (places.max() ?? -1) + 1))
        for (column, place) in places.enumerated() { moved.cells[place] = row.cell(column) }
        return moved
      }
    }
  }

  package init(header: TableRow, rows: [TableRow] = []) {
    self.header = header
    self.rows = rows
  }

  /// Cut before each row that is a header.
  func split(where isHeader: (TableRow) -> Bool) -> [Block] {
    var blocks: [Block] = [Block(header: header)]
    for row in rows {
      if isHeader(row) { blocks.append(Block(header: row)) } else { blocks[blocks.count - 1].rows.append(row) }
    }
    return blocks
  }

  /// Cut wherever the heading of the date column comes again. Columns before a date go with it if they repeat too.
  func split(besideDates dateColumn: Int) -> [Block] {
    let keys: [String] = Header(header).keys
    let repeats: [Int] = keys.indices.filter { $0 > dateColumn && !keys[$0].isEmpty && keys[$0] == keys[dateColumn] }
      .filter { column in
        rows.contains { $0.cell(column).date != nil }
      }
    guard !repeats.isEmpty else { return [self] }
    let lead: [String] = Array(keys[..<dateColumn].drop(while: \.isEmpty))
    let starts: [Int] = [0] + repeats.map { keys[..<$0].suffix(lead.count).elementsEqual(lead) ? $0 - lead.count : $0 }
    return zip(starts, starts.dropFirst() + [keys.count]).map { start, end in
      func part(_ row: TableRow) -> TableRow { TableRow(line: row.line, cells: (start..<end).map(row.cell)) }
      return Block(header: part(header), rows: rows.map(part).filter { $0.filledCount > 0 })
    }
  }

  /// A row for each of `dayColumns`, and a column for each row's name.
  func transposed(names nameColumn: Int, days dayColumns: [Int]) -> Block {
    func row(_ first: Cell, _ column: Int) -> TableRow {
      TableRow(line: header.line, cells: [first] + rows.map { $0.cell(column).moved(from: $0.line) })
    }
    return Block(header: row(Cell(text: "Date"), nameColumn), rows: dayColumns.map { row(header.cell($0), $0) })
  }
}
