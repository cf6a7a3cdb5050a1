import Diagnostics
import Files

/// Asks what a table's columns mean, and offers the settings for the likeliest answer. It shows headings, never cells.
struct Question {
  let table: Table
  let dateColumn: Int

  /// In order of preference. A bare "name" or "title" is as likely to be a person's, a book's or a day's.
  private static let groupingWords: [String] = [
    "habit", "sport", "activity", "project", "exercise", "workout", "type", "task", "category", "subject", "skill",
  ]
  private static let amountWords: [String] = [
    "state", "status", "done", "completed", "duration", "minutes", "hours", "time", "value", "count", "amount",
    "distance",
  ]

  func diagnostic(because reason: String) -> Diagnostic {
    let amounts = columns(holding: .values)
    let words = columns(holding: .text)
    let found = [("Columns of amounts or ticks", amounts), ("Columns of words", words)].filter { !$0.1.isEmpty }
    let lists = found.map {
      "\($0): \($1.prefix(20).map { table.header.row[$0].shortened(to: 40) }.joined(separator: ", ")). "
    }
    let answers = answers(amounts: amounts, words: words).map {
      table.options.settingsLine([("date", table.header.row[dateColumn].asSetting)].filter { $0.1 != "\"\"" } + $0)
    }
    return Diagnostic(
      "it is not clear which habits this table holds: \(reason)", at: table.place(table.header.row, nil),
      hint: lists.joined() + "Say it in habitpress.yaml, for example with:"
    ).offering(answers)
  }

  private func answers(amounts: [Int], words: [Int]) -> [[(key: String, value: String)]] {
    func heading(_ column: Int) -> String { table.header.row[column].asSetting }
    let amount = best(of: amounts, by: Question.amountWords)
    let value = amount.map { [("value", heading($0))] } ?? []
    let byColumn =
      amounts.isEmpty ? [] : [[("habits", "[" + amounts.prefix(20).map(heading).joined(separator: ", ") + "]")]]
    let whole = [("name", table.options.pathInSettings.fileName.droppingExtension.asSetting)] + value
    guard let names = best(of: words.filter(repeatsItself), by: Question.groupingWords) else {
      return amount == nil && !byColumn.isEmpty ? byColumn + [whole] : [whole] + byColumn
    }
    let byName = [("habit", heading(names))] + value
    // Ticks under a heading of their own are a habit, and then so is the column of words.
    guard amount == nil, amounts.contains(where: table.hasTicks(in:)) else { return [byName] + byColumn }
    return [
      [("habits", "[" + (amounts + [names]).sorted().prefix(20).map(heading).joined(separator: ", ") + "]")], byName,
    ]
  }

  private func columns(holding content: Table.Content) -> [Int] {
    table.header.keys.indices.filter { column in
      let key = table.header.keys[column]
      return column != dateColumn && !key.isEmpty && table.content(of: column) == content
        && PersonalColumn(table.header.row[column]) == nil && !key.contains("date")
        && !(Header.noteKeys + Spreadsheet.diaryKeys + Spreadsheet.calendarKeys).contains(key)
    }
  }

  private func best(of columns: [Int], by words: [String]) -> Int? {
    for word in words {
      let fitting = columns.filter { table.header.row[$0].columnWords.contains(word) }
      // "Activity Type" groups rows, where "Activity Name" may title each.
      if let column = fitting.first(where: { table.header.row[$0].columnWords.contains("type") }) ?? fitting.first {
        return column
      }
    }
    return nil
  }

  /// Names of habits come again and again, and titles do not.
  private func repeatsItself(_ column: Int) -> Bool {
    let cells = table.rows.map { $0[column] }.filter { !$0.isEmpty }
    return cells.count < 20 || Set(cells).count * 2 <= cells.count
  }
}
