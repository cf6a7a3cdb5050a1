// Paths are split by byte, because a combining mark after a slash would join it into one Character.
extension String {
  /// An absolute `path` stands alone, and "." adds nothing.
  package func appendingPath(_ path: String) -> String {
    if path.utf8.first == UInt8(ascii: "/") || isEmpty || self == "." { return path }
    return utf8.last == UInt8(ascii: "/") ? self + path : self + "/" + path
  }

  package var pathParts: [String] {
    utf8.split(separator: UInt8(ascii: "/")).map { String(decoding: $0, as: UTF8.self) }
  }

  package var fileName: String { pathParts.last ?? self }

  package var parentPath: String {
    let parent: String = pathParts.dropLast().joined(separator: "/")
    return utf8.first == UInt8(ascii: "/") ? "/" + parent : parent.isEmpty ? "." : parent
  }

  /// In lower case, without the dot; empty when there is none.
  package var fileExtension: String {
    let name: String = fileName
    guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return "" }
    return name[dot...].dropFirst().lowercased()
  }

  package var droppingExtension: String { fileExtension.isEmpty ? self : String(dropLast(fileExtension.count + 1)) }

  /// True for a plain relative path, which cannot lead out of the folder that it is joined to.
  package var staysInsideFolder: Bool {
    !utf8.contains(0)
      && utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).allSatisfy { part in
        part.count > 2 || !part.allSatisfy { $0 == UInt8(ascii: ".") }
      }
  }

  /// Whether this real path is `folder` or lies below it.
  package func isInside(_ folder: String) -> Bool { pathParts.starts(with: folder.pathParts) }
}
