import Containers
import Diagnostics
import HabitCore
import Markup

/// One cell of a grid. Text is interpreted; what a workbook, a database or JSON stored with a type is taken as it is.
package struct Cell {
  package enum Stored {
    case number(Double)
    case truth(Bool)
    case day(Day)
    /// In seconds since 1970, on the wall clock or in UTC.
    case localTime(Int)
    case instant(Int)
    case duration(seconds: Int)
  }

  /// As a person would see it, for names, notes and messages.
  let text: String
  private let stored: Stored?
  /// Set when it has been moved to a row of another line.
  private var movedFrom: Int32 = 0

  static let empty: Cell = Cell(trimmed: "")

  init(trimmed text: String) {
    self.text = text
    stored = nil
  }

  /// Line breaks stay, and other control characters become spaces.
  package init(text: String) {
    guard text.utf8.contains(where: { $0 < 0x20 }) else {
      self.init(trimmed: text.trimmed)
      return
    }
    let bytes = text.replacing("\r\n", with: "\n").utf8.map { $0 == 0x0A || $0 == 0x0D ? 0x0A : max($0, 0x20) }
    self.init(trimmed: String(decoding: bytes, as: UTF8.self).trimmed)
  }

  package init(_ stored: Stored) {
    self.stored = stored
    text =
      switch stored {
      case .number(let number): number.plainText(places: 6)
      case .truth(let isTrue): isTrue ? "TRUE" : "FALSE"
      case .day(let day): day.description
      case .localTime(let seconds): Cell.text(ofMoment: seconds)
      case .instant(let seconds): Cell.text(ofMoment: seconds) + "Z"
      case .duration(let seconds): Cell.clock(seconds: seconds)
      }
  }

  var isEmpty: Bool { text.isEmpty }
  var line: Int? { movedFrom == 0 ? nil : Int(movedFrom) }

  /// For another row, where errors must still name its own line.
  func moved(from line: Int) -> Cell {
    var cell = self
    cell.movedFrom = Int32(clamping: self.line ?? line)
    return cell
  }

  /// In a column of dates, where a number such as 20260321 is one too.
  package var date: WrittenDate? {
    switch stored {
    case .day(let day): WrittenDate(Timestamp(day: day, seconds: nil, offset: nil))
    case .localTime(let seconds): WrittenDate(Timestamp(secondsSince1970: seconds, offset: nil))
    case .instant(let seconds): WrittenDate(Timestamp(secondsSince1970: seconds, offset: 0))
    case .truth, .duration: nil
    case .number, nil: WrittenDate(text)
    }
  }

  /// It is a date, and could not also be an amount.
  var isDate: Bool {
    switch stored {
    case .day, .localTime, .instant: true
    case .truth, .duration: false
    case .number, nil: WrittenDate.isSpelledOut(text)
    }
  }

  /// 2026-03, 03/2026 or March 2026.
  var month: Month? {
    guard stored == nil, (6...20).contains(text.utf8.count) else { return nil }
    let parts = text.split { "-/ ,.".contains($0) }
    guard parts.count == 2, let index = parts.firstIndex(where: { $0.count == 4 && Int($0) != nil }),
      WrittenNumber(text) == nil,
      let number = Int(parts[1 - index]) ?? MonthNames.number(of: String(parts[1 - index]).folded[...]),
      let first = Day(year: Int(parts[index]) ?? 0, month: number, day: 1), Day.supported.contains(first)
    else { return nil }
    return first.month
  }

  package var number: WrittenNumber? {
    if case .number(let number) = stored { return WrittenNumber(stored: number) }
    return WrittenNumber(text.folded)
  }

  /// Nil for words and dates.
  package func value(durations: ReadOptions.ClockDurations = .hoursAndMinutes) -> WrittenValue? {
    switch stored {
    case .number(let number): .amount(WrittenNumber(stored: number), unit: nil)
    case .truth(let isTrue): .mark(isTrue)
    case .duration(let seconds): .minutes(Double(seconds) / 60)
    case .day, .localTime, .instant: nil
    case nil: WrittenValue(text, durations: durations)
    }
  }

  private static func text(ofMoment seconds: Int) -> String {
    let stamp = Timestamp(secondsSince1970: seconds, offset: nil)
    return "\(stamp.day) \(clock(seconds: stamp.seconds ?? 0))"
  }

  /// "07:30:00", with as many hours as it takes.
  private static func clock(seconds: Int) -> String {
    [seconds / 3600, seconds / 60 % 60, seconds % 60].map { $0.padded(to: 2) }.joined(separator: ":")
  }
}
