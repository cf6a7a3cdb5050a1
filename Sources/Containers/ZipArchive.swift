import CZip
import Diagnostics

/// Fills the buffer and says how many bytes came; 0 at the end.
package typealias ByteStream = (UnsafeMutableRawBufferPointer) throws -> Int

/// A zip file, read without unpacking anything to disk.
package final class ZipArchive {
  struct Member {
    let name: String
    let size: Int
    fileprivate let index: zip_uint64_t
  }

  private let handle: OpaquePointer

  package static func isArchive(_ head: [UInt8]) -> Bool {
    head.starts(with: [0x50, 0x4B, 3, 4]) || head.starts(with: [0x50, 0x4B, 5, 6])
  }

  init(path: String) throws {
    guard let handle = zip_open(path, ZIP_RDONLY, nil) else { throw ZipArchive.damage }
    self.handle = handle
  }

  deinit { zip_discard(handle) }

  func members() throws -> [Member] {
    let count: zip_int64_t = max(0, zip_get_num_entries(handle, 0))
    guard count <= Limits.archiveMembers else {
      throw Diagnostic(
        "the archive holds more than \(Limits.archiveMembers) files, which is the limit",
        hint: "unpack it and name the file that holds the habits")
    }
    return try (0..<zip_uint64_t(count)).map { index in
      var status = zip_stat_t()
      guard zip_stat_index(handle, index, 0, &status) == 0, let name = status.name else { throw ZipArchive.damage }
      return Member(name: String(cString: name), size: Int(clamping: status.size), index: index)
    }
  }

  /// The stream ends in an error if the member is longer than it claims, or its checksum is wrong.
  func streaming<Result>(_ member: Member, _ work: (ByteStream) throws -> Result) throws -> Result {
    guard let file = zip_fopen_index(handle, member.index, 0) else {
      guard zip_error_code_zip(zip_get_error(handle)) == ZIP_ER_NOPASSWD else { throw ZipArchive.damage }
      throw Diagnostic("the archive is locked with a password", hint: "unpack it and name the folder instead")
    }
    defer { zip_fclose(file) }
    var total: Int = 0
    return try work { buffer in
      let count = Int(zip_fread(file, buffer.baseAddress, zip_uint64_t(buffer.count)))
      total += count
      guard count >= 0, total <= member.size else { throw ZipArchive.damage }
      return count
    }
  }

  private static let damage: Diagnostic = Diagnostic(
    "the zip archive is damaged or cut off", hint: "export or copy it again")
}
