extension Habit {
  /// Takes in the same habit as another source knows it.
  mutating func absorb(_ habit: Habit, adds: Bool = false) {
    var other: Habit = habit
    other.convert(toScaleOf: self)
    recordMisses(before: other)
    other.recordMisses(before: self)
    absorbLife(of: other)
    let wasTicked: Bool = isTicked
    let isOtherTicked: Bool = other.isTicked
    if wasTicked, other.kind != .check {
      kind = other.kind
      unit = other.unit
    }
    // Only an owner says that a habit is a measure, so that outweighs a reader's guess.
    if other.kind == .measure, kind != .measure {
      unit = kind == .duration ? "minutes" : unit
      kind = .measure
    }
    if !other.pauses.allSatisfy(pauses.contains) { pauses = (pauses + other.pauses).joined }
    if kind == other.kind, unitDefinition(on: .beforeAll) == nil { unit = unit ?? other.unit }
    absorbRules(of: other)
    if wasTicked { entries = entries.map(amount(forTick:)) }
    absorb(entries: isOtherTicked ? other.entries.map(amount(forTick:)) : other.entries, adds: adds)
    if unitDefinitions.isEmpty { unitDefinitions = other.unitDefinitions }
    targets += other.targets.filter { !targets.contains(where: $0.isSame) }
    details = details ?? other.details
    distanceUnit = distanceUnit ?? other.distanceUnit
    unitSize = unitSize ?? other.unitSize
    softFloor = softFloor ?? other.softFloor
    category = category ?? other.category
    color = color ?? other.color
    icon = icon ?? other.icon
    slug = slug ?? other.slug
    link = link ?? other.link
    reminder = reminder ?? other.reminder
    intervals = intervals ?? other.intervals
    origins += other.origins
    isPrivate = isPrivate || other.isPrivate
  }

  /// Its entries say only yes or no.
  private var isTicked: Bool { kind == .check && !hasAmounts }
  private var hasAmounts: Bool { rules.contains(where: \.hasAmounts) }
  /// Daily and free are what readers fall back on, so they are no sign of a choice.
  private var hasSchedule: Bool { rules.contains { $0.schedule != .daily && $0.schedule != .free } }

  private mutating func convert(toScaleOf target: Habit) {
    if (kind == .mood) != (target.kind == .mood) {
      let top: Double = kind == .mood ? 1 : 5
      for index in entries.indices where !entries[index].isSkip {
        entries[index].value = min(max(entries[index].value, 1), top)
      }
      kind = kind == .mood ? .check : .mood
      rules = [Rule()]
    } else {
      let original: Habit = self
      convertEntries(from: original, to: target)
      convertThresholds(from: original, to: target)
      if target.scale(on: Day.supported.upperBound) != nil { unitDefinitions = [] }
    }
  }

  /// An app that records only slips takes an empty day for a success, so the misses from before it are written out.
  private mutating func recordMisses(before other: Habit) {
    guard isTicked, other.emptyDaysSucceed, other.hasAmounts, let first = entries.first?.day,
      let end = [other.createdOn, other.entries.first?.day].compactMap(\.self).min(), first < end
    else { return }
    let logged = Set(entries.map(\.day))
    let missed: [Day] = (first..<end).filter { !logged.contains($0) && rule(on: $0).schedule == .daily }
    absorb(entries: missed.map { Entry(day: $0, value: 0) })
  }

  private mutating func absorbLife(of other: Habit) {
    createdOn = [createdOn, other.createdOn].compactMap(\.self).min()
    if isArchived, !other.isArchived {
      // An old backup that has nothing after the archive day is no sign that the habit lives on.
      let isOver: Bool = archivedOn.map { end in other.entries.last.map { $0.day <= end } ?? false } ?? false
      if !isOver {
        isArchived = false
        archivedOn = nil
      }
    } else if isArchived, archivedOn != nil || other.archivedOn != nil {
      archivedOn = [self, other].compactMap { $0.archivedOn ?? $0.entries.last?.day }.max()
    }
    // A span that one source has lost is known after all when the other has entries in it.
    let lostUntil: Day? = [unknownBefore, other.unknownBefore].compactMap(\.self).min()
    let knownFrom: Day? = [self, other].first { $0.unknownBefore == nil }?.entries.first?.day
    unknownBefore = lostUntil.flatMap { knownFrom ?? $0 < $0 ? nil : $0 }
  }

  private mutating func absorbRules(of other: Habit) {
    guard !hasAmounts, !kind.isAveraged else { return }
    if !hasSchedule {
      if other.hasSchedule || other.hasAmounts { rules = other.rules }
    } else if other.rules.contains(where: { !$0.schedule.isSum && $0.hasAmounts }) {
      let changes: [Day] = Set((rules.dropFirst() + other.rules.dropFirst()).compactMap(\.from)).sorted()
      rules = ([nil] + changes).map { (day: Day?) in
        let mine: Rule = rule(on: day ?? .beforeAll)
        let theirs: Rule = other.rule(on: day ?? .beforeAll)
        if theirs.schedule.isSum { return Rule(from: day, schedule: mine.schedule) }
        return Rule(from: day, schedule: mine.schedule, aim: theirs.aim)
      }
    }
  }

  /// The least amount that keeps a ticked day done, or under a limit keeps an unticked day missed.
  private func amount(forTick tick: Entry) -> Entry {
    guard !tick.isSkip else { return tick }
    let rule: Rule = rule(on: tick.day)
    var entry: Entry = tick
    if let limit = rule.limit {
      entry.value = tick.value > 0 ? 0 : min(limit + 1, Entry.maximumAmount)
    } else if tick.value > 0 {
      entry.value = rule.dailyMinimum ?? tick.value
    }
    return entry
  }
}

extension Day {
  fileprivate static let beforeAll: Day = Day.supported.lowerBound - 1
}
