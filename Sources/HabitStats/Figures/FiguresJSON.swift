import DataTree
import HabitCore
import HabitStats

extension JournalStats {
  /// What `stats --json` prints and `data/stats.json` holds.
  package func json(showsStreaks: Bool) -> JSON {
    let habitList: [JSON] = habits.map { history in
      let habit: Habit = history.habit
      let track: Track = history.track
      let identity: JSON = [
        "name": habit.name, "slug": history.slug, "kind": habit.kind.rawValue, "category": habit.category,
        "archived": !history.isActive,
        "schedule": history.rule.schedule.description, "minimum": history.rule.minimum, "goal": history.rule.goal,
        "limit": history.rule.limit,
        "unit": habit.unitDefinition(on: today)?.label ?? habit.unit, "first_day": track.life?.lowerBound.description,
        "total": track.values.total.fourPlaces, "units": history.units.total, "units_this_week": history.unitsThisWeek,
        "under_pace": history.isUnderPace,
      ]
      let rates: JSON = [
        "progress": windows { track.step == nil ? nil : track.progress(in: $0) },
        "strength": history.strength?.fourPlaces, "average": windows(track.average),
      ]
      return identity + json(of: track, showsStreaks: showsStreaks) + rates
    }
    let score: JSON = ["threshold": threshold, "score": all.track[today].hasEntry ? all.track[today].value : nil]
    let units: JSON = [
      "today": all.units[today], "this_week": all.units[thisWeek.days], "lifetime": all.units.total,
      "average": windows(all.averageUnits),
    ]
    return [
      "format": 1, "today": today.description, "habits": habitList,
      "day_score": json(of: all.track, showsStreaks: showsStreaks) + score, "units": units,
    ]
  }

  private func json(of track: Track, showsStreaks: Bool) -> JSON {
    let consistency: Consistency? = track.consistency
    let streaks: JSON = [
      "streak_unit": track.step?.rawValue, "current_streak": consistency?.currentStreak,
      "best_streak": consistency?.bestStreak,
    ]
    return ["state": track[today].state.name, "done_days": track.doneDays.total] + (showsStreaks ? streaks : [:]) + [
      "comebacks": consistency?.comebacks.count, "time_to_return": consistency?.timeToReturn?.fourPlaces,
      "resilience": consistency?.resilience?.fourPlaces,
      "completion": windows { track.step == nil ? nil : track.completion(in: $0) },
    ]
  }

  private func windows(_ figure: (ClosedRange<Day>) -> Double?) -> JSON {
    .map([7, 30, 90].map { (String($0), figure(today.window(of: $0))?.fourPlaces.json ?? .null) })
  }
}

extension Receipt {
  package var json: JSON {
    let habits: [JSON] = lines.map { line in
      let amounts: [JSON] = line.amounts.map { ["value": $0.value.fourPlaces, "unit": $0.measure.name] }
      return [
        "name": line.history?.habit.name ?? "General Effort", "slug": line.history?.slug, "units": line.units,
        "amounts": amounts,
      ]
    }
    return [
      "week": week.description, "from": week.first.description, "to": week.last.description, "running": isRunning,
      "units": units,
      "average": average.fourPlaces, "change": change, "habits": habits, "daily_units": dailyUnits,
      "non_zero_days": nonZeroDays,
      "best_day": bestDay?.description, "comebacks": comebacks, "floors_met": floorsMet, "floors": floors,
    ]
  }
}

extension Amount.Measure {
  fileprivate var name: String? {
    switch self {
    case .days: "days"
    case .minutes: "minutes"
    case .units: "units"
    case .plain: nil
    case .named(let name): name
    }
  }
}

extension Double {
  fileprivate var fourPlaces: Double { (self * 10_000).rounded() / 10_000 }
}

extension JSON {
  fileprivate static func + (left: JSON, right: JSON) -> JSON {
    guard case .map(let first) = left, case .map(let second) = right else { return left }
    return .map(first + second)
  }
}
