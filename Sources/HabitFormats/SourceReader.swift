import DataTree
import Diagnostics
import Files
import HabitCore
import SQLite

/// Recognises a file or folder by its content and reads it.
package enum SourceReader {
  /// - Returns: A normalised and validated journal, with what was left out of it.
  package static func read(_ path: String, options: ReadOptions) throws -> Reading {
    try locating(at: Place(file: path)) {
      var reading: Reading = try recognize(path, options: options)
      reading.journal.normalize()
      try reading.journal.validate()
      return reading
    }
  }

  private static func recognize(_ path: String, options: ReadOptions) throws -> Reading {
    let head: [UInt8] = try FileSystem.read(path, limit: 4096)
    if head.isEmpty { throw Diagnostic("the file is empty", hint: "export or copy it again") }
    if Connection.isDatabase(head) {
      return try Connection.reading(path) { database in
        guard try LoopBackup.recognizes(database) else { throw Diagnostic("this database is in no known format") }
        return try LoopBackup.read(database)
      }
    }
    let root: Node = try Node(json: SourceText(name: path, decoding: try FileSystem.read(path), isQuotable: false))
    guard NonZeroBackup.recognizes(root) else { throw Diagnostic("this JSON is in no known format") }
    return try NonZeroBackup.read(root, options: options)
  }
}
