import Diagnostics
import HabitCore

/// Mappings for the logs that people and apps keep. Each is a source's settings, to be run.
extension Columns {
  typealias Guess = [SettingField]

  private static let amountWords: [String] = [
    "state", "status", "done", "completed", "asleep", "duration", "minutes", "hours", "seconds", "time", "value",
    "dur", "count", "amount", "pages", "distance", "dauer", "zeit",
  ]
  private static let weightWords: Set<String> = ["weight", "gewicht", "peso", "poids"]
  /// A column with more different words holds tags or titles.
  private static let mostNames: Int = 100
  /// In km/h, from a stroll to a ride.
  private static let speeds: ClosedRange<Double> = 1.5...45

  /// The likeliest first.
  var guesses: [Guess] {
    let particular =
      (sets ?? []) + [books, stepsOfDevice, outings, nights, readings, setsInColumns, daysOfSets].compactMap(\.self)
    // What else such a log holds describes its rows, and is not offered.
    return (particular + (particular.isEmpty || isOwnSheet ? general : [])).map { guess in
      let keys = guess.map(\.key)
      let day: Guess = keys.contains("date") || table.header.row[date].isEmpty ? [] : [("date", heading(dayOfRows))]
      return day + guess + (keys.contains("once_per") || keys.contains("habits") ? [] : repeats)
    }
  }

  /// It has columns of ticks beside whatever else it holds.
  private var isOwnSheet: Bool { isTicked && !isOfEvents }

  /// For a table in which every number describes an outing. Nil for any other.
  var sureOutings: Guess? {
    let isOwn = { (column: Int) in
      table.hasTicks(in: column)
        ? names == nil || Spreadsheet.statusKeys.contains(table.header.keys[column]) : role(of: column) == nil
    }
    let hasRates = !all(.rate).isEmpty
    guard all(.part).isEmpty, hasRates || !all(.time).isEmpty, !amounts.contains(where: isOwn),
      names != nil || hasRates || !all(.byproduct).contains(where: { Measurements.isNamed(table.header.row[$0]) })
    else { return nil }
    return outings
  }

  /// For a row for each set that was lifted. Nil for any other table.
  var sets: [Guess]? {
    let hasWeight = amounts.contains {
      table.header.row[$0].headingWords.first.map(Columns.weightWords.contains) == true
    }
    let parts = all(.part).filter { table.census(of: $0).values * 2 > table.rows.count }
    guard let names, parts.count + (hasWeight ? 1 : 0) >= 2 else { return nil }
    let once: Guess = [("once_per", heading(date)), ("schedule", "free")]
    return [[("name", "Lifting")] + once, [("habit", heading(names))] + once]
  }

  /// For a column for each set of one exercise: "Set 1", "Set 2".
  var setsInColumns: Guess? {
    let sets = all(.part).filter { table.header.row[$0].last?.isNumber == true }
    guard names == nil, sets.count >= 2, sets.count * 2 > amounts.count else { return nil }
    let series = sets.prefix(20).map { "{name: \(nameOfFile.asSetting), value: \(heading($0))}" }
    return [("columns", "[" + series.joined(separator: ", ") + "]")] + free
  }

  /// The columns whose cells are lists of numbers, as a lift's are: "60x5x3", "60,5,5,5".
  var listsOfSets: [Int] {
    guard !isTicked else { return [] }
    return words.filter { column in
      let cells = table.filledCells(in: column)
      return cells.count { $0.wholeMatch(of: /\d[\d.]*(?: ?[x×] ?\d[\d.]*|(?:, ?\d[\d.]*){2})[\d.,x× ]*/) != nil } * 2
        > cells.count
    }
  }

  private var daysOfSets: Guess? {
    listsOfSets.isEmpty ? nil : [("name", "Lifting"), ("once_per", heading(date)), ("schedule", "free")]
  }

  /// A watch writes dozens of figures for each day, under a program's names and with means and maxima among them.
  var isFromDevice: Bool {
    amounts.count >= 25 && !isTicked && all(.rate).count >= 4
      && !amounts.contains { table.header.row[$0].contains(" ") }
  }

  private var stepsOfDevice: Guess? {
    guard isFromDevice, !isOfEvents,
      let steps = amounts.first(where: { table.header.row[$0].headingWords.last == "steps" })
    else { return nil }
    return [("name", "Steps"), ("value", heading(steps)), ("unit", "steps")]
  }

  /// For a row for each night, which counts for the day on which it ends.
  private var nights: Guess? {
    guard isOfNights else { return nil }
    let hasDatedEnd = span.map { table.holdsDates(in: $0.end) } == true
    let isDatedByStart = span?.start == date || !Header.dateKeys.contains(table.header.keys[date])
    let day = hasDatedEnd && isDatedByStart ? span?.end ?? date : date
    let night: Guess = [("date", heading(day)), ("name", "Sleep")]
    let whole = amounts.filter { column in
      !isPartOfNight(column)
        && !table.header.row[column].headingWords.contains(where: ["quality", "rate", "timing"].contains)
    }
    // On a twelve-hour clock without am and pm, a night seems far too long.
    let span = span.flatMap { $0.usualMinutes <= 14 * 60 ? $0 : nil }
    // Start and end are the better choice where a length is often missing.
    let fewest = table.rows.count * (span == nil ? 50 : 95) / 100
    let lengths = whole.filter { table.census(of: $0).values >= fewest && unit(ofNights: $0) != nil }
    let words = ["asleep", "slept", "bed", "total", "duration", "hours", "sleep"]
    // Without headings, the whole night is the largest of its parts.
    let largest = lengths.max { (table.numbers(in: $0).median ?? 0) < (table.numbers(in: $1).median ?? 0) }
    let ofSleep = lengths.filter { table.header.keys[$0].contains("sleep") }
    let named = best(of: ofSleep, by: words) ?? best(of: lengths, by: words)
    guard let length = isNumbered ? largest : named, let unit = unit(ofNights: length) else {
      return span == nil ? nil : ends.map { night + $0 }
    }
    return night + [("value", heading(length)), ("unit", unit)]
  }

  /// The unit in which the column's usual number is a night's sleep.
  private func unit(ofNights column: Int) -> String? {
    guard let usual = table.numbers(in: column).median else { return nil }
    return ["h", "min", "s", "ms"].first { (180...840).contains(usual * (Quantity.minutes(in: $0) ?? 0)) }
  }

  /// For a file that is named after a reading, such as weight.csv, or that has moods several times a day.
  private var readings: Guess? {
    let hasCheckIns = best(of: amounts, by: ["mood"]) != nil && Spreadsheet.repeatsDays(table, in: date)
    let named = nameOfFile.headingWords.first { Measurements.isReading($0) && $0 != "level" }
    guard let word = named ?? (hasCheckIns ? "mood" : nil),
      let column = best(of: amounts, by: [word, "level", "score", "rating", "value"])
        ?? (isNumbered ? amounts.first : nil)
    else { return nil }
    return [("name", word.capitalizedFirst), ("value", heading(column))]
  }

  /// An export that was fetched in overlapping parts has some rows twice, under one id.
  private var repeats: Guess {
    let column = table.header.keys.indices.first { column in
      guard PersonalColumn(table.header.row[column]) == .identifier else { return false }
      let groups = Dictionary(grouping: table.rows) { $0[column] }
      return groups.count < table.rows.count && groups.count * 10 >= table.rows.count * 8
        && groups.values.allSatisfy { Set($0.map { $0[date] }).count == 1 }
    }
    return column.map { [("once_per", heading($0))] } ?? []
  }

  /// For a row for each book.
  var books: Guess? {
    let header = table.header
    guard let title = header.column("title", "book", "booktitle", "titel", "name"),
      header.names.contains(where: {
        $0.headingWords.contains(where: ["author", "authors", "isbn", "pages", "published"].contains)
      })
    else { return nil }
    let titles = table.rows.map { $0[title] }
    guard Set(titles).count * 10 >= titles.count * 8 else { return nil }
    let finished = best(of: moments, by: ["finished", "finish", "completed", "read", "end", "ended"]) ?? date
    return [("date", heading(finished)), ("name", "Books"), ("unit", "books"), ("schedule", "free")]
  }

  private var outings: Guess? {
    guard let distance = fullest(all(.distance)).first ?? unheadedDistance else { return nil }
    let stated = table.header.row[distance].distanceUnit ?? unitOfPace
    let unit: Guess = stated.map { [("distance_unit", $0)] } ?? []
    let note: Guess = table.header.column(among: Header.noteKeys).map { [("note", heading($0))] } ?? []
    let times = fullest(all(.time)).sorted { isMoving($0) && !isMoving($1) }
    guard
      let (time, timeUnit) = times.lazy.compactMap({ time in self.unit(of: time, over: distance).map { (time, $0) } })
        .first
    else {
      let timed: Guess? = ends.map { $0 + [("distance", heading(distance))] + unit }
      let untimed: Guess = [("value", heading(distance))] + (stated.map { [("unit", $0)] } ?? [])
      return subject + (timed ?? untimed) + note + free
    }
    return subject + [("value", heading(time)), ("unit", timeUnit), ("distance", heading(distance))] + unit + note
      + free
  }

  /// In a file without a header: the numbers that fit its durations.
  private var unheadedDistance: Int? {
    guard isNumbered, let time = all(.time).first else { return nil }
    return amounts.first { $0 != time && unit(of: time, over: $0) != nil }
  }

  private var general: [Guess] {
    let summable = amounts.filter { ![.rate, .runningTotal].contains(role(of: $0)) && !table.isRunningTotal($0) }
    let counted = summable.filter(mayBeAmountOfRows)
    let isPlain = span == nil && (isNumbered || (counted.count == 1 && !isTicked))
    let amount = best(of: counted, by: Columns.amountWords) ?? (isPlain ? counted.first : onlyAnswer)
    let value: Guess = amount.map { [("value", heading($0))] + unit(of: $0) } ?? ends ?? []
    let byColumn: [Guess] = summable.isEmpty || isNumbered ? [] : [[("habits", list(summable))]]
    let whole: Guess = [("name", nameOfFile.asSetting)] + value + free
    guard let names else {
      let label = likeliestLabel
      let byAnyWords = label.map { [naming($0) + value + free] } ?? []
      let own = value.isEmpty && !isOfEvents ? byColumn + [whole] : [whole] + byColumn
      // Words that stand in every row name it, where no heading says more or the rows are answers.
      let areNames = (isNumbered || onlyAnswer != nil) && label.map(hasGaps) == false
      return areNames ? byAnyWords + own : own + byAnyWords
    }
    let byName: Guess = naming(names) + value + free
    guard Set(table.filledCells(in: names)).count <= Columns.mostNames else { return [whole, byName] }
    // Ticks under a heading of their own are a habit, and then so is the column of words.
    guard value.isEmpty, summable.contains(where: table.hasTicks(in:)) else { return [byName] + byColumn + [whole] }
    return [[("habits", list((summable + [names]).sorted()))], byName]
  }

  private var ends: Guess? { span.map { [("start", heading($0.start)), ("end", heading($0.end))] } }

  private var subject: Guess {
    let column = names ?? (isNumbered ? words.first(where: repeatsItself) : nil)
    return column.map(naming) ?? [("name", nameOfFile.asSetting)]
  }

  /// Of the columns whose words come again and again, the first that best tells a day's rows apart.
  private var likeliestLabel: Int? {
    let repeated = words.filter { column in
      // One word throughout says nothing, though without a header it may be the habit's name.
      let count = Set(table.rows.map { $0[column] }).count
      return (isNumbered || count > 1) && count * 2 <= table.rows.count + (isNumbered ? 2 : 0)
    }
    let spreads = repeated.map { column in Set(table.rows.map { [$0[date], $0[column]] }).count }
    return zip(repeated, spreads).first { $1 * 10 >= (spreads.max() ?? 0) * 8 }?.0
  }

  private func naming(_ column: Int) -> Guess {
    [("habit", heading(column))] + (hasGaps(column) ? [("unnamed", "Other")] : [])
  }

  private func hasGaps(_ column: Int) -> Bool { table.census(of: column).filled * 10 < table.rows.count * 9 }

  /// Not a reading, a detail of a few events, or a time that is only part of its row's span.
  private func mayBeAmountOfRows(_ column: Int) -> Bool {
    let heading = table.header.row[column]
    guard !Measurements.isReading(heading), isMostlyFilled(column) || !isOfEvents || table.hasTicks(in: column) else {
      return false
    }
    // Without a header, only its size shows an id.
    if isNumbered, (table.numbers(in: column).median ?? 0) >= 1_000_000 { return false }
    guard let span, heading.timeUnit != nil, table.census(of: column).clocks == 0 else { return true }
    return span.unit(of: column, in: table) != nil
  }

  /// The column of yes and no, where each day has a row for each question and there is no other number.
  private var onlyAnswer: Int? {
    guard amounts.count == 1, span == nil, !words.isEmpty, table.hasTicks(in: amounts[0]) else { return nil }
    return Spreadsheet.repeatsDays(table, in: date) ? amounts[0] : nil
  }

  /// A log of events has no days that were missed.
  private var free: Guess {
    isOfEvents && table.header.column(among: Header.habitKeys) == nil ? [("schedule", "free")] : []
  }

  private func list(_ columns: [Int]) -> String { "[" + columns.prefix(20).map(heading).joined(separator: ", ") + "]" }
  /// Without those that an app began or ceased to write along the way.
  private func fullest(_ columns: [Int]) -> [Int] {
    let most = columns.map { table.census(of: $0).values }.max() ?? 0
    return columns.filter { table.census(of: $0).values * 10 >= most * 9 }
  }

  private func isMoving(_ column: Int) -> Bool { table.header.keys[column].hasPrefix("moving") }

  /// A pace of 5:30 /km says what the distances are in.
  private var unitOfPace: String? {
    let texts = table.header.keys.indices.filter { ColumnRole(table.header.row[$0]) == .rate }.flatMap { column in
      [table.header.row[column], table.rows.first?[column] ?? ""]
    }
    return texts.lazy.flatMap(\.headingWords).compactMap {
      ["kph": "km", "kmh": "km", "mph": "mi"][$0] ?? DistanceUnit(label: $0)?.rawValue
    }.first
  }

  /// For a column of times whose unit no reader would see. Bare numbers are judged by their size.
  private func unit(of column: Int) -> Guess {
    let heading = table.header.row[column]
    guard Caption(heading).unit == nil, !Caption.isUnit(heading) else { return [] }
    if let unit = heading.timeUnit { return [("unit", unit)] }
    guard role(of: column) == .time || heading.headingWords.last == "duration",
      table.rows.allSatisfy({ $0[column].isEmpty || Double($0[column]) != nil }),
      let median = table.numbers(in: column).median
    else { return [] }
    if let unit = span?.unit(of: column, in: table) { return [("unit", unit)] }
    let isHours = median < 12 && table.rows.contains { $0[column].contains(".") }
    // People write round minutes, and timers count seconds.
    let isUneven =
      table.numbers(in: column).count { $0?.truncatingRemainder(dividingBy: 5) == 0 } * 2 < table.rows.count
    if median > 86_400 { return [("unit", "ms")] }
    if median > 600 || (median > 240 && isUneven) { return [("unit", "s")] }
    return [("unit", isHours ? "h" : "min")]
  }

  /// The unit in which the times fit their distances, which settles 1:30 too. Nil when none does, as for times of day.
  private func unit(of time: Int, over distance: Int) -> String? {
    let heading = table.header.row[time]
    if let stated = Caption(heading).unit ?? heading.timeUnit { return stated }
    let distances = table.numbers(in: distance)
    let guessed: Double = distances.median ?? 0 > Quantity.fewestSureMetres ? 0.001 : 1
    let size = table.header.row[distance].distanceUnit.flatMap { Quantity.factor(from: $0, to: "km") } ?? guessed
    let outings = zip(table.rows, distances).filter { $1 != nil }
    return ["min", "h", "s", "ms"].first { unit in
      let scale = Quantity.minutes(in: unit) ?? 1
      let speeds: [Double?] = outings.map { row, distance in
        let minutes: Double? =
          switch table.value(row, time, durations: unit == "h" ? .hoursAndMinutes : .minutesAndSeconds) {
          case .minutes(let minutes): minutes
          case .amount(let number, let own):
            number.value(mark: .point).map { $0 * (own.flatMap(Quantity.minutes) ?? scale) }
          default: nil
          }
        return minutes.flatMap { minutes in distance.map { $0 * size * 60 / max(minutes, 0.001) } }
      }
      guard let usual = speeds.median, Columns.speeds.contains(usual) else { return false }
      // One sport is done at much the same speed, which times of day would not give.
      let known = speeds.compactMap(\.self).filter { $0 > 0 }
      return names != nil || known.count { (0.7...1.4).contains($0 / usual) } * 3 >= known.count * 2
    }
  }
}
