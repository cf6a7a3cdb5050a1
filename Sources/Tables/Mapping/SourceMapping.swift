import DataTree
import Diagnostics

/// What a source's owner, or the description of a known export, says that its columns mean.
package struct SourceMapping: Sendable {
  package enum Key: String, CaseIterable {
    case date, habit, name, value, unit, end, note, columns, clock, section, habits, sheet, query, git
    case oncePer = "once_per"
    case wholeNumbers = "whole_numbers"
  }

  enum Clock: String, CaseIterable, Sendable {
    /// Times without an offset are in UTC.
    case utc
    /// Times are the owner's own, whatever offset they claim.
    case local
  }

  /// A column's heading, or several of which the first that is there counts.
  struct Heading: Sendable {
    let names: [String]
    let place: Place

    init(_ node: Node) throws {
      names = try node.strings()
      place = node.place
    }

    /// The very spelling wins, since "Duration" and "Duration (%)" have the same key.
    func column(in header: Header) -> Int? {
      names.lazy.compactMap { header.row.cells.firstIndex(of: $0) ?? header.column($0.columnKey) }.first
    }
  }

  /// Where one habit's amounts are.
  struct Series: Sendable {
    var name: String?
    var value: Heading?
    var unit: String?
  }

  private enum SeriesKey: String, CaseIterable {
    case name, value, unit
  }

  private enum GitKey: String, CaseIterable {
    case author
  }

  private(set) var date: Heading?
  private(set) var habit: Heading?
  private(set) var end: Heading?
  private(set) var note: Heading?
  private(set) var oncePer: Heading?
  private(set) var series: Series = Series()
  private(set) var columns: [Series] = []
  private(set) var clock: Clock?
  private(set) var section: String?
  private(set) var hasWholeNumbers: Bool = false
  /// Only these columns, keys or names are taken.
  private(set) var habits: [String]?
  private(set) var sheet: String?
  package private(set) var query: String?
  /// Names or addresses.
  package private(set) var gitAuthors: [String]?
  package private(set) var isEmpty: Bool = true

  package init() {}

  /// True when it says what a row is, so that nothing is left to recognise.
  var describesRows: Bool { habit != nil || series.value != nil || end != nil || oncePer != nil || !columns.isEmpty }

  package mutating func read(_ key: Key, _ node: Node) throws {
    isEmpty = false
    switch key {
    case .date: date = try Heading(node)
    case .habit: habit = try Heading(node)
    case .end: end = try Heading(node)
    case .note: note = try Heading(node)
    case .oncePer: oncePer = try Heading(node)
    case .name: series.name = try node.string()
    case .value: series.value = try Heading(node)
    case .unit: series.unit = try node.string()
    case .columns: columns = try node.list().map(SourceMapping.series)
    case .clock: clock = try node.choice(noun: "clock")
    case .section: section = try node.string()
    case .wholeNumbers: hasWholeNumbers = try node.bool()
    case .habits: habits = try node.strings()
    case .sheet: sheet = try node.string()
    case .query: query = try node.string()
    case .git:
      let fields: [GitKey: Node] = try node.keyedFields(noun: "git setting")
      guard let authors = try fields[.author]?.strings() else {
        throw node.error("'git' needs an 'author'", hint: "write git: {author: YOUR-ADDRESS}")
      }
      gitAuthors = authors
    }
    guard habit != nil, series.name != nil else { return }
    throw node.error(
      "a source has either 'habit' or 'name'", hint: "'habit' is a column of names; 'name' is one fixed name")
  }

  private static func series(_ node: Node) throws -> Series {
    let fields: [SeriesKey: Node] = try node.keyedFields(noun: "column setting")
    guard let value = fields[.value] else { throw node.error("this column needs a 'value', which is its heading") }
    return Series(name: try fields[.name]?.string(), value: try Heading(value), unit: try fields[.unit]?.string())
  }
}
