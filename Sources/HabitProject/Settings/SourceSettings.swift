import DataTree
import Diagnostics
import HabitCore
import Tables

/// Where one source is, and what its file cannot say for itself.
package struct SourceSettings: Sendable {
  package enum Key: String, CaseIterable {
    case path, encoding, all, merge, label
    case asOf = "as_of"
  }

  /// What becomes of a habit that an earlier source has too.
  enum Merge: String, CaseIterable {
    case larger, add, apart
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
  private(set) var merge: Merge = .larger
  /// What its habits carry in brackets, when they stay apart.
  private(set) var label: String?
  /// Its keys but the path, as they are written.
  private(set) var written: [SettingField] = []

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
        if name != Key.path.rawValue { written.append((name, value.asSetting)) }
      }
      if label != nil, merge != .apart {
        throw node.error("'label' is for a source whose habits stay apart", hint: "add 'merge: apart'")
      }
      if pattern.isEmpty { throw node.error("this source has no 'path'", hint: "write it as {path: FILE, …}") }
    }
    pattern = resolved(pattern)
  }

  private mutating func read(_ key: Key, _ value: Node) throws {
    switch key {
    case .asOf: asOf = try value.parsed(AsOf.init(parsing:))
    case .merge: merge = try value.choice(noun: "way to merge")
    case .label: label = try value.parsed { try $0.asName() }
    case .all: takesAll = try value.bool()
    case .path: pattern = try value.string()
    case .encoding: encoding = try value.parsed(TextEncoding.init(named:))
    }
  }
}
