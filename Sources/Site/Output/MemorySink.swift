import Synchronization

/// A site held in memory, for `serve` and `check`.
package final class MemorySink: SiteSink {
  package typealias Files = [String: (bytes: [UInt8], recipe: Recipe?)]

  private let earlier: Files
  private let made: Mutex<Files> = Mutex([:])

  /// - Parameter earlier: A previous build, whose cards can be kept.
  package init(earlier: Files = [:]) { self.earlier = earlier }

  package var files: Files { made.withLock { $0 } }

  package func add(_ bytes: [UInt8], at path: String, recipe: Recipe?) {
    made.withLock { $0[path] = (bytes, recipe) }
  }

  package func keep(_ path: String, recipe: Recipe) -> Bool {
    guard let file = earlier[path], file.recipe == recipe else { return false }
    add(file.bytes, at: path, recipe: recipe)
    return true
  }
}
