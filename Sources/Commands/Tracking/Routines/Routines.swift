import Diagnostics
import HabitCore
import HabitStats
import Markup

enum Routines {
  static let command: Command = Command(
    name: "routine", summary: "Keep and run routines, and plan a day or week",
    subcommands: [add, list, RoutineRun.command, plan, remove])

  private static let add: Command = Command(
    name: "add", summary: "Add a routine, or give one new steps", arguments: "NAME [STEP...]",
    details:
      "A STEP is a title, then optionally a time and a @habit, separated by commas. A step named like a habit is linked to it, and doing the step logs the habit.",
    options: [
      Option("kind", "KIND", "By default morning, or the kind that NAME is", of: Routine.Kind.self),
      Option("step", "STEP", "A step; may be repeated"),
      Option("reminder", "HH:MM", "When to be reminded"), Option("color", "COLOR", "A name or hex value"),
    ] + Option.context,
    examples: [
      "routine add Morning 'Stretch, 5m' 'Sit still, 10m, @meditate' 'Make the bed'",
      "routine add Reset --kind weekly-plan --step 'Read the receipt, 3m'",
    ]
  ) { call in
    let name: String = try call.arguments[0].asName()
    let specs: [String] = call.arguments.dropFirst() + call.all("step")
    try Project(call).change { contents in
      let index: Int? = contents.journal.routines.firstIndex { $0.name.matchKey == name.matchKey }
      guard index != nil || !specs.isEmpty else {
        throw UsageError("a routine needs steps", hint: "list them after its name: 'Stretch, 5m' 'Make the bed'")
      }
      let implied: Routine.Kind = Routine.Kind.allCases.first { Slugs.plain(name).hasPrefix($0.rawValue) } ?? .morning
      var routine: Routine = index.map { contents.journal.routines[$0] } ?? Routine(name: name, kind: implied)
      routine.kind = try call.choice("kind") ?? routine.kind
      routine.color = try call.value("color", Color.init(parsing:)) ?? routine.color
      routine.reminder = try call.value("reminder") { Reminder(time: try TimeOfDay(parsing: $0)) } ?? routine.reminder
      if !specs.isEmpty { routine.steps = try specs.map { try step($0, in: contents.journal) } }
      if let index { contents.journal.routines[index] = routine } else { contents.journal.routines.append(routine) }
      return
        "\(index == nil ? "Added" : "Changed") the \(routine.kind.rawValue) routine \(routine.name), with \(counted(routine.steps.count, "step"))."
    }
  }

  private static let list: Command = Command(
    name: "list", summary: "List the routines and their steps", options: Option.context, examples: ["routine list"]
  ) { call in
    let journal: Journal = try Project(call).storedJournal()
    if journal.routines.isEmpty { return try call.console.say("No routines yet.") }
    for routine in journal.routines {
      let steps: [String] = routine.steps.enumerated().map { position, step in
        "  \(position + 1). "
          + [
            step.title, step.minutes.map { $0.plainText() + " min" }, journal.habit(step.habitID).map { "@" + $0.name },
          ].compactMap(\.self).joined(separator: ", ")
      }
      try call.console.print(
        ["\(routine.name) (\(routine.kind.rawValue), \(counted(routine.sessions.count, "session")))"] + steps)
    }
  }

  private static let plan: Command = Command(
    name: "plan", summary: "Set or show the intentions for a day or week", arguments: "[INTENTION...]",
    details:
      "An INTENTION is any words, or a habit's name with an optional count of days: 'Run x3'. A habit's is met by logging it, and any other with --done.",
    options: [
      Option(flag: "week", "For the week"), Option("date", "DAY", "For another day, or the week that holds it"),
      Option("done", "INTENTION", "Mark one as met"),
      Option(flag: "clear", "Drop the earlier ones"),
    ] + Option.context,
    examples: ["routine plan Reading 'Bed by eleven'", "routine plan --week 'Run x3'", "routine plan --done bed"]
  ) { call in
    let project = try Project(call)
    let period: Period = call.has("week") ? .week : .day
    let day: Day = try call.value("date", project.day) ?? project.today
    let days: ClosedRange<Day> = period.days(containing: day, weekStart: project.settings.stats.weekStart)
    func belongs(_ intention: Intention) -> Bool { intention.period == period && days.contains(intention.day) }
    if !call.arguments.isEmpty || call.has("done") || call.has("clear") {
      try project.change { contents in
        var intentions: [Intention] = contents.journal.intentions.filter { !call.has("clear") || !belongs($0) }
        for new in try call.arguments.map({ try intention($0, period: period, day: day, in: contents.journal) }) {
          intentions.removeAll { belongs($0) && $0.habitID == new.habitID && $0.text == new.text }
          intentions.append(new)
        }
        let worded: [Int] = intentions.indices.filter { belongs(intentions[$0]) && intentions[$0].habitID == nil }
        for name in call.all("done") {
          intentions[
            worded[try NameMatch.index(of: name, among: worded.map { intentions[$0].text ?? "" }, noun: "intention")]
          ].isDone = true
        }
        contents.journal.intentions = intentions
        return "Changed the plan for \(period == .week ? "the week of " : "")\(days.lowerBound)."
      }
    }
    let items: [PlanItem] = project.ownersFigures(of: try project.storedJournal()).plan(
      for: period, containing: day)
    let lines: [String] = items.map {
      "[\($0.isMet ? "x" : " ")] \($0.intention.text ?? $0.history?.habit.name ?? "") (\($0.achieved) of \($0.intention.times))"
    }
    try call.console.print(lines.isEmpty ? ["Nothing is planned."] : lines)
  }

  private static let remove: Command = Command(
    name: "remove", summary: "Remove a routine with its sessions", arguments: "ROUTINE", options: Option.context,
    examples: ["routine remove morning"]
  ) { call in
    try Project(call).change { contents in
      let index: Int = try index(of: call.arguments[0], in: contents.journal)
      return "Removed the routine \(contents.journal.routines.remove(at: index).name)."
    }
  }

  /// By name, or by kind.
  static func index(of name: String, in journal: Journal) throws -> Int {
    let ofKind: [Int] = journal.routines.indices.filter { journal.routines[$0].kind.rawValue == name }
    if ofKind.count == 1, !journal.routines.contains(where: { $0.name.matchKey == name }) { return ofKind[0] }
    return try NameMatch.index(of: name, among: journal.routines.map(\.name), noun: "routine")
  }

  private static func step(_ spec: String, in journal: Journal) throws -> Routine.Step {
    var parts: [String] = spec.split(separator: ",", omittingEmptySubsequences: false).map(String.init)
    var step = Routine.Step(title: "")
    while parts.count > 1, let last = parts.last?.trimmed {
      if last.hasPrefix("@") {
        step.habitID = journal.habits[try journal.index(ofHabit: String(last.dropFirst()))].id
      } else if step.minutes == nil, let minutes = try? Quantity(parsing: last).value(in: "minutes") {
        step.minutes = minutes
      } else {
        break
      }
      parts.removeLast()
    }
    step.title = try parts.joined(separator: ",").asName()
    step.habitID = step.habitID ?? journal.habits.first { $0.name.matchKey == step.title.matchKey }?.id
    return step
  }

  private static func intention(_ spec: String, period: Period, day: Day, in journal: Journal) throws -> Intention {
    let text: String = try spec.asName()
    let (name, times): (String, Int) = Intention.parts(of: text)
    guard let habit = journal.habits.first(where: { $0.name.matchKey == name.matchKey }) else {
      return Intention(period: period, day: day, text: text)
    }
    return Intention(
      period: period, day: day, habitID: habit.id, times: period == .day ? 1 : times)
  }
}
