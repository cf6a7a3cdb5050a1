import Diagnostics
import HabitCore

extension Habit {
  /// A habit as another app names it, which may be not at all.
  init(id: Int, foreignName name: String?, kind: Kind = .check) {
    self.init(id: id, name: name?.trimmed.nonEmpty ?? "Habit \(id)", kind: kind)
  }

  /// For an app that counts an empty day under a limit of 0 as a success, however it spreads that limit.
  mutating func quitIfLimitIsZero() {
    guard rules.allSatisfy({ $0.limit == 0 }) else { return }
    rules = [Rule(aim: .quit)]
  }

  /// Sorts the entries and keeps one a day: the largest, with the notes of the others.
  /// - Returns: How many went.
  mutating func keepLargestEntryOfEachDay() -> Int {
    guard zip(entries, entries.dropFirst()).contains(where: { $0.day >= $1.day }) else { return 0 }
    let days = Dictionary(grouping: entries, by: \.day).sorted { $0.key < $1.key }
    let kept = days.map { _, rivals in
      var largest = rivals.reduce(rivals[0]) { $1.value > $0.value || ($1.value == $0.value && $1.isSkip) ? $1 : $0 }
      largest.note = Notes.joined(rivals.map(\.note))
      return largest
    }
    defer { entries = kept }
    return entries.count - kept.count
  }
}

extension Rule {
  /// An amount to reach in each day, week or month. Without one, any amount does.
  init(from: Day? = nil, reaching amount: Double?, per period: Cycle) {
    let hasAmount: Bool = amount ?? 0 > 0
    let schedule: Schedule = period == .day ? .daily : hasAmount ? .sum(per: period) : .days(1, per: period)
    self.init(from: from, schedule: schedule, minimum: amount)
  }
}

extension Schedule {
  /// For apps whose seven or thirty days are any run of days, and no calendar week or month.
  init(times: Int, inAny days: Int) {
    self.init(times: times, days: days)
    if case .days = self { self = .times(times, inDays: days) }
  }

  /// All seven days are daily, and none is free.
  init(on weekdays: Set<Weekday>) {
    self = weekdays.count == 7 ? .daily : weekdays.isEmpty ? .free : .weekdays(weekdays)
  }
}

extension Array {
  /// Equal positions keep their order.
  func ordered(by position: (Element) throws -> Double?) rethrows -> [Element] {
    try map { (try position($0) ?? .infinity, $0) }.sorted { $0.0 < $1.0 }.map(\.1)
  }
}
