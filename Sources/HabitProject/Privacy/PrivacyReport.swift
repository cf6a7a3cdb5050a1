import Diagnostics
import HabitCore

/// What the privacy step let through and held back.
package struct PrivacyReport: Sendable {
  private struct Counts {
    var habits: Int
    var notes: Int = 0
    var taskTitles: Int
    var times: Int = 0

    init(_ journal: Journal) {
      habits = journal.habits.count
      taskTitles = journal.tasks.count { !$0.title.isEmpty }
      for habit in journal.habits {
        notes += habit.noteCount
        times += habit.timeCount
      }
    }

    mutating func subtract(_ other: Counts) {
      habits -= other.habits
      notes -= other.notes
      taskTitles -= other.taskTitles
      times -= other.times
    }

    /// Nil when all are 0.
    func text(habitNoun: String) -> String? {
      var parts: [String] = []
      if habits > 0 { parts.append(counted(habits, habitNoun)) }
      if notes > 0 { parts.append(counted(notes, "note")) }
      if taskTitles > 0 { parts.append(counted(taskTitles, "task title")) }
      if times > 0 { parts.append(counted(times, "time of day", "times of day")) }
      return parts.joined(separator: ", ").nonEmpty
    }
  }

  let whole: Journal
  let shown: VisibleJournal

  /// One line for the owner.
  package var summary: String {
    if shown.isOwnersCopy {
      let habits = counted(whole.habits.count, "habit")
      return "This private copy shows all \(habits), with notes, tasks and times. Do not publish it."
    }
    let open = Counts(shown.journal)
    var held = Counts(whole)
    held.subtract(open)
    let published = open.text(habitNoun: "habit") ?? "no habits"
    return "Published \(published); held back \(held.text(habitNoun: "private habit") ?? "nothing")."
  }
}
