import HabitCore

/// A fact about one habit that is worth telling. Apart from a forecast, it rests on nothing after its day.
package struct Highlight: Sendable {
  package enum Kind: String, Sendable {
    case record, milestone, comeback, change, forecast, target
  }

  /// A raw value is its phrase's key under `highlight`.
  package enum Topic: String, Sendable {
    case bestDay = "best_day"
    case bestWeek = "best_week"
    case bestMonth = "best_month"
    case bestStreak = "best_streak"
    case doneDays = "done_days"
    case loggedDays = "logged_days"
    case total, streak, comeback, more, less, target
    case nextMilestone = "next_milestone"
    case yearTotal = "year_total"
  }

  package let topic: Topic
  package let day: Day
  package let amount: Amount
  /// How much a friend would want to mention it; 4 and above is news.
  package var weight: Double
  /// What a streak counts, unless that is clean days.
  package var noun: StreakNoun?
  /// The week or month of a record, or what a change covers.
  package var days: ClosedRange<Day>?
  /// What a change is against.
  package var before: (amount: Amount, days: ClosedRange<Day>)?
  /// That of a target.
  package var name: String?
  /// A record streak that only went on.
  package var isContinued: Bool = false

  package var kind: Kind {
    switch topic {
    case .bestDay, .bestWeek, .bestMonth, .bestStreak: .record
    case .doneDays, .loggedDays, .total, .streak: .milestone
    case .comeback: .comeback
    case .target: .target
    case .more, .less: .change
    case .nextMilestone, .yearTotal: .forecast
    }
  }

  package var isStreak: Bool { topic == .bestStreak || topic == .streak }
}

/// Numbers that feel like something.
enum RoundNumbers {
  private static let firstCounts: [Int] = [25, 50, 100, 200, 365, 500, 750]

  /// For days.
  static func count(after count: Int) -> Int { firstCounts.first { $0 > count } ?? max(1000, (count / 500 + 1) * 500) }

  static func isStreak(_ length: Int) -> Bool { length == 30 || (length > 30 && count(after: length - 1) == length) }

  /// 100, 250, 500, 1,000 and so on; in hours for minutes.
  static func amount(after amount: Double, in measure: Amount.Measure) -> Double {
    var magnitude: Double = measure == .minutes ? 600 : 100
    while amount.meets(magnitude * 5) { magnitude *= 10 }
    return [1, 2.5, 5].map { $0 * magnitude }.first { !amount.meets($0) } ?? magnitude * 10
  }
}
