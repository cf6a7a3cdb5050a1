import CSQLite
import Diagnostics

/// An open database. It belongs to one thread.
package final class Connection {
  package enum Access {
    case read, write, create
  }

  /// The file as the user named it, for errors.
  package let name: String
  /// For one statement. Reading the most entries that a journal may have takes a third of it.
  private static let maximumMillionsOfSteps: Int = 150
  private var millionsOfSteps: Int = 0
  private var handle: OpaquePointer?
  private var prepared: [String: OpaquePointer] = [:]

  package init(path: String, access: Access, name: String? = nil) throws {
    self.name = name ?? path
    let mode: Int32 =
      access == .read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | (access == .create ? SQLITE_OPEN_CREATE : 0)
    // "./" keeps a file named ":memory:" or "file:…" a file.
    try check(sqlite3_open_v2(path.hasPrefix("/") ? path : "./" + path, &handle, mode | SQLITE_OPEN_NOMUTEX, nil))
    sqlite3_busy_timeout(handle, 30_000)
    // A view or trigger in the file is a program, and may never end.
    sqlite3_progress_handler(
      handle, 1_000_000,
      { context in
        guard let context else { return 0 }
        let connection = Unmanaged<Connection>.fromOpaque(context).takeUnretainedValue()
        connection.millionsOfSteps += 1
        return connection.millionsOfSteps > Connection.maximumMillionsOfSteps ? 1 : 0
      }, Unmanaged.passUnretained(self).toOpaque())
  }

  deinit {
    for statement in prepared.values { sqlite3_finalize(statement) }
    sqlite3_close(handle)
  }

  package var lastInsertedID: Int { Int(sqlite3_last_insert_rowid(handle)) }
  /// By the last statement.
  package var changedRows: Int { Int(sqlite3_changes(handle)) }

  /// Runs several statements, which take no parameters.
  package func run(script: SQL) throws {
    millionsOfSteps = 0
    try check(sqlite3_exec(handle, script.text, nil, nil, nil))
  }

  package func run(_ sql: SQL) throws { try forEachRow(sql) { _ in } }

  /// Lets a migration use `PRAGMA writable_schema`.
  package func allowSchemaEdits() throws { try check(allow_schema_edits(handle)) }

  /// A row is valid only during the call that receives it.
  package func forEachRow(_ sql: SQL, _ visit: (Row) throws -> Void) throws {
    // A statement leaves the cache while it runs, so that `visit` may run the same SQL.
    var statement: OpaquePointer? = prepared.removeValue(forKey: sql.text)
    if statement == nil { try check(sqlite3_prepare_v2(handle, sql.text, -1, &statement, nil)) }
    guard let statement else { return }
    defer {
      sqlite3_reset(statement)
      sqlite3_finalize(prepared.updateValue(statement, forKey: sql.text))
    }
    for (index, value) in sql.arguments.enumerated() { try check(bind(value, at: Int32(index + 1), in: statement)) }
    millionsOfSteps = 0
    var status: Int32 = sqlite3_step(statement)
    while status == SQLITE_ROW {
      try visit(Row(statement: statement))
      status = sqlite3_step(statement)
    }
    if status != SQLITE_DONE { try check(status) }
  }

  package func rows<Value>(_ sql: SQL, _ read: (Row) throws -> Value) throws -> [Value] {
    var values: [Value] = []
    try forEachRow(sql) { values.append(try read($0)) }
    return values
  }

  /// The first column of the first row; nil when there is none.
  package func integer(_ sql: SQL) throws -> Int? { try rows(sql) { $0.integer(0) }.first ?? nil }

  /// Commits when `work` returns and rolls back when it throws. A writer takes the lock first, so it never has to retry.
  package func transaction<Result>(writing: Bool, _ work: () throws -> Result) throws -> Result {
    try run(writing ? "BEGIN IMMEDIATE" : "BEGIN")
    do {
      let result: Result = try work()
      try run("COMMIT")
      return result
    } catch {
      try? run("ROLLBACK")
      throw error
    }
  }

  /// The whole database as the bytes of a file.
  package func serialized() throws -> [UInt8] {
    var size: sqlite3_int64 = 0
    guard let bytes = sqlite3_serialize(handle, "main", &size, 0) else {
      throw Diagnostic("cannot copy the database", at: Place(file: name))
    }
    defer { sqlite3_free(bytes) }
    return Array(UnsafeBufferPointer(start: bytes, count: Int(size)))
  }

  /// Sorted, without views and SQLite's own tables.
  package func tableNames() throws -> [String] {
    try rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name") {
      $0.text(0) ?? ""
    }
  }

  /// Refuses a view or a virtual table in a table's place, since its rows could be endless or huge.
  package func requireTable(_ table: String) throws {
    let isStored = try integer(
      "SELECT rootpage > 0 FROM sqlite_master WHERE type = 'table' AND name = \(table) COLLATE NOCASE")
    guard isStored != 1 else { return }
    throw Diagnostic(
      "\(table.quoted) is missing, or is not an ordinary table", at: Place(file: name),
      hint: "export or copy the database again")
  }

  package func columnNames(of table: String) throws -> [String] {
    try rows("SELECT name FROM pragma_table_info(\(table)) ORDER BY cid") { $0.text(0) ?? "" }
  }

  private func bind(_ value: SQLValue, at index: Int32, in statement: OpaquePointer) -> Int32 {
    let copy: sqlite3_destructor_type = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    return switch value {
    case .null: sqlite3_bind_null(statement, index)
    case .integer(let number): sqlite3_bind_int64(statement, index, Int64(number))
    case .real(let number): sqlite3_bind_double(statement, index, number)
    case .text(let text): sqlite3_bind_text(statement, index, text, Int32(clamping: text.utf8.count), copy)
    case .blob(let bytes): sqlite3_bind_blob(statement, index, bytes, Int32(clamping: bytes.count), copy)
    }
  }

  /// Errors never quote bound values, which may be private.
  private func check(_ status: Int32) throws {
    guard status != SQLITE_OK else { return }
    let detail = String(cString: sqlite3_errmsg(handle))
    let (message, hint): (String, String?) =
      switch status & 0xFF {
      case SQLITE_CORRUPT, SQLITE_NOTADB:
        ("the database is damaged or cut off", "export or copy it again, or go back to a backup")
      case SQLITE_FULL: ("the disk is full, so nothing was changed", "free some space and try again")
      case SQLITE_IOERR: ("the disk refused a read or write, so nothing was changed", "check that it has free space")
      case SQLITE_INTERRUPT: ("a query on this database does not end", "look for a view or trigger that calls itself")
      case SQLITE_BUSY, SQLITE_LOCKED: ("another program is holding the database", "close it and try again")
      case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM:
        ("cannot use the database: \(detail)", "check the permissions of the file and its folder")
      default: ("the database refused: \(detail)", nil)
      }
    throw Diagnostic(message, at: Place(file: name), hint: hint)
  }

  /// Columns count from 0. A null is nil, and so is text where a number is asked for.
  package struct Row {
    fileprivate let statement: OpaquePointer

    package var columnCount: Int { Int(sqlite3_column_count(statement)) }

    package var columnNames: [String] {
      (0..<columnCount).map { sqlite3_column_name(statement, Int32($0)).map { String(cString: $0) } ?? "" }
    }

    package subscript(column: Int) -> SQLValue {
      switch sqlite3_column_type(statement, Int32(column)) {
      case SQLITE_INTEGER: return .integer(Int(sqlite3_column_int64(statement, Int32(column))))
      case SQLITE_FLOAT: return .real(sqlite3_column_double(statement, Int32(column)))
      case SQLITE_TEXT: return .text(String(decoding: bytes(column, isBlob: false), as: UTF8.self))
      case SQLITE_BLOB: return .blob(Array(bytes(column, isBlob: true)))
      default: return .null
      }
    }

    package func integer(_ column: Int) -> Int? {
      switch self[column] {
      case .integer(let number): number
      case .real(let number): Int(exactly: number.rounded())
      default: nil
      }
    }

    package func real(_ column: Int) -> Double? {
      switch self[column] {
      case .integer(let number): Double(number)
      case .real(let number): number
      default: nil
      }
    }

    package func flag(_ column: Int) -> Bool { (integer(column) ?? 0) != 0 }

    /// Whether this column or a later one is not null.
    package func hasValue(from column: Int) -> Bool {
      (column..<columnCount).contains { sqlite3_column_type(statement, Int32($0)) != SQLITE_NULL }
    }

    package func text(_ column: Int) -> String? {
      let type = sqlite3_column_type(statement, Int32(column))
      guard type != SQLITE_NULL else { return nil }
      return String(decoding: bytes(column, isBlob: type == SQLITE_BLOB), as: UTF8.self)
    }

    private func bytes(_ column: Int, isBlob: Bool) -> UnsafeRawBufferPointer {
      // Asking for text gives UTF-8 also where the file is in UTF-16.
      let start =
        isBlob
        ? sqlite3_column_blob(statement, Int32(column))
        : UnsafeRawPointer(sqlite3_column_text(statement, Int32(column)))
      return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, Int32(column))))
    }
  }
}
