import Diagnostics
import HabitCore

/// Something to log, as the owner put it.
package struct NewEntry: Sendable {
  /// Nil means 1, or for a mood the `mood`.
  package var amount: Quantity?
  package var note: String?
  package var mood: Int?
  /// Nil means now, for today.
  package var time: TimeOfDay?
  package var isSkip: Bool = false
  /// Takes the place of the day's amount, and keeps its notes.
  package var replacesDay: Bool = false

  package init() {}
}

extension Editor {
  /// How far back an entry may move a habit's start without a word.
  private static let usualBackfill: Int = 7
  private static let maximumDaysAtOnce: Int = 1000

  /// Logs the same on each day. Only a skip may lie in the future.
  package mutating func log(_ new: NewEntry, for id: Habit.ID, on days: [Day]) throws {
    guard days.count <= Editor.maximumDaysAtOnce else {
      throw Diagnostic(
        "that is \(days.count) days, and one log takes at most \(Editor.maximumDaysAtOnce)", hint: "check the years")
    }
    let start = self[id].firstDay
    let earlier = warnings.count
    for day in days { try log(new, for: id, on: day) }
    // What holds for each day is said once.
    var said = Set<String>()
    warnings = warnings.prefix(earlier) + warnings.dropFirst(earlier).filter { said.insert($0.message).inserted }
    guard let start, let first = days.min(), start - first > Editor.usualBackfill else { return }
    warnings.append(
      .warning(
        "the start of \((name(of: id) ?? "").quoted) moved from \(start) to \(first), and the days between now count",
        hint: "if the date is wrong, 'habitpress undo' takes it back"))
  }

  private mutating func log(_ new: NewEntry, for id: Habit.ID, on day: Day) throws {
    guard day <= today || new.isSkip else {
      throw Diagnostic("\(day) is in the future", hint: "only a skip can be logged ahead")
    }
    let habit = try shownHabit(id)
    var entry = Entry(day: day, isSkip: new.isSkip, note: new.note)
    entry.time = new.time ?? (day == today ? project.timeOfDay : nil)
    entry.mood = habit.kind == .mood ? nil : new.mood
    if let amount = new.amount {
      let logged = try habit.loggedValue(of: amount, on: day)
      entry.value = logged.value
      if let warning = logged.warning { warnings.append(warning) }
    } else if habit.kind == .measure, !new.isSkip {
      throw UsageError("\(habit.name.quoted) is a measure, and needs a value", hint: "write it after the habit's name")
    } else if habit.kind == .mood, !new.isSkip {
      entry.value = Double(new.mood ?? 0)
    }
    try record(entry, for: id, replacing: new.replacesDay)
    // A check keeps its first time, unless another is given.
    if let time = new.time { self[id].entries[self[id].entries.count - 1].time = time }
  }

  package mutating func removeEntries(of id: Habit.ID, on days: Set<Day>) {
    self[id].entries.removeAll { days.contains($0.day) }
  }

  /// The one way in for entries, so that the habit's rules and settings hold whatever made them.
  mutating func record(_ entry: Entry, for id: Habit.ID, replacing: Bool = false) throws {
    var habit = try shownHabit(id)
    try refuseArchivedBySettings(id, shown: habit, on: entry.day)
    warnings += try habit.log(entry, replacing: replacing)
    self[id].entries = habit.entries
  }

  /// `habit restore` would not help, so the error points at the setting.
  func refuseArchivedBySettings(_ id: Habit.ID, shown: Habit, on day: Day) throws {
    guard let setting = settings.entries(for: self[id].name).last(where: { $0.isArchived == true }),
      shown.archivedOn.map({ day > $0 }) == true
    else { return }
    throw Diagnostic("\(shown.name.quoted) is archived", at: setting.place, hint: "remove 'archived' from its settings")
  }
}
