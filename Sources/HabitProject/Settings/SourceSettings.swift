import DataTree
import Diagnostics

/// Where one source is, and what its file cannot say for itself.
package struct SourceSettings: Sendable {
  package enum Key: String, CaseIterable {
    case path, encoding
  }

  /// A path, or a pattern that stands for its newest match.
  private(set) var pattern: String = ""
  /// Nil for a source that was named for one run.
  private(set) var place: Place?
  private(set) var encoding: TextEncoding?

  init(pattern: String) {
    self.pattern = pattern
  }

  /// From a path, or from a map that holds one.
  init(_ node: Node, resolving resolved: (String) -> String) throws {
    place = node.place
    if node.fields == nil {
      pattern = try node.string()
    } else {
      try node.readFields(noun: "source setting") { try read($0, $1) }
      if pattern.isEmpty { throw node.error("this source has no 'path'", hint: "write it as {path: FILE, …}") }
    }
    pattern = resolved(pattern)
  }

  private mutating func read(_ key: Key, _ value: Node) throws {
    switch key {
    case .path: pattern = try value.string()
    case .encoding: encoding = try value.parsed(TextEncoding.init(named:))
    }
  }
}
