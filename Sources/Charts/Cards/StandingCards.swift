import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases

/// The cards about where a habit stands now.
extension CardRequest {
  private var neverDue: Diagnostic {
    Diagnostic(
      "\(subject.name.quoted) has had nothing due, so it has no streaks, comebacks or completion",
      hint: "choose the kind heatmap or lifetime")
  }

  func lifetime() -> CardContent {
    let (totals, measure) = subject.summary.growth
    let picture = Growth(totals: totals, days: wholeLife)
    let total = totals[wholeLife]
    return switch measure {
    case .units: content("lifetime", count: total, days: wholeLife, picture)
    case .days: content("lifetime_days", count: total, days: wholeLife, picture)
    case .cleanDays: content("lifetime_clean", count: total, days: wholeLife, picture)
    case .minutes, .plain, .named:
      content("card.lifetime_amount", amount: Amount(total, measure), days: wholeLife, picture)
    }
  }

  func wall() throws -> CardContent {
    guard subject.units.total > 0 else {
      throw Diagnostic(
        "\(subject.name.quoted) has no units to build a wall from", hint: "choose the kind heatmap or lifetime")
    }
    let days = subject.lastDay.window(of: 14)
    let stacks = stacks(of: subject.habitsByUnits(in: days), over: days.map { $0...$0 }) { $0.subject.units[$1] }
    var columns = stacks.columns
    for (position, day) in days.enumerated() {
      // General Effort belongs to no habit.
      columns[position].parts.append((subject.units[day] - columns[position].value, .empty))
      columns[position].figure = subject.units[day] > 0 ? phrases.compact(subject.units[day]) : nil
    }
    let isCountable = columns.allSatisfy { $0.value <= 50 }
    let picture = ColumnPicture(columns: columns, phrase: "wall", style: isCountable ? .blocks : .standing)
    var card = content("wall", count: subject.units[days], days: days, picture)
    card.key = stacks.key
    return card
  }

  func completion() throws -> CardContent {
    guard subject.summary.streakNoun != nil else { throw neverDue }
    let month = subject.lastDay.window(of: 30)
    let summary = Summary(of: subject, in: month)
    let days = summary.days.overlap(with: track.life) ?? month
    let shares = days.map { day -> Double? in
      let mark = track[day]
      guard mark.state == .done || mark.state == .missed else { return nil }
      if subject.history == nil { return mark.value / 100 }
      return mark.state == .done ? 1 : 0
    }
    var span = days == month ? "card.completion" : "card.so_far"
    if subject.lastDay < track.asOf { span = "card.completion_final" }
    return CardContent(
      figure: phrases.percent(summary.shareDone), caption: phrases("card.of_due", ["when": phrases(span)]),
      days: days, picture: Tiles(shares: shares))
  }

  /// The current streak, or the best when there is none.
  func streak() throws -> CardContent {
    guard context.showsStreaks else { throw Diagnostic.streaksAreOff }
    guard let consistency = subject.summary.consistency else { throw neverDue }
    let isCurrent = consistency.currentStreak > 0
    let streak = isCurrent ? consistency.streaks.last : consistency.longestStreaks(1).first
    let key = (isCurrent ? "streak_" : "best_streak_") + subject.summary.streakKey
    let length = streak?.length ?? 0
    return content(key, count: Double(length), days: streak?.days ?? wholeLife, Chain(length: length))
  }

  func comeback() throws -> CardContent {
    let summary = subject.summary
    guard let consistency = summary.consistency else { throw neverDue }
    let days = summary.days.overlap(with: track.life) ?? wholeLife
    let isClean = summary.countedDay == .clean
    let ends = consistency.streaks.map(\.days.upperBound)
    let gaps = consistency.comebacks.map { comeback in
      let before = ends.count(before: comeback.day) { $0 }
      return (before > 0 ? ends[before - 1] : days.lowerBound)...comeback.day
    }
    let key = isClean ? "fresh_start" : "comeback"
    guard gaps.isEmpty else { return content(key, count: Double(gaps.count), days: days, Returns(gaps: gaps)) }
    guard consistency.openGap > 0 else { return content(key, count: 0, days: days, Unbroken()) }
    // "None needed" would be false of a first gap that is still open.
    return content(isClean ? key : "comeback_none_yet", count: 0, days: days, OpenHop())
  }

  /// The latest one.
  func milestone() throws -> CardContent {
    let all = subject.milestones(in: period?.days ?? wholeLife)
    guard let told = all.max(by: { $0.highlight.day < $1.highlight.day }) else {
      throw Diagnostic(
        "\(subject.name.quoted) has reached no milestone \(periodName.map { "in " + $0 } ?? "yet")",
        hint: "the first is 25 days done; until then, choose the kind lifetime")
    }
    return milestone(told)
  }

  /// A dot for each day that it took.
  func milestone(_ told: JournalStats.Told) -> CardContent {
    let reached = told.highlight.day
    let summary = Summary(of: told.history, in: (told.history.track.life?.lowerBound ?? reached)...reached)
    var key = summary.countedDay == .logged ? "card.milestone_logged" : "card.milestone"
    if summary.isDeed, told.highlight.amount.measure == .days { key = "card.milestone_done" }
    var card = content(key, amount: told.highlight.amount, days: summary.days, Seeds(count: Int(summary.dayCount)))
    card.history = told.history
    card.accent = told.history.color
    return card
  }
}

extension Summary {
  /// Ends the key of a streak's caption.
  var streakKey: String { countedDay == .clean ? "clean" : (streakNoun ?? .day).rawValue }
}
