import Diagnostics
import HabitCore
import Markup
import Tables

/// Habit Ring's store, in both of its schemas. Each tap is a row, and a habit is done after so many taps.
enum HabitRingStore: StoreFormat {
  static let entities: [String] = ["HabitTask", "TaskCompletion"]

  static func read(_ store: CoreDataStore, clock: LocalClock) throws -> SourceContents {
    var contents = SourceContents(format: "Habit Ring store")
    let categories: [Record] = try store.records(of: "Category").ordered { $0.real("sortorder") }
    let completions: [Record] = try store.records(of: "TaskCompletion", requiring: ["completedat", "task"])
    var taps: [Int?: [Record]] = Dictionary(grouping: completions.ordered { $0.real("completedat") }) {
      $0.real("completedat") == nil ? nil : $0.integer("task")
    }
    for task in try store.records(of: "HabitTask", requiring: ["title"]).ordered(by: { $0.real("sortorder") }) {
      var habit = Habit(id: task.rowID, foreignName: task.text("title"))
      for tap in taps.removeValue(forKey: task.rowID) ?? [] {
        guard let day = try tap.day("completedat", in: clock) else { continue }
        habit.entries.append(Entry(day: day, time: tap.instant("completedat").map(clock.time(at:))))
        if tap.real("value") != nil { contents.omit("amounts on taps, which the app does not judge by") }
      }
      let rule: Rule = try rule(of: task, entries: habit.entries, contents: &contents)
      habit.rules = [rule]
      habit.kind = rule.minimum == nil ? .check : .count
      habit.details = task.real("goalvalue").map { "Goal: \($0.plainText()) \(task.text("goalunit") ?? "")".trimmed }
      habit.icon = task.text("iconname")
      habit.color = task.text("colortoken").flatMap { try? Color(parsing: $0) }
      habit.category = categories.first { $0.rowID == task.integer("category") }?.text("name")
      habit.createdOn = try task.day("createdat", in: clock)
      if task.flag("notificationenabled") {
        habit.reminder = task.instant("notificationtime").map { Reminder(time: clock.time(at: $0)) }
      }
      contents.journal.habits.append(habit)
    }
    let used = Set(contents.journal.habits.compactMap(\.category))
    contents.journal.categories = categories.compactMap { $0.text("name") }.filter(used.contains).map {
      Category(name: $0)
    }
    contents.omit(Omitted.looseRows, count: taps.values.joined().count)
    return contents
  }

  private static func rule(of task: Record, entries: [Entry], contents: inout SourceContents) throws -> Rule {
    let others: [String] = ["title", "goalunit", "iconname", "colortoken", "goaltype", "presetidentifier"]
    func choice(_ property: String, _ cases: String...) -> String? {
      task.choice(property, among: cases, ignoring: others)
    }
    let frequency: String? = choice("frequencytype", "specificdays", "everyweek", "weekly", "monthly")
    let span: String? = choice("measurementduration", "weekly", "monthly")
    let times: Double = max(1, try task.amount("timesperperiod") ?? task.amount("timesperday") ?? 1)
    let minimum: Double? = times > 1 ? times : nil
    if frequency == "specificdays" {
      guard let days = task.integers("scheduleddays")?.filter((1...7).contains), !days.isEmpty else {
        contents.omit("lists of weekdays that could not be read, so that the habit is daily", isWarning: true)
        return Rule(minimum: minimum)
      }
      return Rule(schedule: Schedule(on: Set(days.map { Weekday(wrapping: $0 - 1) })), minimum: minimum)
    }
    let periods: [String?: Cycle] = ["weekly": .week, "everyweek": .week, "monthly": .month]
    guard let period = periods[span] ?? periods[frequency] else { return Rule(minimum: minimum) }
    // Taps and done days are the same thing until a day has two taps.
    let isOnceADay: Bool = Set(entries.map(\.day)).count == entries.count && times <= (period == .week ? 7 : 28)
    return isOnceADay || times == 1
      ? Rule(schedule: .days(Int(times), per: period)) : Rule(reaching: times, per: period)
  }
}
