import Diagnostics

/// Asks what a table's columns mean, and offers the settings for the likeliest answers. It shows headings, never cells.
struct Question {
  let table: Table
  let dateColumn: Int

  func diagnostic(because reason: String) -> Diagnostic {
    let columns = Columns(of: table, date: dateColumn)
    let found = [("Columns of amounts or ticks", columns.amounts), ("Columns of words", columns.words)]
    let lists = found.filter { !$0.1.isEmpty }.map {
      "\($0): \($1.prefix(20).map { table.header.row[$0].shortened(to: 40) }.joined(separator: ", ")). "
    }
    return Diagnostic(
      "it is not clear which habits this table holds: \(reason)", at: table.place(table.header.row, nil),
      hint: lists.joined() + "Say it in habitpress.yaml, for example with:"
    ).offering(columns.guesses.map(table.options.settingsLine))
  }
}
