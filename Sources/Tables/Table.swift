import Containers
import Diagnostics
import Files
import HabitCore

/// The rows below a header, and the one place where their dates and numbers are read.
package final class Table {
  let file: String
  package let header: Header
  package let rows: [TableRow]
  package let options: ReadOptions
  /// Whether commas separate the cells, so that a bare decimal comma splits one.
  let splitsAtCommas: Bool
  /// What was passed over on the way to these rows.
  var leftOut: SourceContents = SourceContents(format: "")
  /// Its numbers have no decimals, so any mark in them is for thousands.
  var hasWholeNumbers: Bool = false
  /// By column, as far as they were asked for.
  var censuses: [Int: Census] = [:]
  var guessedDays: [Int: [Day]] = [:]
  private var meaningOfS: [Int?: Bool] = [:]
  /// What the numbers that can be read only one way say about the others.
  private lazy var decimalMark: ReadOptions.DecimalMark? =
    WrittenNumber.mark(in: rows.lazy.flatMap(\.cells).map(\.text)) ?? options.decimalMark

  /// - Parameter headerIndex: Nil for a file that has only the given `names`.
  package init(_ grid: Grid, headerIndex: Int?, names: [String] = [], options: ReadOptions) throws {
    file = grid.name
    header = Header(headerIndex.map { grid.rows[$0] } ?? TableRow(names: names))
    self.options = options
    splitsAtCommas = grid.separator == UInt8(ascii: ",")
    leftOut.omit("lines above the header", count: headerIndex ?? 0)
    let body = Array(grid.rows.dropFirst(headerIndex.map { $0 + 1 } ?? 0))
    try Table.checkSize(rows: body.count, columns: header.keys.count)
    guard let separator = grid.separator else {
      rows = body
      return
    }
    let widths = RowWidths(header: header, separator: separator, file: file, mapping: options.mapping)
    let (fitting, strays) = try widths.fitted(body, isTerminated: grid.isTerminated)
    rows = fitting
    passOver(strays, as: "rows with more cells than the header", contents: &leftOut)
  }

  /// The same file in another shape.
  package init(joining blocks: [Block], from table: Table) throws {
    file = table.file
    options = table.options
    splitsAtCommas = table.splitsAtCommas
    leftOut = table.leftOut
    let headings = Block(joining: blocks.map { Block(header: $0.header) })
    try Table.checkSize(rows: blocks.reduce(0) { $0 + $1.rows.count }, columns: headings.header.cells.count)
    let joined: Block = blocks.count == 1 ? blocks[0] : Block(joining: blocks)
    header = Header(joined.header)
    rows = joined.rows
  }

  private static func checkSize(rows: Int, columns: Int) throws {
    guard rows > Limits.rows || rows * columns > Limits.cells else { return }
    let limit = rows > Limits.rows ? "\(Limits.rows) rows" : "\(Limits.cells) cells"
    throw Diagnostic(
      "the table has more than \(limit), which is the limit", hint: "split it into several files")
  }

  /// Warns of the first rows that are left out, and counts them all.
  func passOver(_ strays: [Diagnostic], as reason: String, contents: inout SourceContents) {
    for stray in strays.prefix(Limits.namedCells) {
      options.warnings.add(stray.asWarning(prefix: "this row is left out: "))
    }
    contents.omit(reason, count: strays.count, line: strays.first?.place?.line)
  }

  package func contents(format: String) -> SourceContents {
    var contents: SourceContents = leftOut
    contents.format = format
    return contents
  }

  /// As a column of the source, or as a habit.
  func isNamedInSettings(_ column: Int) -> Bool {
    options.mapping.names(header.names[column]) || options.isNamed(header.names[column])
  }

  /// Without the sheet or list that follows it in brackets.
  var fileStem: String { String(file[..<(startOfPart ?? file.endIndex)]).fileName.droppingExtension }
  /// Of its sheet or list.
  var nameOfPart: String? { startOfPart.map { String(file[$0...].dropFirst().dropLast()) } }
  private var startOfPart: String.Index? { file.hasSuffix("]") ? file.lastIndex(of: "[") : nil }

  package var lackOfRows: Diagnostic {
    Diagnostic("the table has a header and no rows", at: place(header.row, nil), hint: "add rows, or export it again")
  }

  package func place(_ row: TableRow, _ column: Int?) -> Place {
    let name: String? = header.row[column].nonEmpty.map { "column \($0.quoted)" }
    return Place(file: file, line: row.line(of: column), part: name)
  }

  package func error(_ problem: String, _ row: TableRow, _ column: Int?, hint: String) -> Diagnostic {
    // Longer text and text without digits may be a note that has slipped into the wrong column.
    let text: String = row[column]
    let isQuotable: Bool = text.count <= 30 && text.contains(where: \.isNumber) && text.count(where: \.isLetter) <= 9
    return Diagnostic(
      "\(isQuotable ? text.quoted : "this cell, of \(counted(text.count, "character")),") \(problem)",
      at: place(row, column), hint: hint)
  }

  func resolve(_ number: WrittenNumber, _ row: TableRow, _ column: Int?, hasDecimals: Bool = false) throws -> Double {
    if hasWholeNumbers, !hasDecimals, let point = number.value(mark: .point), let comma = number.value(mark: .comma) {
      return max(point, comma)
    }
    if let value = number.value(mark: nil) ?? number.value(mark: decimalMark) { return value }
    if let column, row.cell(column).number != nil, hasColumnForEachHabit, census(of: column).areThousands {
      return number.value(mark: number.likelyMarks[0]) ?? 0
    }
    throw error(
      "can be read with a decimal point or with a decimal comma", row, column,
      hint: "set 'decimal_mark' to point or comma in the settings"
    ).offering(number.likelyMarks.map { options.settingsLine([("decimal_mark", $0.rawValue)]) })
  }

  /// Nil for an empty cell. It may be negative.
  package func number(_ row: TableRow, _ column: Int?) throws -> Double? {
    guard !row[column].isEmpty else { return nil }
    guard let number = row.cell(column).number else {
      throw error("is not a number", row, column, hint: "write digits, or leave it empty")
    }
    return try resolve(number, row, column)
  }

  package func amount(_ row: TableRow, _ column: Int?) throws -> Double? {
    try number(row, column).map { try checked($0, row, column) }
  }

  package func checked(_ amount: Double, _ row: TableRow, _ column: Int?, isMeasure: Bool = false) throws -> Double {
    try locating(at: place(row, column)) { try Entry.check(amount: amount, isMeasure: isMeasure) }
    return amount
  }

  func parsed<Value>(_ row: TableRow, _ column: Int?, _ parse: (String) throws -> Value) throws -> Value? {
    try row[column].nonEmpty.map { text in try locating(at: place(row, column)) { try parse(text) } }
  }

  /// - Parameter durations: What the column says about 1:30, in place of the setting.
  package func value(_ row: TableRow, _ column: Int?, durations: ReadOptions.ClockDurations? = nil) -> WrittenValue? {
    if row[column] == "s" || row[column] == "S" {
      let isYes: Bool = meaningOfS[column] ?? takesSForYes(in: column)
      meaningOfS[column] = isYes
      if isYes { return .mark(true) }
    }
    return row.cell(column).value(durations: durations ?? options.durations ?? .hoursAndMinutes)
  }

  package func flag(_ row: TableRow, _ column: Int?) throws -> Bool {
    switch value(row, column) {
    case .blank: return false
    case .mark(let isSet): return isSet
    case .amount(let number, nil): return number.value(mark: .point) != 0
    default: throw error("is neither yes nor no", row, column, hint: "write yes or no, or leave it empty")
    }
  }
}
