import Drawing
import HabitCore
import HabitStats
import Phrases

/// What every chart and card of one run shares.
package struct ChartContext: Sendable {
  package let stats: JournalStats
  package let phrases: Phrasebook
  package let title: String
  package let showsStreaks: Bool
  package let listsGeneralEffort: Bool
  /// A cell's corner radius as a share of its side.
  package let roundness: Double
  package var cardStyle: CardStyle = .poster
  /// Cards are signed with these two.
  package var author: String?
  package var address: String?
  package var measure: any TextMeasure = EstimatedText()

  package init(
    stats: JournalStats, phrases: Phrasebook, title: String, showsStreaks: Bool, listsGeneralEffort: Bool,
    roundness: Double
  ) {
    self.stats = stats
    self.phrases = phrases
    self.title = title
    self.showsStreaks = showsStreaks
    self.listsGeneralEffort = listsGeneralEffort
    self.roundness = roundness
  }

  package var everything: Subject { Subject(stats.all, name: phrases("chart.all_habits")) }

  package func receipt(for period: CalendarPeriod) -> FormattedReceipt {
    FormattedReceipt(Receipt(period, stats: stats, listsGeneralEffort: listsGeneralEffort), context: self)
  }
}
