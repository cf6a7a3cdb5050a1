import Containers
import Diagnostics
import HabitCore

/// The cells of an `.ods` file. Equal rows and cells are stored once with a count, which pads a sheet to a million rows.
final class OpenDocumentFile {
  private let path: String
  private let options: ReadOptions
  private var hiddenStyles: Set<String> = []
  private var style: String = ""
  private var columnCount: Int = 0
  private var isRowHidden: Bool = false
  private var sheets: [Workbook.Sheet] = []
  private var size: Int = 0
  private var line: Int = 1
  private var rowCount: Int = 1
  private var cells: [Cell] = []
  /// Empty cells are added only when something follows them.
  private var waitingCells: Int = 0
  private var cellCount: Int = 1
  private var value: Cell?
  private var words: String = ""
  private var isInParagraph: Bool = false
  /// How many comments, text boxes and shapes are open. What they hold is in no cell.
  private var asideDepth: Int = 0

  private static let asides: Set<String> = ["annotation", "frame", "custom-shape", "shapes"]

  private init(path: String, options: ReadOptions) {
    self.path = path
    self.options = options
  }

  /// Nil when the container is something else.
  static func sheets(in container: Container, options: ReadOptions) throws -> [Workbook.Sheet]? {
    guard let content = container.file(named: "content.xml") else { return nil }
    let file = OpenDocumentFile(path: container.path, options: options)
    try container.parseXML(content, open: file.open, text: file.add, close: file.close)
    return file.sheets
  }

  private func open(_ element: XMLStream.Element) {
    func count(_ text: String?) -> Int { min(max(1, text.flatMap { Int($0) } ?? 1), 2_000_000) }
    let name = element.localName
    if OpenDocumentFile.asides.contains(name) { asideDepth += 1 }
    guard asideDepth == 0 else { return }
    switch name {
    case "style": style = element["style:name"] ?? ""
    case "table-properties" where element["table:display"] == "false": hiddenStyles.insert(style)
    case "table":
      let isHidden = element["table:style-name"].map(hiddenStyles.contains) == true
      sheets.append(
        Workbook.Sheet(name: element["table:name"] ?? "", isHidden: isHidden, of: path, options: options))
      line = 1
      columnCount = 0
    case "table-column" where !sheets.isEmpty && columnCount < Limits.columns:
      let first = columnCount
      columnCount += count(element["table:number-columns-repeated"])
      if OpenDocumentFile.isHidden(element) {
        sheets[sheets.count - 1].rows.hiddenColumns.append(first...(columnCount - 1))
      }
    case "table-row":
      rowCount = count(element["table:number-rows-repeated"])
      isRowHidden = OpenDocumentFile.isHidden(element)
    case "table-cell", "covered-table-cell":
      cellCount = count(element["table:number-columns-repeated"])
      value = OpenDocumentFile.value(of: element)
      words = ""
    case "p":
      isInParagraph = true
      if !words.isEmpty { add("\n") }
    case "s", "tab": add(" ")
    case "line-break": add("\n")
    default: break
    }
  }

  private func add(_ text: String) {
    if isInParagraph, asideDepth == 0 { words += text }
  }

  private func close(_ name: String) throws {
    guard asideDepth == 0 else {
      if OpenDocumentFile.asides.contains(name) { asideDepth -= 1 }
      return
    }
    switch name {
    case "p": isInParagraph = false
    case "table-cell", "covered-table-cell":
      guard let cell = value ?? words.nonEmpty.map(Cell.init(text:)) else {
        waitingCells += cellCount
        return
      }
      try Journal.check(count: cells.count + waitingCells + cellCount, of: "cells in a row", limit: Limits.columns)
      cells += Array(repeating: .empty, count: waitingCells) + Array(repeating: cell, count: cellCount)
      waitingCells = 0
    case "table-row":
      try addRows()
      line += rowCount
      cells = []
      waitingCells = 0
    default: break
    }
  }

  private func addRows() throws {
    // A row of unticked boxes may be what fills the sheet to its end.
    guard !sheets.isEmpty, cells.contains(where: { !$0.isEmpty && ($0.text != "FALSE" || rowCount == 1) }) else {
      return
    }
    size += cells.reduce(0) { $0 + $1.text.utf8.count + 1 } * rowCount
    try Limits.check(size: size, isUnpacked: true)
    for offset in 0..<rowCount {
      try sheets[sheets.count - 1].rows.add(cells, line: line + offset, isHidden: isRowHidden)
    }
  }

  private static func isHidden(_ element: XMLStream.Element) -> Bool {
    ["collapse", "filter"].contains(element["table:visibility"])
  }

  /// Nil for text, and for a percentage, which is known by its sign.
  private static func value(of cell: XMLStream.Element) -> Cell? {
    switch cell["office:value-type"] {
    case "date":
      guard let stamp = cell["office:date-value"].flatMap(Timestamp.init) else { return nil }
      return Cell(stamp.seconds.map { .localTime(stamp.day.number * 86_400 + $0) } ?? .day(stamp.day))
    case "boolean": return cell["office:boolean-value"].map { Cell(.truth($0.lowercased() == "true")) }
    case "float":
      guard let written = cell["office:value"] else { return nil }
      return Double(written).flatMap { $0.magnitude < 1e12 ? Cell(.number($0)) : nil } ?? Cell(text: written)
    case "time":
      let parts = (cell["office:time-value"] ?? "").split { $0.isLetter }.compactMap { Double($0) }
      guard parts.count == 3, parts.allSatisfy((0...1e6).contains) else { return nil }
      return Cell(.duration(seconds: Int((parts[0] * 3600 + parts[1] * 60 + parts[2]).rounded())))
    default: return nil
    }
  }
}
