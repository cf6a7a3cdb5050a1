import DataTree
import Diagnostics

/// Where one source is, and what its file cannot say for itself.
package struct SourceSettings: Sendable {
  /// A path, or a pattern that stands for its newest match.
  let pattern: String
  /// Nil for a source that was named for one run.
  private(set) var place: Place?

  init(pattern: String) {
    self.pattern = pattern
  }

  init(_ node: Node, resolving resolved: (String) -> String) throws {
    pattern = resolved(try node.string())
    place = node.place
  }
}
