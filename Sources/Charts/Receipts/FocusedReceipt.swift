import HabitCore
import HabitStats
import Phrases

/// The receipt of a life that turns on one thing: a runner's adds up kilometres, and a quitter's clean days.
extension FormattedReceipt {
  /// Puts the focus's quantity wherever units would stand.
  mutating func addUp(_ focus: Summary, context: ChartContext) {
    // What was smoked before giving it up is not what this receipt is about.
    let former = Set(receipt.tracked.map(\.subject.name))
    lines = lines.filter { !former.contains($0.label) }.map {
      Row(label: $0.label, figure: $0.amount.isEmpty ? $0.figure : $0.amount, marks: $0.marks, amount: $0.amount)
    }
    total = Row(label: phrases(FormattedReceipt.totalKey(for: focus)), figure: phrases.outcome(of: focus, isBare: true))
    days = focus.dayCount > 0 ? strip(of: focus) : []
    let facts = focus.dayCount > 0 ? Facts(of: focus, phrases, showsStreaks: context.showsStreaks).ofReceipt : []
    self.facts = facts.map { Row(label: $0.label, figure: $0.figureWithUnit) }
    self.facts += change(of: focus)
  }

  private static func totalKey(for focus: Summary) -> String {
    switch focus.headline {
    case .timesDone, .distance, .doneDays, .amount: "receipt.sum"
    case .daysWithin: "state.within"
    case .cleanDays: "figure.clean_days"
    case .mean: "figure.mean"
    case .change: "figure.latest"
    }
  }

  private func strip(of focus: Summary) -> [Row] {
    let readings = focus.readings
    let values = receipt.parts.map { part in
      readings == nil ? focus.quantity(in: part.days)?.value : focus.subject.average(in: part.days)
    }
    let known = values.compactMap(\.self)
    let highest = focus.headline == .mean ? 5 : known.max() ?? 0
    // Only on a scale that goes below 0 do the bars start from elsewhere.
    let floor = min(0, 1.5 * (known.min() ?? 0))
    let scale = AmountScale(
      focus.mainAmount.measure, isInHours: receipt.period.kind != .week && highest >= 120, phrases)
    return zip(days, values).map { row, value in
      guard let value, value > 0 || readings != nil else { return Row(label: row.label, figure: "") }
      let isOneDay = receipt.period.kind == .week && [.doneDays, .daysWithin, .cleanDays].contains(focus.headline)
      let figure = isOneDay ? "✓" : phrases.brief(value / scale.size)
      return Row(label: row.label, figure: figure, share: Int(100 * (value - floor) / max(1e-9, highest - floor)))
    }
  }

  private func change(of focus: Summary) -> [Row] {
    let earlier = receipt.period.previous.days
    let before = Summary(of: focus.subject, in: earlier)
    guard receipt.isComparable, !focus.isSparse, [.distance, .amount, .doneDays].contains(focus.headline),
      let now = focus.quantity(in: focus.days), let then = before.quantity(in: earlier), now.measure == then.measure,
      min(now.value, then.value) > 0, now.value >= 3
    else { return [] }
    let suffix = receipt.period.kind == .week ? "" : "_" + receipt.period.kind.rawValue
    let percent = min(1e6, (now.value - then.value) * 100 / then.value)
    return [Row(label: phrases("receipt.change" + suffix), figure: phrases.change(Int(percent.rounded())))]
  }
}
