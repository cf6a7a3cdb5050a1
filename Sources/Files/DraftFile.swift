import Diagnostics
import Foundation

/// A file is written beside its place under a hidden name, and then moved there. Its writer holds a lock on it, which
/// tells a draft in progress from one that a killed program left.
package enum DraftFile {
  private static let prefix: String = ".habitpress-"
  private static let ending: String = ".tmp"

  /// Removes the drafts in a folder that nobody is writing any more, as far as that is possible.
  package static func removeAbandoned(in folder: String) {
    let names = (try? FileSystem.names(in: folder)) ?? []
    for name in names where name.hasPrefix(prefix) && name.hasSuffix(ending) {
      let path = folder.appendingPath(name)
      guard let file = try? Descriptor(opening: path, flags: O_RDONLY | O_NOFOLLOW | O_NONBLOCK, toDo: "open this file")
      else { continue }
      withExtendedLifetime(file) {
        if flock(file.number, LOCK_EX | LOCK_NB) == 0 { unlink(path) }
      }
    }
  }

  static func write(_ bytes: [UInt8], to path: String, mode: mode_t, replacing: Bool, isDurable: Bool) throws {
    let target = FileSystem.realPath(of: path) ?? path
    let folder = target.parentPath
    try FileSystem.makeFolder(folder)
    removeAbandoned(in: folder)
    do {
      let draft = try lockedDraft(in: folder, mode: mode)
      defer { withExtendedLifetime(draft) { _ = unlink(draft.path) } }
      try draft.write(bytes)
      if isDurable { try draft.sync() }
      try move(draft.path, to: target, replacing: replacing)
    } catch var diagnostic as Diagnostic {
      diagnostic.place = Place(file: path)
      throw diagnostic
    }
    // Not every file system can sync a folder, and the file is in place by now.
    if isDurable { try? Descriptor(opening: folder, flags: O_RDONLY, toDo: "open this folder").sync() }
  }

  private static func lockedDraft(in folder: String, mode: mode_t) throws -> Descriptor {
    while true {
      let path = folder.appendingPath(prefix + UUID().uuidString + ending)
      let file = try Descriptor(opening: path, flags: O_WRONLY | O_CREAT | O_EXCL, mode: mode, toDo: "write this file")
      while flock(file.number, LOCK_EX) != 0, errno == EINTR {}
      // Another command may have taken it for abandoned in the moment before the lock.
      if !FileSystem.isAbsent(path) { return file }
    }
  }

  private static func move(_ draft: String, to target: String, replacing: Bool) throws {
    if !replacing {
      // Unlike a rename, a link never replaces. Where there are no links, the caller's check must do.
      if link(draft, target) == 0 { return }
      if errno == EEXIST { throw FileSystem.alreadyExists(target) }
    }
    guard rename(draft, target) == 0 else { throw Diagnostic(failedTo: "write this file", path: target) }
  }
}
