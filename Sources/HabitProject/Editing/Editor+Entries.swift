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
    var habit = try shownHabit(id)
    var (entry, warning) = try habit.entry(for: new, on: day)
    entry.time = new.time ?? (day == today ? project.timeOfDay : nil)
    if entry.metres > 0 { self[id].distanceUnit = habit.distanceUnit }
    if let warning { warnings.append(warning) }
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
    // The settings may show it in another unit than it is stored in.
    var logged = habit
    logged.entries = habit.entries.filter { $0.day == entry.day }
    logged.convertEntries(from: habit, to: self[id])
    self[id].entries = self[id].entries.filter { $0.day != entry.day } + logged.entries
  }

  /// `habit restore` would not help, so the error points at the setting.
  func refuseArchivedBySettings(_ id: Habit.ID, shown: Habit, on day: Day) throws {
    guard let setting = settings.entries(for: self[id].name).last(where: { $0.isArchived == true }),
      shown.archivedOn.map({ day > $0 }) == true
    else { return }
    throw Diagnostic("\(shown.name.quoted) is archived", at: setting.place, hint: "remove 'archived' from its settings")
  }
}

extension Habit {
  /// What the owner put, in this habit's terms.
  mutating func entry(for new: NewEntry, on day: Day) throws -> (entry: Entry, warning: Diagnostic?) {
    var entry = Entry(
      day: day, isSkip: new.isSkip, note: new.note, time: new.time, mood: kind == .mood ? nil : new.mood)
    if let amount = new.amount {
      if unitDefinitions.isEmpty, try putOuting(amount, into: &entry) { return (entry, nil) }
      let logged = try loggedValue(of: amount, on: day)
      entry.value = logged.value
      return (entry, logged.warning)
    }
    if kind == .measure, !new.isSkip {
      throw UsageError("\(name.quoted) is a measure, and needs a value", hint: "write it after the habit's name")
    }
    if kind == .mood, !new.isSkip { entry.value = Double(new.mood ?? 0) }
    return (entry, nil)
  }
}
