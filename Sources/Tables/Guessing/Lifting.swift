import Diagnostics
import HabitCore

/// Guesses for a log of sets, whose weights and repetitions add up to nothing.
extension Columns {
  private static let weightWords: Set<String> = ["weight", "gewicht", "peso", "poids"]
  static let liftWords: Set<String> = [
    "squat", "bench", "deadlift", "press", "curl", "pulldown", "snatch", "jerk", "barbell", "dumbbell", "ohp",
  ]

  /// For a row for each set that was lifted. Nil for any other table.
  var sets: [Guess]? {
    let hasWeight = amounts.contains {
      table.header.row[$0].headingWords.first.map(Columns.weightWords.contains) == true
    }
    let parts = all(.part).filter { table.census(of: $0).values * 2 > table.rows.count }
    let headed = parts.count + (hasWeight ? 1 : 0) >= 2 ? names : nil
    guard let exercises = headed ?? namesOfLifts else {
      // An app may know its exercises only by their ids.
      return hasWeight && !parts.isEmpty && Spreadsheet.repeatsDays(table, in: date) ? [lifting] : nil
    }
    return [lifting, [("habit", heading(exercises))] + oncePerSession]
  }

  /// Whatever the headings say, two numbers beside "Back Squat" are its repetitions and its weight.
  private var namesOfLifts: Int? {
    guard !words.isEmpty else { return nil }
    let numbers = amounts.filter { table.hasAmounts(in: $0) && isMostlyFilled($0) }
    let hasWeights = numbers.contains { Measurements.isBodily(table.header.row[$0]) }
    guard numbers.count >= 2 || hasWeights, Spreadsheet.repeatsDays(table, in: date)
    else { return nil }
    return words.first { column in
      let lifts = Set(table.rows.map { $0[column] }).filter {
        $0.utf8.count <= 60 && $0.columnWords.contains(where: Columns.liftWords.contains)
      }
      return table.rows.count { lifts.contains($0[column]) } * 3 > table.rows.count
    }
  }

  /// For a column for each set of one exercise: "Set 1", "Set 2".
  var setsInColumns: Guess? {
    let sets = all(.part).filter { table.header.row[$0].last?.isNumber == true }
    guard names == nil, sets.count >= 2, sets.count * 2 > amounts.count else { return nil }
    let series: [Guess] = sets.map { [("name", nameOfFile.asSetting), ("value", heading($0))] }
    let others: [Guess] = summable.filter { role(of: $0) == nil && !table.isDerived($0) }.map {
      [("value", heading($0))]
    }
    return several(series + others) + free
  }

  /// The columns whose cells are lists of numbers, as a lift's are: "60x5x3", "60,5,5,5", "5x5 @ 60kg".
  var listsOfSets: [Int] {
    guard !isTicked else { return [] }
    // A pattern is compiled each time that its literal is passed.
    let sets = /\d[\d.]*(?: ?[x×] ?\d[\d.]*|(?:, ?\d[\d.]*){2})[\d.,x×@ ]*(?:kg|lbs?)?/
    return words.filter { column in
      let matching = table.rows.count { $0[column].first?.isNumber == true && $0[column].wholeMatch(of: sets) != nil }
      return matching * 2 > table.census(of: column).filled
    }
  }

  var daysOfSets: Guess? { listsOfSets.isEmpty ? nil : lifting }

  private var lifting: Guess { [("name", "Lifting")] + oncePerSession }

  /// Some apps give each set its session's start, and others a time of its own.
  private var oncePerSession: Guess {
    let moments = Set(table.rows.map { $0[date] }).count
    let isTimedBySet = moments > Set(table.likelyDays(in: date)).count && moments * 2 > table.rows.count
    // Under "Value" stands a weight, which a mapping would take for its amount.
    let amount: Guess = table.header.has("value") ? withoutAmounts : []
    return amount + [("once_per", isTimedBySet ? SourceMapping.wholeDay : heading(date)), ("schedule", "free")]
  }
}
