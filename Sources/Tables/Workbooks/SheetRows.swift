import Diagnostics

/// Gathers a sheet's rows, without what its owner has hidden. A hidden day is kept, since it names nothing.
struct SheetRows {
  private let options: ReadOptions
  var hiddenColumns: [ClosedRange<Int>] = []
  private(set) var grid: Grid
  private(set) var leftOut: SourceContents = SourceContents(format: "")
  /// Each column is judged by its first cell.
  private var isKept: [Int: Bool] = [:]

  private static let advice: String = "; name it under the source's 'habits', or add 'hidden: true'"

  init(name: String, options: ReadOptions) {
    grid = Grid(name: name)
    self.options = options
  }

  mutating func add(_ row: [Cell], line: Int?, isHidden: Bool) throws {
    guard !options.mapping.readsHidden else { return try grid.add(row, line: line) }
    var cells = row
    if !hiddenColumns.isEmpty {
      for column in cells.indices where !cells[column].isEmpty && !keeps(column, first: cells[column]) {
        cells[column] = .empty
      }
    }
    guard isHidden, !cells.contains(where: isNamed), !SheetRows.isOnlyADay(cells) else {
      return try grid.add(cells, line: line)
    }
    leftOut.omit("hidden rows; to read them, give the source 'hidden: true'", isWarning: true, line: line)
  }

  mutating func omitFormula(line: Int?) {
    leftOut.omit("formulas without a stored result; open the file and save it again", isWarning: true, line: line)
  }

  private mutating func keeps(_ column: Int, first: Cell) -> Bool {
    if let known = isKept[column] { return known }
    let isHidden = hiddenColumns.contains { $0.contains(column) }
    let keeps =
      !isHidden || isNamed(first) || first.isDate || Header.dateKeys.contains(first.text.columnKey)
    if !keeps {
      leftOut.omit("the hidden column \(first.text.quoted)" + SheetRows.advice, part: "column " + first.text)
    }
    isKept[column] = keeps
    return keeps
  }

  private func isNamed(_ cell: Cell) -> Bool {
    !cell.isEmpty && (options.isNamed(cell.text) || options.mapping.names(cell.text))
  }

  private static func isOnlyADay(_ cells: [Cell]) -> Bool {
    let words = cells.filter { $0.value() == nil }
    return !words.isEmpty && words.allSatisfy(\.isDate)
  }
}
