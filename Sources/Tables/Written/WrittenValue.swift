import Diagnostics
import HabitCore

/// What a person typed to say how a habit went.
package enum WrittenValue {
  case blank
  /// "n/a", or a spreadsheet's error such as #DIV/0!.
  case missing
  case skip
  case mark(Bool)
  case amount(WrittenNumber, unit: String?)
  case minutes(Double)

  private static let words: [String: WrittenValue] = {
    let groups: [(WrittenValue, String)] = [
      (.mark(true), "x × y yes true done ok completed complete success ✓ ✔ ✅ ☑ 🗸 √ ● + 👍 🟩 green"),
      (.mark(true), "j ja wahr oui vrai si sí sì sim verdadero verdadeiro vero waar да"),
      (.mark(false), "n no false missed miss failed fail undone incomplete ✗ ✘ ✖ ❌ ❎ ☐ ⬜ 👎 🟥 red"),
      (.mark(false), "nein falsch non faux falso não nao nee onwaar нет"),
      (.skip, "s skip skipped rest sick excused off holiday vacation pause paused blue"),
      (.blank, "- -- – — ."), (.missing, "n/a na nan null none ?"),
    ]
    var words: [String: WrittenValue] = [
      "not done": .mark(false), "rest day": .skip, "day off": .skip, "in progress": .mark(false), "pending": .blank,
    ]
    for (value, list) in groups { for word in list.split(separator: " ") { words[String(word)] = value } }
    return words
  }()

  /// Nil for other text.
  package init?(_ cell: String, durations: ReadOptions.ClockDurations) {
    guard cell.utf8.count <= 60 else { return nil }
    let text: String = cell.isASCII ? cell.lowercased() : String(cell.folded.unicodeScalars.filter { $0 != "\u{FE0F}" })
    let word: String = text.count > 1 && (text.last == "." || text.last == "!") ? String(text.dropLast()) : text
    if text.isEmpty {
      self = .blank
    } else if "~≈".contains(where: { $0 == text.first }), text.count > 1 {
      self.init(String(text.dropFirst()).trimmed, durations: durations)
    } else if let known = WrittenValue.words[word] {
      self = known
    } else if text.first == "#", text == "#n/a" || text.last == "!" || text.last == "?" {
      self = .missing
    } else if let (number, rest) = WrittenNumber.leading(word), rest.isEmpty || WrittenValue.isUnit(rest) {
      self = .amount(number, unit: rest.nonEmpty)
    } else if let minutes = WrittenValue.clock(word, durations: durations) ?? WrittenValue.spelledDuration(word)
      ?? WrittenValue.period(word)
    {
      self = .minutes(minutes)
    } else {
      return nil
    }
  }

  /// Whether the cell says something about a day.
  var isValue: Bool {
    switch self {
    case .blank, .missing: false
    default: true
    }
  }

  private static func isUnit(_ text: String) -> Bool {
    // "2O" is a mistyped 20.
    text.count <= 16 && !["am", "pm", "k", "o", "oo", "ooo"].contains(text) && text.count { $0 == " " } <= 1
      && text.allSatisfy { $0.isLetter || " %-".contains($0) }
  }

  /// 1:30, 1:30:15 or a stopwatch's 46:15.49, perhaps followed by the unit of its first part.
  private static func clock(_ text: String, durations: ReadOptions.ClockDurations) -> Double? {
    // pandas writes "0 days 01:05:00.000000000".
    if let words = text.firstRange(of: " days "), let days = Double(text[..<words.lowerBound]), days.isFinite {
      return clock(String(text[words.upperBound...]), durations: durations).map { $0 + days * 1440 }
    }
    let digits = text.prefix { $0.isNumber || ":.,".contains($0) }
    let parts: [Substring] = digits.split(separator: ":", omittingEmptySubsequences: false)
    guard (2...3).contains(parts.count), parts.dropLast().allSatisfy({ $0.allSatisfy(\.isNumber) }) else { return nil }
    let numbers: [Double] = parts.compactMap { Double($0.replacing(",", with: ".")) }
    guard numbers.count == parts.count, numbers.dropFirst().allSatisfy({ $0 < 60 }) else { return nil }
    let unit = String(text[digits.endIndex...]).trimmed
    // Only seconds have a fraction.
    let beginsWithHours = parts.count == 3 || (durations == .hoursAndMinutes && parts[1].allSatisfy(\.isNumber))
    let usual: Double = beginsWithHours ? 60 : 1
    guard let scale = unit.isEmpty ? usual : Quantity.minutes(in: unit) else { return nil }
    return numbers[0] * scale + numbers[1] * scale / 60 + (parts.count == 3 ? numbers[2] * scale / 3600 : 0)
  }

  /// 08:00-09:30. Without am and pm, 11:00-1:00 could be 2 hours or 14, and is no value.
  private static func period(_ text: String) -> Double? {
    guard text.count(where: { $0 == ":" }) == 2 else { return nil }
    let ends = text.split { "-–".contains($0) }.map { String($0).trimmed }
    guard ends.count == 2, let start = TimeOfDay(cell: ends[0]), let end = TimeOfDay(cell: ends[1]),
      ends[0].hasSuffix("m") == ends[1].hasSuffix("m"), start < end || start.hour > 12
    else { return nil }
    return Double((end.minutes - start.minutes + 1440) % 1440)
  }

  /// 1h30, 1 h 30 min, 5m 20s, PT1H30M, "1 hour, 5 minutes".
  private static func spelledDuration(_ written: String) -> Double? {
    var text = written.hasPrefix("pt") ? String(written.dropFirst(2)) : written
    if text.first?.isNumber == true { text = text.replacing(", ", with: " ").replacing(" and ", with: " ") }
    guard text.first?.isNumber == true, text.allSatisfy({ $0.isLetter || $0.isNumber || $0 == " " }) else { return nil }
    let numbers: [Double] = text.split { !$0.isNumber }.compactMap { Double($0) }
    let units: [Substring] = text.split { !$0.isLetter }
    var scales: [Double] = units.compactMap { $0 == "m" ? 1 : Quantity.minutes(in: String($0)) }
    guard let last = scales.last, scales.count == units.count else { return nil }
    if text.last?.isNumber == true { scales.append(last / 60) }
    return scales.count == numbers.count ? zip(numbers, scales).reduce(0) { $0 + $1.0 * $1.1 } : nil
  }
}
