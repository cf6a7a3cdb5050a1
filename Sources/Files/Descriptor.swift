import Diagnostics
import Foundation

/// An open file or folder, closed with its last reference.
///
/// Names are opened relative to a folder and never through a link, so nothing reached from one lies outside it.
package final class Descriptor: Sendable {
  package let number: Int32
  package let path: String

  package init(opening path: String, flags: Int32, mode: mode_t = 0o666, toDo action: String) throws {
    let number: Int32 = open(path, flags | O_CLOEXEC, mode)
    guard number >= 0 else { throw Diagnostic(failedTo: action, path: path) }
    self.number = number
    self.path = path
  }

  /// Opens an input, which no output of this process may then replace.
  package convenience init(reading path: String) throws {
    try self.init(opening: path, flags: O_RDONLY, toDo: "read this file")
    FileIdentity.noteReading(of: self)
  }

  /// Nil on failure, with the cause in `errno`.
  package init?(name: String, in folder: Descriptor, flags: Int32) {
    let path: String = folder.path + "/" + name
    let number: Int32 = openat(folder.number, name, flags | O_NOFOLLOW | O_CLOEXEC | O_NONBLOCK, 0o666)
    guard number >= 0 else { return nil }
    self.number = number
    self.path = path
  }

  deinit { close(number) }

  /// From the present position to the end, or up to `limit` bytes.
  package func read(limit: Int = .max) throws -> [UInt8] {
    var status = stat()
    fstat(number, &status)
    var bytes: [UInt8] = []
    // One byte more than the size, so that a short read shows the end of a regular file.
    var wanted: Int = status.st_size > 0 ? Int(status.st_size) + 1 : 1 << 16
    while bytes.count < limit {
      wanted = min(wanted, limit - bytes.count)
      let chunk = try [UInt8](unsafeUninitializedCapacity: wanted) { buffer, count in
        count = try read(into: UnsafeMutableRawBufferPointer(start: buffer.baseAddress, count: wanted))
      }
      if bytes.isEmpty { bytes = chunk } else { bytes += chunk }
      if chunk.isEmpty || (chunk.count < wanted && bytes.count == Int(status.st_size)) { break }
      wanted = 1 << 16
    }
    return bytes
  }

  /// - Returns: How many bytes came; 0 at the end.
  package func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
    while true {
      let count: Int = Foundation.read(number, buffer.baseAddress, buffer.count)
      if count >= 0 { return count }
      if errno != EINTR { throw Diagnostic(failedTo: "read this file", path: path) }
    }
  }

  package func write(_ bytes: [UInt8]) throws { try Descriptor.write(bytes, to: number, path: path) }

  package static func write(_ bytes: [UInt8], to number: Int32, path: String) throws {
    var done: Int = 0
    while done < bytes.count {
      let count: Int = bytes[done...].withUnsafeBytes { Foundation.write(number, $0.baseAddress, $0.count) }
      if count < 0, errno != EINTR { throw Diagnostic(failedTo: "write this file", path: path) }
      done += max(0, count)
    }
  }

  func sync() throws {
    guard fsync(number) == 0 || errno == EINVAL else { throw Diagnostic(failedTo: "write this file", path: path) }
  }

  /// The folder that these names lead to from this one.
  package func folder(_ parts: some Sequence<String>, making: Bool) throws -> Descriptor {
    try parts.reduce(self) { parent, name in
      if let folder = Descriptor(name: name, in: parent, flags: O_RDONLY | O_DIRECTORY) { return folder }
      guard making, errno == ENOENT, mkdirat(parent.number, name, 0o777) == 0 || errno == EEXIST,
        let folder = Descriptor(name: name, in: parent, flags: O_RDONLY | O_DIRECTORY)
      else { throw Diagnostic(failedTo: "make this folder", path: parent.path + "/" + name) }
      return folder
    }
  }

  /// Fails when the name is taken in this folder.
  package func newFile(_ name: String) throws -> Descriptor {
    guard let file = Descriptor(name: name, in: self, flags: O_WRONLY | O_CREAT | O_EXCL) else {
      throw Diagnostic(failedTo: "write this file", path: path + "/" + name)
    }
    return file
  }

  /// Removes a name from this folder with all that lies below it, as far as that is possible.
  package func removeAll(named name: String) {
    guard let inner = Descriptor(name: name, in: self, flags: O_RDONLY | O_DIRECTORY) else {
      unlinkat(number, name, 0)
      return
    }
    for entry in (try? inner.names()) ?? [] { inner.removeAll(named: entry) }
    unlinkat(number, name, AT_REMOVEDIR)
  }

  /// What a name in this folder is, without following a link.
  package func kind(of name: String) -> FileSystem.Kind? {
    var status = stat()
    return fstatat(number, name, &status, AT_SYMLINK_NOFOLLOW) == 0 ? FileSystem.Kind(mode: status.st_mode) : nil
  }

  /// Sorted, without `.` and `..`.
  package func names() throws -> [String] {
    guard let stream = fdopendir(openat(number, ".", O_RDONLY | O_CLOEXEC)) else {
      throw Diagnostic(failedTo: "read this folder", path: path)
    }
    defer { closedir(stream) }
    var names: [String] = []
    let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    while let entry = readdir(stream) {
      names.append(
        String(cString: UnsafeRawPointer(entry).advanced(by: nameOffset).assumingMemoryBound(to: CChar.self)))
    }
    return names.filter { $0 != "." && $0 != ".." }.sorted()
  }
}
