import Diagnostics
import HabitCore
import Tables

/// NonZero's own store, which has the fields of its backup.
enum NonZeroStore: StoreFormat {
  static let entities: [String] = ["Task", "Entry"]

  static func read(_ store: CoreDataStore, clock: LocalClock) throws -> SourceContents {
    var contents = SourceContents(format: "NonZero store")
    var rows: [Int?: [Record]] = Dictionary(
      grouping: try store.records(of: "Entry", requiring: ["date", "value", "task"])
    ) {
      $0.real("date") == nil ? nil : $0.integer("task")
    }
    for task in try store.records(of: "Task", requiring: ["name", "minimumvalue"]).ordered(by: { $0.real("sortorder") })
    {
      let type: String? = task.choice(
        "tasktype", among: ["yes/no", "count", "time"], ignoring: ["name", "unit", "icon"])
      var habit: Habit = NonZeroBackup.habit(
        id: task.rowID, name: task.text("name"),
        kind: try locating(at: task.place) { try NonZeroBackup.kind(named: type ?? "") },
        minimum: try task.amount("minimumvalue"), goal: try task.amount("goalvalue"), unit: task.text("unit"))
      habit.icon = task.text("icon")
      habit.createdOn = try task.day("createdat", in: clock)
      habit.isArchived = task.flag("isarchived")
      habit.entries = try (rows.removeValue(forKey: task.rowID) ?? []).map { row in
        try locating(at: row.place) {
          try NonZeroBackup.entry(
            midnight: row.instant("date") ?? 0, value: try row.amount("value") ?? 0, note: row.text("note"),
            logged: row.instant("createdat"), clock: clock)
        }
      }
      if task.text("healthkitworkouttype") != nil { contents.omit(NonZeroBackup.healthLinks) }
      contents.journal.habits.append(habit)
    }
    contents.omit(Omitted.looseRows, count: rows.values.joined().count)
    return contents
  }
}
