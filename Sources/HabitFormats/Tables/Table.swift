import Diagnostics
import HabitCore

/// A format whose files are CSV or TSV.
protocol TableFormat {
  static func recognizes(_ header: Header) -> Bool
  static func read(_ table: Table) throws -> Reading
}

/// The rows below a header, and the one place where their dates and numbers are read.
final class Table {
  let file: String
  let header: Header
  let rows: [TableRow]
  let options: ReadOptions
  /// Whether commas separate the cells, so that a bare decimal comma splits one.
  let splitsAtCommas: Bool
  private let titleCount: Int
  /// For a table that was turned on its side: the line that each column came from.
  private var columnLines: [Int]?
  /// What the numbers that can be read only one way say about the others.
  private lazy var decimalMark: ReadOptions.DecimalMark? =
    WrittenNumber.mark(in: rows.lazy.flatMap(\.cells)) ?? options.decimalMark

  /// - Parameter headerIndex: Among the rows that are not empty. Nil for a file that has only the given `names`.
  init(_ source: SourceText, separator: UInt8, headerIndex: Int?, names: [String] = [], options: ReadOptions) throws {
    var text: DelimitedText = DelimitedText(source, separator: separator)
    var all: [TableRow] = []
    while let row = try text.next() { all.append(row) }
    file = source.name
    header = Header(headerIndex.map { all[$0] } ?? TableRow(line: 1, cells: names))
    self.options = options
    splitsAtCommas = separator == UInt8(ascii: ",")
    titleCount = headerIndex ?? 0
    all.removeFirst(headerIndex.map { $0 + 1 } ?? 0)
    guard all.count * header.keys.count <= Limits.cells else {
      throw Diagnostic(
        "the table has more than \(Limits.cells) cells, which is the limit", hint: "split it into several files")
    }
    let isTerminated: Bool = source.bytes.last == 0x0A || source.bytes.last == 0x0D
    rows = try RowWidths(header: header, separator: separator, file: file).fitted(all, isTerminated: isTerminated)
  }

  /// Turns a table with a column for each day into one with a row for each day.
  init(turning table: Table) {
    let names: [String] = ["Date"] + table.rows.map { $0[0] }
    (file, options, splitsAtCommas, titleCount) = (table.file, table.options, false, table.titleCount)
    header = Header(TableRow(line: table.header.row.line, cells: names))
    columnLines = [table.header.row.line] + table.rows.map(\.line)
    rows = table.header.keys.indices.dropFirst().map { column in
      TableRow(line: table.header.row.line, cells: [table.header.row[column]] + table.rows.map { $0[column] })
    }.filter { $0.filledCount > 0 }
  }

  func reading(format: String) -> Reading {
    var reading: Reading = Reading(format: format)
    reading.omit("lines above the header", count: titleCount)
    return reading
  }

  var lackOfRows: Diagnostic {
    Diagnostic("the table has a header and no rows", at: place(header.row, nil), hint: "add rows, or export it again")
  }

  func place(_ row: TableRow, _ column: Int?) -> Place {
    let name: String? = header.row[column].nonEmpty.map { "column \($0.quoted)" }
    return Place(file: file, line: column.flatMap { columnLines?[$0] } ?? row.line, part: name)
  }

  func error(_ problem: String, _ row: TableRow, _ column: Int?, hint: String) -> Diagnostic {
    // Longer text and text without digits may be a note that has slipped into the wrong column.
    let text: String = row[column]
    let isQuotable: Bool = text.count <= 30 && text.contains(where: \.isNumber) && text.count(where: \.isLetter) <= 9
    return Diagnostic("\(isQuotable ? text.quoted : "this cell") \(problem)", at: place(row, column), hint: hint)
  }

  func resolve(_ number: WrittenNumber, _ row: TableRow, _ column: Int?) throws -> Double {
    if let value = number.value(mark: nil) ?? number.value(mark: decimalMark) { return value }
    throw error(
      "can be read with a decimal point or with a decimal comma", row, column,
      hint: "set 'decimal_mark' to point or comma in the settings")
  }

  /// Nil for an empty cell. It may be negative.
  func number(_ row: TableRow, _ column: Int?) throws -> Double? {
    guard !row[column].isEmpty else { return nil }
    guard let number = WrittenNumber(row[column].folded) else {
      throw error("is not a number", row, column, hint: "write digits, or leave it empty")
    }
    return try resolve(number, row, column)
  }

  func amount(_ row: TableRow, _ column: Int?) throws -> Double? {
    try number(row, column).map { try checked($0, row, column) }
  }

  func checked(_ amount: Double, _ row: TableRow, _ column: Int?) throws -> Double {
    try locating(at: place(row, column)) { try Entry.check(amount: amount) }
    return amount
  }

  func parsed<Value>(_ row: TableRow, _ column: Int?, _ parse: (String) throws -> Value) throws -> Value? {
    try row[column].nonEmpty.map { text in try locating(at: place(row, column)) { try parse(text) } }
  }

  func flag(_ row: TableRow, _ column: Int?) throws -> Bool {
    switch WrittenValue(row[column], durations: options.durations) {
    case .blank: return false
    case .mark(let isSet): return isSet
    case .amount(let number, nil): return number.value(mark: .point) != 0
    default: throw error("is neither yes nor no", row, column, hint: "write yes or no, or leave it empty")
    }
  }
}
