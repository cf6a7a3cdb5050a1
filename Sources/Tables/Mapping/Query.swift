import Diagnostics
import Markup
import SQLite

/// Any SQLite database, through its owner's SELECT. The result is read as a table would be.
enum Query {
  static func read(_ query: String, from database: Connection, options: ReadOptions) throws -> SourceContents {
    var rows = TableText()
    var count = 0
    do {
      try database.forEachRow(SQL(ownersSelect: query)) { row in
        if count == 0 { try rows.add(row.columnNames) }
        count += 1
        guard count <= Limits.rows else {
          throw Diagnostic("it gives more than \(Limits.rows) rows, which is the limit")
        }
        try rows.add((0..<row.columnCount).map { text(of: row[$0]) })
      }
    } catch let problem as Diagnostic {
      throw Diagnostic(
        "the query failed: \(problem.message)",
        hint: "it must be one SELECT that ends within a few seconds; try it in sqlite3")
    }
    guard count > 0 else { throw Diagnostic("the query gives no rows", hint: "try it in sqlite3") }
    var options = options
    options.decimalMark = .point
    var contents = try TableReader.read(rows.text(named: database.name + "[query]"), options: options)
    contents.format = "database with a query"
    contents.isSpreadsheet = false
    return contents
  }

  private static func text(of value: SQLValue) -> String {
    switch value {
    case .integer(let number): String(number)
    case .real(let number): number.plainText(places: 6)
    case .text(let text): text
    case .null, .blob: ""
    }
  }
}
