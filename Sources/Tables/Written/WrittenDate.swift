import Containers
import Diagnostics
import HabitCore

/// A date as people and spreadsheets write it, which may fit several orders of day, month and year.
package struct WrittenDate {
  private enum Days {
    case certain(Day)
    case byOrder([ReadOptions.DateOrder: Day])
  }

  private let days: Days
  let seconds: Int?
  let offset: Int?

  /// Whether it is a date that could not also be an amount.
  static func isSpelledOut(_ text: String) -> Bool {
    WrittenDate(text) != nil && (text.utf8.count == 8 && text.isDigits || WrittenNumber(text) == nil)
  }

  init(_ stamp: Timestamp) { self.init(days: .certain(stamp.day), seconds: stamp.seconds, offset: stamp.offset) }

  init?(_ text: String) {
    guard (5...120).contains(text.utf8.count) else { return nil }
    if let stamp = Timestamp(text) ?? WrittenDate.counted(text) ?? WrittenDate.inWeek(text) {
      self.init(stamp)
      return
    }
    if text.utf8.count == 6, text.isDigits {
      self.init("\(text.prefix(2))-\(text.dropFirst(2).prefix(2))-\(text.suffix(2))")
      return
    }
    if text.utf8.count >= 15, text.utf8.dropFirst(8).first == UInt8(ascii: "T"), String(text.prefix(8)).isDigits {
      // 20260321T093000Z gets its hyphens and colons.
      var spelled = Array(text)
      for (position, mark) in zip([13, 11, 6, 4], "::--") where position < spelled.count {
        spelled.insert(mark, at: position)
      }
      self.init(String(spelled))
      return
    }
    // Notion adds the writer's zone in brackets, and a range's end after an arrow.
    var date = text.folded.prefix { $0 != "→" }
    if date.contains(":") { date = date.prefix { $0 != "(" } }
    date = String(date).trimmed[...]
    guard date.utf8.count <= 60 else { return nil }
    var time: Substring?
    if let colon = date.firstIndex(of: ":") {
      let start: String.Index = date[..<colon].lastIndex { !$0.isNumber }.map(date.index(after:)) ?? date.startIndex
      let rest = WrittenDate.afterTime(in: date, isTimeFirst: start == date.startIndex)
      time = date[start...].dropLast(rest.count)
      date = date[..<start] + rest
    }
    // The day comes first, since many cells have only a time, which takes longer to read.
    guard let days = WrittenDate.days(in: date) else { return nil }
    let clock = time.flatMap { WrittenDate.time(String($0)) }
    guard time == nil || clock != nil else { return nil }
    self.init(days: days, seconds: clock?.seconds, offset: clock?.offset)
  }

  private init(days: Days, seconds: Int?, offset: Int?) {
    self.days = days
    self.seconds = seconds
    self.offset = offset
  }

  /// For a day and a month, and perhaps a time after them.
  init?(_ text: String, in year: Int) {
    guard text.utf8.count <= 30 else { return nil }
    let words = text.split(separator: " ")
    let day = words.prefix { !$0.dropLast().contains(":") }
    let numbers = day.flatMap { $0.split { !$0.isNumber } }
    guard !numbers.isEmpty, numbers.allSatisfy({ $0.count <= 2 }) else { return nil }
    let time = words.dropFirst(day.count)
    self.init((day.map { $0.replacing(":", with: "") } + ["\(year)"] + time).joined(separator: " "))
  }

  /// As "Mar 28" does. "3.28" is as likely to be an amount.
  static func lacksOnlyYear(_ text: String) -> Bool { WrittenDate(text, in: 2000)?.certainDay != nil }

  var certainDay: Day? { if case .certain(let day) = days { day } else { nil } }

  package func day(in order: ReadOptions.DateOrder) -> Day? {
    switch days {
    case .certain(let day): day
    case .byOrder(let days): days[order]
    }
  }

  /// 20260321, a spreadsheet's serial number, or Unix time in seconds or milliseconds.
  private static func counted(_ text: String) -> Timestamp? {
    let parts: [String] = text.split(whereSeparator: { $0 == "." || $0 == "," }).map(String.init)
    guard (1...2).contains(parts.count), parts.allSatisfy(\.isDigits), let number = Int(parts[0]) else { return nil }
    switch parts[0].utf8.count {
    case 5:
      let share: Double? = parts.dropFirst().first.flatMap { Double("0." + $0) }
      let seconds: Int? = share.map { min(86_399, Int(($0 * 86_400).rounded())) }
      return Timestamp(day: Day(number: number - 25_569), seconds: seconds, offset: nil)
    case 8:
      let day = Day(year: number / 10_000, month: number / 100 % 100, day: number % 100)
      return day.map { Timestamp(day: $0, seconds: nil, offset: nil) }
    case 10: return Timestamp(secondsSince1970: number, offset: 0)
    case 13: return Timestamp(secondsSince1970: number / 1000, offset: 0)
    default: return nil
    }
  }

  /// 2026-W12-6.
  private static func inWeek(_ text: String) -> Timestamp? {
    guard text.utf8.count == 10, text.dropFirst(4).hasPrefix("-W"), let number = Int(text.suffix(1)),
      (1...7).contains(number), let week = try? Week(named: String(text.prefix(8)), start: .monday)
    else { return nil }
    return Timestamp(day: week.first + (number - 1), seconds: nil, offset: nil)
  }

  /// C, Java and Ruby put the year after the time, and some apps the whole day.
  private static func afterTime(in text: Substring, isTimeFirst: Bool) -> Substring {
    guard let space = text.lastIndex(of: " ") else { return "" }
    let word = text[space...].dropFirst()
    let isYear = word.count == 4 && String(word).isDigits
    return isYear || (isTimeFirst && word.count >= 8) ? text[space...] : ""
  }

  private static func time(_ text: String) -> (seconds: Int?, offset: Int?)? {
    let zoned: String = text.replacing(" utc", with: "z").replacing(" gmt", with: "z").replacing("z+", with: "+")
    let padded: String = (zoned.dropFirst().first == ":" ? "0" : "") + zoned.replacing("z-", with: "-")
    if let stamp = Timestamp("2000-01-01 " + padded) { return (stamp.seconds, stamp.offset) }
    return (try? TimeOfDay(parsing: text)).map { ($0.minutes * 60, nil) }
  }

  private static func days(in text: Substring) -> Days? {
    let numbers: [Substring] = text.split { !$0.isASCII || !$0.isNumber }
    let words: [Substring] = text.split { !$0.isLetter || "年月日년월일".contains($0) }
    let values: [Int] = numbers.compactMap { $0.count == 3 || $0.count > 4 ? nil : Int($0) }
    guard values.count == numbers.count else { return nil }
    func day(year: Int, month: Int, day: Int) -> Day? {
      guard numbers[year].count > 1 else { return nil }
      let century: Int = numbers[year].count == 4 ? 0 : values[year] < 80 ? 2000 : 1900
      return Day(year: century + values[year], month: month, day: values[day])
    }
    if numbers.count == 2, words.count <= 5, let month = words.compactMap(MonthNames.number(of:)).last {
      let year: Int = numbers[0].count == 4 ? 0 : 1
      return day(year: year, month: month, day: 1 - year).map(Days.certain)
    }
    // 60x5x3 is a lift.
    guard numbers.count == 3, words.count <= 2, !words.contains("x") else { return nil }
    if numbers[0].count == 4 { return day(year: 0, month: values[1], day: 2).map(Days.certain) }
    var days: [ReadOptions.DateOrder: Day] = [:]
    days[.dmy] = day(year: 2, month: values[1], day: 0)
    days[.mdy] = day(year: 2, month: values[0], day: 1)
    days[.ymd] = numbers[2].count == 4 ? nil : day(year: 0, month: values[1], day: 2)
    return days.isEmpty ? nil : .byOrder(days)
  }
}
