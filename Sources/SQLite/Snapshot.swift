import Diagnostics
import Files

extension Connection {
  /// From a file's first 16 bytes.
  package static func isDatabase(_ head: [UInt8]) -> Bool { head.starts(with: "SQLite format 3\0".utf8) }

  /// Lends one consistent state of a database, changing nothing and leaving nothing beside it.
  ///
  /// Even a read-only open of a WAL database makes a `-shm` file, and a journal left by a crash must be rolled back.
  /// Those are read from a private copy.
  package static func reading<Result>(_ name: String, _ work: (Connection) throws -> Result) throws -> Result {
    let path: String = FileSystem.realPath(of: name) ?? name
    let header: [UInt8] = try FileSystem.read(name, limit: 100)
    let usesWAL: Bool = header.count > 18 && header[18] == 2
    if !usesWAL, let connection = try? Connection(path: path, access: .read, name: name),
      (try? connection.tableNames()) != nil
    {
      return try connection.transaction(writing: false) { try work(connection.checkedForLength(path)) }
    }
    return try FileSystem.withTemporaryFolder { folder in
      let copy: String = folder.appendingPath("copy.db")
      for (suffix, bytes) in try steadyContents(of: path, name: name) {
        try FileSystem.create(copy + suffix, holding: bytes)
      }
      return try work(Connection(path: copy, access: .write, name: name).checkedForLength(copy))
    }
  }

  /// Two readings that agree were not torn by a writer.
  private static func steadyContents(of path: String, name: String) throws -> [String: [UInt8]] {
    let size = ["", "-wal", "-journal"].reduce(0) { $0 + (FileSystem.size(of: path + $1) ?? 0) }
    guard size <= 512 << 20 else {
      throw Diagnostic(
        "this database must be copied to be read, and is over 512 MB, which is the limit", at: Place(file: name))
    }
    var previous: [String: [UInt8]] = [:]
    for _ in 0..<200 {
      var contents: [String: [UInt8]] = ["": try FileSystem.read(path)]
      for suffix in ["-wal", "-journal"] {
        do { contents[suffix] = try FileSystem.read(path + suffix) } catch {
          if FileSystem.kind(of: path + suffix) != nil, (try? FileSystem.read(path + suffix, limit: 1)) == nil {
            throw error
          }
        }
      }
      if contents == previous { return contents }
      previous = contents
    }
    throw Diagnostic("the database keeps changing", at: Place(file: name), hint: "try again when its app is idle")
  }

  /// SQLite reads a file that ends inside its last page as if the rest were zeros.
  private func checkedForLength(_ path: String) throws -> Connection {
    _ = try tableNames()
    if let pageSize = try integer("PRAGMA page_size"), let size = FileSystem.size(of: path), size % pageSize != 0 {
      throw Diagnostic("the database is damaged or cut off", at: Place(file: name), hint: "export or copy it again")
    }
    return self
  }
}
