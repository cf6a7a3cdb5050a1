import HabitCore

/// One thing worth saying about a year or a month. A number is a position among the story's `parts`.
package enum Statement: Sendable {
  package typealias Side = (amount: Amount, days: ClosedRange<Day>)

  case total(Summary)
  case run(Summary, Consistency.Streak)
  /// Active weeks or months in a row.
  case activeRun(Consistency.Streak, of: CalendarPeriod.Kind)
  case bestPart(Int)
  case comeback(JournalStats.Told)
  case improved(JournalStats.Told)
  case bestDay(HabitHistory, Day)
  case longest(Outings.Outing, Summary)
  case milestone(JournalStats.Told)
  /// The same days of two periods, for one habit or for all.
  case change(now: Side, before: Side, of: HabitHistory?)
  case weekday(Weekday)
  case pace(Summary)
  case activeDays
  /// How far apart the days of something rare were.
  case spacing
  /// The commonest level of a mood, from 0.
  case mood(Int)
  case extreme(Day, isLowest: Bool)
  case move(Int)
  /// Months or weeks without a slip.
  case cleanParts([ClosedRange<Day>])
  case yearSoFar(Summary)
  case soFar(Summary)

  /// Names its card.
  package var slug: String {
    switch self {
    case .total: "total"
    case .run, .activeRun: "run"
    case .bestPart: "month"
    case .comeback: "return"
    case .improved: "improved"
    case .bestDay, .longest: "day"
    case .milestone: "milestone"
    case .change: "change"
    case .weekday: "weekday"
    case .pace: "pace"
    case .activeDays: "days"
    case .spacing: "rhythm"
    case .yearSoFar: "year"
    case .mood: "mood"
    case .extreme(_, let isLowest): isLowest ? "lowest" : "highest"
    case .move: "step"
    case .cleanParts: "clean"
    case .soFar: "lifetime"
    }
  }
}
