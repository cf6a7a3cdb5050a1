import Diagnostics
import HabitCore
import SQLite
import Tables

/// The routine tracker's store. Each step of a routine becomes a habit, and each run of it a session.
enum RoutineTrackerStore: StoreFormat {
  static let entities: [String] = ["PersistedRoutineTemplate", "PersistedHabit"]
  private static let moods: [String] = ["😵", "😴", "😐", "😊", "😄"]

  static func read(_ store: CoreDataStore, clock: LocalClock) throws -> SourceContents {
    var contents = SourceContents(format: "routine tracker store")
    let templates: [Record] = try store.records(of: "PersistedRoutineTemplate")
    let steps: [Record] = try store.records(of: "PersistedHabit", requiring: ["id", "name"]).ordered {
      $0.real("order")
    }
    .ordered { $0.real("template") }
    var habits: [Habit] = try steps.map { step in
      var habit = Habit(id: step.rowID, foreignName: step.text("name"))
      habit.color = color(of: step)
      let template = templates.first { $0.rowID == step.integer("template") }
      habit.category = template?.text("name")
      if let target = template?.integer("weeklytarget"), target > 0 {
        habit.rules = [Rule(schedule: Schedule(times: target, days: 7))]
      }
      habit.createdOn = try step.day("createdat", in: clock)
      habit.isArchived = step.integer("isactive") == 0
      return habit
    }
    let positions: [SQLValue?: Int] = Dictionary(zip(steps.map { $0.values["id"] }, steps.indices)) { first, _ in first
    }
    var outcomes: [Int?: [Routine.Outcome]] = [:]
    for row in try store.records(of: "PersistedHabitCompletion").ordered(by: { $0.real("completedat") }) {
      guard let position = positions[row.values["habitid"]], let day = try row.day("completedat", in: clock) else {
        contents.omit(Omitted.looseRows)
        continue
      }
      let isSkip: Bool = row.flag("isskipped")
      let time: TimeOfDay? = row.instant("completedat").map(clock.time(at:))
      habits[position].entries.append(Entry(day: day, isSkip: isSkip, note: row.text("notes"), time: time))
      outcomes[row.integer("session"), default: []].append(
        Routine.Outcome(
          title: habits[position].name, habitID: habits[position].id, isSkipped: isSkip,
          seconds: try row.amount("duration")))
    }
    var runs: [Int?: [Record]] = Dictionary(grouping: try store.records(of: "PersistedRoutineSession")) {
      $0.real("startedat") == nil ? nil : $0.integer("template")
    }
    let ratings: [SQLValue?: [Record]] = Dictionary(grouping: try store.records(of: "PersistedMoodRating")) {
      $0.values["sessionid"]
    }
    for template in templates {
      let name: String = template.text("name") ?? "Routine \(template.rowID)"
      var routine = Routine(name: name, kind: kind(named: name.lowercased()))
      routine.color = color(of: template)
      routine.steps = zip(steps, habits).filter { $0.integer("template") == template.rowID && !$1.isArchived }
        .map { Routine.Step(title: $1.name, habitID: $1.id) }
      routine.sessions = try (runs.removeValue(forKey: template.rowID) ?? []).compactMap { run in
        try session(run, outcomes: outcomes[run.rowID] ?? [], rating: ratings[run.values["id"]]?.last, clock: clock)
      }
      contents.journal.routines.append(routine)
    }
    contents.omit("sessions of a deleted routine", count: runs.values.joined().count)
    contents.journal.habits = habits
    return contents
  }

  private static func session(_ run: Record, outcomes: [Routine.Outcome], rating: Record?, clock: LocalClock) throws
    -> Routine.Session?
  {
    let mood: Int? = rating?.text("ratingvalue").flatMap(moods.firstIndex(of:)).map { $0 + 1 }
    return try run.day("startedat", in: clock).map { day in
      Routine.Session(
        day: day, time: run.instant("startedat").map(clock.time(at:)), outcomes: outcomes,
        isFinished: run.real("completedat") != nil, mood: mood, note: rating?.text("notes"))
    }
  }

  private static func color(of record: Record) -> Color? { record.text("colorhex").flatMap { try? Color(parsing: $0) } }

  /// The app is for mornings, and says otherwise only in a routine's name.
  private static func kind(named name: String) -> Routine.Kind {
    if ["evening", "night", "bed"].contains(where: { name.contains($0) }) { return .evening }
    return name.contains("weekly") ? .weeklyPlan : .morning
  }
}
