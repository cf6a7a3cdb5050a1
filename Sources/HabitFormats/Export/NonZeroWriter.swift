import DataTree
import HabitCore

/// NonZero restores a backup only when every required key is there and no date has a fraction of a second.
struct NonZeroWriter {
  let today: Day
  let clock: LocalClock

  func export(_ journal: Journal) -> (text: String, warnings: [String]) {
    let settings: JSON? = journal.dayScore.map { ["dayScoreCriteria": $0] }
    let backup: JSON = [
      "version": 2, "exportDate": stamp(midday(of: today)), "settings": settings,
      "tasks": journal.habits.enumerated().map { task(for: $1, position: $0) },
    ]
    return (backup.compacted.text, warnings(for: journal))
  }

  private func task(for habit: Habit, position: Int) -> JSON {
    let rule: Rule = habit.rule(on: today)
    let days: [Day: [Entry]] = Dictionary(grouping: habit.entries.filter { !$0.isSkip || $0.note != nil }, by: \.day)
    // The app would take a minimum of 0 as met on an empty day.
    let smallest: Double = habit.entries.map(\.value).filter { $0 > 0 }.min() ?? 1
    let type: String =
      switch habit.kind {
      case .check where rule.dailyMinimum ?? 1 <= 1: "Yes/No"
      case .duration where habit.unitDefinitions.isEmpty: "Time"
      default: "Count"
      }
    let goal: Double? = rule.schedule.isSum ? nil : rule.goal
    let created: Day = habit.createdOn ?? habit.entries.first?.day ?? today
    let task: JSON = [
      "name": habit.name, "taskType": type, "minimumValue": rule.dailyMinimum ?? min(1, smallest), "goalValue": goal,
      "unit": habit.unit ?? habit.unitDefinition(on: today)?.name, "icon": symbol(of: habit),
      "pushFitProEnabled": false, "createdAt": stamp(midday(of: created)), "sortOrder": position,
      "isArchived": habit.isArchived,
      "entries": days.sorted { $0.key < $1.key }.map { entry(on: $0, from: $1, kind: habit.kind) },
    ]
    return task.compacted
  }

  /// The app keeps one entry a day.
  private func entry(on day: Day, from entries: [Entry], kind: Habit.Kind) -> JSON {
    let sum: Double = entries.reduce(0) { $0 + $1.value }
    let value: Double = kind.isAveraged ? sum / Double(max(1, entries.count { !$0.isSkip })) : sum
    let midnight: Double = clock.instant(on: day)
    let logged: Double? = entries.compactMap(\.time).first.map {
      clock.instant(on: $0 < clock.dayStartsAt ? day + 1 : day, at: $0)
    }
    let entry: JSON = [
      "date": stamp(midnight), "value": max(0, min(value, Entry.maximumAmount)),
      "note": Notes.joined(entries.map(\.note)), "createdAt": stamp(logged ?? midnight),
    ]
    return entry.compacted
  }

  private func symbol(of habit: Habit) -> String? { habit.icon.flatMap { $0.allSatisfy(\.isASCII) ? $0 : nil } }

  private func midday(of day: Day) -> Double {
    clock.instant(on: day, at: max(TimeOfDay(minutes: 720), clock.dayStartsAt))
  }

  private func stamp(_ instant: Double) -> String {
    let utc = LocalClock()
    return "\(utc.day(at: instant))T\(utc.time(at: instant)):00Z"
  }

  private func warnings(for journal: Journal) -> [String] {
    var losses = Losses(holder: "NonZero", journal: journal)
    losses.add("schedules, so these become daily") { !$0.kind.isAveraged && $0.rule(on: today).schedule != .daily }
    losses.add("limits, so any amount will count as done") { $0.rule(on: today).limit != nil }
    losses.add("dated rules, so today's applies to all history") { $0.rules.count > 1 }
    losses.add("skips, so skipped days become missed") { $0.entries.contains(where: \.isSkip) }
    losses.add("moods, so ratings become counts") { $0.kind == .mood }
    losses.add("measures, so readings become counts, and 0 where they are negative") { $0.kind == .measure }
    losses.add("distances or times beside a value") { $0.hasOutings }
    losses.add("moods on entries") { $0.entries.contains { $0.mood != nil } }
    losses.add("unit definitions, so values are whole units") { !$0.unitDefinitions.isEmpty }
    losses.add("private habits, so these are no longer marked") { $0.isPrivate }
    losses.add("unknown days, so they become missed") { $0.unknownBefore != nil }
    losses.add("emoji icons") { $0.icon != symbol(of: $0) }
    losses.add("colours, categories, descriptions or links") {
      $0.color != nil || $0.category != nil || $0.details != nil || $0.link != nil
    }
    losses.add("reminders, intervals, unit sizes or soft floors") {
      $0.reminder != nil || $0.intervals != nil || $0.unitSize != nil || $0.softFloor != nil
    }
    return losses.warnings
  }
}
