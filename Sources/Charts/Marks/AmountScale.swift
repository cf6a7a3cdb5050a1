import HabitStats
import Phrases

/// The unit in which a chart writes a subject's values: hours in place of hundreds of minutes.
struct AmountScale {
  /// How many of the stored value make one of this unit.
  let size: Double
  /// Empty for a plain count.
  let label: String

  init(_ measure: Amount.Measure, isInHours: Bool, _ phrases: Phrasebook) {
    let hasHours = measure == .minutes && isInHours
    size = hasHours ? 60 : 1
    label = hasHours ? phrases("noun.hour") : phrases.label(of: measure)
  }

  init(of summary: Summary, _ phrases: Phrasebook) {
    self.init(summary.measure, isInHours: summary.isInHours, phrases)
  }

  /// For an axis or a narrow column. Only hours are named, since they are not what was logged.
  func text(_ value: Double, _ phrases: Phrasebook) -> String {
    phrases.compact(value / size) + (size == 1 ? "" : " " + label)
  }

  /// The next round value in this unit.
  func ceiling(above value: Double) -> Double { Plot.ceiling(above: value / size) * size }
}

extension ChartRequest {
  var scale: AmountScale { AmountScale(of: soFar, phrases) }
}
