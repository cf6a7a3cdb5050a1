import Diagnostics
import HabitCore

/// The cells of an `.ods` file. Equal rows and cells are stored once with a count, which pads a sheet to a million rows.
final class OpenDocumentFile {
  private var sheets: [Workbook.Sheet] = []
  private var size: Int = 0
  private var line: Int = 1
  private var rowCount: Int = 1
  private var cells: [String] = []
  /// Empty cells are added only when something follows them.
  private var waitingCells: Int = 0
  private var cellCount: Int = 1
  private var value: String?
  private var words: String = ""
  private var isInParagraph: Bool = false
  private var isInComment: Bool = false

  /// Nil when the container is something else.
  static func sheets(in container: Container) throws -> [Workbook.Sheet]? {
    guard let content = container.file(named: "content.xml") else { return nil }
    let file = OpenDocumentFile()
    try container.parseXML(content, open: file.open, text: file.add, close: file.close)
    return file.sheets
  }

  private func open(_ element: XMLStream.Element) {
    func count(_ text: String?) -> Int { min(max(1, text.flatMap { Int($0) } ?? 1), 2_000_000) }
    switch element.localName {
    case "table":
      sheets.append(Workbook.Sheet(name: element["table:name"] ?? ""))
      line = 1
    case "table-row": rowCount = count(element["table:number-rows-repeated"])
    case "table-cell", "covered-table-cell":
      cellCount = count(element["table:number-columns-repeated"])
      value = OpenDocumentFile.value(of: element)
      words = ""
    case "annotation": isInComment = true
    case "p":
      isInParagraph = true
      if !words.isEmpty { add(" ") }
    case "s", "tab", "line-break": add(" ")
    default: break
    }
  }

  private func add(_ text: String) {
    if isInParagraph, !isInComment { words += text }
  }

  private func close(_ name: String) throws {
    switch name {
    case "annotation": isInComment = false
    case "p": isInParagraph = false
    case "table-cell", "covered-table-cell":
      guard let text = value ?? words.nonEmpty else {
        waitingCells += cellCount
        return
      }
      try Journal.check(count: cells.count + waitingCells + cellCount, of: "cells in a row", limit: Limits.columns)
      cells += Array(repeating: "", count: waitingCells) + Array(repeating: text, count: cellCount)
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
    guard !sheets.isEmpty, cells.contains(where: { !$0.isEmpty && ($0 != "FALSE" || rowCount == 1) }) else { return }
    size += cells.reduce(0) { $0 + $1.utf8.count + 1 } * rowCount
    try Limits.check(size: size, isUnpacked: true)
    for offset in 0..<rowCount { try sheets[sheets.count - 1].rows.add(cells, line: line + offset) }
  }

  /// Nil for text, and for a percentage, which is known by its sign.
  private static func value(of cell: XMLStream.Element) -> String? {
    switch cell["office:value-type"] {
    case "date": return cell["office:date-value"]
    case "boolean": return cell["office:boolean-value"]?.uppercased()
    case "float": return cell["office:value"]
    case "time":
      let parts = (cell["office:time-value"] ?? "").split { $0.isLetter }.compactMap { Double($0) }
      guard parts.count == 3, parts.allSatisfy((0...1e6).contains) else { return nil }
      return ExcelValues.clock(seconds: Int((parts[0] * 3600 + parts[1] * 60 + parts[2]).rounded()))
    default: return nil
    }
  }
}
