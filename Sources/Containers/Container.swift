import DataTree
import Diagnostics
import Files

/// The files of a folder or a zip archive, without hidden ones.
package final class Container {
  package struct File {
    /// Relative to the container.
    package let name: String
    package let size: Int
    fileprivate let member: ZipArchive.Member?
  }

  package let path: String
  package let files: [File]
  private let archive: ZipArchive?
  private var loadedBytes: Int = 0

  /// It is a copy of an archive within another.
  package private(set) var isInner: Bool = false

  /// - Parameter name: What errors call such a copy.
  package init(archive path: String, named name: String? = nil) throws {
    let archive = try ZipArchive(path: path)
    self.path = name ?? path
    isInner = name != nil
    self.archive = archive
    files = try archive.members().map { File(name: $0.name.replacing("\\", with: "/"), size: $0.size, member: $0) }
      .filter {
        !$0.name.hasSuffix("/") && !$0.name.pathParts.contains { $0.hasPrefix(".") && $0 != "." || $0 == "__MACOSX" }
      }
  }

  /// Exports are at most three levels deep, so a home folder named by mistake is not walked. Only folders of years,
  /// quarters and months, which hold daily notes, are followed further.
  package init(folder path: String) throws {
    func list(_ folder: String, depth: Int) throws -> [File] {
      try FileSystem.names(in: path.appendingPath(folder)).filter { !$0.hasPrefix(".") }.flatMap { entry -> [File] in
        let name: String = folder.appendingPath(entry)
        switch FileSystem.kind(of: path.appendingPath(name)) {
        case .file: return [File(name: name, size: FileSystem.size(of: path.appendingPath(name)) ?? 0, member: nil)]
        case .folder where depth < 3 || (depth < 7 && entry.contains(where: \.isNumber) && entry.count <= 20):
          return (try? list(name, depth: depth + 1)) ?? []
        default: return []
        }
      }
    }
    self.path = path
    archive = nil
    files = try list(".", depth: 1)
  }

  package var isArchive: Bool { archive != nil }

  package func path(of file: File) -> String { path.appendingPath(file.name) }

  /// The least deeply nested file with one of these names, in any letter case.
  package func file(named names: String...) -> File? {
    files.filter { names.contains($0.name.fileName.lowercased()) }.min {
      $0.name.pathParts.count < $1.name.pathParts.count
    }
  }

  package func streaming<Result>(_ file: File, _ work: (ByteStream) throws -> Result) throws -> Result {
    try locating(at: Place(file: path(of: file))) {
      if let archive, let member = file.member { return try archive.streaming(member, work) }
      return try work(try Descriptor(reading: path(of: file)).read(into:))
    }
  }

  package func head(of file: File) throws -> [UInt8] {
    guard isArchive else { return try FileSystem.peek(path(of: file), limit: Signature.headBytes) }
    return try streaming(file) { try Container.drain($0, upTo: Signature.headBytes) }
  }

  package func bytes(of file: File) throws -> [UInt8] {
    loadedBytes += min(file.size, Limits.fileBytes + 1)
    try Limits.check(size: loadedBytes, isUnpacked: isArchive)
    return try streaming(file) { try Container.drain($0, upTo: Limits.fileBytes) }
  }

  /// Streams one of a workbook's parts, if it is there.
  package func parseXML(
    _ file: File?, open: @escaping (XMLStream.Element) throws -> Void, text: @escaping (String) -> Void = { _ in },
    close: @escaping (String) throws -> Void = { _ in }
  ) throws {
    guard let file else { return }
    let parser = try XMLStream(file: path(of: file), linesBefore: 0, content: (text, close), visit: open)
    try streaming(file) { stream in
      var chunk = [UInt8](repeating: 0, count: 1 << 16)
      var count = 0
      repeat {
        count = try chunk.withUnsafeMutableBytes(stream)
        loadedBytes += count
        try Limits.check(size: loadedBytes, isUnpacked: true)
        try chunk.withUnsafeBytes {
          try parser.feed(UnsafeRawBufferPointer(rebasing: $0[..<count]), isLast: count == 0)
        }
      } while count > 0
    }
  }

  private static func drain(_ stream: ByteStream, upTo limit: Int) throws -> [UInt8] {
    var bytes: [UInt8] = []
    var chunk: [UInt8] = Array(repeating: 0, count: min(limit, 1 << 14))
    while bytes.count < limit, case let count = try chunk.withUnsafeMutableBytes(stream), count > 0 {
      bytes += chunk[..<count]
    }
    return bytes
  }
}
