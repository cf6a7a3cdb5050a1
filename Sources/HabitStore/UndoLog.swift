import Diagnostics
import SQLite

/// Each row's state before and after our latest changes. Temporary triggers record them, so cascades are included and
/// other programs' writes are not. Privacy is never undone, so remembered names are not recorded.
struct UndoLog {
  private static let depth: Int = 50

  let connection: Connection

  func recording(_ summary: String, _ work: () throws -> Void) throws {
    for table in try connection.tableNames() where !table.hasPrefix("undo_") && table != PrivacyTable.name {
      let columns: [Column] = try columns(of: table)
      guard columns.contains(where: { $0.name == "id" }) else { continue }
      for (event, before, after) in [("INSERT", nil, "NEW"), ("UPDATE", "OLD", "NEW"), ("DELETE", "OLD", nil)]
        as [(SQL, SQL?, SQL?)]
      {
        let images: [SQL] = [before, after].map { row in row.map { image(of: columns, in: $0) } ?? "NULL" }
        try connection.run(
          script: """
            CREATE TEMP TRIGGER IF NOT EXISTS \(SQL(name: "undo \(event.text) \(table)")) AFTER \(event) ON \(SQL(name: table))
            WHEN EXISTS (SELECT 1 FROM undo_changes WHERE summary = '') BEGIN
              INSERT INTO undo_rows (change_id, table_name, row_id, before, after)
              VALUES ((SELECT max(id) FROM undo_changes), \(SQL(inlining: .text(table))), \(before ?? "NEW").id, \(SQL(list: images)));
            END
            """)
      }
    }
    // The triggers record while the change has no summary.
    try connection.run("INSERT INTO undo_changes (summary) VALUES ('')")
    let id: Int = connection.lastInsertedID
    try work()
    try connection.run("UPDATE undo_changes SET summary = \(summary.nonEmpty ?? "a change") WHERE id = \(id)")
    try forget(where: "<= \(id - UndoLog.depth)")
  }

  func undoLast() throws -> String {
    guard
      let (id, summary) = try connection.rows(
        "SELECT id, summary FROM undo_changes ORDER BY id DESC LIMIT 1", { ($0.integer(0) ?? 0, $0.text(1) ?? "") }
      ).first
    else { throw Diagnostic("there is nothing to undo", at: Place(file: connection.name)) }
    let conflict = Diagnostic(
      "another program has since changed what would be undone", at: Place(file: connection.name),
      hint: "make the correction with 'log --set' or 'habit edit'")
    try connection.run("PRAGMA defer_foreign_keys = ON")
    var known: [String: [Column]] = [:]
    let rows: [(table: String, id: Int, before: String?, after: String?)] = try connection.rows(
      "SELECT table_name, row_id, before, after FROM undo_rows WHERE change_id = \(id) ORDER BY id DESC"
    ) { ($0.text(0) ?? "", $0.integer(1) ?? 0, $0.text(2), $0.text(3)) }
    for row in rows {
      let table = SQL(name: row.table)
      let columns: [Column] = try known[row.table] ?? columns(of: row.table)
      known[row.table] = columns
      // The privacy rule may have set a habit's mark since.
      let mark = row.table == "habits" ? columns.firstIndex { $0.name == "private" } : nil
      func comparable(_ image: SQL) -> SQL { mark.map { "json_remove(\(image), \("$[\($0)]"))" } ?? image }
      let present: SQL = "(SELECT \(image(of: columns, in: table)) FROM \(table) WHERE id = \(row.id))"
      guard try connection.integer("SELECT \(comparable(present)) IS \(comparable("\(row.after.sqlValue)"))") == 1
      else { throw conflict }
      let names = SQL(list: columns.map { SQL(name: $0.name) })
      let values = SQL(list: columns.indices.map { "json_extract(\(row.before.sqlValue), \("$[\($0)]"))" })
      let changes: Int? = try connection.integer("SELECT total_changes()")
      switch (row.before, row.after) {
      case (nil, _): try connection.run("DELETE FROM \(table) WHERE id = \(row.id)")
      case (_, nil): try connection.run("INSERT INTO \(table) (\(names)) VALUES (\(values))")
      default: try connection.run("UPDATE \(table) SET (\(names)) = (\(values)) WHERE id = \(row.id)")
      }
      // More than one change means a cascade into rows that are not ours.
      guard try connection.integer("SELECT total_changes() - 1") == changes else { throw conflict }
    }
    try forget(where: "= \(id)")
    return summary
  }

  private typealias Column = (name: String, isReal: Bool)

  private func columns(of table: String) throws -> [Column] {
    try connection.rows("SELECT name, type = 'REAL' FROM pragma_table_info(\(table)) ORDER BY cid") {
      ($0.text(0) ?? "", $0.flag(1))
    }
  }

  /// A row as a JSON array. `quote` keeps every digit of a real number, which JSON output would round.
  private func image(of columns: [Column], in row: SQL) -> SQL {
    let values: [SQL] = columns.map { column in
      let value: SQL = "\(row).\(SQL(name: column.name))"
      return column.isReal ? "CASE WHEN \(value) IS NOT NULL THEN quote(\(value)) END" : value
    }
    return "json_array(\(SQL(list: values)))"
  }

  private func forget(where comparison: SQL) throws {
    try connection.run("DELETE FROM undo_changes WHERE id \(comparison)")
    if connection.changedRows > 0 { try connection.run("DELETE FROM undo_rows WHERE change_id \(comparison)") }
  }
}
