import HabitCore

/// A track as one range of it is drawn. Done days without a shade of their own get thirds of the ranked values in that
/// range, so that one huge day cannot flatten the rest, and later days cannot change the picture.
package struct ShadedDays: Sendable {
  private let track: Track
  private var lowerThird: Double = -.infinity
  private var upperThird: Double = -.infinity

  package init(_ track: Track, in days: ClosedRange<Day>) {
    self.track = track
    guard let life = track.life, let lived = days.overlap(with: life) else { return }
    let marks = track.marks[(lived.lowerBound - life.lowerBound)...(lived.upperBound - life.lowerBound)]
    let ranked = marks.filter(\.isRanked).map(\.value).sorted()
    guard !ranked.isEmpty else { return }
    lowerThird = ranked[ranked.count / 3]
    upperThird = ranked[ranked.count * 2 / 3]
  }

  package subscript(day: Day) -> DayMark {
    var mark = track[day]
    if mark.isRanked { mark.shade = mark.value < lowerThird ? 2 : mark.value < upperThird ? 3 : 4 }
    return mark
  }
}
