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
    var contents: [String: Fingerprint] = [:]
  }

  /// An owner's file of such a name is left in place of ours.
  private static let optionalFiles: [String] = ["robots.txt", ".nojekyll"]

  /// A folder with only these is as good as empty.
  private static let hostingFiles: Set<String> = [
    ".git", ".gitignore", ".gitkeep", ".gitattributes", ".github", ".nojekyll", ".DS_Store", "CNAME", Staging.name,
  ]

  private let tree: FolderTree
  private let staging: Staging
  private let before: Manifest?
  private let isForced: Bool
  private let memory: BuildMemory?
  /// The folder did not exist before this build.
  let wasMade: Bool
  /// It held nothing when this build got its lock, so there is nothing to compare a file with.
  private let wasEmpty: Bool
  private let work: Mutex<Work>

  /// Waits for any other build of the same folder.
  /// - Parameter habits: The slugs at which this build publishes habits.
  init(path: String, habits: Set<String>, isOwnersCopy: Bool, isForced: Bool, memory: BuildMemory?) throws {
    if isOwnersCopy { try OutputFolder.refuseInsidePublicSite(path) }
    wasMade = FileSystem.kind(of: path) == nil
    tree = try FolderTree(locking: path)
    self.isForced = isForced
    self.memory = memory
    before = try tree.read(Manifest.fileName).flatMap(Manifest.parse)
    let names = try tree.root.names()
    wasEmpty = names.isEmpty
    if before == nil, !isForced, let other = names.first(where: { !OutputFolder.hostingFiles.contains($0) }) {
      throw Diagnostic(
        "this folder holds files that habitpress did not write, such as \(other.quoted)", at: Place(file: path),
        hint: "choose another folder with --out, or add --force to write beside them")
    }
    if isOwnersCopy, before?.isOwnersCopy == false { throw OutputFolder.publicSite(at: path) }
    staging = try Staging(in: tree)
    work = Mutex(Work(manifest: Manifest(isOwnersCopy: isOwnersCopy, habits: habits)))
  }

  package convenience init(path: String, isOwnersCopy: Bool, isForced: Bool) throws {
    try self.init(path: path, habits: [], isOwnersCopy: isOwnersCopy, isForced: isForced, memory: nil)
  }

  deinit {
    staging.discard()
    // Succeeds only if a first build failed and left it empty.
    if wasMade { rmdir(tree.root.path) }
  }

  /// Whether the last build wrote this file.
  private func hadFile(_ path: String) -> Bool { before?.records[path] != nil }
  package var isFirstBuild: Bool { before == nil }

  /// The slugs at which the last build published habits.
  var formerHabits: Set<String> { before?.habits ?? [] }

  func hasMade(_ path: String) -> Bool { work.withLock { $0.manifest.records[path] != nil } }

  /// The files of the last build that this one has not made, sorted.
  private var droppedFiles: [String] {
    let after = work.withLock { $0.manifest }
    return before?.records.keys.filter { after.records[$0] == nil && $0 != "CNAME" }.sorted() ?? []
  }

  package func add(_ bytes: [UInt8], at path: String, recipe: Recipe?) throws {
    let existing: [UInt8]? = wasEmpty ? nil : try tree.read(path)
    if let existing, existing != bytes, !hadFile(path), !isForced {
      if OutputFolder.optionalFiles.contains(path) { return }
      throw Diagnostic(
        "habitpress did not write this file, and would replace it", at: Place(file: tree.root.path.appendingPath(path)),
        hint: "move it to Templates/ to keep it, or add --force")
    }
    let isChanged = existing != bytes
    if isChanged { try staging.add(bytes, for: path) }
    record(Fingerprint(bytes), at: path, recipe: recipe, isWritten: isChanged)
  }

  package func keep(_ path: String, recipe: Recipe) -> Bool {
    guard let listed = before?.records[path] else { return false }
    let content: Fingerprint?
    switch recipe {
    case .listed(let fingerprint):
      content = listed.recipe == fingerprint.description ? self.content(of: path) : nil
      guard content?.description == listed.content else { return false }
    case .cached(let fingerprint):
      guard let memory, !memory.isEmpty else { return false }
      content = self.content(of: path).flatMap { memory.knows(fingerprint, gives: $0) ? $0 : nil }
    }
    guard let content else { return false }
    record(content, at: path, recipe: recipe, isWritten: false)
    return true
  }

  /// True when every file is as a build from this recipe left it. They all then count as added.
  func keepAll(recipe: Fingerprint) -> Bool {
    guard let before, let memory, memory.knows(recipe, gives: Fingerprint(before.bytes)) else { return false }
    let paths = before.records.keys.sorted()
    let contents = paths.parallelMap(content(of:))
    guard memory.knows(recipe, gives: OutputFolder.fingerprint(of: contents)) else { return false }
    work.withLock { $0.manifest = before }
    return true
  }

  /// Notes that this recipe gives all the files that were added.
  func noteAll(recipe: Fingerprint) {
    let done = work.withLock { $0 }
    // Ours would be missed if the owner's went.
    guard OutputFolder.optionalFiles.allSatisfy({ done.contents[$0] != nil || content(of: $0) == nil }) else { return }
    memory?.note(recipe, gives: Fingerprint(done.manifest.bytes))
    memory?.note(recipe, gives: OutputFolder.fingerprint(of: done.contents.keys.sorted().map { done.contents[$0] }))
  }

  private func content(of path: String) -> Fingerprint? { (try? tree.read(path)).map(Fingerprint.init) }

  private static func fingerprint(of contents: [Fingerprint?]) -> Fingerprint {
    contents.reduce(Fingerprint("")) { $0.adding($1 ?? Fingerprint("").adding(0)) }
  }

  private func record(_ content: Fingerprint, at path: String, recipe: Recipe?, isWritten: Bool) {
    var record = Manifest.Record.plain
    switch recipe {
    case .listed(let fingerprint):
      record = Manifest.Record(recipe: fingerprint.description, content: content.description)
    case .cached(let fingerprint): memory?.note(fingerprint, gives: content)
    case nil: break
    }
    work.withLock { work in
      work.manifest.records[path] = record
      work.contents[path] = content
      if isWritten { work.written += 1 }
    }
  }

  /// All that needs disk space comes before the first file is replaced.
  package func commit() throws -> Changes {
    let (after, written): (Manifest, Int) = work.withLock { ($0.manifest, $0.written) }
    let stale = droppedFiles
    let changes = Changes(written: written, unchanged: after.records.count - written, removed: stale.count)
    guard written > 0 || after != before else { return changes }
    var during = Manifest(
      isOwnersCopy: after.isOwnersCopy || before?.isOwnersCopy == true, records: before?.records ?? [:],
      habits: formerHabits)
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
