import Diagnostics
import Files
import Foundation
import SQLite

/// Reads a source again if it changed meanwhile, since a table that is half rewritten can look whole.
/// A database has locks of its own, and a pipe can be read only once.
func readingSteadily<Result>(_ path: String, _ read: () throws -> Result) throws -> Result {
  let kind = FileSystem.kind(of: path)
  guard try kind == .folder || (kind == .file && !Connection.isDatabase(FileSystem.read(path, limit: 16))) else {
    return try read()
  }
  let files = try [path] + (kind == .folder ? FileSystem.names(in: path).map(path.appendingPath) : [])
  for _ in 0..<10 {
    let stamps = files.map(FileSystem.changeStamp)
    let result = Swift.Result(catching: read)
    // A writer that has only just touched the file may be between two writes.
    let age = -(files.compactMap(FileSystem.modificationDate).max() ?? .distantPast).timeIntervalSinceNow
    if abs(age) < 0.05 { Thread.sleep(forTimeInterval: 0.05 - max(0, age)) }
    if files.map(FileSystem.changeStamp) == stamps { return try result.get() }
  }
  throw Diagnostic(
    "this keeps changing while it is read", at: Place(file: path), hint: "try again when it is saved or synced")
}
