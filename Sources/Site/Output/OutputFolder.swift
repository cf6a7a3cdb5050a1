import Diagnostics
import Files
import Foundation
import HabitCore
import Synchronization

/// The folder that a site is published to. It is never emptied, and only one build at a time holds it.
///
/// Changed files wait in a staging folder until all are made, and are then renamed into place. The manifest names a file
/// before it appears and until it is gone, so a build that is killed leaves nothing that the next one cannot repair.
package final class OutputFolder: SiteSink {
  package struct Changes: Sendable {
    package let written: Int
    package let unchanged: Int
    package let removed: Int
  }

  private struct Work {
    var manifest: Manifest
    var written: Int = 0
  }

  /// A folder with only these is as good as empty.
  private static let hostingFiles: Set<String> = [
    ".git", ".gitignore", ".gitkeep", ".gitattributes", ".github", ".nojekyll", ".DS_Store", "CNAME", Staging.name,
  ]

  private let tree: FolderTree
  private let staging: Staging
  private let before: Manifest?
  private let isForced: Bool
  /// The folder did not exist before this build.
  let wasMade: Bool
  private let work: Mutex<Work>

  /// Waits for any other build of the same folder.
  package init(path: String, isOwnersCopy: Bool, isForced: Bool) throws {
    if isOwnersCopy { try OutputFolder.refuseInsidePublicSite(path) }
    wasMade = FileSystem.kind(of: path) == nil
    tree = try FolderTree(locking: path)
    self.isForced = isForced
    before = try tree.read(Manifest.fileName).flatMap(Manifest.parse)
    if before == nil, !isForced,
      let other = try tree.root.names().first(where: { !OutputFolder.hostingFiles.contains($0) })
    {
      throw Diagnostic(
        "this folder holds files that habitpress did not write, such as \(other.quoted)", at: Place(file: path),
        hint: "choose another folder with --out, or add --force to write beside them")
    }
    if isOwnersCopy, before?.isOwnersCopy == false { throw OutputFolder.publicSite(at: path) }
    staging = try Staging(in: tree)
    work = Mutex(Work(manifest: Manifest(isOwnersCopy: isOwnersCopy)))
  }

  deinit {
    staging.discard()
    // Succeeds only if a first build failed and left it empty.
    if wasMade { rmdir(tree.root.path) }
  }

  /// Whether the last build wrote this file.
  package func hadFile(_ path: String) -> Bool { before?.records[path] != nil }
  package var isFirstBuild: Bool { before == nil }

  func hasMade(_ path: String) -> Bool { work.withLock { $0.manifest.records[path] != nil } }

  /// The files of the last build that this one has not made, sorted.
  package var droppedFiles: [String] {
    let after = work.withLock { $0.manifest }
    return before?.records.keys.filter { after.records[$0] == nil && $0 != "CNAME" }.sorted() ?? []
  }

  package func add(_ bytes: [UInt8], at path: String, recipe: Fingerprint?) throws {
    let record: Manifest.Record =
      recipe.map { Manifest.Record(recipe: $0.description, content: Fingerprint(bytes).description) } ?? .plain
    let existing: [UInt8]? = try tree.read(path)
    if let existing, existing != bytes, !hadFile(path), !isForced {
      if path == "robots.txt" || path == ".nojekyll" { return }
      throw Diagnostic(
        "habitpress did not write this file, and would replace it", at: Place(file: tree.root.path.appendingPath(path)),
        hint: "move it to Templates/ to keep it, or add --force")
    }
    let isChanged = existing != bytes
    if isChanged { try staging.add(bytes, for: path) }
    work.withLock { work in
      work.manifest.records[path] = record
      if isChanged { work.written += 1 }
    }
  }

  package func keep(_ path: String, recipe: Fingerprint) -> Bool {
    guard let record = before?.records[path], record.recipe == recipe.description,
      let bytes = try? tree.read(path), Fingerprint(bytes).description == record.content
    else { return false }
    work.withLock { $0.manifest.records[path] = record }
    return true
  }

  /// All that needs disk space comes before the first file is replaced.
  package func commit() throws -> Changes {
    let (after, written): (Manifest, Int) = work.withLock { ($0.manifest, $0.written) }
    let stale = droppedFiles
    let changes = Changes(written: written, unchanged: after.records.count - written, removed: stale.count)
    guard written > 0 || after != before else { return changes }
    var during = Manifest(
      isOwnersCopy: after.isOwnersCopy || before?.isOwnersCopy == true, records: before?.records ?? [:])
    during.records.merge(after.records) { old, _ in old }
    let interim = try staging.hold(during.bytes)
    let final = try staging.hold(after.bytes)
    try staging.release(interim, to: Manifest.fileName)
    try staging.releaseAll()
    for path in stale { try tree.remove(path) }
    try staging.release(final, to: Manifest.fileName)
    return changes
  }

  private static func refuseInsidePublicSite(_ path: String) throws {
    var folder: String = FileSystem.resolved(path)
    while folder.parentPath != folder {
      if (try? FileSystem.read(folder.appendingPath(Manifest.fileName))).flatMap(Manifest.parse)?.isOwnersCopy == false
      {
        throw publicSite(at: folder)
      }
      folder = folder.parentPath
    }
  }

  private static func publicSite(at path: String) -> Diagnostic {
    Diagnostic(
      "this folder holds a public site, and a private one never goes into it", at: Place(file: path),
      hint: "choose another folder with --out")
  }
}
