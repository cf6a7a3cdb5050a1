import Diagnostics
import HabitCore

extension Habits {
  static let archive: Command = Command(
    name: "archive", summary: "Retire a habit and keep its history", arguments: "HABIT",
    options: [Option("date", "DAY", "Its last day")] + Option.context, examples: ["habit archive 'Cold shower'"]
  ) { call in
    try change(call) { habit, _, project in
      guard !habit.isArchived else { throw Diagnostic("\(habit.name.quoted) is already archived") }
      // An open today would turn into a miss.
      let last: Day = habit.entries.contains { $0.day == project.today } ? project.today : project.today - 1
      let end: Day = try call.value("date", project.day) ?? last
      if let later = habit.entries.last(where: { $0.day > end && !$0.isSkip }) {
        throw Diagnostic(
          "\(habit.name.quoted) has an entry on \(later.day), which would no longer count",
          hint: "give that day as --date, or remove the entry first")
      }
      habit.isArchived = true
      habit.archivedOn = end
      return "Archived \(habit.name). Its history stays."
    }
  }

  static let restore: Command = Command(
    name: "restore", summary: "Bring an archived habit back", arguments: "HABIT",
    details: "The days away count as rest.", options: Option.context, examples: ["habit restore cold"]
  ) { call in
    try change(call) { habit, _, project in
      guard habit.isArchived else { throw Diagnostic("\(habit.name.quoted) is not archived") }
      habit.restore(on: project.today)
      return "Restored \(habit.name)."
    }
  }

  static let delete: Command = Command(
    name: "delete", summary: "Delete a habit with its entries", arguments: "HABIT",
    details: "'undo' brings it back. To keep its history, archive it instead.",
    options: [Transfer.yes] + Option.context, examples: ["habit delete 'Cold shower' --yes"]
  ) { call in
    let project = try Project(call)
    let journal: Journal = try project.storedJournal()
    let habit: Habit = journal.habits[try journal.index(ofHabit: call.arguments[0])]
    let what: String = "\(habit.name) and its \(counted(habit.entries.count, "entry", "entries"))"
    if !habit.entries.isEmpty { try Transfer.confirm("Delete \(what)? Type yes: ", word: "yes", call) }
    try project.change { contents in
      contents.journal.habits.removeAll { $0.id == habit.id }
      // What only the link kept private must not become public when the link goes.
      if project.settings.hides(habit) { contents.journal.removeTraces(of: [habit.id], named: [habit.name.matchKey]) }
      return "Deleted \(what)."
    }
  }
}
