import Diagnostics
import Files
import Foundation
import HabitCore

/// What saves time in a later run, in a folder that only its owner can read. Nothing depends on it: an entry that is
/// missing, damaged or cannot be written only costs that time.
package struct Cache: Sendable {
  /// Differs for every build of the program, which its version does not.
  package static let program: String = Bundle.main.executablePath.map(FileSystem.changeStamp) ?? ""
  private static let secondsKept: Double = 30 * 86_400
  private static let checksumLength: Int = 16

  let folder: String

  /// - Parameter subject: Says what the entry is about. Only its fingerprint is stored.
  package func read(_ subject: String) -> [UInt8]? {
    guard let stored = try? FileSystem.peek(path(of: subject)) else { return nil }
    let bytes = Array(stored.dropFirst(Cache.checksumLength))
    return stored.starts(with: Fingerprint(bytes).description.utf8) ? bytes : nil
  }

  package func write(_ bytes: [UInt8], about subject: String) {
    try? FileSystem.makeFolder(folder, mode: 0o700)
    for entry in entries where FileSystem.modificationDate(of: entry).map(Cache.isOld) == true { unlink(entry) }
    let stored = Array(Fingerprint(bytes).description.utf8) + bytes
    try? FileSystem.replace(path(of: subject), with: stored, mode: 0o600, isDurable: false)
  }

  func erase() throws {
    DraftFile.removeAbandoned(in: folder)
    for entry in entries where unlink(entry) != 0 && errno != ENOENT {
      throw Diagnostic(failedTo: "remove this file", path: entry)
    }
  }

  private var entries: [String] {
    let names = (try? FileSystem.names(in: folder)) ?? []
    return names.filter { $0.fileExtension == "cache" }.map(folder.appendingPath)
  }

  private func path(of subject: String) -> String { folder.appendingPath("\(Fingerprint(subject)).cache") }

  private static func isOld(_ written: Date) -> Bool { -written.timeIntervalSinceNow > secondsKept }
}

extension Project {
  /// Nil when there is no place for one, or that place would be published.
  package var cache: Cache? {
    guard let folder = options.cacheFolder else { return nil }
    let sites = [publicFolder, outputFolder(for: .public), outputFolder(for: .owner)]
    return (sites + designFolders).map(FileSystem.resolved).contains(where: FileSystem.resolved(folder).isInside)
      ? nil : Cache(folder: folder)
  }
}
