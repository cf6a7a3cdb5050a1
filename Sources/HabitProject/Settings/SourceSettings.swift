import DataTree
import Diagnostics
import HabitCore
import HabitFormats

/// Where one source is, and what its file cannot say for itself.
package struct SourceSettings: Sendable {
  package enum Key: String, CaseIterable {
    case path, encoding, all
    case asOf = "as_of"
  }

  /// The last day that the source knows.
  enum AsOf: Equatable {
    case today, lastEntry
    case day(Day)

    init(parsing text: String) throws {
      switch text.lowercased().replacing(/[- ]entry/, with: "_entry") {
      case "today": self = .today
      case "last_entry": self = .lastEntry
      default:
        guard let day = Day(iso: text) else {
          throw Diagnostic(
            "\(text.quoted) is not a last known day", hint: "write today, last_entry, or a day as YYYY-MM-DD")
        }
        self = .day(try day.checked())
      }
    }

    /// The owner has said that nothing more will come.
    var isFixed: Bool { self != .today && self != .lastEntry }
  }

  /// A path, or a pattern that stands for its newest match.
  var pattern: String = ""
  /// Nil for a source that was named for one run.
  private(set) var place: Place?
  private(set) var encoding: TextEncoding?
  private(set) var asOf: AsOf?
  /// Every match of the pattern is read.
  private(set) var takesAll: Bool = false
  private(set) var mapping: SourceMapping = SourceMapping()

  init(pattern: String) {
    self.pattern = pattern
  }

  /// From a path, or from a map that holds one.
  init(_ node: Node, resolving resolved: (String) -> String) throws {
    place = node.place
    if node.fields == nil {
      pattern = try node.string()
    } else {
      let known = Key.allCases.map(\.rawValue) + SourceMapping.Key.allCases.map(\.rawValue)
      try node.readFields(known, noun: "source setting") { name, value in
        if let key = Key(rawValue: name) { try read(key, value) }
        if let key = SourceMapping.Key(rawValue: name) { try mapping.read(key, value) }
      }
      if pattern.isEmpty { throw node.error("this source has no 'path'", hint: "write it as {path: FILE, …}") }
    }
    pattern = resolved(pattern)
  }

  private mutating func read(_ key: Key, _ value: Node) throws {
    switch key {
    case .asOf: asOf = try value.parsed(AsOf.init(parsing:))
    case .all: takesAll = try value.bool()
    case .path: pattern = try value.string()
    case .encoding: encoding = try value.parsed(TextEncoding.init(named:))
    }
  }
}
