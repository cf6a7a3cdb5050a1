import Containers
import Diagnostics
import SQLite

/// Any SQLite database, through its owner's SELECT. The result is read as a table would be.
package enum Query {
  package static func read(_ query: String, from database: Connection, options: ReadOptions) throws -> SourceContents {
    var grid = Grid(name: database.name + "[query]")
    var count = 0
    do {
      try database.forEachRow(SQL(ownersSelect: query)) { row in
        if count == 0 { try grid.add(row.columnNames.map(Cell.init(text:))) }
        count += 1
        guard count <= Limits.rows else {
          throw Diagnostic("it gives more than \(Limits.rows) rows, which is the limit")
        }
        try grid.add((0..<row.columnCount).map { cell(of: row[$0]) }, line: count + 1)
      }
    } catch let problem as Diagnostic {
      throw Diagnostic(
        "the query failed: \(problem.message)",
        hint: "it must be one SELECT that ends within a few seconds; try it in sqlite3")
    }
    guard count > 0 else { throw Diagnostic("the query gives no rows", hint: "try it in sqlite3") }
    var options = options
    options.decimalMark = .point
    var contents = try TableReader.read(TableLayout(grid), options: options)
    contents.format = "database with a query"
    contents.isSpreadsheet = false
    return contents
  }

  private static func cell(of value: SQLValue) -> Cell {
    switch value {
    case .integer(let number): Cell(text: String(number))
    case .real(let number): number.magnitude < 1e15 ? Cell(.number(number)) : Cell(text: String(number))
    case .text(let text): Cell(text: text)
    case .null, .blob: .empty
    }
  }
}
