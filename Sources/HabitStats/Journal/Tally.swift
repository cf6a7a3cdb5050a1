import HabitCore

/// What a range of days came to, in figures that a visitor understands without knowing the Day Score.
package struct Tally: Sendable {
  package let days: ClosedRange<Day>
  /// Those that were done in `days`. The most often done come first, and a real quantity counts for more than a tick.
  package let habits: [HabitHistory]
  /// False when nothing but limits, quit habits, moods or measures were kept, so that nobody "showed up".
  package let isOfDeeds: Bool

  package init(_ subject: Subject, in days: ClosedRange<Day>) {
    let kept = subject.habits.filter { $0.track.doneDays[days] > 0 }
    let deeds = kept.filter(\.isDeed)
    func interest(_ history: HabitHistory) -> Double {
      history.track.doneDays[days] * (history.habit.kind == .check ? 1 : 2)
    }
    self.days = days
    isOfDeeds = !deeds.isEmpty || (kept.isEmpty && subject.habits.contains(where: \.isDeed))
    habits = (isOfDeeds ? deeds : kept).sorted { interest($0) > interest($1) }.withDistinctColorsFirst
  }

  /// The sum of its habits' done days.
  package var timesDone: Int { timesDone(in: days) }

  package func timesDone(in part: ClosedRange<Day>) -> Int {
    habits.reduce(0) { $0 + Int($1.track.doneDays[part]) }
  }

  /// The days on which any of its habits was done.
  package var activeDays: Int {
    days.count { day in habits.contains { $0.track[day].state == .done } }
  }
}

extension [HabitHistory] {
  /// Of the six that a picture shows, those whose colour resembles an earlier one's come last, so that neighbours differ.
  package var withDistinctColorsFirst: [HabitHistory] {
    var distinct: [HabitHistory] = []
    var similar: [HabitHistory] = []
    for history in prefix(6) {
      if distinct.contains(where: { $0.color.resembles(history.color) }) {
        similar.append(history)
      } else {
        distinct.append(history)
      }
    }
    return distinct + similar + dropFirst(6)
  }
}

extension Color {
  fileprivate func resembles(_ other: Color) -> Bool {
    let differences = [16, 8, 0].map { Int(rgb >> $0 & 255) - Int(other.rgb >> $0 & 255) }
    return differences.reduce(0) { $0 + $1 * $1 } < 66 * 66
  }
}

extension HabitHistory {
  /// Something that is done, and not avoided or observed.
  package var isDeed: Bool { !habit.kind.isAveraged && rule.limit == nil }

  /// As much of `amounts(in:)` as one figure can say: that of the latest unit.
  package func mainAmount(in days: ClosedRange<Day>) -> Amount {
    amounts(in: days).last ?? Amount(0, measure(on: asOf))
  }
}

extension Subject {
  /// The days of its life so far.
  package var age: Int { life?.dayCount ?? 0 }

  /// Its last 365 days, or all of a shorter life. After a long rest those would be empty, so they end with the last
  /// entry.
  package var latestDays: ClosedRange<Day> {
    let last = lastLogged.flatMap { lastDay - $0 > 180 ? $0 : nil } ?? lastDay
    return last.window(of: 365).overlap(with: life) ?? last...last
  }

  /// How much of what was due got done. A group's own completion asks only whether each day was non-zero.
  package func shareDone(in days: ClosedRange<Day>) -> Double? {
    history == nil ? track.progress(in: days) : track.completion(in: days)
  }
}
