import DataTree
import Diagnostics
import HabitCore

/// What a source's owner, or the description of a known export, says that its columns mean.
package struct SourceMapping: Sendable {
  package enum Key: String, CaseIterable {
    case date, habit, name, value, unit, end, note, columns, clock, section, habits, sheet, query, git, distance
    case header, year, records, start, without, unnamed, hidden, schedule
    case noteNames = "note_names"
    case dateOrder = "date_order"
    case decimalMark = "decimal_mark"
    case distanceUnit = "distance_unit"
    case oncePer = "once_per"
    case wholeNumbers = "whole_numbers"
  }

  enum Clock: String, CaseIterable, Sendable {
    /// Times without an offset are in UTC.
    case utc
    /// Times are the owner's own, whatever offset they claim.
    case local
    /// Starts and ends lack am and pm.
    case twelveHour = "twelve_hour"
  }

  /// A column's heading, or several of which the first that is there counts.
  struct Heading: Sendable {
    let names: [String]
    let place: Place

    init(_ node: Node) throws {
      names = try node.strings()
      place = node.place
    }

    func column(in header: Header) -> Int? { columns(in: header).first }

    /// The very spelling wins, since "Duration" and "Duration (%)" have the same key. "Distance#2" is the second
    /// column of that name.
    func columns(in header: Header) -> [Int] {
      names.compactMap { name in
        if let exact = header.names.firstIndex(of: name) { return exact }
        guard let mark = name.lastIndex(of: "#"), let place = Int(name[mark...].dropFirst()), place > 1 else {
          return header.column(name.columnKey)
        }
        let key = String(name[..<mark]).columnKey
        let repeats = header.keys.indices.filter { header.keys[$0] == key }
        return repeats.dropFirst(place - 1).first ?? header.column(name.columnKey)
      }
    }
  }

  /// Where one habit's amounts are.
  package struct Series: Sendable {
    package var name: String?
    var value: Heading?
    var unit: String?
    var distance: Heading?
    var start: Heading?
    var end: Heading?
  }

  private enum SeriesKey: String, CaseIterable {
    case name, value, unit, distance, start, end
  }

  private enum GitKey: String, CaseIterable {
    case author
  }

  /// For `once_per`: a row's day, whether or not a column has that name.
  static let wholeDay: String = "day"

  private(set) var date: Heading?
  private(set) var habit: Heading?
  private(set) var note: Heading?
  private(set) var oncePer: Heading?
  package private(set) var series: Series = Series()
  private(set) var columns: [Series] = []
  /// What a bare number in the column of distances is.
  private(set) var distanceUnit: String?
  private(set) var clock: Clock?
  private(set) var section: String?
  private(set) var hasWholeNumbers: Bool = false
  /// Only these columns, keys or names are taken.
  package private(set) var habits: [String]?
  /// Their `habitKey`s.
  private(set) var habitKeys: Set<String>?
  package private(set) var sheet: String?
  private(set) var hasHeader: Bool = true
  /// Of the first date that lacks one.
  private(set) var year: Int?
  /// The path to a list in a JSON document.
  package private(set) var records: String?
  /// Rows that have one of these words in that column are left out.
  private(set) var without: [(column: String, words: Set<String>)] = []
  /// The habit of a row that names none.
  private(set) var unnamed: String?
  private(set) var readsHidden: Bool = false
  private(set) var schedule: Schedule?
  private(set) var noteNames: NoteNames?
  package private(set) var dateOrder: ReadOptions.DateOrder?
  package private(set) var decimalMark: ReadOptions.DecimalMark?
  package private(set) var query: String?
  /// Names or addresses.
  package private(set) var gitAuthors: [String]?
  package private(set) var isEmpty: Bool = true

  package init() {}

  /// True when it says what a row is, so that nothing is left to recognise.
  var describesRows: Bool {
    [habit, series.value, series.distance, series.end, oncePer].contains { $0 != nil } || !columns.isEmpty
  }

  func takes(_ name: String) -> Bool { habitKeys?.contains(name.habitKey) ?? true }

  /// Whether it takes the column of this heading for something.
  package func names(_ heading: String) -> Bool {
    let amounts = ([series] + columns).flatMap { [$0.value, $0.distance, $0.start, $0.end] }
    let all = (amounts + [date, habit, note, oncePer]).flatMap { $0?.names ?? [] }
    return all.contains { $0.columnKey == heading.columnKey }
  }

  /// Its cells are names of habits, or words that rule rows out, and so must stay as they are written.
  func takesWords(from column: Int, of header: Header) -> Bool {
    habit?.column(in: header) == column || without.contains { $0.column.columnKey == header.keys[column] }
  }

  /// With more settings, as they would be written.
  package func adding(_ fields: [SettingField]) throws -> SourceMapping {
    var mapping = self
    let root = try Node(yaml: SourceText(name: "a guess", bytes: Array(fields.flowMap.utf8)))
    try root.readFields(noun: "source setting") { try mapping.read($0, $1) }
    return mapping
  }

  package mutating func read(_ key: Key, _ node: Node) throws {
    isEmpty = false
    switch key {
    case .date: date = try Heading(node)
    case .habit: habit = try Heading(node)
    case .header: hasHeader = try node.bool()
    case .year: year = try node.integer(in: Day.supportedYears)
    case .records: records = try node.string()
    case .without: without = try node.map().map { ($0.key, Set(try $0.value.strings().map(\.columnKey))) }
    case .unnamed: unnamed = try node.string()
    case .hidden: readsHidden = try node.bool()
    case .schedule: schedule = try node.parsed(Schedule.init(parsing:))
    case .noteNames: noteNames = try node.parsed(NoteNames.init(pattern:))
    case .dateOrder: dateOrder = try node.choice(noun: "date order")
    case .decimalMark: decimalMark = try node.parsed(ReadOptions.DecimalMark.init(parsing:))
    case .start: series.start = try Heading(node)
    case .end: series.end = try Heading(node)
    case .note: note = try Heading(node)
    case .oncePer: oncePer = try Heading(node)
    case .name: series.name = try node.string()
    case .value: series.value = try Heading(node)
    case .unit: series.unit = try node.string()
    case .distance: series.distance = try Heading(node)
    case .distanceUnit:
      distanceUnit = try node.string()
      guard Quantity.factor(from: try node.string(), to: "metres") != nil else {
        throw node.error("\(try node.string().quoted) is no unit of distance", hint: "write km, mi, m or yd")
      }
    case .columns: columns = try node.list().map(SourceMapping.series)
    case .clock: clock = try node.choice(noun: "clock")
    case .section: section = try node.string()
    case .wholeNumbers: hasWholeNumbers = try node.bool()
    case .habits:
      let names = try node.strings()
      try locating(at: node.place) { try Journal.check(count: names.count, of: "habits", limit: Journal.maximumHabits) }
      habits = names
      habitKeys = Set(names.map(\.habitKey))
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
    guard fields[.value] != nil || fields[.end] != nil else {
      throw node.error("this column needs a 'value', which is its heading")
    }
    return Series(
      name: try fields[.name]?.string(), value: try fields[.value].map(Heading.init), unit: try fields[.unit]?.string(),
      distance: try fields[.distance].map(Heading.init), start: try fields[.start].map(Heading.init),
      end: try fields[.end].map(Heading.init))
  }
}
