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
  package internal(set) var lines: [Row]
  /// Limits, quit habits, moods and measures.
  package let tracked: [Row]
  /// A week's days, a month's weeks or a year's months.
  package internal(set) var days: [Row]
  package internal(set) var total: Row
  package internal(set) var facts: [Row]
  /// Where each target stands, as a sentence.
  package var targets: [String] { standings.map(phrases.line) }
  /// A sentence or two of news.
  package let highlights: [String]
  /// What `receipt --format json` prints.
  package var json: JSON { receipt.json.adding(["highlights": told.map(phrases.json)]) }
  /// A closing line that never judges. For a partial receipt it says through which day that runs.
  package let message: String
  /// False when it adds up the quantity of its focus.
  package var hasUnits: Bool { receipt.focus == nil }
  /// What it came to: "87 units", "26.1 km".
  package var brief: String { receipt.focus.map(phrases.outcome(of:)) ?? phrases("count.unit", count: receipt.units) }
  /// The last period of each target that ran in it, unless that was reached earlier.
  var standings: [TargetStanding] {
    let days = receipt.period.days
    let running = receipt.targets.filter { standing in
      standing.state != .upcoming && standing.lastDay >= days.lowerBound
        && (standing.reachedOn ?? days.upperBound) >= days.lowerBound
    }
    return running.filter { own in
      !running.contains { $0.history === own.history && $0.own.number == own.own.number && $0.from > own.from }
    }
  }
  let told: [JournalStats.Told]
  let phrases: Phrasebook

  init(_ receipt: Receipt, context: ChartContext) {
    let phrases: Phrasebook = context.phrases
    self.receipt = receipt
    self.phrases = phrases
    let stats = context.stats
    told = stats.highlights(of: stats.habits, in: receipt.period.days, count: 2, showsStreaks: context.showsStreaks)
      .filter { $0.highlight.weight >= 4 && ![.forecast, .target].contains($0.highlight.kind) }
    highlights = told.map(phrases.sentence)
    title = context.title
    heading = FormattedReceipt.heading(of: receipt, phrases)
    dates = phrases.dates(receipt.knownDays)
    let suffix = receipt.period.kind == .week ? "" : "_" + receipt.period.kind.rawValue
    lines = receipt.lines.map { line in
      let distance = line.history.flatMap { $0.outings == nil ? nil : Summary(of: $0, in: receipt.period.days).outings }
      let amount = phrases.amounts(distance.map { [$0.distance(in: receipt.period.days)] } ?? line.amounts)
      let isRedundant: Bool =
        distance == nil
        && line.amounts.allSatisfy {
          $0.value == 0 || ($0.value == Double(line.units) && ($0.measure == .plain || $0.measure == .units))
        }
      return Row(
        label: line.history?.title ?? phrases("receipt.general_effort"),
        detail: isRedundant ? "" : amount, figure: phrases.number(line.units),
        marks: FormattedReceipt.marks(of: line.history, in: receipt.period),
        amount: line.amounts.isEmpty ? "" : amount, units: phrases.number(line.units))
    }
    tracked = receipt.tracked.map { summary in
      var row = FormattedReceipt.row(for: summary, phrases)
      row.marks = FormattedReceipt.marks(of: summary.history, in: receipt.period)
      return row
    }
    let most = max(1, receipt.parts.map(\.units).max() ?? 1)
    let firstDay = stats.all.life?.lowerBound ?? receipt.period.days.lowerBound
    days = receipt.parts.map { part in
      // Nothing was missed before the journal began, or on a day that is still to come.
      let isOutside = part.days.upperBound < firstDay || part.days.lowerBound > stats.asOf
      return Row(
        label: FormattedReceipt.label(of: part.days, in: receipt.period, phrases),
        figure: isOutside ? "" : phrases.compact(Double(part.units)),
        share: 100 * part.units / most)
    }
    total = Row(
      label: phrases("receipt.total"),
      figure: receipt.dayCount > 0 ? phrases.number(receipt.units) : phrases("format.nothing"))
    func outOf(_ count: Int, _ whole: Int) -> String { phrases("chart.of_days", count: count, ["days": String(whole)]) }
    // Without it, the lines would not add up to the total.
    let unlisted = receipt.units - receipt.lines.reduce(0) { $0 + $1.units }
    // It would spread a first few days over those before the journal began.
    let hasAverage = receipt.dayCount > 0 && firstDay <= receipt.period.days.lowerBound
    let optional: [(String, String?)] = [
      ("receipt.from_tasks", unlisted > 0 ? phrases.number(unlisted) : nil),
      ("receipt.average", hasAverage ? phrases.number(receipt.average, places: 1) : nil),
      ("receipt.change" + suffix, receipt.hasSameHabits ? receipt.change.map(phrases.change) : nil),
      (
        "receipt.non_zero_days",
        receipt.nonZeroDays == 0
          ? nil : outOf(receipt.nonZeroDays, receipt.livedDayCount)
      ),
      (
        "receipt.best_day",
        receipt.bestDay.flatMap { receipt.dailyUnits.map(Double.init).hasBiggest ? $0 : nil }.map {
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
      let thanks = receipt.units > 0 && receipt.focus?.isIndulgence != true ? "receipt.thanks" : "receipt.thanks_plain"
      message = phrases(receipt.isFirst && suffix.isEmpty ? "receipt.first" : thanks)
    }
    if let focus = receipt.focus { addUp(focus, context: context) }
  }

  private static func row(for summary: Summary, _ phrases: Phrasebook) -> Row {
    let name = summary.subject.name
    let figure = phrases.amounts(summary.amounts)
    switch summary.headline {
    case .daysWithin:
      let judged = Int(summary.dayCount) + (summary.daysOver ?? 0)
      let within = phrases("receipt.within", count: summary.dayCount, ["days": String(judged)])
      return Row(label: name, detail: phrases.amounts(summary.logged), figure: within, amount: within)
    case .mean, .change:
      guard summary.dayCount > 1 else { return Row(label: name, figure: figure, amount: figure) }
      return Row(
        label: name, detail: phrases("receipt.mean"), figure: figure,
        amount: phrases("receipt.mean_of", ["amount": figure]))
    case .cleanDays:
      let slips = summary.daysOver.flatMap { $0 > 0 ? phrases("count.slip", count: $0) : nil }
      return Row(label: name, detail: slips ?? "", figure: figure, amount: figure)
    case .timesDone, .distance, .doneDays, .amount: return Row(label: name, figure: figure, amount: figure)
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
