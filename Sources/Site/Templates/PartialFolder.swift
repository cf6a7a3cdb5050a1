import Diagnostics
import Files

/// A folder that partials are read from, and cannot leave.
struct PartialFolder: Sendable {
  static let allEndings: [String] = ["", ".html", ".md", ".liquid"]

  let path: String
  let warnings: WarningLog

  static func candidates(for name: String, endings: [String]) throws -> [String] {
    guard name.staysInsideFolder else { throw leaves(name) }
    return endings.map { name + $0 }
  }

  func text(_ name: String, endings: [String]) throws -> SourceText? {
    let paths: [String] = try PartialFolder.candidates(for: name, endings: endings).map(path.appendingPath)
    guard let file = paths.first(where: { FileSystem.kind(of: $0) == .file }) else { return nil }
    guard let fence = FileSystem.realPath(of: path), FileSystem.realPath(of: file)?.isInside(fence) == true else {
      throw PartialFolder.leaves(name)
    }
    return try SourceText(name: file, decoding: FileSystem.read(file), warnings: warnings)
  }

  private static func leaves(_ name: String) -> Diagnostic {
    Diagnostic(
      "the partial \(name.quoted) would lie outside the template folders",
      hint: "move it in, and name it without '..' or a leading '/'")
  }
}
