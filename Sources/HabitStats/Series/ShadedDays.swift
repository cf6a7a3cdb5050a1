import HabitCore

/// A track as one range of it is drawn. Done days without a shade of their own get thirds of the ranked values in that
/// range, so that one huge day cannot flatten the rest, and later days cannot change the picture.
package struct ShadedDays: Sendable {
  private let track: Track
  private var thirds: [DayMark.Ranking: (lower: Double, upper: Double)] = [:]

  package init(_ track: Track, in days: ClosedRange<Day>) {
    self.track = track
    guard let life = track.life, let lived = days.overlap(with: life) else { return }
    let marks = track.marks[(lived.lowerBound - life.lowerBound)...(lived.upperBound - life.lowerBound)]
    for ranking in [DayMark.Ranking.highest, .lowest] {
      let merits = marks.filter { $0.ranking == ranking }.map(\.merit).sorted()
      if !merits.isEmpty { thirds[ranking] = (merits[merits.count / 3], merits[merits.count * 2 / 3]) }
    }
  }

  package subscript(day: Day) -> DayMark {
    var mark = track[day]
    guard let ranking = mark.ranking, let (lower, upper) = thirds[ranking] else { return mark }
    mark.shade = mark.merit < lower ? 2 : mark.merit < upper ? 3 : 4
    return mark
  }
}

extension DayMark {
  /// Under a limit, less is better.
  fileprivate var merit: Double { ranking == .lowest ? -value : value }
}
