import Diagnostics
import HabitCore

extension Journal {
  /// Figures are kept for every day of every habit's life, entry or not. 500 habits over ten years are a third of this.
  private static let maximumHabitDays: Int = 5_000_000

  /// Refuses a journal whose figures and pages would exhaust the machine, which a small file with old dates can ask for.
  func checkWorkload(today: Day) throws {
    try Journal.check(count: habits.count, of: "habits", limit: Journal.maximumHabits)
    let taskStarts = Dictionary(
      tasks.compactMap { task in task.doneOn.map { (task.habitID, $0) } }, uniquingKeysWith: min)
    let starts = habits.map { habit in
      [habit.firstDay, taskStarts[habit.id]].compactMap(\.self).min() ?? today
    }
    let lived = starts.reduce(0) { $0 + max(0, today - $1) }
    // A season's page draws all of its days for every habit.
    let drawn = seasons.reduce(0) { $0 + $1.days.dayCount } * max(1, habits.count)
    guard lived + drawn > Journal.maximumHabitDays else { return }
    let oldest = zip(starts, habits).min { $0.0 < $1.0 }.map { "\($1.name.quoted) begins on \($0); " } ?? ""
    throw Diagnostic(
      "the habits cover \(lived + drawn) days between them, and the limit is \(Journal.maximumHabitDays)",
      hint: drawn > lived
        ? "shorten or remove the longest seasons" : oldest + "look for a wrong year, or use fewer habits")
  }
}
