import DataTree
import Diagnostics
import Files

/// Looks into a file of any kind, and into what a zip or gzip file holds.
package enum PackedFile {
  /// Whether the test holds for the file's bytes, or for those of anything packed in it.
  package static func contains(at path: String, where test: ([UInt8]) throws -> Bool) throws -> Bool {
    try locating(at: Place(file: path)) {
      let head = try FileSystem.read(path, limit: Signature.headBytes)
      if ZipArchive.isArchive(head) {
        let archive = try Container(archive: path)
        return try archive.files.contains { try test(archive.bytes(of: $0)) }
      }
      // Pictures, sound and film may be large, and their first bytes tell enough.
      guard Inflation.isGzip(head) || text(of: head) != nil else { return try test(head) }
      let bytes = try FileSystem.read(path, limit: Limits.fileBytes)
      return try test(Inflation.isGzip(head) ? Inflation(of: bytes).bytes : bytes)
    }
  }

  /// Nil for binary data.
  package static func text(of bytes: [UInt8]) -> String? {
    guard Signature.refusal(ofBinary: bytes) == nil else { return nil }
    let source = try? SourceText(name: "", decoding: bytes, warnings: WarningLog())
    let utf8 = source?.bytes ?? bytes
    return Signature.isBinary(utf8) ? nil : String(decoding: utf8, as: UTF8.self)
  }
}
