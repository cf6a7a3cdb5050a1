import Containers
import Diagnostics
import HabitCore
import SQLite

/// A row of another app's database, read by column name. An absent column is null.
struct Record {
  let rowID: Int
  /// Keyed by the column's name in lower case.
  let values: [String: SQLValue]
  let table: String
  let file: String

  var place: Place { Place(file: file, part: "table \(table), row \(rowID)") }

  func real(_ column: String) -> Double? {
    switch values[column] {
    case .integer(let number): Double(number)
    case .real(let number): number
    default: nil
    }
  }

  func integer(_ column: String) -> Int? { real(column).flatMap { Int(exactly: $0.rounded()) } }
  func flag(_ column: String) -> Bool { real(column) ?? 0 != 0 }

  /// Nil when blank.
  func text(_ column: String) -> String? {
    if case .text(let text) = values[column] { text.trimmed.nonEmpty } else { nil }
  }

  func blob(_ column: String) -> [UInt8]? { if case .blob(let bytes) = values[column] { bytes } else { nil } }

  func amount(_ column: String) throws -> Double? {
    guard let amount = real(column) else { return nil }
    try locating(at: place) { try Entry.check(amount: amount) }
    return amount
  }
}

extension Connection {
  /// The table's column names, in lower case.
  func columns(of table: String, requiring required: [String]) throws -> Set<String> {
    try requireTable(table)
    let columns = Set(try columnNames(of: table).map { $0.lowercased() })
    guard let missing = required.first(where: { !columns.contains($0) }) else { return columns }
    throw Diagnostic(
      "the column '\(missing)' is missing", at: Place(file: name, part: "table \(table)"),
      hint: "export it again; if the app has changed its format, use its CSV export or a spreadsheet")
  }

  func records(of table: String, requiring required: [String] = []) throws -> [Record] {
    _ = try columns(of: table, requiring: required)
    try locating(at: Place(file: name, part: "table \(table)")) {
      try Journal.check(
        count: integer("SELECT count(*) FROM \(SQL(name: table))") ?? 0, of: "rows", limit: Limits.records)
    }
    let names: [String] = try columnNames(of: table)
    let keys: [String] = names.map { $0.lowercased() }
    let list = SQL(list: ["rowid"] + names.map(SQL.init(name:)))
    return try rows("SELECT \(list) FROM \(SQL(name: table)) ORDER BY rowid") { row in
      let values: [String: SQLValue] = Dictionary(keys.indices.map { (keys[$0], row[$0 + 1]) }) { first, _ in first }
      return Record(rowID: row.integer(0) ?? 0, values: values, table: table, file: name)
    }
  }
}
