import DataTree
import Diagnostics
import HabitCore
import HabitStats
import Phrases

/// A receipt in words. Every format prints these, so they all agree.
package struct FormattedReceipt: Sendable {
  package struct Row: Sendable {
    package let label: String
    /// A habit's real amount, when that says more than its units.
    package var detail: String = ""
    package let figure: String
    /// A day's units in percent of the week's best day.
    package var share: Int = 0
    /// A habit's columns: how each day of a week went, what it came to, and its units if it earns any.
    package var marks: [Mark] = []
    package var amount: String = ""
    package var units: String = ""
  }

  package let receipt: Receipt
  package let title: String
  package let heading: String
  package let dates: String
  package let lines: [Row]
  /// Limits, quit habits, moods and measures.
  package let tracked: [Row]
  /// A week's days, a month's weeks or a year's months.
  package let days: [Row]
  package let total: Row
  package let facts: [Row]
  /// A sentence or two of news.
  package let highlights: [String]
  /// What `receipt --format json` prints.
  package var json: JSON { receipt.json.adding(["highlights": told.map(phrases.json)]) }
  /// A closing line that never judges. For a partial receipt it says through which day that runs.
  package let message: String
  let told: [JournalStats.Told]
  let phrases: Phrasebook

  init(_ receipt: Receipt, context: ChartContext) {
    let phrases: Phrasebook = context.phrases
    self.receipt = receipt
    self.phrases = phrases
    let stats = context.stats
    told = stats.highlights(of: stats.habits, in: receipt.period.days, count: 2, showsStreaks: context.showsStreaks)
      .filter { $0.highlight.weight >= 4 && $0.highlight.kind != .forecast }
    highlights = told.map(phrases.sentence)
    title = context.title
    heading = FormattedReceipt.heading(of: receipt, phrases)
    dates = phrases.dates(receipt.knownDays)
    let suffix = receipt.period.kind == .week ? "" : "_" + receipt.period.kind.rawValue
    lines = receipt.lines.map { line in
      let amount = phrases.amounts(line.amounts)
      let isRedundant: Bool = line.amounts.allSatisfy {
        $0.value == 0 || ($0.value == Double(line.units) && ($0.measure == .plain || $0.measure == .units))
      }
      return Row(
        label: line.history?.habit.name ?? phrases("receipt.general_effort"),
        detail: isRedundant ? "" : amount, figure: phrases.number(line.units),
        marks: FormattedReceipt.marks(of: line.history, in: receipt.period),
        amount: line.amounts.isEmpty ? "" : amount, units: phrases.number(line.units))
    }
    tracked = receipt.tracked.map { line in
      var row = FormattedReceipt.row(for: line, phrases)
      row.marks = FormattedReceipt.marks(of: line.history, in: receipt.period)
      row.amount = line.history.habit.kind.isAveraged ? phrases("receipt.mean_of", ["amount": row.figure]) : row.figure
      return row
    }
    let most = max(1, receipt.parts.map(\.units).max() ?? 1)
    days = receipt.parts.map { part in
      Row(
        label: FormattedReceipt.label(of: part.days, in: receipt.period, phrases),
        figure: part.days.lowerBound > context.stats.asOf ? "" : phrases.compact(Double(part.units)),
        share: 100 * part.units / most)
    }
    total = Row(
      label: phrases("receipt.total"),
      figure: receipt.dayCount > 0 ? phrases.number(receipt.units) : phrases("format.nothing"))
    func outOf(_ count: Int, _ whole: Int) -> String { phrases("chart.of_days", count: count, ["days": String(whole)]) }
    // Without it, the lines would not add up to the total.
    let unlisted = receipt.units - receipt.lines.reduce(0) { $0 + $1.units }
    let optional: [(String, String?)] = [
      ("receipt.from_tasks", unlisted > 0 ? phrases.number(unlisted) : nil),
      ("receipt.average", receipt.dayCount > 0 ? phrases.number(receipt.average, places: 1) : nil),
      ("receipt.change" + suffix, receipt.change.map(phrases.change)),
      (
        "receipt.non_zero_days",
        receipt.nonZeroDays == 0
          ? nil : outOf(receipt.nonZeroDays, receipt.livedDayCount)
      ),
      (
        "receipt.best_day",
        receipt.bestDay.map {
          receipt.period.kind == .week ? phrases.weekdays[$0.weekday.rawValue] : phrases.date($0, .short)
        }
      ),
      ("receipt.comebacks", receipt.comebacks == 0 ? nil : phrases.number(receipt.comebacks)),
      ("receipt.floors_met", receipt.floorsMet == 0 ? nil : outOf(receipt.floorsMet, receipt.floors)),
    ]
    facts = optional.compactMap { key, figure in figure.map { Row(label: phrases(key), figure: $0) } }
    if receipt.isPartial {
      message = phrases("receipt.partial", ["date": phrases.date(receipt.through, .long)])
    } else if receipt.units == 0, receipt.tracked.isEmpty {
      message = phrases("receipt.quiet" + suffix)
    } else {
      message = phrases(receipt.isFirst && suffix.isEmpty ? "receipt.first" : "receipt.thanks")
    }
  }

  private static func row(for line: TrackedLine, _ phrases: Phrasebook) -> Row {
    let history = line.history
    let name = history.habit.name
    switch line.outcome {
    case .limit(let total, let within, let over):
      let figure = phrases("receipt.within", count: within, ["days": String(within + over)])
      return Row(label: name, detail: phrases.amounts(total), figure: figure)
    case .quit(let cleanDays, _):
      return Row(label: name, figure: phrases("count.clean_day", count: cleanDays))
    case .readings(let readings):
      let mean = Amount(readings.mean, history.measure(on: history.asOf))
      return Row(
        label: name, detail: readings.points.count > 1 ? phrases("receipt.mean") : "", figure: phrases.amount(mean))
    }
  }

  private static func heading(of receipt: Receipt, _ phrases: Phrasebook) -> String {
    let name: String
    switch receipt.period {
    case .week(let week):
      return phrases(
        receipt.isPartial ? "receipt.week_so_far" : "receipt.week",
        ["number": String(week.number), "year": String(week.year)])
    case .month(let month): name = phrases.date(month.first, .month)
    case .year(let year): name = String(year)
    }
    return receipt.isPartial ? phrases("receipt.so_far", ["name": name]) : name
  }

  /// A weekday, the days of a month's week, or a month.
  private static func label(of part: ClosedRange<Day>, in period: CalendarPeriod, _ phrases: Phrasebook) -> String {
    switch period {
    case .week: phrases.shortWeekdays[part.lowerBound.weekday.rawValue]
    case .month: Set([part.lowerBound, part.upperBound]).sorted().map { String($0.dayOfMonth) }.joined(separator: "–")
    case .year: phrases.shortMonths[part.lowerBound.month.number - 1]
    }
  }
}
