import Diagnostics
import Foundation

/// Whole-file operations on paths, with errors that name the file and the cause.
package enum FileSystem {
  package enum Kind: Sendable {
    case file, folder, link, other
  }

  /// Nil when nothing is there.
  package static func kind(of path: String, followingLinks: Bool = true) -> Kind? {
    var status = stat()
    guard (followingLinks ? stat(path, &status) : lstat(path, &status)) == 0 else { return nil }
    return Kind(mode: status.st_mode)
  }

  /// True only when it is certain that nothing is there, which it is not behind a folder that cannot be entered.
  package static func isAbsent(_ path: String) -> Bool {
    var status = stat()
    return lstat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR)
  }

  package static func size(of path: String) -> Int? {
    var status = stat()
    return stat(path, &status) == 0 ? Int(status.st_size) : nil
  }

  package static func modificationDate(of path: String) -> Date? {
    (try? FileManager.default.attributesOfItem(atPath: realPath(of: path) ?? path))?[.modificationDate] as? Date
  }

  /// With links and `..` resolved; nil when nothing is there.
  package static func realPath(of path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// Like `realPath`, for a path whose last parts need not exist.
  package static func resolved(_ path: String) -> String {
    if let real = realPath(of: path) { return real }
    guard path.parentPath != path else { return path }
    let parent: String = resolved(path.parentPath)
    switch path.fileName {
    case "..": return parent.parentPath
    case ".": return parent
    default:
      let joined = parent.appendingPath(path.fileName)
      return realPath(of: joined) ?? joined
    }
  }

  /// What leads from a folder to a path. Neither need exist.
  package static func relativePath(to path: String, from folder: String) -> String {
    let target = resolved(path).pathParts
    let start = resolved(folder).pathParts
    let shared = zip(target, start).prefix { $0 == $1 }.count
    return (start.dropFirst(shared).map { _ in ".." } + target.dropFirst(shared)).joined(separator: "/").nonEmpty ?? "."
  }

  /// Differs after any write, even one that puts the modification time back.
  package static func changeStamp(of path: String) -> String {
    var status = stat()
    guard stat(path, &status) == 0 else { return "" }
    #if canImport(Darwin)
      let changed: timespec = status.st_ctimespec
    #else
      let changed: timespec = status.st_ctim
    #endif
    return " \(status.st_ino) \(status.st_size) \(changed.tv_sec) \(changed.tv_nsec)"
  }

  /// The file's first `limit` bytes.
  package static func read(_ path: String, limit: Int = .max) throws -> [UInt8] {
    try Descriptor(reading: path).read(limit: limit)
  }

  /// Like `read`, for a file that does not count as an input, and so may still be replaced.
  package static func peek(_ path: String, limit: Int = .max) throws -> [UInt8] {
    try Descriptor(opening: path, flags: O_RDONLY, toDo: "read this file").read(limit: limit)
  }

  /// Makes a file in one step. It refuses one that exists, even one that appears meanwhile; see `Outputs` for replacing.
  /// - Parameter isDurable: Waits until the file and its name would outlast a power cut.
  package static func create(_ path: String, holding bytes: [UInt8], mode: mode_t = 0o666, isDurable: Bool = false)
    throws
  {
    guard kind(of: path, followingLinks: false) == nil else { throw alreadyExists(path) }
    try DraftFile.write(bytes, to: path, mode: mode, replacing: false, isDurable: isDurable)
  }

  static func alreadyExists(_ path: String) -> Diagnostic {
    Diagnostic("this file exists already", at: Place(file: path), hint: "choose another name")
  }

  /// For the few files that the program keeps for its owner, and so may replace though it has read them.
  package static func replace(_ path: String, with bytes: [UInt8], mode: mode_t = 0o666, isDurable: Bool = true) throws
  {
    try DraftFile.write(bytes, to: path, mode: mode, replacing: true, isDurable: isDurable)
  }

  /// With the folders above it. One that exists is no error.
  package static func makeFolder(_ path: String, mode: mode_t = 0o777) throws {
    guard kind(of: path) != .folder else { return }
    if path.parentPath != path { try makeFolder(path.parentPath, mode: mode) }
    guard mkdir(path, mode) != 0 else { return }
    let code = errno
    if kind(of: path) != .folder { throw Diagnostic(failedTo: "make this folder", path: path, code: code) }
  }

  /// Sorted, so that results never depend on the file system.
  package static func names(in folder: String) throws -> [String] {
    try Descriptor(opening: folder, flags: O_RDONLY | O_DIRECTORY, toDo: "read this folder").names()
  }

  /// Relative paths of the files below `folder`, without hidden ones. Links to folders are not followed.
  package static func files(under folder: String) throws -> [String] {
    try names(in: folder).filter { !$0.hasPrefix(".") }.flatMap { name -> [String] in
      let path: String = folder.appendingPath(name)
      if kind(of: path, followingLinks: false) == .folder { return try files(under: path).map(name.appendingPath) }
      return kind(of: path) == .file ? [name] : []
    }
  }

  /// By the shell's rules for `*`, `?` and `[…]`; sorted.
  package static func paths(matching pattern: String) -> [String] {
    var found = glob_t()
    defer { globfree(&found) }
    guard glob(pattern, 0, nil, &found) == 0 else { return [] }
    return (0..<Int(found.gl_pathc)).compactMap { found.gl_pathv[$0].map { String(cString: $0) } }.sorted()
  }

  /// Lends a folder that only this user can read, and removes it afterwards.
  package static func withTemporaryFolder<Result>(_ work: (String) throws -> Result) throws -> Result {
    let path: String = NSTemporaryDirectory().appendingPath("habitpress-\(UUID().uuidString)")
    guard mkdir(path, 0o700) == 0 else { throw Diagnostic(failedTo: "make a temporary folder", path: path) }
    defer { try? FileManager.default.removeItem(atPath: path) }
    return try work(path)
  }
}

extension FileSystem.Kind {
  init(mode: mode_t) {
    switch mode & S_IFMT {
    case S_IFREG: self = .file
    case S_IFDIR: self = .folder
    case S_IFLNK: self = .link
    default: self = .other
    }
  }
}

extension Diagnostic {
  /// The system call that has just failed, in words that do not depend on the locale.
  package init(failedTo action: String, path: String, code: Int32 = errno) {
    let (cause, hint): (String, String?) =
      switch code {
      case ENOENT: ("it does not exist", "check the path")
      case EACCES, EPERM: ("permission denied", "check who owns it and its folder")
      case ENOSPC, EDQUOT: ("the disk is full", "free some space and try again")
      case EISDIR: ("a folder is in its place", "move the folder away or choose another name")
      case ENOTDIR, EEXIST, ELOOP: ("a file or link is in the way", "move it away or choose another name")
      default: (String(cString: strerror(code)).lowercased(), nil)
      }
    self.init("cannot \(action): \(cause)", at: Place(file: path), hint: hint)
  }
}
