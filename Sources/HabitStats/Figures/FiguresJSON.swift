import DataTree
import HabitCore

extension JournalStats {
  /// What `stats --json` prints and `data/stats.json` holds.
  package func json(showsStreaks: Bool) -> JSON {
    let figures = Figure.allCases.filter { showsStreaks || !($0.isStreak || $0 == .streakUnit || $0 == .streakNoun) }
    let habitList = habits.map { definition(of: $0).adding(fields(figures, of: Subject($0))) }
    let score = all.track[asOf]
    let dayScore = fields(figures.filter(\.isAboutDays), of: Subject(all, name: ""))
      .adding(["threshold": threshold, "score": score.hasEntry ? score.value : nil])
    let units: JSON = [
      "today": all.units[asOf],
      "this_week": all.units[thisWeek.days],
      "lifetime": all.units.total,
      "average": Figure.average.value(of: Subject(all, name: "")),
    ]
    return [
      "format": 1, "today": today.description, "as_of": asOf.description, "habits": habitList, "day_score": dayScore,
      "units": units, "targets": standings.map(\.json),
    ]
  }

  private func definition(of history: HabitHistory) -> JSON {
    let habit = history.habit
    return [
      "name": habit.name,
      "slug": history.slug,
      "kind": habit.kind.rawValue,
      "category": habit.category,
      "archived": !history.isActive,
      "schedule": history.rule.schedule.description,
      "minimum": history.rule.minimum,
      "goal": history.rule.goal,
      "limit": history.rule.limit,
      "quit": history.rule.aim == .quit,
      "aim": history.rule.aim.kind.rawValue,
      "dormant": isDormant(history),
      "distance": history.outings?.json(in: Day.supported),
      "unit": habit.unitDefinition(on: history.asOf)?.label ?? habit.unit,
    ]
  }

  private func fields(_ figures: [Figure], of subject: Subject) -> JSON {
    .map(figures.map { ($0.rawValue, $0.value(of: subject).json) })
  }
}

extension Figure.Value: JSONConvertible {
  package var json: JSON {
    switch self {
    case .number(let number): number.map(\.roundedFigure).json
    case .text(let text): text.json
    case .flag(let flag): flag.json
    case .byWindow(let figure): .map(Figure.windows.map { (String($0), figure($0).map(\.roundedFigure).json) })
    }
  }
}

extension Receipt {
  /// Its figures, as `receipt --format json` prints them.
  package var json: JSON {
    let habits = lines.map { line -> JSON in
      [
        "name": line.history?.habit.name ?? "General Effort",
        "slug": line.history?.slug,
        "units": line.units,
        "amounts": line.amounts.map(\.json),
        "distance": line.history?.outings?.json(in: period.days),
      ]
    }
    return [
      "period": period.kind.rawValue,
      period.kind.rawValue: period.description,
      "from": period.days.lowerBound.description,
      "to": period.days.upperBound.description,
      "running": isRunning,
      "partial": isPartial,
      "through": through.description,
      "units": units,
      "average": average.roundedFigure,
      "change": change,
      "habits": habits,
      "tracked": tracked.map(\.trackedJSON),
      "daily_units": dailyUnits,
      "non_zero_days": nonZeroDays,
      "best_day": bestDay?.description,
      "comebacks": comebacks,
      "floors_met": floorsMet,
      "floors": floors,
      "targets": targets.map(\.json),
    ]
  }
}

extension Summary {
  fileprivate var trackedJSON: JSON {
    let habit: JSON = ["name": history?.habit.name, "slug": history?.slug]
    switch headline {
    case .daysWithin:
      return habit.adding([
        "kind": "limit", "days_within": Int(dayCount), "days_over": daysOver, "amounts": logged.map(\.json),
      ])
    case .cleanDays: return habit.adding(["kind": "quit", "clean_days": Int(dayCount), "slips": daysOver])
    case .mean, .change:
      return habit.adding([
        "kind": history?.habit.kind.rawValue, "average": readings?.mean.roundedFigure,
        "latest": readings?.latest.roundedFigure, "days_logged": readings?.points.count, "unit": measure.name,
      ])
    case .timesDone, .distance, .doneDays, .amount: return habit
    }
  }
}

extension Amount {
  fileprivate var json: JSON { ["value": value.roundedFigure, "unit": measure.name] }
}

extension Outings {
  fileprivate func json(in days: ClosedRange<Day>) -> JSON {
    ["total": distances[days].roundedFigure, "unit": unit.rawValue]
  }
}
