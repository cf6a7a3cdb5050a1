import Diagnostics
import Foundation
import HabitCore

/// One habit's cells in a spreadsheet. Its kind and unit show only once all are seen.
struct HabitCells {
  private struct Cell {
    var entry: Entry
    /// Minutes in one of its value, when the cell or its row names a unit of time.
    var scale: Double?
  }

  /// Without entries until `finished`.
  var habit: Habit
  var declaredKind: Habit.Kind?
  /// For a column of words that the owner named as a habit: "Run" under "Exercise" is a tick.
  var takesWordsAsTicks: Bool = false
  /// For a column of words that the owner named as moods.
  var isOfMoods: Bool = false
  /// Its numbers are distances or times, however steady they are.
  var addsUp: Bool = false
  /// The cells that its latest rule was read from.
  var writtenRule: [String]?
  private var cells: [Cell] = []
  private var coveredSeconds: IndexSet = []
  private var hasAmounts: Bool = false
  private var isTimed: Bool = false
  /// Its ones are numbers and not ticks, so two on a day are 2.
  private var isCounted: Bool = false
  /// Whether that is an error shows only once the kind is known.
  private var firstNegative: (value: Double, place: Place)?

  init(habit: Habit) { self.habit = habit }

  var isEmpty: Bool { cells.isEmpty }

  /// Adds the cell's value to `entry` and keeps it.
  /// - Parameters:
  ///   - unit: What the row or the column says that a bare number counts. A unit of time also settles 1:30.
  ///   - clock: What the column says outright about 1:30.
  /// - Returns: False when the cell says nothing about its day.
  mutating func add(
    _ entry: Entry, _ row: TableRow, _ column: Int?, unit: String?, clock: ReadOptions.ClockDurations?, table: Table,
    contents: inout SourceContents
  )
    throws -> Bool
  {
    var cell = Cell(entry: entry)
    let columnScale: Double? = unit.flatMap(Quantity.minutes)
    let durations: ReadOptions.ClockDurations? =
      clock
      ?? columnScale.map {
        $0 > 1 ? .hoursAndMinutes : table.options.durations ?? .minutesAndSeconds
      }
    let mood = isOfMoods ? table.options.level(ofMood: row[column]) : nil
    let level: WrittenValue? = mood.map { .amount(WrittenNumber(stored: Double($0)), unit: nil) }
    switch level ?? table.value(row, column, durations: durations) {
    case .blank: return false
    case .missing:
      contents.omit("cells that hold an error or n/a", isWarning: true, line: row.line(of: column))
      return false
    case .skip:
      cell.entry.isSkip = true
      cell.entry.value = 0
    case .mark(let isDone): cell.entry.value = isDone ? 1 : 0
    case .minutes(let minutes):
      cell.entry.value = try table.checked(minutes, row, column)
      cell.scale = 1
    case .amount(let number, var ownUnit):
      if ownUnit == "m", table.header.row[column].namesLengthOfTime { ownUnit = "min" }
      cell.entry.value = try table.checked(try table.resolve(number, row, column), row, column, isMeasure: true)
      isCounted = true
      if cell.entry.value < 0, firstNegative == nil { firstNegative = (cell.entry.value, table.place(row, column)) }
      hasAmounts = hasAmounts || (cell.entry.value != 0 && cell.entry.value != 1)
      if let unit = ownUnit ?? unit {
        cell.scale = ownUnit != nil ? Quantity.minutes(in: unit) : declaredKind == nil ? columnScale : nil
        if cell.scale == nil, let factor = try factor(from: unit, for: cell.entry.value, row, column, table: table) {
          cell.entry.value = (cell.entry.value * factor * 1e6).rounded() / 1e6
        }
      }
    case nil where takesWordsAsTicks: break
    case nil where isOfMoods && column.map(table.content) == .text:
      contents.omit(
        "moods without a level; give each from 1 to 5 in the setting 'moods'", isWarning: true, line: row.line)
      return false
    case nil:
      try table.passOver(row, column, contents: &contents)
      return false
    }
    if cell.scale != nil || habit.unit != nil { try checkScale(of: cell, row, column, table: table) }
    if entry.day > table.options.today, cell.entry == Entry(day: entry.day, value: 0) {
      contents.omit("unticked days in the future")
    } else {
      cells.append(cell)
    }
    return true
  }

  mutating func add(_ entry: Entry) { cells.append(Cell(entry: entry)) }

  /// For a row that stands for one of something.
  mutating func add(counted entry: Entry) {
    isCounted = true
    add(entry)
  }

  /// Time that an earlier entry covers counts once, since a phone and a watch record the same night.
  /// - Returns: False when nothing is left of it.
  mutating func add(_ entry: Entry, lasting seconds: Range<Int>) -> Bool {
    let minutes = Double(seconds.count - coveredSeconds.count(in: seconds)) / 60
    guard minutes > 0 || seconds.isEmpty else { return false }
    coveredSeconds.insert(integersIn: seconds)
    add(entry, minutes: minutes)
    return true
  }

  mutating func add(_ entry: Entry, minutes: Double) {
    var timed = entry
    timed.value = minutes
    isTimed = true
    cells.append(Cell(entry: timed, scale: 1))
  }

  /// The time of the entry that was added last, if it has one.
  var latestMinutes: Double? {
    guard let cell = cells.last, let scale = cell.scale, cell.entry.value > 0 else { return nil }
    return cell.entry.value * scale
  }

  mutating func divideLatest(by divisor: Double) {
    guard let index = cells.indices.last else { return }
    cells[index].entry.value /= divisor
  }

  mutating func setLatest(metres: Double, shownIn unit: DistanceUnit?) {
    guard let index = cells.indices.last, !cells[index].entry.isSkip, metres > 0 else { return }
    cells[index].entry.metres = metres
    habit.distanceUnit = habit.distanceUnit ?? unit
  }

  var count: Int { cells.count }

  /// What turns `unit` into the habit's own, which is the first one seen; nil when they are the same.
  private mutating func factor(from unit: String, for value: Double, _ row: TableRow, _ column: Int?, table: Table)
    throws -> Double?
  {
    let known: String = habit.unit ?? unit
    habit.unit = known
    guard known != unit, ![known, known + "s", known + "es"].map(\.matchKey).contains(unit.matchKey),
      ![unit + "s", unit + "es"].map(\.matchKey).contains(known.matchKey)
    else { return nil }
    let inM: [Double] = unit == "m" ? [value] : known == "m" ? cells.map(\.entry.value) : []
    if let factor = Quantity.factor(from: unit, to: known),
      inM.allSatisfy({ $0 == 0 || $0 >= Quantity.fewestSureMetres })
    {
      if known == "m" { habit.unit = "metres" }
      return factor
    }
    throw table.error(
      "is in another unit than the earlier values of \(habit.name.quoted)", row, column,
      hint: "use one unit for a habit")
  }

  /// "45 m" means minutes beside other durations, and is otherwise left as a count of m.
  private mutating func checkScale(of cell: Cell, _ row: TableRow, _ column: Int?, table: Table) throws {
    isTimed = isTimed || cell.scale != nil
    _ = try table.checked(cell.entry.value * (cell.scale ?? 1), row, column, isMeasure: true)
    guard isTimed, declaredKind == nil, let unit = habit.unit, unit != "m" else { return }
    throw table.error(
      "mixes durations and other units in \(habit.name.quoted)", row, column, hint: "use one unit for a habit")
  }

  func finished(options: ReadOptions, contents: inout SourceContents) throws -> Habit {
    var habit: Habit = habit
    let isRating: Bool =
      ["mood", "moods"].contains(habit.name.columnKey) && hasAmounts
      && cells.allSatisfy { $0.entry.isSkip || (1...5).contains($0.entry.value) }
    let ones = isCounted && !hasAmounts ? cells.filter { $0.entry.value == 1 }.map(\.entry.day) : []
    let isCount: Bool =
      hasAmounts || Set(ones).count < ones.count || habit.unit != nil
      || habit.rules.contains { $0.minimum != nil || $0.limit != nil }
    habit.kind = declaredKind ?? (isTimed ? .duration : isRating ? .mood : isCount ? .count : .check)
    if isTimed, declaredKind == nil { habit.unit = nil }
    habit.entries = cells.map { cell in
      var entry: Entry = cell.entry
      entry.value *= cell.scale ?? 1
      return entry
    }
    if declaredKind == nil { recognizeMeasure(&habit, options: options, contents: &contents) }
    guard let firstNegative, habit.kind != .measure else { return habit }
    let negatives = habit.entries.count { $0.value < 0 }
    if negatives * 20 > habit.entries.count {
      try locating(at: firstNegative.place) { try Entry.check(amount: firstNegative.value) }
    }
    habit.entries.removeAll { $0.value < 0 }
    contents.omit("amounts below 0", count: negatives, isWarning: true, line: firstNegative.place.line)
    return habit
  }

  private func recognizeMeasure(_ habit: inout Habit, options: ReadOptions, contents: inout SourceContents) {
    guard habit.kind == .count,
      [.daily, .free, options.mapping.schedule ?? .daily].contains(where: { habit.rules == [Rule(schedule: $0)] })
    else { return }
    let negatives = habit.entries.count { $0.value < 0 }
    let values = habit.entries.map(\.value)
    let isLevel =
      !addsUp && !Measurements.isDistance(habit) && (Measurements.isLevel(values) || Measurements.isTally(values))
    // Ones under "Check weight" say that it was done.
    let isNamed = hasAmounts && Measurements.isNamed(habit.name)
    let isRating = negatives > 0 && habit.name.columnKey == "mood"
    guard
      options.measures.contains(habit.name.matchKey) || isNamed || isRating
        || Measurements.isRating(habit) || Measurements.isShare(habit.name) || habit.unit == "%"
        || Measurements.isHourOfDay(habit) || Measurements.isLoad(habit)
        || [.rate, .runningTotal].contains(ColumnRole(habit.name))
        || Measurements.isScale(negatives: negatives, among: habit.entries.count) || isLevel
    else { return }
    habit.kind = .measure
    guard Measurements.isBodily(habit.name) else { return }
    let count = habit.entries.count
    habit.entries.removeAll { $0.value == 0 && !$0.isSkip && $0.note == nil }
    contents.omit(
      "zeros among the readings of \(habit.name.quoted)", count: count - habit.entries.count, isWarning: true)
  }
}
