import Foundation
import Synchronization

/// Which file a path means, whatever links and spellings lead to it.
enum FileIdentity: Hashable, Sendable {
  case existing(device: Int, inode: UInt64)
  /// Nothing is there yet. The path is resolved.
  case planned(String)

  private static let read: Mutex<Set<FileIdentity>> = Mutex([])

  init(of path: String) {
    var status = stat()
    // A folder that is yet to be made may stand before "..", so the plain path can miss a file that is there.
    let resolved = FileSystem.resolved(path)
    self = stat(resolved, &status) == 0 ? FileIdentity(status) : .planned(resolved)
  }

  private init(_ status: stat) {
    self = .existing(device: Int(truncatingIfNeeded: status.st_dev), inode: UInt64(status.st_ino))
  }

  /// Whether this process has read the file. Notes and partials are found while reading, so no list could name them.
  var wasRead: Bool { FileIdentity.read.withLock { $0.contains(self) } }

  static func noteReading(of file: Descriptor) {
    var status = stat()
    guard fstat(file.number, &status) == 0 else { return }
    let identity = FileIdentity(status)
    read.withLock { _ = $0.insert(identity) }
  }
}
