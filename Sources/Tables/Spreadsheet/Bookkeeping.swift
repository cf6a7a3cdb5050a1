import HabitCore

/// Finds the columns that keep a table in order, or are worked out from its others.
extension Table {
  private static let counterKeys: Set<String> = [
    "no", "nr", "num", "number", "n", "row", "entry", "day", "obs", "observation", "record", "seq",
  ]
  private static let planWords: Set<String> = [
    "goal", "target", "planned", "intended", "expected", "possible", "quota", "preset", "soll", "ziel", "objectif",
    "objetivo",
  ]

  /// It tells nothing that was done, in any layout.
  func isBookkeeping(_ column: Int) -> Bool {
    let isIdentifier = ["#", "__v"].contains(header.row[column]) || header.keys[column] == "id" || holdsSerials(column)
    if isIdentifier || repeatsDate(column) || numbersRows(column) { return true }
    return (namesCodes(column) || namesPlans(column) || holdsLengthsOfBooks(column)) && hasAmounts(in: column)
      && !options.isNamed(header.row[column])
  }

  /// It is worked out from other columns, which a sheet of habits would then count twice.
  func isDerived(_ column: Int) -> Bool {
    let name = header.row[column]
    let isShare = (name + " %").namesDerivedColumn && rows.contains { $0[column].hasSuffix("%") }
    return name.namesDerivedColumn || isShare || holdsOneTotal(column)
      || (!options.isNamed(name) && addsUpOthers(column))
  }

  /// Numbers of nine digits or more are ids or moments, since even a day's milliseconds have only eight.
  private func holdsSerials(_ column: Int) -> Bool {
    let first = rows.lazy.map { $0[column] }.filter { !$0.isEmpty }.prefix(20)
    return first.count >= 3 && first.allSatisfy { $0.isDigits && $0.utf8.count >= 9 }
      && !options.isNamed(header.row[column])
  }

  /// As "Weekday" and "Week of the year" do, and "Hour" beside "Minute".
  private func repeatsDate(_ column: Int) -> Bool {
    if ["hour", "minute"].contains(header.keys[column]) {
      return header.has("hour", "minute") || header.has("hour", "weekday", "month")
    }
    let fillers = ["day", "of", "the", "or", "is", "iso", "number", "num", "name"]
    let words = header.row[column].headingWords.filter { !fillers.contains($0) }
    return Header.calendarKeys.contains(header.keys[column])
      || (!words.isEmpty && words.allSatisfy(Header.calendarKeys.contains))
  }

  /// Under a habit's name, 1, 2, 3 may be a challenge.
  private func numbersRows(_ column: Int) -> Bool {
    let isFirstWithoutHeading = column == 0 && header.row[column].isDigits
    let words = header.row[column].headingWords
    // As "Survey no", "Cycle day" and "Days to go" do.
    let isLikeCounter =
      ["no", "nr"].contains(words.last) || words == ["cycle", "day"] || words.starts(with: ["days", "to"])
    guard
      Table.counterKeys.contains(header.keys[column]) || isFirstWithoutHeading
        || (isLikeCounter && !options.isNamed(header.row[column]))
    else { return false }
    let numbers = rows.compactMap { Double($0[column]) }.filter { $0 != 0 }
    let steps = zip(numbers, numbers.dropFirst()).map { $1 - $0 }.filter { $0 != 0 }
    // A countdown falls by more than 1 where days are missing.
    if words.first == "days", steps.count >= 5, steps.allSatisfy({ $0 < 0 }) { return true }
    // A session's rows share its number, and some rows may have been deleted or moved.
    return steps.count >= max(2, min(20, numbers.count - 1))
      && max(steps.count { $0 == 1 }, steps.count { $0 == -1 }) * 4 >= steps.count * 3
  }

  /// Numbers under it stand for kinds or things, as 1 does for a run under "type", and 533 under "Bib number".
  private func namesCodes(_ column: Int) -> Bool {
    let kinds = ["type", "category", "activitytype", "exercisetype", "sporttype", "workouttype"]
    let things = ["bib", "race", "run", "session", "workout", "lesson"]
    return kinds.contains(header.keys[column]) || things.contains { header.keys[column] == $0 + "number" }
  }

  /// "Goal" and "Planned duration" do, and "Step goal" beside "Steps". By themselves, "Shots on target" and "Planned meals" are habits.
  private func namesPlans(_ column: Int) -> Bool {
    func words(_ column: Int) -> [String] { Caption(header.row[column]).name.headingWords }
    let own = words(column)
    if own.last == "bound" { return true }
    guard own.contains(where: Table.planWords.contains) else { return false }
    let others = own.filter { !Table.planWords.contains($0) && $0 != "daily" }
    guard let subject = others.first, ![.time, .distance].contains(ColumnRole(others.joined(separator: " "))) else {
      return true
    }
    return header.keys.indices.prefix(60).contains {
      $0 != column && words($0).contains(where: [subject, subject + "s"].contains)
    }
  }

  /// In a log of sittings, it is the same large number in all rows of a book.
  private func holdsLengthsOfBooks(_ column: Int) -> Bool {
    // Plain "Pages" is that only beside another column of pages.
    let pages = header.keys.filter { $0.contains("page") }
    guard header.keys[column] == "of" || (pages.contains(header.keys[column]) && pages != ["pages"]),
      let title = header.column("book", "booktitle", "title"), (numbers(in: column).median ?? 0) >= 80
    else { return false }
    let books = Dictionary(grouping: rows.filter { !$0[column].isEmpty }) { $0[title] }.values
    return books.count * 2 <= rows.count && books.allSatisfy { Set($0.map { $0[column] }).count == 1 }
  }

  /// "Total time worked", with one cell beside a long log.
  private func holdsOneTotal(_ column: Int) -> Bool {
    rows.count > 5 && header.names[column].columnWords.contains(where: Table.isSummary)
      && census(of: column).filled == 1
  }

  /// "Total miles", after "Running miles" and "Biking miles" that add up to it. A total that stands first is the habit.
  private func addsUpOthers(_ column: Int) -> Bool {
    let words = header.row[column].columnWords
    guard words.first == "total", words.count > 1, header.keys.count <= 60 else { return false }
    let totals = numbers(in: column).enumerated().filter { ($0.element ?? 0) > 0 }
    func isSum(of parts: [Int]) -> Bool {
      let numbers = parts.map(numbers)
      return parts.indices.dropFirst().contains { last in
        let agreeing = totals.count { row, total in
          abs(numbers[...last].reduce(0) { $0 + ($1[row] ?? 0) } - (total ?? 0)) < 0.051
        }
        return agreeing > 0 && agreeing * 10 >= totals.count * 9
      }
    }
    let nearestFirst = Array((0..<column).reversed().prefix(12))
    // "Total hours" names no habit, and so its parts must.
    if ColumnRole(header.row[column]) == .time, isSum(of: nearestFirst) { return true }
    return isSum(of: nearestFirst.filter { header.row[$0].columnWords.last == words.last })
  }

  /// Whether each row adds another column's amount to the row above, or at times begins again with it.
  func isRunningTotal(_ column: Int) -> Bool {
    guard rows.count >= 4, header.keys.count <= 60 else { return false }
    let head = Array(rows.lazy.filter { $0[column].first?.isNumber == true }.prefix(30))
    func number(_ row: TableRow, _ column: Int) -> Double { Double(row[column].replacing(",", with: ".")) ?? 0 }
    let steps = zip(head, head.dropFirst()).map { number($1, column) - number($0, column) }
    // Steps as small as the rounding that is allowed for would fit any empty column.
    guard steps.count(where: { $0 < 0 }) * 4 <= steps.count, Set(steps.filter { $0 == 0 || $0 > 0.051 }).count >= 3
    else { return false }
    let added = zip(steps, head.dropFirst()).map { step, row in step < 0 ? number(row, column) : step }
    return header.keys.indices.contains { other in
      other != column && zip(added, head.dropFirst()).allSatisfy { abs($0 - number($1, other)) < 0.051 }
    }
  }
}
