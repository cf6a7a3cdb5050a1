import Diagnostics
import Files

extension OutputFolder {
  /// Where only generated files are expected.
  private static let ownFolders: [String] = [
    "habits", "embed", "cards", "categories", "seasons", "years", "receipts", "routines",
  ]
  private static let ownFiles: [String] = ["feed.xml", "sitemap.xml", "reminders.ics"]

  /// After a manifest was lost, an earlier build's files cannot be told from the owner's, and may show a habit that is
  /// now private. They are named in every build until they are gone. Call it after `commit`.
  func strayFileWarning(at path: String) throws -> Diagnostic? {
    func files(in folder: String) throws -> [String] {
      let full = path.appendingPath(folder)
      guard FileSystem.kind(of: full, followingLinks: false) == .folder else { return [] }
      return try FileSystem.files(under: full).map(folder.appendingPath).filter { !hasMade($0) }
    }
    guard try isFirstBuild || files(in: "embed").contains(where: { $0.fileName == "badge.svg" }) else { return nil }
    let loose = OutputFolder.ownFiles.filter { FileSystem.kind(of: path.appendingPath($0)) != nil && !hasMade($0) }
    let stray = try OutputFolder.ownFolders.flatMap(files) + loose
    guard !stray.isEmpty else { return nil }
    var seen = Set<String>()
    let places = stray.map { $0.hasPrefix("embed/") ? $0.parentPath + "/" : $0 }.filter { seen.insert($0).inserted }
    return .warning(
      "these look like an earlier build's files, and may show what is now private: "
        + places.prefix(40).joined(separator: ", ") + (places.count > 40 ? " and \(places.count - 40) more" : ""),
      at: Place(file: path), hint: "remove them, or build into an empty folder")
  }
}
