import Containers
import Diagnostics
import HabitCore

/// Finds the habits among the sheets of an Excel or OpenDocument workbook.
package enum Workbook {
  struct Sheet {
    let name: String
    let isHidden: Bool
    var rows: SheetRows

    init(name: String, isHidden: Bool, of file: String, options: ReadOptions) {
      self.name = name
      self.isHidden = isHidden
      rows = SheetRows(name: "\(file)[\(name)]", options: options)
    }

    /// How many different dates its first rows begin with.
    var dateCount: Int { Set(rows.grid.rows.prefix(1000).compactMap { $0.cells.first(where: \.isDate)?.text }).count }
  }

  /// Nil when the container is something else.
  package static func read(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    guard container.isArchive,
      let all = try ExcelFile(container, options: options)?.sheets()
        ?? OpenDocumentFile.sheets(in: container, options: options)
    else {
      return nil
    }
    let sheets = try chosen(among: all, name: options.mapping.sheet)
    var options = options
    options.decimalMark = .point
    var found: [(sheet: Sheet, contents: SourceContents)] = []
    var failures: [(sheet: Sheet, error: Diagnostic)] = []
    for sheet in sheets {
      do {
        let own = sheets.count > 1 ? options.within(.sheet, sheet.name.asSetting) : options
        var contents = try TableReader.read(TableLayout(sheet.rows.grid.squared()), title: sheet.name, options: own)
        contents.addAccount(of: sheet.rows.leftOut)
        found.append((sheet, contents))
      } catch let error as Diagnostic {
        failures.append((sheet, error))
      }
    }
    let main = found.max { $0.contents.weight < $1.contents.weight }
    let unclear = failures.filter { !$0.error.settings.isEmpty }.map(\.sheet)
    guard let main, !unclear.contains(where: main.contents.isSummary(of:)) else {
      // An error with a line is about a table that was found, and so says more than one about a page of instructions.
      let telling = failures.max {
        ($0.error.hasLine ? 1 : 0, $0.sheet.dateCount, $0.sheet.rows.grid.size)
          < ($1.error.hasLine ? 1 : 0, $1.sheet.dateCount, $1.sheet.rows.grid.size)
      }
      let read = found.map { options.settingsLine([("sheet", $0.sheet.name.asSetting)]) }
      let offers = (telling?.error.settings ?? []) + failures.flatMap { $0.error.settings.prefix(1) } + read
      throw telling?.error.offering(offers)
        ?? Diagnostic("the workbook has no sheet with anything in it", hint: "save it again")
    }
    var contents = merged(found, like: main.contents)
    for sheet in all where sheet.rows.grid.size > 0 && !sheets.contains(where: { $0.name == sheet.name }) {
      contents.omit("the \(sheet.isHidden ? "hidden " : "")sheet \(sheet.name.quoted)", part: "sheet " + sheet.name)
    }
    let others = found.filter { $0.contents.journal.habits.map(\.name) != main.contents.journal.habits.map(\.name) }
    contents.offers += others.map { options.settingsLine([("sheet", $0.sheet.name.asSetting)]) }
    for (sheet, error) in failures {
      contents.offers += error.settings.prefix(1)
      contents.omit("the sheet \(sheet.name.quoted)", part: "sheet " + sheet.name)
      if error.hasLine { options.warnings.add(error.asWarning(prefix: "this sheet is left out: ")) }
    }
    return contents
  }

  private static func chosen(among sheets: [Sheet], name: String?) throws -> [Sheet] {
    guard let name else { return sheets.filter { !$0.isHidden && $0.rows.grid.size > 0 } }
    guard let sheet = sheets.first(where: { $0.name.matchKey == name.matchKey }) else {
      throw Diagnostic("there is no sheet \(name.quoted)", hint: Suggestion.hint(for: name, among: sheets.map(\.name)))
    }
    return [sheet]
  }

  /// Sheets that share a habit with the main one are its other months. Any other may be about anything, and is left out.
  private static func merged(_ found: [(sheet: Sheet, contents: SourceContents)], like main: SourceContents)
    -> SourceContents
  {
    let names = Set(main.journal.habits.map(\.name.matchKey))
    var result = SourceContents(format: "workbook", isLiving: main.isLiving)
    result.isSpreadsheet = main.isSpreadsheet
    var journals: [Journal] = []
    for (sheet, contents) in found {
      guard contents.journal.habits.contains(where: { names.contains($0.name.matchKey) }) else {
        result.omit(
          "the sheet \(sheet.name.quoted), which has other habits; a source's 'sheet' chooses one", isWarning: true,
          part: "sheet " + sheet.name)
        continue
      }
      var journal = contents.journal
      journal.normalize()
      journals.append(journal)
      result.addAccount(of: contents)
    }
    result.journal = Journal.merged(journals)
    return result
  }
}

extension SourceContents {
  /// A dashboard has a few dated figures and hardly a tick, beside a log of many days.
  fileprivate func isSummary(of log: Workbook.Sheet) -> Bool {
    weight.ticks < 5 && Set(journal.habits.flatMap(\.entries).map(\.day)).count * 10 < log.dateCount
  }

  /// Ticks are the surest sign of a habit sheet, beside a dashboard or a budget with more numbers.
  fileprivate var weight: (ticks: Int, entries: Int) {
    (
      journal.habits.filter { $0.kind == .check }.reduce(0) { $0 + $1.entries.count { $0.value > 0 } },
      journal.entryCount
    )
  }
}
