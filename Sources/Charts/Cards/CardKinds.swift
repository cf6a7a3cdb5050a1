import Diagnostics
import HabitCore
import HabitStats
import Phrases

/// What one kind of card says.
struct CardContent {
  /// The caption's key under `card` in the strings file.
  let phrase: String
  /// The large figure, which also chooses the caption's plural form.
  let count: Double
  let days: ClosedRange<Day>
  let chart: Card.Chart
  /// In place of `count`.
  var figure: String?
  /// In place of the habit's name or the site's title.
  var name: String?
  /// The footnote names all of `days`, and not only those in the subject's life.
  var isWholeRange: Bool = false
}

/// What a kind of card takes, and how it finds its content.
struct CardDefinition: Sendable {
  let options: [Card.Option]
  let content: @Sendable (CardRequest) throws -> CardContent
}

extension Card.Kind {
  var definition: CardDefinition {
    switch self {
    case .overview, .heatmap: CardDefinition(options: [.subject, .year]) { $0.heatmap() }
    case .lifetime: CardDefinition(options: [.subject]) { $0.lifetime() }
    case .average: CardDefinition(options: [.subject, .year]) { $0.average() }
    case .wall: CardDefinition(options: [.subject]) { try $0.wall() }
    case .completion: CardDefinition(options: [.subject]) { try $0.completion() }
    case .streak: CardDefinition(options: [.subject]) { try $0.streak() }
    case .comeback: CardDefinition(options: [.subject]) { try $0.comeback() }
    case .season: CardDefinition(options: [.subject, .season]) { try $0.seasonTotal() }
    case .receipt: CardDefinition(options: [.period]) { $0.receipt() }
    }
  }
}

extension CardRequest {
  private var phrases: Phrasebook { context.phrases }
  private var track: Track { subject.track }

  /// The year that was asked for, else the last. After a long rest that would be empty, so it ends with the last entry.
  private var chartRequest: ChartRequest {
    var request = ChartRequest(context: context, subject: subject, days: year.map(ClosedRange.init(year:)))
    if year == nil, let last = subject.lastLogged, subject.lastDay - last > 180 { request.to = last }
    return request
  }

  private var scale: AmountScale { AmountScale(of: subject, phrases) }

  private func line(over days: ClosedRange<Day>) -> Card.Chart {
    var request = ChartRequest(context: context, subject: subject, days: days.overlap(with: track.life) ?? days)
    request.showsLegend = false
    return .sized(.measure, request)
  }

  private var wholeLife: ClosedRange<Day> { track.life ?? Heatmap.days(of: chartRequest) }

  private var neverDue: Diagnostic {
    Diagnostic(
      "\(subject.name.quoted) is never due, so it has no streaks, comebacks or completion",
      hint: "choose the kind heatmap or lifetime")
  }

  /// A measure's latest reading over its line, where another habit has its done days.
  fileprivate func heatmap() -> CardContent {
    let request = chartRequest
    let days = year.map(ClosedRange.init(year:)) ?? request.lastDay.window(of: 365)
    if subject.isMeasure, let latest = subject.readings(in: days)?.points.last {
      return CardContent(phrase: "latest", count: latest.value / scale.size, days: days, chart: line(over: days))
    }
    let noun = subject.isQuit ? "clean" : !subject.isScored ? "logged" : subject.history == nil ? "overview" : "heatmap"
    return CardContent(
      phrase: year == nil ? noun : noun + "_in_year", count: subject.countedDays[days], days: days,
      chart: .heatmap(request))
  }

  fileprivate func lifetime() -> CardContent {
    let hasUnits = subject.units.total > 0
    return CardContent(
      phrase: hasUnits ? "lifetime" : subject.isQuit ? "lifetime_clean" : "lifetime_days",
      count: hasUnits ? subject.units.total : subject.countedDays.total,
      days: wholeLife, chart: .heatmap(chartRequest))
  }

  fileprivate func average() -> CardContent {
    let days = ClosedRange(year: year ?? subject.lastDay.year)
    func average(in days: ClosedRange<Day>) -> Double? {
      guard subject.isQuit else { return subject.average(in: days).map { $0 / scale.size } }
      return days.overlap(with: track.life).map { track.doneDays[$0] / Double($0.dayCount) }
    }
    let mean = average(in: days) ?? 0
    if subject.isMeasure {
      let figure = average(in: days) == nil ? phrases("format.nothing") : nil
      return CardContent(phrase: "average_measure", count: mean, days: days, chart: line(over: days), figure: figure)
    }
    let isShare = subject.history?.habit.kind == .check || subject.isQuit
    let shareKey = subject.isQuit ? "average_clean" : "average_check"
    let columns = (days.lowerBound.month...days.upperBound.month).map { month in
      let average = average(in: month.days)
      return Patterns.Column(
        label: phrases.shortMonths[month.number - 1], value: average ?? 0,
        figure: average.map { phrases.compact(isShare ? (100 * min(1, $0)).rounded() : $0) } ?? "")
    }
    return CardContent(
      phrase: isShare ? shareKey : subject.isMood ? "average_mood" : "average", count: mean, days: days,
      chart: .months(columns, chartRequest), figure: isShare ? phrases.percent(min(1, mean)) : nil)
  }

  fileprivate func wall() throws -> CardContent {
    guard subject.units.total > 0 else {
      throw Diagnostic(
        "\(subject.name.quoted) has no units to build a wall from", hint: "choose the kind heatmap or lifetime")
    }
    let days = subject.lastDay.window(of: 14)
    let request = ChartRequest(context: context, subject: subject, days: days)
    return CardContent(phrase: "wall", count: subject.units[days], days: days, chart: .sized(.wall, request))
  }

  fileprivate func completion() throws -> CardContent {
    guard track.step != nil else { throw neverDue }
    let days = subject.lastDay.window(of: 30)
    return CardContent(
      phrase: subject.lastDay < track.asOf ? "completion_final" : "completion", count: 0, days: days,
      chart: .sized(.completion, ChartRequest(context: context, subject: subject)),
      figure: phrases.percent(track.completion(in: days)))
  }

  /// The current streak, or the best when there is none.
  fileprivate func streak() throws -> CardContent {
    guard context.showsStreaks else { throw Diagnostic.streaksAreOff }
    guard let consistency = track.consistency, let noun = track.streakNoun else { throw neverDue }
    let isCurrent = consistency.currentStreak > 0
    let streak = isCurrent ? consistency.streaks.last : consistency.longestStreaks(1).first
    let days = streak?.days ?? Heatmap.days(of: chartRequest)
    let plain = ChartRequest(context: context, subject: subject)
    var grid = plain
    grid.to = isCurrent ? nil : days.upperBound
    grid.dayCount = days.dayCount + 7
    return CardContent(
      phrase: (isCurrent ? "streak_" : "best_streak_") + (subject.isQuit ? "clean" : noun.rawValue),
      count: Double(streak?.length ?? 0), days: days,
      chart: days.dayCount <= 150 ? .sized(.grid, grid) : .heatmap(plain))
  }

  fileprivate func comeback() throws -> CardContent {
    guard let consistency = track.consistency else { throw neverDue }
    return CardContent(
      phrase: "comeback", count: Double(consistency.comebacks.count), days: wholeLife,
      chart: .sized(.completionLines, chartRequest))
  }

  fileprivate func seasonTotal() throws -> CardContent {
    guard let season else {
      throw Diagnostic(
        "there is no season to draw", hint: "add one under 'seasons' in the settings, or with 'habitpress season add'")
    }
    let days = season.days
    let last = min(days.upperBound, max(track.asOf, days.lowerBound + 13))
    let request = ChartRequest(context: context, subject: subject, days: days.lowerBound...last)
    return CardContent(
      phrase: "season", count: subject.units[days], days: days,
      chart: days.dayCount <= 120 ? .sized(.bars, request) : .heatmap(request),
      name: subject.history == nil ? season.name : "\(subject.name) · \(season.name)", isWholeRange: true)
  }

  fileprivate func receipt() -> CardContent {
    let formatted = context.receipt(for: period ?? .week(context.stats.latestWeek))
    let receipt = formatted.receipt
    return CardContent(
      phrase: receipt.isPartial ? "receipt_so_far" : "receipt", count: Double(receipt.units), days: receipt.knownDays,
      chart: .receipt(formatted), name: formatted.heading, isWholeRange: true)
  }
}
