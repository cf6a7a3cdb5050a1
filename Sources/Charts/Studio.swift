import Drawing
import HabitCore
import HabitStats
import Phrases

/// What every chart and card of one run shares.
package struct Studio: Sendable {
  package let figures: Figures
  package let phrases: Phrasebook
  package let title: String
  package let showsStreaks: Bool
  package let listsGeneralEffort: Bool
  /// A cell's corner radius as a share of its side.
  package let roundness: Double
  package var measure: any TextMeasure = EstimatedText()

  package init(
    figures: Figures, phrases: Phrasebook, title: String, showsStreaks: Bool, listsGeneralEffort: Bool,
    roundness: Double
  ) {
    self.figures = figures
    self.phrases = phrases
    self.title = title
    self.showsStreaks = showsStreaks
    self.listsGeneralEffort = listsGeneralEffort
    self.roundness = roundness
  }

  package var everything: Subject { Subject(figures.all, name: phrases("chart.all_habits")) }

  package func receipt(for week: Week) -> Receipt {
    Receipt(week: week, figures: figures, listsGeneralEffort: listsGeneralEffort)
  }
}
