import Files
import HabitCore

/// A table's columns by what they hold, for guessing its mapping.
final class Columns {
  private static let subjects: KeyValuePairs<String, String> = [
    "run": "Run", "jog": "Run", "lauf": "Run", "ride": "Ride", "bike": "Ride", "cycli": "Ride", "walk": "Walk",
    "swim": "Swim", "hik": "Hike", "sleep": "Sleep", "meditat": "Meditation", "step": "Steps", "pushup": "Push-ups",
    "marathon": "Run", "parkrun": "Run",
  ]
  private static let partsOfNights: Set<String> = [
    "rem", "deep", "light", "core", "shallow", "slow", "awake", "wake", "wakeup", "restless", "restful", "fall",
    "score", "goal", "need", "needed", "debt", "awakenings", "leicht", "tief", "wach",
  ]

  /// How the names of everyday habits begin. No watch knows of them.
  static let everydayThings: [String] = [
    "meditat", "gratitude", "journal", "read", "study", "work", "focus", "screen", "social", "coffee", "caffeine",
    "water", "alcohol", "exercise", "gym", "yoga", "stretch", "practice", "writ", "cod",
  ]

  let table: Table
  let date: Int
  /// Of amounts or ticks.
  let amounts: [Int]
  /// Of words that are no notes, and nothing personal.
  let words: [Int]
  let span: Span?
  private let roles: [ColumnRole?]

  // Each costs a pass over the table, and many guesses ask for it.
  /// The column of the habits' names.
  lazy var names: Int? = findNames()
  /// The columns whose sums may mean something.
  lazy var summable: [Int] = amounts.filter(isSummable)
  /// The columns of ticks, without an app's flags.
  lazy var ticks: [Int] = amounts.filter { table.hasTicks(in: $0) && !isFlag($0) }
  /// The whole, where one time is told in several ways.
  lazy var timeToldTwice: Int? = findTimeToldTwice()
  /// The guess for a row for each night.
  lazy var nights: Guess? = guessNights()
  /// The likeliest first.
  lazy var guesses: [Guess] = makeGuesses()

  init(of table: Table, date: Int) {
    self.table = table
    self.date = date
    let header = table.header
    roles = header.names.indices.map { column in
      let isUnheadedClock = header.names[column].isDigits && table.rows.first?[column].contains(":") == true
      return isUnheadedClock ? .time : ColumnRole(header.names[column])
    }
    let span = Span(in: table, date: date, isNumbered: header.row[date].isDigits)
    // Times that were noted only now and then do not tell how long the rows took.
    self.span = span.flatMap { $0.rowCount * 10 >= table.rows.count * 7 ? $0 : nil }
    let open = header.keys.indices.filter { column in
      let key = header.keys[column]
      return column != date && !key.isEmpty && PersonalColumn(header.row[column]) == nil && !key.contains("date")
        && !(Header.noteKeys + Spreadsheet.diaryKeys).contains(key) && !table.isBookkeeping(column)
        && !table.holdsDates(in: column) && column != span?.start && column != span?.end
    }
    amounts = open.filter { table.content(of: $0) == .values }
    words = open.filter { table.content(of: $0) == .text }
  }

  func role(of column: Int) -> ColumnRole? { table.hasTicks(in: column) ? nil : roles[column] }
  func all(_ wanted: ColumnRole) -> [Int] { amounts.filter { role(of: $0) == wanted } }

  /// As the settings would name it.
  func heading(_ column: Int) -> String {
    let text = table.header.row[column]
    guard table.header.names.firstIndex(of: text) != column else { return text.isDigits ? text : text.asSetting }
    let place = table.header.keys[...column].count { $0 == table.header.keys[column] }
    return "\(text)#\(place)".asSetting
  }

  func best(of columns: [Int], by wanted: [String]) -> Int? {
    let headings = columns.map { (column: $0, words: table.header.row[$0].headingWords) }
    return wanted.lazy.compactMap { word in headings.first { $0.words.contains(word) }?.column }.first
  }

  /// Of a table that is about one thing.
  var nameOfFile: String { subjectOfFile ?? stemOfFile }

  /// From its name, or else from that of its sheet or list.
  var subjectOfFile: String? { Columns.subject(in: stemOfFile) ?? table.nameOfPart.flatMap(Columns.subject) }

  /// An app adds the day of the export or its owner's address, and then only the last plain word counts.
  var stemOfFile: String {
    let stem = table.options.pathInSettings.fileName.droppingExtension.trimmed
    guard stem.contains("@") || stem.count(where: \.isNumber) >= 6 else { return stem }
    let parts = stem.split { "_ -".contains($0) }.filter { !$0.contains("@") }.flatMap { $0.split(separator: ".") }
    let words = parts.filter { $0.allSatisfy(\.isLetter) }.map(String.init)
    return words.last { Columns.subject(in: $0) != nil } ?? words.last ?? "Log"
  }

  /// "Run" for running_log, or for Trail running.
  static func subject(in text: String) -> String? {
    let words = text.headingWords
    return subjects.first { start, _ in words.contains { $0.hasPrefix(start) } }?.value
  }

  /// It is a sport, a lift or an everyday habit in a word or two, as "running" and "bench_press" are.
  static func namesActivity(_ text: String) -> Bool {
    let words = text.headingWords
    guard let first = words.first else { return false }
    if words.count == 1, subject(in: first) != nil || everydayThings.contains(where: first.hasPrefix) { return true }
    return words.count <= 3 && liftWords.contains(words[words.count - 1])
  }

  /// The columns of dates or of times of day.
  var moments: [Int] {
    table.header.keys.indices.filter { column in
      table.content(of: column) == .timesOfDay || table.holdsDates(in: column)
    }
  }

  /// A row counts for the day on which it began, unless a column is plainly its date.
  var dayOfRows: Int {
    guard let span, table.holdsDates(in: span.start), !hasPlainDate, !table.header.isLocal(date) else { return date }
    return span.start
  }

  /// A column says which day a row is for. One with times says when it began, or was saved.
  var hasPlainDate: Bool { Header.dateKeys.contains(table.header.keys[date]) && table.census(of: date).clocks == 0 }

  /// Most rows have more than nothing in it.
  func isMostlyFilled(_ column: Int) -> Bool {
    let zeros = table.rows.count { $0[column] == "0" || $0[column] == "0.0" }
    return (table.census(of: column).filled - zeros) * 2 > table.rows.count
  }

  /// Without those that an app began or ceased to write along the way, or that are 0 for some sports.
  func fullest(_ columns: [Int]) -> [Int] {
    let counts = columns.map { column in table.rows.count { $0[column].hasNonZeroDigit } }
    let most = counts.max() ?? 0
    return zip(columns, counts).filter { $1 * 10 >= most * 9 }.map(\.0)
  }

  /// Most rows begin in the evening and end in the morning, or the file is named so.
  var isOfNights: Bool {
    guard !hasSleepStages, nameOfFile != "Sleep" else { return true }
    guard let span else { return false }
    let overnight = table.rows.count { row in
      guard let from = row.secondsOfDay(in: span.start), let to = row.secondsOfDay(in: span.end) else { return false }
      return !(3 * 3600..<20 * 3600).contains(from) && (4 * 3600..<12 * 3600).contains(to)
    }
    return overnight * 3 >= table.rows.count * 2
  }

  /// The stages of a night are no habits.
  var hasSleepStages: Bool {
    let words = Set(amounts.flatMap { table.header.row[$0].headingWords })
    return words.contains("rem") && (nameOfFile == "Sleep" || !words.isDisjoint(with: ["deep", "light", "asleep"]))
  }

  /// Several of its numbers say how a night went, and not how long it was.
  var hasPartsOfNights: Bool {
    let hasParts = amounts.count(where: isPartOfNight) >= 2 || tellsNightTwice
    return hasSleepStages || (hasParts && isOfNights)
  }

  func isPartOfNight(_ column: Int) -> Bool {
    table.header.row[column].headingWords.contains(where: Columns.partsOfNights.contains)
  }

  /// A good part of its columns are ticks, which a person keeps. An app's log may have a flag or two.
  var isTicked: Bool { ticks.count * 4 >= max(1, amounts.count) }

  /// An app marks its timed events with "is_private", and with settings that never change.
  func isFlag(_ column: Int) -> Bool {
    let heading = table.header.row[column]
    guard table.hasTicks(in: column), table.census(of: date).clocks > 0, heading.first?.isLowercase == true,
      !heading.contains(" ")
    else { return false }
    let words = heading.lastKey.headingWords
    return (words.count > 1 && ["is", "has"].contains(words[0]))
      || (table.rows.count >= 20 && table.rows.allSatisfy { $0[column] == table.rows[0][column] })
  }

  /// It tells of several parts of a life, and so a night is only one of its habits.
  var isOfWholeDays: Bool {
    let words = amounts.filter { !Measurements.isReading(table.header.row[$0]) }.flatMap {
      table.header.row[$0].headingWords
    }
    return amounts.count <= 25 && Columns.everydayThings.count { start in words.contains { $0.hasPrefix(start) } } >= 3
  }

  /// It has a row for each day, and three or more amounts whose headings say what they count.
  var hasHabitsSideBySide: Bool {
    !isOfEvents && amounts.count <= 25 && timeToldTwice == nil
      && summable.count { Measurements.namesAmount(table.header.row[$0]) && role(of: $0) != .time } >= 3
  }

  /// Each says what it is: a reading, a duration or an amount with its unit.
  var hasOnlyPlainAmounts: Bool {
    !amounts.isEmpty
      && amounts.allSatisfy { column in
        let name = table.header.names[column]
        return Measurements.isReading(name) || Spreadsheet.namesValue(name) || Caption(name).unit != nil
          || table.filledCells(in: column).allSatisfy { $0.contains(":") }
      }
  }

  /// The file has no header.
  var isNumbered: Bool { table.header.row[date].isDigits }

  /// Each row is an event at some time of day, with many numbers under headings that name no duration: an app's log in
  /// a language that we do not know.
  var isForeignLog: Bool {
    guard table.census(of: date).clocks > 0, !isTicked, all(.time).isEmpty,
      !amounts.contains(where: { ColumnRole.time.isMentioned(in: table.header.row[$0]) })
    else { return false }
    return amounts.count(where: isMostlyFilled) >= 6 && amounts.contains(where: table.holdsDurations) && isOfEvents
      && !isOfNights
  }

  /// A log of events has far fewer days than it spans, or several rows on one.
  var isOfEvents: Bool {
    let days = table.likelyDays(in: date)
    guard let first = days.min(), let last = days.max() else { return false }
    return Set(days).count * 10 < (last - first + 1) * 7 || Set(days).count * 5 <= days.count * 4
  }
}

extension [Double] {
  /// Of those above 0.
  package var median: Double? {
    let sorted = filter { $0 > 0 }.sorted()
    return sorted.isEmpty ? nil : sorted[sorted.count / 2]
  }
}

extension [Double?] {
  var median: Double? { compactMap(\.self).median }
}
