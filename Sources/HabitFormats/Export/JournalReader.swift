import DataTree
import Diagnostics
import HabitCore
import Tables

/// Reads our own JSON. A key that it does not know is an error, so that a slip in a file written by hand loses nothing.
enum JournalReader: JSONFormat {
  static func recognizes(_ root: Node) -> Bool { root["format"]?.text?.matchKey == JournalWriter.formatName }

  static func read(_ root: Node, options: ReadOptions) throws -> SourceContents {
    let version: Node = try root.required("version")
    guard try version.integer(in: 1...1_000_000) <= JournalWriter.version else {
      throw version.error(
        "this export has version \(try version.integer()), and this habitpress reads up to \(JournalWriter.version)",
        hint: "update habitpress")
    }
    try root.allow([
      "format", "version", "day_score", "categories", "habits", "tasks", "routines", "intentions", "seasons",
      "private_names", "pauses",
    ])
    var ids: Set<Habit.ID> = []
    var journal = Journal()
    journal.habits = try root.required("habits").list().map { node in
      let habit: Habit = try habit(node)
      guard ids.insert(habit.id).inserted else {
        throw node.error("two habits have the id \(habit.id)", hint: "give each habit its own")
      }
      return habit
    }
    journal.dayScore = try root["day_score"]?.integer(in: 0...100)
    journal.categories = try root.objects("categories", ["name", "color", "icon"]) {
      Category(name: try $0.required("name").string(), color: try color(of: $0), icon: try $0["icon"]?.string())
    }
    journal.tasks = try root.objects("tasks", ["title", "units", "habit", "created_on", "done_on"]) {
      OneOffTask(
        title: try $0.required("title").string(), units: try $0["units"]?.integer(in: 1...5) ?? 1,
        habitID: try $0["habit"]?.integer(), createdOn: try $0["created_on"]?.plainDay(),
        doneOn: try $0["done_on"]?.plainDay())
    }
    journal.routines = try root.objects(
      "routines", ["name", "kind", "color", "reminder", "steps", "sessions"], routine)
    journal.intentions = try root.objects("intentions", ["period", "day", "text", "habit", "times", "done"]) {
      Intention(
        period: try $0.required("period").parsed { try Period(named: $0, noun: "period") },
        day: try $0.required("day").plainDay(), text: try $0["text"]?.string(), habitID: try $0["habit"]?.integer(),
        times: try $0["times"]?.integer(in: counts) ?? 1, isDone: try $0.flag("done"))
    }
    journal.seasons = try root.objects("seasons", ["name", "from", "to"]) { node in
      let first: Day = try node.required("from").plainDay()
      let last: Day = try node.required("to").plainDay()
      guard first <= last else { throw node.error("this season ends before it starts", hint: "swap 'from' and 'to'") }
      return Season(name: try node.required("name").string(), days: first...last)
    }
    journal.pauses = try pauses(of: root)
    journal.nameHistories = try root.list("private_names").map { NameHistory(try $0.strings(), isPrivate: true) }
      .connected
    return SourceContents(format: "habitpress export", journal: journal, isLiving: true)
  }

  private static let counts: ClosedRange<Int> = 0...1_000_000_000

  private static func habit(_ node: Node) throws -> Habit {
    try node.allow([
      "id", "name", "kind", "details", "unit", "unit_size", "soft_floor", "category", "color", "icon", "slug", "link",
      "created_on", "archived", "archived_on", "private", "empty_days_succeed", "unknown_before", "reminder",
      "intervals", "rules", "unit_definitions", "entries", "pauses", "distance_unit", "targets",
    ])
    var habit = Habit(id: try node.required("id").integer(), name: try node.required("name").string())
    habit.kind = try node["kind"]?.parsed { try Habit.Kind(named: $0, noun: "kind of habit") } ?? .check
    habit.details = try node["details"]?.string()
    habit.unit = try node["unit"]?.string()
    habit.distanceUnit = try node["distance_unit"]?.parsed(DistanceUnit.init(parsing:))
    habit.unitSize = try node["unit_size"]?.amount()
    habit.softFloor = try node["soft_floor"]?.integer(in: counts)
    habit.category = try node["category"]?.string()
    habit.color = try color(of: node)
    habit.icon = try node["icon"]?.string()
    habit.slug = try node["slug"]?.string()
    habit.link = try node["link"]?.string()
    habit.createdOn = try node["created_on"]?.plainDay()
    habit.isArchived = try node.flag("archived")
    habit.archivedOn = try node["archived_on"]?.plainDay()
    habit.isPrivate = try node.flag("private")
    habit.unknownBefore = try node["unknown_before"]?.plainDay()
    habit.reminder = try node["reminder"].map(reminder)
    habit.intervals = try node["intervals"].map(intervals)
    let emptyDaysSucceed = try node.flag("empty_days_succeed")
    habit.rules = try node.objects("rules", ["from", "schedule", "minimum", "goal", "limit", "empty_days_succeed"]) {
      try rule($0, emptyDaysSucceed: $0["empty_days_succeed"]?.bool() ?? emptyDaysSucceed)
    }
    habit.rememberEmptyDays(succeed: emptyDaysSucceed)
    habit.unitDefinitions = try node.objects("unit_definitions", ["from", "name", "shorthand", "size", "label"]) {
      UnitDefinition(
        from: try $0["from"]?.plainDay(), name: try $0.required("name").string(),
        shorthand: try $0["shorthand"]?.string() ?? "", size: try $0["size"]?.amount() ?? 1,
        label: try $0.required("label").string())
    }
    habit.pauses = try pauses(of: node)
    habit.targets = try node.objects("targets", ["name", "kind", "amount", "unit", "from", "to", "every"], target)
    let isMeasure = habit.kind == .measure
    habit.entries = try node.objects("entries", ["day", "value", "skip", "time", "mood", "note", "metres", "minutes"]) {
      var entry = Entry(
        day: try $0.required("day").plainDay(), value: try $0["value"]?.amount(isMeasure: isMeasure) ?? 1,
        isSkip: try $0.flag("skip"),
        note: try $0["note"]?.string(), time: try $0["time"]?.parsed(TimeOfDay.init(parsing:)),
        mood: try $0["mood"]?.integer(in: 1...5))
      entry.metres = try $0["metres"]?.amount() ?? 0
      entry.minutes = try $0["minutes"]?.amount() ?? 0
      return entry
    }
    return habit
  }

  private static func target(_ node: Node) throws -> Target {
    let target = Target(
      name: try node["name"]?.string(), try node.required("kind").choice(noun: "kind of target"),
      try node.required("amount").amount(isMeasure: true), unit: try node["unit"]?.string(),
      from: try node["from"]?.plainDay(),
      to: try node["to"]?.plainDay(), every: try node["every"]?.choice(noun: "period"))
    try locating(at: node.place, target.validate)
    return target
  }

  private static func pauses(of owner: Node) throws -> [Pause] {
    try owner.objects("pauses", ["name", "from", "to"]) { node in
      let pause = Pause(
        name: try node["name"]?.string(), from: try node.required("from").plainDay(), to: try node["to"]?.plainDay())
      try locating(at: node.place, pause.validate)
      return pause
    }
  }

  private static func rule(_ node: Node, emptyDaysSucceed: Bool) throws -> Rule {
    try locating(at: node.place) {
      let aim = try Aim(
        minimum: node["minimum"]?.amount(), goal: node["goal"]?.amount(), limit: node["limit"]?.amount(),
        emptyDaysSucceed: emptyDaysSucceed)
      let schedule = try node["schedule"]?.parsed(Schedule.init(parsing:)) ?? .daily
      let rule = Rule(from: try node["from"]?.plainDay(), schedule: schedule, aim: aim)
      try rule.validate()
      return rule
    }
  }

  private static func intervals(_ node: Node) throws -> Intervals {
    try node.allow(["sets", "work_seconds", "rest_seconds"])
    return Intervals(
      sets: try node.required("sets").integer(in: counts),
      workSeconds: try node.required("work_seconds").integer(in: counts),
      restSeconds: try node.required("rest_seconds").integer(in: counts))
  }

  private static func reminder(_ node: Node) throws -> Reminder {
    try node.allow(["time", "weekdays"])
    let weekdays: [Weekday]? = try node["weekdays"]?.list().map { try $0.parsed(Weekday.init(parsing:)) }
    return Reminder(time: try node.required("time").parsed(TimeOfDay.init(parsing:)), weekdays: weekdays.map(Set.init))
  }

  private static func routine(_ node: Node) throws -> Routine {
    var routine = Routine(
      name: try node.required("name").string(),
      kind: try node.required("kind").parsed { try Routine.Kind(named: $0, noun: "kind of routine") })
    routine.color = try color(of: node)
    routine.reminder = try node["reminder"].map(reminder)
    routine.steps = try node.objects("steps", ["title", "minutes", "habit"]) {
      Routine.Step(
        title: try $0.required("title").string(), minutes: try $0["minutes"]?.amount(),
        habitID: try $0["habit"]?.integer())
    }
    routine.sessions = try node.objects("sessions", ["day", "time", "finished", "mood", "note", "outcomes"], session)
    return routine
  }

  private static func session(_ node: Node) throws -> Routine.Session {
    let outcomes: [Routine.Outcome] = try node.objects("outcomes", ["title", "habit", "skipped", "seconds"]) {
      Routine.Outcome(
        title: try $0.required("title").string(), habitID: try $0["habit"]?.integer(),
        isSkipped: try $0.flag("skipped"),
        seconds: try $0["seconds"]?.amount())
    }
    return Routine.Session(
      day: try node.required("day").plainDay(), time: try node["time"]?.parsed(TimeOfDay.init(parsing:)),
      outcomes: outcomes, isFinished: try node["finished"]?.bool() ?? true, mood: try node["mood"]?.integer(in: 1...5),
      note: try node["note"]?.string())
  }

  private static func color(of node: Node) throws -> Color? { try node["color"]?.parsed(Color.init(parsing:)) }
}

extension Node {
  fileprivate func allow(_ keys: [String]) throws {
    guard let field = try map().first(where: { !keys.contains($0.key) }) else { return }
    throw Diagnostic(
      "there is no key \(field.key.quoted) here", at: field.place, hint: Suggestion.hint(for: field.key, among: keys))
  }

  fileprivate func objects<Value>(_ key: String, _ keys: [String], _ read: (Node) throws -> Value) throws -> [Value] {
    try list(key).map { node in
      try node.allow(keys)
      return try read(node)
    }
  }
}
