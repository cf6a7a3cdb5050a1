import Containers
import Diagnostics
import Files
import HabitCore

/// The cells of an `.xlsx` file. A formula gives its last result.
struct ExcelFile {
  private let container: Container
  private let workbook: Container.File
  private let options: ReadOptions

  init?(_ container: Container, options: ReadOptions) {
    guard let workbook = container.file(named: "workbook.xml") else { return nil }
    self.container = container
    self.workbook = workbook
    self.options = options
  }

  func sheets() throws -> [Workbook.Sheet] {
    var listed: [(sheet: Workbook.Sheet, id: String)] = []
    var is1904 = false
    try container.parseXML(workbook) { element in
      if element.localName == "workbookPr" { is1904 = ["1", "true"].contains(element["date1904"]) }
      guard element.localName == "sheet" else { return }
      let sheet = Workbook.Sheet(
        name: element["name"] ?? "", isHidden: element["state"] ?? "visible" != "visible",
        of: container.path, options: options)
      listed.append((sheet, element["r:id"] ?? ""))
    }
    var targets: [String: String] = [:]
    try container.parseXML(container.file(named: "workbook.xml.rels")) { targets[$0["Id"] ?? ""] = $0["Target"] }
    let values = ExcelValues(strings: try sharedStrings(), styles: try styles(), is1904: is1904)
    var size = 0
    return try listed.map { listing in
      var sheet = listing.sheet
      let name = "worksheets/" + (targets[listing.id] ?? "").fileName
      sheet.rows = try rows(of: container.files.first { $0.name.hasSuffix(name) }, values: values, after: sheet.rows)
      size += sheet.rows.grid.size
      try Limits.check(size: size, isUnpacked: true)
      return sheet
    }
  }

  private func sharedStrings() throws -> [String] {
    var strings: [String] = []
    var isInText = false
    var isInReading = false
    try container.parseXML(container.file(named: "sharedstrings.xml")) { element in
      let name = element.localName
      if name == "si" {
        strings.append("")
        isInReading = false
      }
      // The phonetic reading of Japanese text follows it, and is not shown.
      if name == "rPh" { isInReading = true }
      isInText = name == "t" && !isInReading && !strings.isEmpty
      try Journal.check(count: strings.count, of: "texts in the workbook", limit: Journal.maximumEntries)
    } text: {
      if isInText { strings[strings.count - 1] += $0 }
    } close: { _ in
      isInText = false
    }
    return strings.map(ExcelValues.unescaped)
  }

  private func styles() throws -> [ExcelValues.Style] {
    var codes: [Int: String] = [:]
    var styles: [ExcelValues.Style] = []
    var isInCellStyles = false
    try container.parseXML(container.file(named: "styles.xml")) { element in
      let id = element["numFmtId"].flatMap { Int($0) } ?? 0
      switch element.localName {
      case "numFmt": codes[id] = element["formatCode"]
      case "cellXfs": isInCellStyles = true
      case "xf" where isInCellStyles: styles.append(ExcelValues.Style(id: id, code: codes[id]))
      default: break
      }
    } close: {
      if $0 == "cellXfs" { isInCellStyles = false }
    }
    return styles
  }

  private func rows(of file: Container.File?, values: ExcelValues, after start: SheetRows) throws -> SheetRows {
    var result = start
    var isRowHidden = false
    var cells: [Cell] = []
    var line: Int?
    var column = 0
    var cell = ExcelValues.Written()
    var isInValue = false
    try container.parseXML(file) { element in
      switch element.localName {
      case "col" where ExcelFile.isHidden(element) && result.hiddenColumns.count < Limits.columns:
        let ends = [element["min"], element["max"]].map { max(1, $0.flatMap { Int($0) } ?? 1) - 1 }
        result.hiddenColumns.append(ends[0]...max(ends[0], ends[1]))
      case "f": cell.hasFormula = true
      case "row":
        isRowHidden = ExcelFile.isHidden(element)
        line = element["r"].flatMap { Int($0) }.map { min($0, 2_000_000) }
        column = -1
      case "c":
        column = element["r"].map(ExcelFile.column) ?? column + 1
        cell = ExcelValues.Written(type: element["t"], style: element["s"].flatMap { Int($0) })
      case "v", "t": isInValue = true
      default: break
      }
    } text: {
      if isInValue { cell.content += $0 }
    } close: { name in
      isInValue = false
      // A formula whose result is an empty text says that it is a text.
      if name == "c", cell.hasFormula, cell.content.isEmpty, cell.type != "str" { result.omitFormula(line: line) }
      if name == "c", !cell.content.isEmpty, (cells.count..<max(cells.count, Limits.columns)).contains(column) {
        cells += repeatElement(.empty, count: column - cells.count)
        cells.append(values.cell(cell))
      } else if name == "row", !cells.isEmpty {
        try result.add(cells, line: line, isHidden: isRowHidden)
        cells = []
      }
    }
    return result
  }

  private static func isHidden(_ element: XMLStream.Element) -> Bool { ["1", "true"].contains(element["hidden"]) }

  /// From 0, for a reference such as `AB12`.
  private static func column(of reference: String) -> Int {
    reference.utf8.prefix { $0 >= 65 }.prefix(3).reduce(0) { $0 * 26 + Int($1 & 31) } - 1
  }
}
