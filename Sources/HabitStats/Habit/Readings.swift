import HabitCore

/// What the logged days of a measure or mood came to over a range.
package struct Readings: Sendable {
  /// Oldest first, and never empty.
  package let points: [(day: Day, value: Double)]

  /// Nil when nothing was logged in `days`.
  package init?(of track: Track, in days: ClosedRange<Day>) {
    let logged = days.overlap(with: track.life)?.filter { track[$0].hasEntry } ?? []
    guard !logged.isEmpty else { return nil }
    points = logged.map { ($0, track[$0].value) }
  }

  package var latest: Double { points[points.count - 1].value }
  package var lowest: Double { points.reduce(latest) { min($0, $1.value) } }
  package var highest: Double { points.reduce(latest) { max($0, $1.value) } }
  package var mean: Double { points.reduce(0) { $0 + $1.value } / Double(points.count) }

  /// From the first to the latest; nil while there is only one.
  package var change: Double? { points.count > 1 ? latest - points[0].value : nil }
}
