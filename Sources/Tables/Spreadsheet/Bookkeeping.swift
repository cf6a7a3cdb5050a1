import HabitCore

/// Finds the columns that keep a table in order, or are worked out from its others.
extension Table {
  /// Whether it only counts the rows. Under a habit's name, 1, 2, 3 may be a challenge.
  func numbersRows(_ column: Int) -> Bool {
    let counters = ["no", "nr", "num", "number", "n", "row", "entry", "day", "obs", "observation", "record", "seq"]
    guard counters.contains(header.keys[column]), rows.count >= 3 else { return false }
    let numbers = Array(rows.lazy.compactMap { Int($0[column]) }.prefix(30))
    return numbers.count >= 3 && zip(numbers, numbers.dropFirst()).allSatisfy { abs($1 &- $0) == 1 }
  }

  /// Its numbers stand for kinds, as 1 does for a run under "type".
  func holdsCodes(_ column: Int) -> Bool {
    let keys = ["type", "category", "activitytype", "exercisetype", "sporttype", "workouttype"]
    return keys.contains(header.keys[column]) && hasAmounts(in: column) && !options.isNamed(header.row[column])
  }

  /// "Total time worked", with one cell beside a long log.
  func holdsOneTotal(_ column: Int) -> Bool {
    rows.count > 5 && header.names[column].columnWords.contains(where: Table.isSummary)
      && census(of: column).filled == 1
  }

  /// "Total miles", beside "Running miles" and "Biking miles" that add up to it.
  func addsUpOthers(_ column: Int) -> Bool {
    let words = header.row[column].columnWords
    guard words.first == "total", words.count > 1, header.keys.count <= 60 else { return false }
    let parts = header.keys.indices.filter { $0 != column && header.row[$0].columnWords.last == words.last }
    let numbers = parts.map(numbers)
    let totals = self.numbers(in: column).enumerated().filter { ($0.element ?? 0) > 0 }
    // The parts are the columns that stand first, since others of the kind may follow.
    return parts.indices.dropFirst().contains { last in
      let agreeing = totals.count { row, total in
        abs(numbers[...last].reduce(0) { $0 + ($1[row] ?? 0) } - (total ?? 0)) < 0.051
      }
      return agreeing > 0 && agreeing * 10 >= totals.count * 9
    }
  }

  /// Whether each row adds another column's amount to the row above.
  func isRunningTotal(_ column: Int) -> Bool {
    guard rows.count >= 4, header.keys.count <= 60 else { return false }
    let head = Array(rows.lazy.filter { $0[column].first?.isNumber == true }.prefix(30))
    func number(_ row: TableRow, _ column: Int) -> Double { Double(row[column].replacing(",", with: ".")) ?? 0 }
    let steps = zip(head, head.dropFirst()).map { number($1, column) - number($0, column) }
    // Steps as small as the rounding that is allowed for would fit any empty column.
    guard steps.allSatisfy({ $0 >= 0 }), Set(steps.filter { $0 == 0 || $0 > 0.051 }).count >= 3 else { return false }
    return header.keys.indices.contains { other in
      other != column && zip(steps, head.dropFirst()).allSatisfy { abs($0 - number($1, other)) < 0.051 }
    }
  }
}
