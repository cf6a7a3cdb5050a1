import Diagnostics
import Files
import HabitCore
import SQLite

/// Our own database, open for changes. Each change is one transaction, and can be undone.
package final class Store {
  /// What a change may edit.
  package struct Contents: Equatable, Sendable {
    package var journal: Journal
    package var timers: [HabitTimer]
    /// The habits that this change makes public because their owner says so. No other loses its privacy.
    package var madePublic: Set<Habit.ID> = []

    package init(journal: Journal = Journal(), timers: [HabitTimer] = []) {
      self.journal = journal
      self.timers = timers
    }
  }

  package static let usualName: String = "habitpress.db"

  private let connection: Connection

  /// Upgrades an older file, after copying it to `PATH.vN.backup`.
  package init(path: String, schema: Schema = .current) throws {
    try Store.requireOurs(at: path)
    connection = try Connection(path: path, access: .write)
    if try Store.version(of: connection, schema: schema) < schema.migrations.count {
      try Store.migrate(connection, to: schema) { version in _ = try saveCopy(as: "v\(version).backup") }
    }
    try connection.run(script: "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
  }

  /// Makes a database in one step. It never replaces a file.
  package static func create(at path: String, holding given: Journal = Journal()) throws {
    var journal = given
    journal.keepPrivacy(of: given)
    try locating(at: Place(file: path), journal.validate)
    let bytes: [UInt8] = try FileSystem.withTemporaryFolder { folder in
      let connection = try Connection(path: folder.appendingPath("new.db"), access: .create, name: path)
      try connection.run(
        script: "PRAGMA synchronous = OFF; PRAGMA application_id = \(SQL(inlining: .integer(Schema.applicationID)))")
      try migrate(connection, to: .current)
      try connection.transaction(writing: true) {
        try Saver(connection: connection).save(
          Contents(journal: journal, timers: []), over: Contents(journal: Journal(), timers: []))
      }
      return try FileSystem.read(folder.appendingPath("new.db"))
    }
    try FileSystem.create(path, holding: bytes, mode: 0o600, isDurable: true)
  }

  /// False also for a file that cannot be read, which reading it as a source then reports.
  package static func isOurs(_ path: String) -> Bool {
    FileSystem.kind(of: path) == .file && (try? FileSystem.read(path, limit: 100)).map(recognises) == true
  }

  /// From a file's first 100 bytes.
  package static func recognises(_ head: [UInt8]) -> Bool {
    Connection.isDatabase(head) && head.count >= 72
      && head[68..<72].reduce(0) { $0 << 8 | Int($1) } == Schema.applicationID
  }

  /// Refuses a missing file, and another app's database.
  package static func requireOurs(at path: String) throws {
    guard !FileSystem.isAbsent(path) else {
      throw Diagnostic(
        "there is no habit database here", at: Place(file: path),
        hint: "make one with 'habitpress init', or name yours with --db")
    }
    guard recognises(try FileSystem.read(path, limit: 100)) else {
      throw Diagnostic(
        "this is not a habitpress database, and other apps' files are never changed", at: Place(file: path),
        hint: "run 'habitpress init', then copy this file's habits in with 'habitpress import'")
    }
  }

  /// One consistent state, with nothing written. An older file is upgraded in a temporary copy.
  /// - Parameter first: Earlier entries are left out, and an older habit begins on this day.
  package static func read(_ path: String, from first: Day? = nil, schema: Schema = .current) throws -> Contents {
    try Connection.reading(path) { connection in
      if try version(of: connection, schema: schema) == schema.migrations.count {
        return try Loader(connection: connection, first: first).load()
      }
      return try FileSystem.withTemporaryFolder { folder in
        try FileSystem.create(folder.appendingPath("copy.db"), holding: connection.serialized())
        let copy = try Connection(path: folder.appendingPath("copy.db"), access: .write, name: path)
        try migrate(copy, to: schema)
        return try Loader(connection: copy, first: first).load()
      }
    }
  }

  /// Only the habits' names and privacy marks. Nil for another app's database.
  package static func readPrivacy(_ path: String) throws -> Journal? {
    let head = try FileSystem.read(path, limit: 100)
    guard Connection.isDatabase(head), head.count == 100 else {
      throw Diagnostic("this is not a database, or it is cut off", at: Place(file: path))
    }
    guard recognises(head) else { return nil }
    return try Connection.reading(path) { connection in
      _ = try version(of: connection, schema: .current)
      return try PrivacyTable(connection: connection).load()
    }
  }

  /// Lets `edit` change the contents under the write lock, and saves what differs.
  /// - Parameters:
  ///   - name: What `undo` will call it.
  ///   - choose: Is given the contents without entries, and names the only habits whose entries `edit` looks at or changes.
  package func change<Result>(
    named name: String, about choose: ((Contents) throws -> Set<Habit.ID>)? = nil,
    _ edit: (inout Contents) throws -> Result
  ) throws -> Result {
    try connection.transaction(writing: true) {
      let wanted = try choose?(Loader(connection: connection, wanted: []).load())
      let before = try Loader(connection: connection, wanted: wanted).load()
      var after: Contents = before
      let result: Result = try edit(&after)
      after.journal.keepPrivacy(of: before.journal, madePublic: after.madePublic)
      after.journal.normalize()
      if after.journal != before.journal || after.timers != before.timers {
        try after.journal.validate()
        try UndoLog(connection: connection).recording(name) {
          try Saver(connection: connection).save(after, over: before)
        }
        // The journal may hold only some of the entries.
        if wanted != nil { try Loader(connection: connection).checkEntryCount() }
      }
      return result
    }
  }

  /// - Returns: What was undone, and the habits that stay private although that alone would have made them public.
  package func undo() throws -> (change: String, keptPrivate: [String]) {
    try connection.transaction(writing: true) {
      var change = ""
      let kept = try PrivacyTable(connection: connection).keepingPrivacy {
        change = try UndoLog(connection: connection).undoLast()
      }
      return (change, kept)
    }
  }

  /// Leaves no trace in the file, so it cannot be undone.
  package func erase(entriesOnly: Bool) throws {
    let records: [String] = ["entries", "routine_sessions", "intentions", "timers", "undo_rows", "undo_changes"]
    try connection.transaction(writing: true) {
      for table in entriesOnly ? records : try connection.tableNames() {
        try connection.run("DELETE FROM \(SQL(name: table))")
      }
      try connection.run("DELETE FROM tasks WHERE done_on IS NOT NULL")
    }
    try connection.run("VACUUM")
  }

  /// - Returns: The path of the copy, which never replaces an earlier one.
  package func backUp(as ending: String) throws -> String {
    try connection.transaction(writing: true) { try saveCopy(as: ending) }
  }

  /// The caller holds the write lock, so no other command chooses the same name.
  private func saveCopy(as ending: String) throws -> String {
    let bytes = try connection.serialized()
    var path = "\(connection.name).\(ending)"
    for number in 2... {
      if FileSystem.kind(of: path, followingLinks: false) == nil { break }
      // A command that was killed after this step has made the copy already.
      if FileSystem.size(of: path) == bytes.count, (try? FileSystem.read(path)) == bytes { return path }
      path = "\(connection.name).\(ending)-\(number)"
    }
    try FileSystem.create(path, holding: bytes, mode: 0o600, isDurable: true)
    return path
  }

  private static func version(of connection: Connection, schema: Schema) throws -> Int {
    let version: Int = try connection.integer("PRAGMA user_version") ?? 0
    guard (0...schema.migrations.count).contains(version) else {
      throw Diagnostic(
        "this database has format \(version), and this habitpress knows formats up to \(schema.migrations.count)",
        at: Place(file: connection.name),
        hint: "it was written by a newer release; upgrade habitpress")
    }
    return version
  }

  /// - Parameter prepare: Is told the old version under the write lock, unless another command has upgraded it by then.
  private static func migrate(_ connection: Connection, to schema: Schema, prepare: (Int) throws -> Void = { _ in })
    throws
  {
    try connection.allowSchemaEdits()
    try connection.transaction(writing: true) {
      let found = try version(of: connection, schema: schema)
      guard found < schema.migrations.count else { return }
      try prepare(found)
      for migration in schema.migrations.dropFirst(found) {
        try connection.run(script: migration)
      }
      try connection.run(script: "PRAGMA user_version = \(SQL(inlining: .integer(schema.migrations.count)))")
    }
  }
}
