import Diagnostics
import HabitCore

/// Guesses for a log of sleep.
extension Columns {
  /// For a row for each night, which counts for the day on which it ends.
  func guessNights() -> Guess? {
    guard isOfNights else { return nil }
    let night: Guess = dating(by: dayOfWaking ?? date) + [("name", "Sleep")]
    let whole = amounts.filter { column in
      !isPartOfNight(column) && role(of: column) != .distance
        && !table.header.row[column].headingWords.contains(where: ["quality", "rate", "timing"].contains)
    }
    // On a twelve-hour clock without am and pm, a night seems far too long.
    let span = span.flatMap { $0.usualMinutes <= 14 * 60 ? $0 : nil }
    // Start and end are the better choice where a length is often missing.
    // A sheet of many things may have nights in only some of its rows.
    let nightCount = amounts.filter(isPartOfNight).map { table.census(of: $0).values }.max() ?? table.rows.count
    let fewest = span.map { $0.rowCount * 95 / 100 } ?? nightCount / 2
    let possible = whole.filter { table.census(of: $0).values >= fewest && unit(ofNights: $0) != nil }
    let lengths = fullest(possible)
    let words = ["asleep", "slept", "bed", "total", "duration", "hours"]
    // Without headings that tell, the whole night is the largest of its parts.
    let unheaded =
      isNumbered
      ? lengths : lengths.filter { table.holdsDurations(in: $0) || Caption(table.header.row[$0]).unit != nil }
    let largest = unheaded.max { (table.numbers(in: $0).median ?? 0) < (table.numbers(in: $1).median ?? 0) }
    let ofSleep = fullest(possible.filter { table.header.keys[$0].contains("sleep") })
    let named = best(of: ofSleep, by: words) ?? best(of: lengths, by: words + ["sleep"])
    guard let length = named ?? largest, let unit = unit(ofNights: length) else {
      if span != nil { return ends.map { night + $0 + withoutWaking } }
      let stretch = amounts.first { table.header.row[$0].timeUnit != nil }
      return withoutWaking.isEmpty ? nil : stretch.map { night + [("value", heading($0))] + withoutWaking }
    }
    return night + [("value", heading(length)), ("unit", unit)]
  }

  /// Light, deep and REM sleep, where no column has their sum. They leave out the time awake, which an end does not.
  var sumOfStages: Guess? {
    guard isOfNights, nights?.contains(where: { $0.key == "value" }) != true,
      !amounts.contains(where: { table.header.row[$0].headingWords.last == "asleep" })
    else { return nil }
    let lengths = amounts.filter { role(of: $0) != .rate && !Measurements.isReading(table.header.row[$0]) }
    let stages = [["light", "shallow", "core"], ["deep", "slow"], ["rem"]].compactMap { best(of: lengths, by: $0) }
    guard stages.count >= 2, Set(stages.map { table.header.row[$0].timeUnit }).count == 1 else { return nil }
    // A night that was entered by hand has its ends, and no stages.
    if let span, table.rows.contains(where: { $0[span.start] != $0[span.end] && !$0[stages[0]].hasNonZeroDigit }) {
      return nil
    }
    let usual = stages.reduce(0) { $0 + (table.numbers(in: $1).median ?? 0) }
    guard let unit = unit(ofNightsLasting: usual, in: stages[0]),
      usual * (Quantity.minutes(in: unit) ?? 0) >= (span?.usualMinutes ?? 0) * 0.7
    else { return nil }
    return dating(by: dayOfWaking ?? date)
      + several(stages.map { [("name", "Sleep"), ("value", heading($0)), ("unit", unit)] })
  }

  /// The column of the days on which nights end, unless another is plainly their date.
  var dayOfWaking: Int? {
    guard let span, table.holdsDates(in: span.end), !hasPlainDate, isOfNights else { return nil }
    return span.end
  }

  /// In a file named after sleep, two of several times are as long as a night, as those in bed and asleep are.
  var tellsNightTwice: Bool {
    guard nameOfFile == "Sleep" else { return false }
    let times = amounts.filter { table.holdsDurations(in: $0) || table.header.row[$0].timeUnit != nil }
    return times.count >= 3 && times.count { unit(ofNights: $0) != nil } >= 2
  }

  /// Some rings and watches give only marks.
  var scoreOfNights: Guess? {
    guard isOfNights else { return nil }
    let ofSleep = nameOfFile == "Sleep" ? amounts : amounts.filter { table.header.keys[$0].contains("sleep") }
    guard let score = best(of: ofSleep, by: ["score"]) else { return nil }
    return [("name", "Sleep score"), ("value", heading(score))]
  }

  /// Where each row is a stretch of a night, those in bed or awake are no sleep.
  private var withoutWaking: Guess {
    let stages = words.filter { Set(table.filledCells(in: $0)).count <= 8 }
    return without(in: stages) { ["inbed", "wake", "restless"].contains(where: $0.hasSuffix) }
  }

  /// The unit in which the column's usual number is a night's sleep.
  private func unit(ofNights column: Int) -> String? {
    table.numbers(in: column).median.flatMap { unit(ofNightsLasting: $0, in: column) }
  }

  private func unit(ofNightsLasting usual: Double, in column: Int) -> String? {
    let stated = table.holdsDurations(in: column) ? nil : Caption(table.header.row[column]).unit
    return (stated.map { [$0] } ?? ["h", "min", "s", "ms"]).first {
      (180...840).contains(usual * (Quantity.minutes(in: $0) ?? 0))
    }
  }
}
