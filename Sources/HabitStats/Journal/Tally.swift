import HabitCore

/// What a range of days came to, in figures that a visitor understands without knowing the Day Score.
package struct Tally: Sendable {
  package let days: ClosedRange<Day>
  /// Those that were done in `days`. The most often done come first, and a real quantity counts for more than a tick.
  package let leaders: [Summary]
  /// False when nothing but limits, quit habits, moods or measures were kept, so that nobody "showed up".
  package let isOfDeeds: Bool

  init(_ subject: Subject, in days: ClosedRange<Day>) {
    let all = subject.habits.map { Summary(of: $0, in: days) }
    let kept = all.filter { $0.dayCount > 0 }
    let deeds = kept.filter(\.isDeed)
    self.days = days
    isOfDeeds = !deeds.isEmpty || (kept.isEmpty && all.contains(where: \.isDeed))
    let told = isOfDeeds ? deeds : kept
    let interest = told.map { $0.dayCount * ($0.hasValues ? 2 : 1) }
    let ranks = told.indices.sorted { interest[$0] > interest[$1] }
    leaders = ranks.map { told[$0] }.withDistinctColorsFirst
  }

  /// The sum of its habits' done days.
  package var timesDone: Int { timesDone(in: days) }

  package func timesDone(in part: ClosedRange<Day>) -> Int { leaders.reduce(0) { $0 + Int($1.dayCount(in: part)) } }

  /// One sum for each of `days`.
  var timesDoneByDay: [Double] {
    var sums: [Double] = Array(repeating: 0, count: days.dayCount)
    for leader in leaders {
      let counted = leader.countedDays
      for day in leader.days { sums[day - days.lowerBound] += counted[day] }
    }
    return sums
  }

  /// Among habits with distances, the main sport.
  package var farthest: Summary? { leaders.max { $0.total.value < $1.total.value } }

  /// The days on which any of its habits was done.
  package var activeDays: Int {
    days.count { day in leaders.contains { $0.dayCount(in: day...day) > 0 } }
  }
}

extension [Summary] {
  /// Of the six that a picture shows, those whose colour resembles an earlier one's come last, so that neighbours differ.
  package var withDistinctColorsFirst: [Summary] {
    var distinct: [Summary] = []
    var similar: [Summary] = []
    for summary in prefix(6) {
      let earlier = distinct.compactMap(\.subject.color)
      if let color = summary.subject.color, earlier.contains(where: color.resembles) {
        similar.append(summary)
      } else {
        distinct.append(summary)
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
