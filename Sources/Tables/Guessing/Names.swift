import Diagnostics
import HabitCore

/// Finds the column that says what each row was.
extension Columns {
  /// In order of preference. A bare "name" or "title" is as likely to be a person's, a book's or a day's.
  private static let groupingWords: [String] = [
    "habit", "sport", "activity", "project", "exercise", "workout", "type", "task", "category", "subject", "skill",
    "sportart", "aktivitatstyp", "aktivitat", "typ", "actividad", "tipo", "activite", "ubung", "lift", "movement",
    "tracker", "metric", "measurement", "tag", "tags", "kind", "label",
  ]

  /// Their types and categories are not what was done.
  private static let circumstances: Set<String> = ["day", "weather", "shoe", "shoes", "surface", "device", "source"]

  /// The column of the habits' names, by its heading.
  var names: Int? {
    let open = words.filter { !table.header.row[$0].headingWords.contains(where: Columns.circumstances.contains) }
    return best(of: open.filter { repeatsItself($0) && (isMostlyFilled($0) || !isOfEvents) }, by: Columns.groupingWords)
  }

  /// Names of habits come again and again, and titles do not.
  func repeatsItself(_ column: Int) -> Bool {
    let cells = table.rows.map { $0[column] }.filter { !$0.isEmpty }
    let distinct = Set(cells).count
    if cells.count < 5 || distinct * 2 <= cells.count { return true }
    // A short log gets no benefit of the doubt for sentences, or where a watch titles an outing after its town.
    guard cells.count < 20, table.header.keys[column] != "activityname" else { return false }
    let areSentences =
      distinct == cells.count && Set(table.likelyDays(in: date)).count >= 4
      && cells.count { $0.count(where: \.isWhitespace) >= 2 } * 2 > cells.count
    return !areSentences
  }

  /// Tags and titles are many, or most of them stand only once or twice.
  func areFew(_ names: Int) -> Bool {
    let uses = Dictionary(grouping: table.filledCells(in: names)) { $0 }.values.map(\.count)
    return uses.count <= 20 || (uses.count <= 100 && uses.count { $0 > 2 } * 2 > uses.count)
  }

  /// Of the columns whose words come again and again, the first that best tells a day's rows apart.
  var likeliestLabel: Int? {
    let repeated = words.filter { column in
      // One word throughout says nothing, though without a header it may be the habit's name.
      let count = Set(table.rows.map { $0[column] }).count
      return (isNumbered || count > 1) && count * 2 <= table.rows.count + (isNumbered ? 2 : 0)
    }
    let spreads = repeated.map { column in Set(table.rows.map { [$0[date], $0[column]] }).count }
    return zip(repeated, spreads).first { $1 * 10 >= (spreads.max() ?? 0) * 8 }?.0
  }

  func naming(_ column: Int) -> Guess {
    [("habit", heading(column))] + (hasGaps(column) ? [("unnamed", "Other")] : [])
  }

  func hasGaps(_ column: Int) -> Bool { table.census(of: column).filled * 10 < table.rows.count * 9 }
}
