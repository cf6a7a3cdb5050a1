/// Something that is tracked, with its rules and entries.
package struct Habit: Hashable, Sendable, Identifiable {
  package enum Kind: String, CaseIterable, Sendable {
    case check, count, duration, mood, measure

    /// Its values are readings, so they are averaged and never added up, and it is never due.
    package var isAveraged: Bool { self == .mood || self == .measure }
  }

  /// Unique within a journal, and rising with the habit's age in its source.
  package var id: Int
  package var name: String
  package var kind: Kind
  /// Oldest first, and never empty. The first also covers the days before its date.
  package var rules: [Rule]
  /// In order of day once the journal is normalised.
  package var entries: [Entry]
  /// The owner's description. It is published with the notes.
  package var details: String?
  /// What a count counts: "pages".
  package var unit: String?
  /// What its source gives distances in.
  package var distanceUnit: DistanceUnit?
  /// The amount that makes one unit, in place of the daily minimum.
  package var unitSize: Double?
  /// Oldest first.
  package var unitDefinitions: [UnitDefinition] = []
  /// Units a week below which the habit is under pace.
  package var softFloor: Int?
  package var category: String?
  package var color: Color?
  /// An emoji or an SF Symbol name.
  package var icon: String?
  /// The address that the owner chose; otherwise one is made from the name.
  package var slug: String?
  package var link: String?
  package var createdOn: Day?
  package var isArchived: Bool = false
  package var archivedOn: Day?
  package var isPrivate: Bool = false
  /// It has no limit yet, and its source says that empty days will succeed under one.
  var recordsOnlySlips: Bool = false
  /// The source has lost its history before this day, so empty days there are not misses.
  package var unknownBefore: Day?
  /// Its own; the journal has those of all habits.
  package var pauses: [Pause] = []
  package var targets: [Target] = []
  package var reminder: Reminder?
  package var intervals: Intervals?
  /// Former slugs, from the settings. Never stored.
  package var aliases: [String] = []
  /// The settings chose its name, so pages show it as it is. Never stored.
  package var isNamedBySettings: Bool = false
  /// The sources that it was loaded from. Never stored.
  package var origins: [Origin] = []

  package init(id: Int, name: String, kind: Kind = .check, rules: [Rule] = [Rule()], entries: [Entry] = []) {
    self.id = id
    self.name = name
    self.kind = kind
    self.rules = rules
    self.entries = entries
  }

  /// A mood or measure is always free, whatever its rule says.
  package func rule(on day: Day) -> Rule {
    guard !kind.isAveraged else { return Rule(schedule: .free, aim: .observe) }
    return rules.latest(on: day, from: \.from) ?? rules.first ?? Rule()
  }

  package func aim(on day: Day) -> Aim { rule(on: day).aim }

  /// The day, week or longer period by which `day` is judged. One of several weeks or months is counted from where the
  /// habit took it up, so that a change of amount alone does not shift it.
  package func period(containing day: Day, weekStart: Weekday) -> ClosedRange<Day> {
    let cycle = rule(on: day).schedule.step ?? .day
    guard cycle.length > 1 else { return cycle.days(containing: day, weekStart: weekStart, anchor: day) }
    let begun = rules.prefix(max(1, rules.count(before: day + 1) { $0.from ?? day }))
    let run = begun.reversed().prefix { $0.schedule.step == cycle }
    let anchor = run.last?.from ?? firstDay ?? day
    return cycle.days(containing: day, weekStart: weekStart, anchor: anchor)
  }

  /// Whether it is archived, and its last day has come.
  package func hasEnded(by day: Day) -> Bool { isArchived && (archivedOn ?? day) <= day }

  /// The earlier of creation and first entry.
  package var firstDay: Day? { [createdOn, entries.first?.day].compactMap(\.self).min() }

  /// Nil while it is logged in plain amounts.
  package func unitDefinition(on day: Day) -> UnitDefinition? { unitDefinitions.latest(on: day, from: \.from) }

  /// From the earlier of creation and first entry, to today or the archive day. Nil when it has not begun.
  package func life(today: Day) -> ClosedRange<Day>? {
    let first = firstDay ?? today
    let end: Day? = isArchived ? archivedOn ?? entries.last { $0.day <= today }?.day ?? createdOn : today
    guard let end, first <= min(end, today) else { return nil }
    return first...min(end, today)
  }
}

/// What one source held of a habit.
package struct Origin: Hashable, Sendable {
  /// Its position among the sources.
  package let source: Int
  package let name: String
  package let firstDay: Day?
  package let newestEntry: Day?

  package init(source: Int, name: String, firstDay: Day?, newestEntry: Day?) {
    self.source = source
    self.name = name
    self.firstDay = firstDay
    self.newestEntry = newestEntry
  }
}

package struct Reminder: Hashable, Sendable {
  package var time: TimeOfDay
  /// Nil means the days on which it is scheduled.
  package var weekdays: Set<Weekday>?

  package init(time: TimeOfDay, weekdays: Set<Weekday>? = nil) {
    self.time = time
    self.weekdays = weekdays
  }
}

/// Sets of work with rest between them.
package struct Intervals: Hashable, Sendable {
  package var sets: Int
  package var workSeconds: Int
  package var restSeconds: Int

  package init(sets: Int, workSeconds: Int, restSeconds: Int) {
    self.sets = sets
    self.workSeconds = workSeconds
    self.restSeconds = restSeconds
  }
}

extension Array {
  /// The last element that has begun by `day`, by binary search. They must be in order, undated ones first.
  fileprivate func latest(on day: Day, from start: (Element) -> Day?) -> Element? {
    let count = count(before: day + 1) { start($0) ?? day }
    return count == 0 ? nil : self[count - 1]
  }
}
