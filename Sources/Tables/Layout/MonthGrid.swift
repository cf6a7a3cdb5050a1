import Diagnostics
import Files
import HabitCore

/// Makes a plain table of a month's grid, as templates lay one out.
enum MonthGrid {
  /// For columns headed 1, 2, 3 under a title that names the month: the same grid with whole dates. Nil for any other.
  /// - Parameter title: The sheet's name.
  static func dating(_ layout: TableLayout, title: String) throws -> Grid? {
    guard let source = try layout.grid(where: isGrid) else { return nil }
    var result = Grid(name: source.name)
    var named = NamedMonth()
    named.read([source.name.fileName.droppingExtension])
    named.read([title])
    var previous: Month?
    for var row in source.rows {
      guard let columns = dayColumns(in: row) else {
        // Below the first grid, a full row is a habit, which may well be called March.
        if previous == nil || row.filledCount <= 2 { named.read(row.texts) }
        try result.add(row.cells, line: row.line)
        continue
      }
      named.read(Array(row.texts[..<columns.lowerBound]))
      guard let month = named.month, month != previous else {
        throw Diagnostic(
          "these columns are days, but nothing above them names their month and year",
          at: Place(file: source.name, line: row.line),
          hint: "write a title such as 'March 2026' above each grid, or in the name of the sheet or file")
      }
      previous = month
      named.hasGrid = true
      for (offset, column) in columns.enumerated() {
        row.cells[column] = offset < month.days.dayCount ? Cell(.day(month.first + offset)) : .empty
      }
      try result.add(row.cells, line: row.line)
    }
    return try result.squared()
  }

  /// A dashboard's month of dates, without the helper tables above and beside it. Nil when there are none of those.
  static func cropping(_ layout: TableLayout) throws -> Grid? {
    var found: (line: Int, end: Int)?
    let source = try layout.grid { rows in
      guard let header = rows.firstIndex(where: { endOfMonth(in: $0) != nil }), let end = endOfMonth(in: rows[header])
      else { return false }
      found = (rows[header].line, end)
      return rows[(header + 1)...].contains {
        (1...2).contains($0.cells.dropFirst(end).count(where: \.isDate))
      }
    }
    guard let source, let found else { return nil }
    var result = Grid(name: source.name)
    for row in source.rows where row.line >= found.line {
      try result.add(Array(row.cells.prefix(found.end)), line: row.line)
    }
    return try result.squared()
  }

  /// The column after four weeks or more of dates, with at most a narrow gap between weeks.
  private static func endOfMonth(in row: TableRow) -> Int? {
    let dates = row.cells.indices.filter { row.cell($0).isDate }
    let count = zip(dates, dates.dropFirst()).prefix { $1 - $0 <= 3 }.count + 1
    return count >= 28 ? dates[count - 1] + 1 : nil
  }

  private static func isGrid(_ rows: [TableRow]) -> Bool {
    guard let header = rows.firstIndex(where: { dayColumns(in: $0) != nil }) else { return false }
    return !rows[header...].contains { $0.hasDate }
      && !rows[..<header].contains { $0.cells.count(where: \.isDate) > 2 }
  }

  /// At least five, counting up from 1, after a column for names.
  private static func dayColumns(in row: TableRow) -> Range<Int>? {
    guard let first = row.cells.dropFirst().firstIndex(where: { Int($0.text) == 1 }) else { return nil }
    let count = (first..<row.cells.count).prefix { Int(row[$0]) == $0 - first + 1 }.count
    return (5...31).contains(count) ? first..<(first + count) : nil
  }

  /// The latest month and year that were named, perhaps in different places.
  private struct NamedMonth {
    private var year: Int?
    private var number: Int?
    /// From then on, January after December is in the next year.
    var hasGrid: Bool = false

    var month: Month? { year.flatMap { year in number.map { Month(year: year, number: $0) } } }

    mutating func read(_ cells: [String]) {
      for cell in cells where cell.count <= 60 {
        if let day = Day(iso: cell) ?? Day(iso: cell + "-01") {
          year = day.year
          number = day.month.number
          continue
        }
        let years = cell.split { !$0.isNumber }.compactMap { Int($0) }.filter(Day.supportedYears.contains)
        let named = cell.split { !$0.isLetter }.compactMap(MonthNames.number(of:)).first
        let isNextYear = hasGrid && named.map { $0 + 6 < number ?? 0 } == true
        year = years.first ?? year.map { $0 + (isNextYear ? 1 : 0) }
        number = named ?? number
      }
    }
  }
}
