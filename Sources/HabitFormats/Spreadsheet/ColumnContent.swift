import Diagnostics
import HabitCore

extension Table {
  enum Content {
    case nothing, values, text
  }

  /// What most of a column's first filled cells are.
  func content(of column: Int) -> Content {
    let cells: [WrittenValue?] = rows.lazy.filter { !$0[column].isEmpty }.prefix(200).map {
      WrittenValue($0[column], durations: self.options.durations)
    }
    let (values, words): (Int, Int) = (cells.count { $0?.isValue == true }, cells.count { $0 == nil })
    return values + words == 0 ? .nothing : values >= words ? .values : .text
  }

  func omit(column: Int, from reading: inout Reading, isWarning: Bool) {
    let name: String = header.row[column].nonEmpty?.quoted ?? "\(column + 1), which has no name"
    reading.omit("cells of column \(name)", count: rows.count { !$0[column].isEmpty }, isWarning: isWarning)
  }

  /// For a column that may hold times of day; nil when it holds something else.
  func timeColumn() -> Int? {
    guard let column = header.column("time", "timeofday", "uhrzeit") else { return nil }
    let cells: [String] = rows.map { $0[column] }.filter { $0.contains(where: \.isNumber) }
    return cells.allSatisfy { !$0.isDigits && (try? TimeOfDay(parsing: $0.folded)) != nil } ? column : nil
  }
}

extension DatedRow {
  func time(in column: Int?) -> TimeOfDay? {
    row[column].nonEmpty.flatMap { try? TimeOfDay(parsing: $0.folded) } ?? time
  }
}
