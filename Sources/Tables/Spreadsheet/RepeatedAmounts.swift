/// In a sheet of several check-ins a day, the amounts that are about the whole day and are said again on each row, as
/// last night's sleep is.
struct RepeatedAmounts {
  /// So many different amounts, each the same all day, are no chance.
  private static let fewestAmounts: Int = 5

  /// For each such column, the positions of the rows that say nothing new.
  private var repeats: [Int: Set<Int>] = [:]

  init(in columns: [Int], of rows: [DatedRow]) {
    let days = Dictionary(grouping: rows.indices) { rows[$0].day }.values.filter { $0.count > 1 }
    var someVary = false
    for column in columns {
      func cell(_ position: Int) -> String { rows[position].row[column] }
      let filled = days.map { $0.filter { cell($0).hasNonZeroDigit } }.filter { $0.count > 1 }
      if filled.contains(where: { Set($0.map(cell)).count > 1 }) {
        someVary = true
      } else if Set(filled.map { cell($0[0]) }).count >= RepeatedAmounts.fewestAmounts {
        repeats[column] = Set(filled.flatMap { $0.dropFirst() })
      }
    }
    // Rows that are alike throughout are the same exercises done again.
    if !someVary { repeats = [:] }
  }

  func contains(row position: Int, column: Int) -> Bool {
    !repeats.isEmpty && repeats[column]?.contains(position) == true
  }
}
