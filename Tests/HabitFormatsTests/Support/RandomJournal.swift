import HabitCore
import TestSupport

/// Journals in which every field is sometimes set. Names and days come from small pools, so that two of them overlap.
struct RandomJournal {
  private var random: SeededRandom
  private static let texts = [
    "Run", "run", "Read *daily* | 20 min", "=1+1", "'@x", "-", "Total", "读书 📚", "a,b;c\td", "say \"hi\"", "two\nlines",
    "back\\slash\u{1}", "2026", "\u{301}e",
  ]

  static func make(seed: Int) -> Journal {
    var maker = RandomJournal(random: SeededRandom(seed: seed))
    return maker.journal()
  }

  private mutating func maybe<Value>(_ make: (inout Self) -> Value) -> Value? { flag() ? make(&self) : nil }
  private mutating func some<Value>(_ most: Int, _ make: (inout Self) -> Value) -> [Value] {
    (0..<random.number(in: 0...most)).map { _ in make(&self) }
  }
  private mutating func flag() -> Bool { random.chance(0.5) }
  private mutating func small() -> Int { random.number(in: 1...5) }
  private mutating func text() -> String { random.pick(Self.texts) }
  private mutating func date() -> Day { day("2026-03-01") + random.number(in: 0...9) }
  private mutating func time() -> TimeOfDay { TimeOfDay(minutes: random.number(in: 0...1439)) }
  private mutating func amount() -> Double { random.pick([1, 2, 0.1, 1.234, 1.0 / 3, 25, 12345.678, 1e-7]) }
  private mutating func color() -> Color { Color(rgb: UInt32(random.number(in: 0...0xFFFFFF))) }
  private mutating func weekdays() -> Set<Weekday> { Set([.friday] + some(4) { $0.random.pick(Weekday.allCases) }) }
  private mutating func reminder() -> Reminder { Reminder(time: time(), weekdays: maybe { $0.weekdays() }) }
  private mutating func link() -> Habit.ID? { maybe { $0.random.number(in: 1...12) } }

  private mutating func pause() -> Pause {
    let first = date()
    return Pause(name: maybe { $0.text() }, from: first, to: maybe { first + $0.small() })
  }

  private mutating func rule(from: Day?) -> Rule {
    let count = small()
    let period = random.pick([Cycle.week, .month, Cycle(.week, length: 2), Cycle(.quarter)])
    let days = weekdays()
    let schedule = random.pick([
      Schedule.daily, .daily, .free, .weekdays(days), .times(count, inDays: 7), .days(count, per: period),
      .sum(per: period),
    ])
    if !schedule.isSum, flag() { return Rule(from: from, schedule: schedule) }
    if random.chance(0.3) {
      let aims = [
        Aim.quit, .stayUnder(limit: 0, emptyDaysSucceed: false), .stayUnder(limit: amount(), emptyDaysSucceed: flag()),
      ]
      return Rule(from: from, schedule: schedule, aim: random.pick(aims))
    }
    let minimum = amount()
    return Rule(from: from, schedule: schedule, minimum: minimum, goal: maybe { minimum + $0.amount() })
  }

  private mutating func habit(id: Int) -> Habit {
    var habit = Habit(id: id, name: text(), kind: random.pick(Habit.Kind.allCases))
    habit.rules = [rule(from: nil)] + some(1) { $0.rule(from: $0.date()) }
    let kind = habit.kind
    habit.entries = some(10) { maker in
      let value =
        kind == .mood
        ? Double(maker.small())
        : maker.random.chance(0.2)
          ? 0 : kind == .check ? 1 : maker.amount() * (kind == .measure && maker.flag() ? -1 : 1)
      var entry = Entry(
        day: maker.date(), value: value, isSkip: maker.random.chance(0.2), note: maker.maybe { $0.text() },
        time: maker.maybe { $0.time() }, mood: maker.maybe { $0.small() })
      if !entry.isSkip, [.check, .duration].contains(kind), maker.flag() { entry.metres = maker.amount() }
      if !entry.isSkip, kind == .check, maker.flag() { entry.minutes = maker.amount() }
      return entry
    }
    habit.pauses = some(2) { $0.pause() }.joined
    habit.targets = some(1) { maker in
      let first = maker.date()
      let kind = maker.random.pick(Target.Kind.allCases)
      return Target(
        name: maker.maybe { $0.text() }, kind, Double(maker.small()),
        unit: kind == .days ? nil : maker.maybe { _ in "km" },
        from: maker.maybe { _ in first }, to: maker.maybe { first + 5 + $0.small() },
        every: maker.maybe { $0.random.pick([.week, .month, .year]) })
    }
    habit.distanceUnit = maybe { $0.random.pick([.km, .mi]) }
    habit.details = maybe { $0.text() }
    habit.unit = maybe { $0.random.pick(["pages", "hours", "min"]) }
    habit.unitSize = maybe { $0.amount() }
    habit.unitDefinitions = some(2) {
      UnitDefinition(
        from: $0.maybe { $0.date() }, name: $0.text(), shorthand: $0.text(), size: $0.amount(), label: $0.text())
    }
    habit.softFloor = maybe { $0.small() }
    habit.category = maybe { $0.text() }
    habit.color = maybe { $0.color() }
    habit.icon = maybe { $0.text() }
    habit.slug = maybe { $0.text() }
    habit.link = maybe { $0.text() }
    habit.createdOn = maybe { $0.date() }
    habit.isArchived = flag()
    habit.archivedOn = habit.isArchived ? maybe { $0.date() } : nil
    habit.isPrivate = flag()
    habit.rememberEmptyDays(succeed: flag())
    habit.unknownBefore = maybe { $0.date() }
    habit.reminder = maybe { $0.reminder() }
    habit.intervals = maybe { Intervals(sets: $0.small(), workSeconds: $0.small(), restSeconds: $0.small()) }
    return habit
  }

  private mutating func session() -> Routine.Session {
    let outcomes = some(2) {
      Routine.Outcome(title: $0.text(), habitID: $0.link(), isSkipped: $0.flag(), seconds: $0.maybe { $0.amount() })
    }
    return Routine.Session(
      day: date(), time: maybe { $0.time() }, outcomes: outcomes, isFinished: flag(), mood: maybe { $0.small() },
      note: maybe { $0.text() })
  }

  private mutating func routine() -> Routine {
    var routine = Routine(name: text(), kind: random.pick(Routine.Kind.allCases))
    routine.steps = some(2) { Routine.Step(title: $0.text(), minutes: $0.maybe { $0.amount() }, habitID: $0.link()) }
    routine.sessions = some(4) { $0.session() }
    routine.color = maybe { $0.color() }
    routine.reminder = maybe { $0.reminder() }
    return routine
  }

  private mutating func journal() -> Journal {
    var journal = Journal(habits: (0...random.number(in: 0...8)).reversed().map { habit(id: $0 + 1) })
    journal.categories = some(2) {
      HabitCore.Category(name: $0.text(), color: $0.maybe { $0.color() }, icon: $0.maybe { $0.text() })
    }
    journal.tasks = some(8) {
      OneOffTask(
        title: $0.text(), units: $0.small(), habitID: $0.link(), createdOn: $0.maybe { $0.date() },
        doneOn: $0.maybe { $0.date() })
    }
    journal.routines = some(3) { $0.routine() }
    journal.intentions = some(3) {
      Intention(
        period: $0.random.pick(Period.allCases), day: $0.date(), text: $0.maybe { $0.text() }, habitID: $0.link(),
        times: $0.small(), isDone: $0.flag())
    }
    journal.seasons = some(2) { Season(name: $0.text(), days: $0.date()...day("2026-04-01")) }
    journal.pauses = some(1) { $0.pause() }
    journal.dayScore = maybe { $0.small() * 5 }
    // Only private histories are exported. No habit has these names, so they hide none.
    journal.nameHistories =
      some(2) { NameHistory(["gone \($0.small())", "former \($0.small())"], isPrivate: true) }.connected
    journal.normalize()
    return journal
  }
}
