import Diagnostics
import Files
import Foundation
import HabitCore
import Synchronization

/// Where a build's files wait until all are made. It lies inside the site, so that each gets there by being renamed.
final class Staging: Sendable {
  private struct Waiting {
    var count: Int = 0
    var files: [(path: String, name: String)] = []
    var foldersWithPages: Set<String> = []
  }

  static let name: String = ".habitpress-staging"
  private static let newFoldersName: String = "new"

  private let site: FolderTree
  private let folder: Descriptor
  /// Holds the top folders that the site lacks. Each is made whole and moved once, which saves a move for every file.
  private let newFolders: Descriptor
  private let waiting: Mutex<Waiting> = Mutex(Waiting())

  /// Clears what a killed build has left.
  init(in site: FolderTree) throws {
    self.site = site
    site.root.removeAll(named: Staging.name)
    folder = try site.root.folder([Staging.name], making: true)
    newFolders = try folder.folder([Staging.newFoldersName], making: true)
  }

  func discard() { site.root.removeAll(named: Staging.name) }

  func add(_ bytes: [UInt8], for path: String) throws {
    let parts = path.pathParts
    guard parts.count > 1, site.root.kind(of: parts[0]) == nil else {
      let name = try hold(bytes)
      return waiting.withLock { $0.files.append((path, name)) }
    }
    let parent = try blaming(path) { try newFolders.folder(parts.dropLast(), making: true) }
    try write(bytes, to: try blaming(path) { try parent.newFile(path.fileName) })
    if path.hasSuffix(".html") { waiting.withLock { _ = $0.foldersWithPages.insert(parts[0]) } }
  }

  /// Keeps a file that the caller will put in place itself.
  /// - Returns: Its name, for `release`.
  func hold(_ bytes: [UInt8]) throws -> String {
    let name = waiting.withLock { waiting in
      waiting.count += 1
      return String(waiting.count)
    }
    try write(bytes, to: try blaming(nil) { try folder.newFile(name) })
    return name
  }

  func release(_ name: String, to path: String) throws { try site.move(name, from: folder, to: path) }

  /// Puts all that was added in place, or nothing if a place cannot be written to.
  func releaseAll() throws {
    let waiting = waiting.withLock { $0 }
    let folders = try newFolders.names()
    do {
      try waiting.files.parallelForEach { try site.prepare(for: $0.path) }
    } catch {
      for file in waiting.files { site.removeEmptyFolders(above: file.path) }
      throw error
    }
    // Pages go last, so that none is seen before the stylesheet that it names.
    for isPage in [false, true] {
      for name in folders where waiting.foldersWithPages.contains(name) == isPage {
        try site.move(name, from: newFolders, to: name)
      }
      try waiting.files.filter { $0.path.hasSuffix(".html") == isPage }.parallelForEach {
        try release($0.name, to: $0.path)
      }
    }
  }

  private func write(_ bytes: [UInt8], to file: Descriptor) throws { try blaming(nil) { try file.write(bytes) } }

  /// An error names a path in the site, or the whole site, since the staging folder will be gone.
  private func blaming<Result>(_ path: String?, _ work: () throws -> Result) throws -> Result {
    do {
      return try work()
    } catch let problem as Diagnostic {
      let message = path == nil ? problem.message.replacing("this file", with: "the site") : problem.message
      let place = Place(file: path.map(site.root.path.appendingPath) ?? site.root.path)
      throw Diagnostic(message, at: place, hint: problem.hint)
    }
  }
}
