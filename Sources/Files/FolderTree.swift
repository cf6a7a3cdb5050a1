import Diagnostics
import Foundation

/// A locked folder whose files are reached without following links, so that nothing outside it can be touched.
/// Paths must stay inside the folder.
package struct FolderTree: Sendable {
  package let root: Descriptor

  /// Makes the folder if needed, and waits until no other process holds it.
  package init(locking path: String) throws {
    while true {
      try FileSystem.makeFolder(path)
      let folder = try Descriptor(opening: path, flags: O_RDONLY | O_DIRECTORY, toDo: "open this folder")
      while flock(folder.number, LOCK_EX) != 0, errno == EINTR {}
      // The last holder may have removed it.
      var held = stat()
      var named = stat()
      if fstat(folder.number, &held) == 0, stat(path, &named) == 0, held.st_ino == named.st_ino {
        root = folder
        return
      }
    }
  }

  /// Nil unless a regular file is there.
  package func read(_ path: String) throws -> [UInt8]? {
    guard let (parent, name) = existingParent(of: path), parent.kind(of: name) == .file else { return nil }
    guard let file = Descriptor(name: name, in: parent, flags: O_RDONLY) else {
      throw Diagnostic(failedTo: "read this file", path: root.path.appendingPath(path))
    }
    return try file.read()
  }

  /// Makes the folders above a file, and checks that it can be put in place.
  package func prepare(for path: String) throws {
    let parent: Descriptor = try root.folder(path.pathParts.dropLast(), making: true)
    let code: Int32 =
      parent.kind(of: path.fileName) == .folder ? EISDIR : faccessat(parent.number, ".", W_OK, 0) == 0 ? 0 : errno
    if code != 0 { throw Diagnostic(failedTo: "write this file", path: root.path.appendingPath(path), code: code) }
  }

  /// Replaces what is there in one step. The path's folders must exist.
  package func move(_ name: String, from source: Descriptor, to path: String) throws {
    let parent: Descriptor = try root.folder(path.pathParts.dropLast(), making: false)
    guard renameat(source.number, name, parent.number, path.fileName) == 0 else {
      throw Diagnostic(failedTo: "write this file", path: root.path.appendingPath(path))
    }
  }

  /// Also removes the folders that this leaves empty.
  package func remove(_ path: String) throws {
    if let (parent, name) = existingParent(of: path), let kind = parent.kind(of: name), kind != .folder,
      unlinkat(parent.number, name, 0) != 0
    {
      throw Diagnostic(failedTo: "remove this file", path: root.path.appendingPath(path))
    }
    removeEmptyFolders(above: path)
  }

  /// Up to the first that still holds something.
  package func removeEmptyFolders(above path: String) {
    var folder: String = path.parentPath
    while folder != "." {
      if let (parent, name) = existingParent(of: folder), unlinkat(parent.number, name, AT_REMOVEDIR) != 0,
        errno != ENOENT
      {
        return
      }
      folder = folder.parentPath
    }
  }

  private func existingParent(of path: String) -> (Descriptor, String)? {
    let parts: [String] = path.pathParts
    guard let parent = try? root.folder(parts.dropLast(), making: false) else { return nil }
    return parts.last.map { (parent, $0) }
  }
}
