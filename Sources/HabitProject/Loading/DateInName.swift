import HabitCore

/// When a file was made, as its name says: `Backup 2026-12-21 220000.db`, `export_2026_12_21.csv`, `20261221T2200.zip`.
struct DateInName: Comparable, Sendable {
  let day: Day
  /// Since midnight; nil when the name has no time.
  private let seconds: Int?

  /// Of several dates, the latest. Only the order year, month, day is read, since any other could be misread.
  init?(_ name: String) {
    let numbers = name.split { !$0.isASCII || !$0.isNumber }
    guard let latest = numbers.indices.compactMap({ DateInName(numbers[$0...]) }).max() else { return nil }
    self = latest
  }

  /// From the runs of digits that begin with the year.
  private init?(_ numbers: ArraySlice<Substring>) {
    var rest = numbers
    guard var digits = rest.popFirst().map(String.init) else { return nil }
    if digits.count == 4 {
      guard let month = rest.popFirst(), let date = rest.popFirst(), month.count <= 2, date.count <= 2 else {
        return nil
      }
      digits += [month, date].map { $0.count == 1 ? "0" + $0 : String($0) }.joined()
    }
    guard [8, 12, 14].contains(digits.count), let number = Int(digits.prefix(8)),
      let day = Day(year: number / 10_000, month: number / 100 % 100, day: number % 100), Day.supported.contains(day)
    else { return nil }
    self.day = day
    let clock = (digits.dropFirst(8) + rest.prefix { $0.count % 2 == 0 }.joined()).prefix(6)
    seconds = clock.count < 4 ? nil : DateInName.seconds(String(clock))
  }

  /// The day that it counts for. Before `dayStart`, that is still the day before.
  func day(startingAt dayStart: TimeOfDay) -> Day {
    guard let seconds, seconds < dayStart.minutes * 60 else { return day }
    return day - 1
  }

  static func < (left: DateInName, right: DateInName) -> Bool {
    (left.day, left.seconds ?? -1) < (right.day, right.seconds ?? -1)
  }

  /// From HHMM or HHMMSS.
  private static func seconds(_ clock: String) -> Int? {
    guard let number = Int(clock.count == 4 ? clock + "00" : clock),
      let time = TimeOfDay(hour: number / 10_000, minute: number / 100 % 100), number % 100 < 60
    else { return nil }
    return time.minutes * 60 + number % 100
  }
}
