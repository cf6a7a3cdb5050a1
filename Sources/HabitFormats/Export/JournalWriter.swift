import DataTree
import HabitCore

/// Writes our own JSON. What is absent, false or empty is left out.
enum JournalWriter {
  static let formatName: String = "habitpress"
  static let version: Int = 3

  static func document(for journal: Journal) -> JSON {
    let privateNames = journal.nameHistories.filter(\.isPrivate).map { $0.names.sorted() }
    return object([
      "format": formatName, "version": oldestVersion(holding: journal), "day_score": journal.dayScore,
      "categories": list(journal.categories) { ["name": $0.name, "color": $0.color?.hex, "icon": $0.icon] },
      "habits": journal.habits.map { object(fields(of: $0)) },
      "tasks": list(journal.tasks) {
        [
          "title": $0.title, "units": $0.units, "habit": $0.habitID, "created_on": $0.createdOn?.description,
          "done_on": $0.doneOn?.description,
        ]
      },
      "routines": list(journal.routines, fields(of:)),
      "intentions": list(journal.intentions) {
        [
          "period": $0.period.rawValue, "day": $0.day.description, "text": $0.text, "habit": $0.habitID,
          "times": $0.times, "done": flag($0.isDone),
        ]
      },
      "seasons": list(journal.seasons) {
        ["name": $0.name, "from": $0.days.lowerBound.description, "to": $0.days.upperBound.description]
      },
      "pauses": list(journal.pauses, fields(of:)),
      "private_names": privateNames.isEmpty ? nil : privateNames,
    ])
  }

  /// A journal that needs nothing newer stays readable for programs that know only an older version.
  private static func oldestVersion(holding journal: Journal) -> Int {
    let own = journal.nameHistories.contains(where: \.isPrivate) || !journal.pauses.isEmpty ? 2 : 1
    return journal.habits.map(oldestVersion(holding:)).reduce(own, max)
  }

  private static func oldestVersion(holding habit: Habit) -> Int {
    if habit.rules.contains(where: { habit.emptyDaysException(of: $0) != nil }) { return 3 }
    if habit.hasOutings || habit.distanceUnit != nil || !habit.targets.isEmpty { return 3 }
    let hasLongSchedule = habit.rules.contains { $0.schedule.step?.isLong == true }
    return habit.kind == .measure || !habit.pauses.isEmpty || hasLongSchedule ? 2 : 1
  }

  private static func fields(of target: Target) -> JSON {
    [
      "name": target.name, "kind": target.kind.rawValue, "amount": target.amount, "unit": target.unit,
      "from": target.from?.description, "to": target.to?.description, "every": target.every?.rawValue,
    ]
  }

  private static func fields(of pause: Pause) -> JSON {
    ["name": pause.name, "from": pause.from.description, "to": pause.to?.description]
  }

  private static func fields(of habit: Habit) -> JSON {
    let intervals: JSON? = habit.intervals.map {
      ["sets": $0.sets, "work_seconds": $0.workSeconds, "rest_seconds": $0.restSeconds]
    }
    return [
      "id": habit.id, "name": habit.name, "kind": habit.kind.rawValue, "details": habit.details, "unit": habit.unit,
      "distance_unit": habit.distanceUnit?.rawValue, "unit_size": habit.unitSize, "soft_floor": habit.softFloor,
      "category": habit.category,
      "color": habit.color?.hex, "icon": habit.icon, "slug": habit.slug, "link": habit.link,
      "created_on": habit.createdOn?.description, "archived": flag(habit.isArchived),
      "archived_on": habit.archivedOn?.description, "private": flag(habit.isPrivate),
      "empty_days_succeed": flag(habit.emptyDaysSucceed), "unknown_before": habit.unknownBefore?.description,
      "reminder": habit.reminder.map(fields(of:)), "intervals": intervals,
      "rules": list(habit.rules) { fields(of: $0, in: habit) },
      "unit_definitions": list(habit.unitDefinitions, fields(of:)),
      "pauses": list(habit.pauses, fields(of:)),
      "targets": list(habit.targets, fields(of:)),
      "entries": list(habit.entries, fields(of:)),
    ]
  }

  private static func fields(of rule: Rule, in habit: Habit) -> JSON {
    [
      "from": rule.from?.description, "schedule": rule.schedule.description, "minimum": rule.minimum,
      "goal": rule.goal, "limit": rule.limit, "empty_days_succeed": habit.emptyDaysException(of: rule),
    ]
  }

  private static func fields(of unit: UnitDefinition) -> JSON {
    [
      "from": unit.from?.description, "name": unit.name, "shorthand": unit.shorthand, "size": unit.size,
      "label": unit.label,
    ]
  }

  private static func fields(of entry: Entry) -> JSON {
    let value: Double? = entry.isSkip ? nil : entry.value
    return [
      "day": entry.day.description, "value": value, "skip": flag(entry.isSkip), "time": entry.time?.description,
      "mood": entry.mood, "note": entry.note, "metres": entry.metres > 0 ? entry.metres : nil,
      "minutes": entry.minutes > 0 ? entry.minutes : nil,
    ]
  }

  private static func fields(of reminder: Reminder) -> JSON {
    object(["time": reminder.time.description, "weekdays": reminder.weekdays?.sorted().map(\.name)])
  }

  private static func fields(of routine: Routine) -> JSON {
    [
      "name": routine.name, "kind": routine.kind.rawValue, "color": routine.color?.hex,
      "reminder": routine.reminder.map(fields(of:)),
      "steps": list(routine.steps) { ["title": $0.title, "minutes": $0.minutes, "habit": $0.habitID] },
      "sessions": list(routine.sessions, fields(of:)),
    ]
  }

  private static func fields(of session: Routine.Session) -> JSON {
    [
      "day": session.day.description, "time": session.time?.description, "finished": session.isFinished,
      "mood": session.mood, "note": session.note,
      "outcomes": list(session.outcomes) {
        ["title": $0.title, "habit": $0.habitID, "skipped": flag($0.isSkipped), "seconds": $0.seconds]
      },
    ]
  }

  private static func object(_ fields: JSON) -> JSON { fields.compacted }
  private static func flag(_ isSet: Bool) -> JSON { isSet ? .bool(true) : .null }

  private static func list<Item>(_ items: [Item], _ fields: (Item) -> JSON) -> JSON {
    items.isEmpty ? .null : .list(items.map { fields($0).compacted })
  }
}
