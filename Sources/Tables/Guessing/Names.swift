import Diagnostics
import HabitCore

/// Finds the column that says what each row was.
extension Columns {
  /// In order of preference. A bare "name" or "title" is as likely to be a person's, a book's or a day's.
  private static let groupingWords: [String] = [
    "habit", "sport", "discipline", "activity", "project", "exercise", "workout", "type", "task", "category", "subject",
    "skill", "sportart", "aktivitatstyp", "aktivitat", "typ", "actividad", "tipo", "activite", "ubung", "lift",
    "movement", "tracker", "metric", "measurement", "tag", "tags", "kind", "label", "course", "projekt", "fach",
    "kategorie", "proyecto", "projeto", "projet", "materia", "atividade", "categoria", "categorie",
  ]
  /// These group whatever stands beside them, as in "Shoe type" and "Tags (People)".
  private static let vagueWords: Set<String> = ["type", "typ", "tipo", "category", "tag", "tags", "kind", "label"]
  private static let idleWords: Set<String> = [
    "name", "key", "of", "de", "d", "main", "primary", "session", "record", "fitness",
  ]

  /// The one with the plainest heading, and then with the fewest names.
  func findNames() -> Int? {
    let open = words.filter { repeatsItself($0) && (isMostlyFilled($0) || !isOfEvents) }
    let ranked: [(column: Int, rank: [Int])] = open.compactMap { column in
      guard let heading = rankOfGrouping(column) else { return nil }
      let kinds = Set(table.filledCells(in: column))
      guard kinds.count < max(8, table.rows.count) else { return nil }
      // One word throughout says little, unless it is a sport's.
      let saysLittle = kinds.count == 1 && kinds.allSatisfy { $0.contains(" ") || Columns.subject(in: $0) == nil }
      // "Activity Type" groups rows, where "Activity Name" may title each.
      let mayTitle = table.header.keys[column].hasSuffix("name")
      return (column, [saysLittle ? 1 : 0, heading.isPlain ? 0 : 1, heading.place, mayTitle ? 1 : 0, kinds.count])
    }
    return ranked.min { $0.rank.lexicographicallyPrecedes($1.rank) }?.column
  }

  /// In a file that is named after none of them, the column in which most cells are one of several sports. Its heading
  /// does not say that it holds names, and so it is only ever offered.
  var sports: Int? {
    guard subjectOfFile == nil else { return nil }
    return words.first { column in
      let uses = Dictionary(grouping: table.filledCells(in: column)) { $0 }
      guard uses.count <= 20 else { return false }
      let sports = uses.filter { !$0.key.contains(" ") && Columns.subject(in: $0.key) != nil }
      return Set(sports.keys.map(Columns.subject)).count > 1 && sports.values.joined().count * 2 > table.rows.count
    }
  }

  /// Nil unless its heading says that it tells what was done.
  /// - Returns: The place of its best word among `groupingWords`, and whether it says nothing else.
  func rankOfGrouping(_ column: Int) -> (place: Int, isPlain: Bool)? {
    let parts = table.header.row[column].split(separator: ".").suffix(2).map { String($0).headingWords }
    guard let last = parts.last else { return nil }
    // In "project.name" and "activityType.typeKey", the key above says what is meant.
    let isBare = last.allSatisfy { Columns.idleWords.contains($0) || $0 == "type" }
    return (isBare ? rankOfGrouping(words: parts[0]) : nil) ?? rankOfGrouping(words: last)
  }

  private func rankOfGrouping(words: [String]) -> (place: Int, isPlain: Bool)? {
    let isPlain = words.allSatisfy { word in
      Columns.groupingWords.contains(word) || Columns.idleWords.contains(word) || Columns.subject(in: word) != nil
    }
    let telling = words.filter { isPlain || !Columns.vagueWords.contains($0) }
    return Columns.groupingWords.firstIndex(where: telling.contains).map { ($0, isPlain) }
  }

  /// The setting that leaves out dated rows with such words, from the first of these columns that has some.
  func without(in columns: [Int], datedBy day: Int? = nil, where isUnwanted: (String) -> Bool) -> Guess {
    for column in columns {
      let kinds = Set(table.rows.filter { !$0[day ?? date].isEmpty }.map { $0[column] })
      let unwanted = kinds.filter { $0.utf8.count <= 60 && isUnwanted($0.columnKey) }.sorted().prefix(10)
      guard !unwanted.isEmpty, unwanted.count < kinds.count else { continue }
      return [("without", "{\(heading(column)): [\(unwanted.map(\.asSetting).joined(separator: ", "))]}")]
    }
    return []
  }

  /// Names of habits come again and again, and titles do not.
  func repeatsItself(_ column: Int) -> Bool {
    let cells = table.rows.map { $0[column] }.filter { !$0.isEmpty }
    let distinct = Set(cells).count
    if cells.count < 5 || distinct * 2 <= cells.count { return true }
    // A short log gets no benefit of the doubt for sentences, or where a watch titles an outing after its town.
    guard cells.count < 20, table.header.keys[column] != "activityname" else { return false }
    let areSentences =
      distinct * 10 >= cells.count * 8 && Set(table.likelyDays(in: date)).count >= 4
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
