import Files
import Foundation
import HabitCore

package let projectFolder = #filePath.parentPath.parentPath.parentPath

/// Reference files from outside the project. Tests that read them are skipped when the folder is absent.
package let sharedFolder = projectFolder.parentPath.appendingPath("shared")
package let hasSharedFolder = FileSystem.kind(of: sharedFolder.appendingPath("samples")) == .folder

package func sample(_ path: String) -> String { sharedFolder.appendingPath("samples/" + path) }

package func day(_ text: String) -> Day { Day(iso: text)! }

package func instant(_ text: String) -> Double { ISO8601DateFormatter().date(from: text)!.timeIntervalSince1970 }

/// The message that `work` fails with, or "no error".
package func failure(of work: () throws -> some Any) -> String {
  do {
    _ = try work()
    return "no error"
  } catch { return "\(error)" }
}

/// A temporary folder that goes with its last reference.
package final class Scratch: Sendable {
  package let path = NSTemporaryDirectory().appendingPath("habitpress-test-\(UUID().uuidString)")

  package init(_ files: [String: String] = [:]) throws {
    try FileSystem.makeFolder(path)
    for (name, text) in files { try write(name, text) }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  package subscript(name: String) -> String { path.appendingPath(name) }

  @discardableResult
  package func write(_ name: String, _ text: String) throws -> String { try write(name, bytes: Array(text.utf8)) }

  @discardableResult
  package func write(_ name: String, bytes: [UInt8]) throws -> String {
    try FileSystem.makeFolder(self[name].parentPath)
    try Data(bytes).write(to: URL(filePath: self[name]), options: .atomic)
    return self[name]
  }

  package func text(_ name: String) throws -> String {
    String(decoding: try FileSystem.read(self[name]), as: UTF8.self)
  }

  package func has(_ name: String) -> Bool { FileSystem.kind(of: self[name], followingLinks: false) != nil }

  /// Every file below `folder`, hidden ones included.
  package func contents(of folder: String) throws -> [String: [UInt8]] {
    let names = try FileManager.default.subpathsOfDirectory(atPath: self[folder])
    let files = names.filter { FileSystem.kind(of: self[folder].appendingPath($0)) == .file }
    return Dictionary(uniqueKeysWithValues: try files.map { ($0, try FileSystem.read(self[folder].appendingPath($0))) })
  }
}
