import HabitCore

/// Every figure of a habit or a group. Templates, the JSON and `stats` all read this table, so each has one definition.
/// A raw value is the name in templates and JSON, and the cases are in the JSON's order.
package enum Figure: String, CaseIterable, Sendable {
  case asOf = "as_of"
  case firstDay = "first_day"
  case total, units
  case unitsThisWeek = "units_this_week"
  case underPace = "under_pace"
  case state
  case doneDays = "done_days"
  case streakUnit = "streak_unit"
  case streakNoun = "streak_noun"
  case currentStreak = "current_streak"
  case bestStreak = "best_streak"
  case comebacks
  case timeToReturn = "time_to_return"
  case resilience, completion, progress, strength, average
  case latest, lowest, highest, change, slips

  package enum Value: Sendable {
    /// Nil where the figure is undefined.
    case number(Double?)
    case text(String?)
    case flag(Bool)
    /// Over the last so many days.
    case byWindow(@Sendable (Int) -> Double?)
  }

  /// The numbers of days that `byWindow` figures are given for.
  package static let windows: [Int] = [7, 30, 90]

  package func value(of subject: Subject) -> Value {
    let track = subject.track
    let asOf = track.asOf
    return switch self {
    case .asOf: .text(asOf.description)
    case .firstDay: .text(track.life?.lowerBound.description)
    case .total: .number(subject.total(in: Day.supported))
    case .units: .number(subject.units.total)
    case .unitsThisWeek: .number(subject.units[subject.thisWeek.days])
    case .underPace: .flag(subject.history?.isUnderPace ?? false)
    case .state: .text(track[asOf].state.name)
    case .doneDays: .number(track.doneDays.total)
    // Scripts know "day" for every habit that is judged by the day.
    case .streakUnit: .text(track.step == .day ? "day" : track.streakNoun?.rawValue)
    case .streakNoun: .text(track.streakNoun?.rawValue)
    case .currentStreak: .number(track.consistency.map { Double($0.currentStreak) })
    case .bestStreak: .number(track.consistency.map { Double($0.bestStreak) })
    case .comebacks: .number(track.consistency.map { Double($0.comebacks.count) })
    case .timeToReturn: .number(track.consistency?.timeToReturn)
    case .resilience: .number(track.consistency?.resilience)
    case .completion: .byWindow { track.completion(days: $0) }
    case .progress: .byWindow { track.step == nil ? nil : track.progress(in: asOf.window(of: $0)) }
    case .strength: .number(subject.history?.strength)
    case .latest: .number(subject.summary.readings?.latest)
    case .lowest: .number(subject.summary.readings?.lowest)
    case .highest: .number(subject.summary.readings?.highest)
    case .change: .number(subject.summary.readings?.change)
    case .slips: .number(subject.summary.daysOver.map(Double.init))
    case .average: .byWindow { subject.average(in: asOf.window(of: $0)) }
    }
  }

  /// A group has no such figure.
  package var isOfHabitsOnly: Bool {
    [.underPace, .strength, .latest, .lowest, .highest, .change, .slips].contains(self)
  }

  /// Hidden by `streaks: false`.
  package var isStreak: Bool { self == .currentStreak || self == .bestStreak }

  /// A share from 0 to 1, shown as a percentage.
  package var isRate: Bool { [.resilience, .completion, .progress, .strength].contains(self) }

  /// It tells of done and missed days alone, and so describes the Day Score too.
  var isAboutDays: Bool {
    isStreak || [.state, .doneDays, .streakUnit, .comebacks, .timeToReturn, .resilience, .completion].contains(self)
  }
}

extension Double {
  /// Four decimals are enough for any figure, and print well.
  package var roundedFigure: Double { (self * 10_000).rounded() / 10_000 }
}
