import Diagnostics
import HabitCore

/// Finds the habits among the sheets of an Excel or OpenDocument workbook.
enum Workbook {
  struct Sheet {
    let name: String
    var isHidden: Bool = false
    var rows: TableText = TableText()
  }

  /// Nil when the container is something else.
  static func read(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    guard container.isArchive, let all = try ExcelFile(container)?.sheets() ?? OpenDocumentFile.sheets(in: container)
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
        let text = try sheet.rows.text(named: "\(container.path)[\(sheet.name)]")
        found.append((sheet, try TableReader.read(text, title: sheet.name, options: options)))
      } catch let error as Diagnostic {
        failures.append((sheet, error))
      }
    }
    guard let main = found.max(by: { $0.contents.weight < $1.contents.weight }) else {
      // An error with a line is about a table that was found, and so says more than one about a page of instructions.
      let telling = failures.max {
        ($0.error.hasLine ? 1 : 0, $0.sheet.rows.size) < ($1.error.hasLine ? 1 : 0, $1.sheet.rows.size)
      }
      throw telling?.error ?? Diagnostic("the workbook has no sheet with anything in it", hint: "save it again")
    }
    var contents = merged(found, like: main.contents)
    for (sheet, error) in failures {
      contents.omit("the sheet \(sheet.name.quoted)", isWarning: false)
      if error.hasLine { options.warnings.add(error.asWarning(prefix: "this sheet is left out: ")) }
    }
    return contents
  }

  private static func chosen(among sheets: [Sheet], name: String?) throws -> [Sheet] {
    guard let name else { return sheets.filter { !$0.isHidden && $0.rows.size > 0 } }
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
          "the sheet \(sheet.name.quoted), which has other habits; a source's 'sheet' chooses one", isWarning: true)
        continue
      }
      var journal = contents.journal
      journal.normalize()
      journals.append(journal)
      for omission in contents.omissions {
        result.omit(omission.reason, count: omission.count, isWarning: omission.isWarning)
      }
    }
    result.journal = Journal.merged(journals)
    return result
  }
}

extension SourceContents {
  /// Ticks are the surest sign of a habit sheet, beside a dashboard or a budget with more numbers.
  fileprivate var weight: (ticks: Int, entries: Int) {
    (
      journal.habits.filter { $0.kind == .check }.reduce(0) { $0 + $1.entries.count { $0.value > 0 } },
      journal.entryCount
    )
  }
}
