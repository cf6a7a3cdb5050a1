import HabitCore

/// Finds the unit of a column of times.
extension Columns {
  /// For a column of times whose unit no reader would see. Bare numbers are judged by their size.
  func unit(of column: Int) -> Guess {
    let heading = table.header.row[column]
    guard Caption(heading).unit == nil, !Caption.isUnit(heading) else { return [] }
    if let unit = heading.timeUnit { return [("unit", unit)] }
    // A week may well have 40 hours of work, but not of running.
    if table.holdsMinutesAndSeconds(in: column), !isWeekly || nameOfFile == "Run" { return [("unit", "min")] }
    guard role(of: column) == .time || heading.namesLengthOfTime,
      table.rows.allSatisfy({ $0[column].isEmpty || Double($0[column]) != nil }),
      let median = table.numbers(in: column).median
    else { return [] }
    if let unit = span?.unit(of: column, in: table) { return [("unit", unit)] }
    let isHours = median < 12 && table.rows.contains { $0[column].contains(".") }
    // People write round minutes, and timers count seconds.
    let isUneven =
      table.numbers(in: column).count { $0?.truncatingRemainder(dividingBy: 5) == 0 } * 2 < table.rows.count
    if median > 86_400 || (isUneven && overrunsNextRows(column, secondsInUnit: 1)) { return [("unit", "ms")] }
    if median > 600 || (isUneven && (median > 240 || overrunsNextRows(column, secondsInUnit: 60))) {
      return [("unit", "s")]
    }
    return [("unit", isHours ? "h" : "min")]
  }

  /// In that unit, most rows would last far beyond the start of the next one.
  private func overrunsNextRows(_ column: Int, secondsInUnit: Double) -> Bool {
    let starts = table.rows.map { $0.cell(date).date }
    let lengths = table.numbers(in: column)
    let overruns: [Bool] = zip(starts.indices, starts.indices.dropFirst()).compactMap { row, next in
      guard starts[row]?.certainDay == starts[next]?.certainDay, let first = starts[row]?.seconds,
        let second = starts[next]?.seconds, first != second, let length = lengths[first < second ? row : next]
      else { return nil }
      return length * secondsInUnit > Double(abs(second - first)) * 20
    }
    return overruns.count >= 10 && overruns.count { $0 } * 2 > overruns.count
  }
}
