import Diagnostics
import HabitCore

/// Tasks and intentions.
extension Editor {
  package var tasks: [OneOffTask] { journal.tasks }

  /// - Returns: Its number.
  package mutating func addTask(_ title: String, units: Int, habit: String?) throws -> Int {
    let id = try habit.map(habitID(named:))
    journal.tasks.append(OneOffTask(title: title, units: units, habitID: id, createdOn: today))
    return tasks.count
  }

  /// - Returns: The task, and the habit that gets its units; nil for General Effort.
  package mutating func finishTask(named name: String, on day: Day) throws -> (task: OneOffTask, earner: Habit?) {
    let index = try journal.index(ofTask: name)
    let task = tasks[index]
    if let done = task.doneOn { throw Diagnostic("\(task.title.quoted) was finished on \(done)") }
    journal.tasks[index].doneOn = day
    let habit = try journal.habit(task.habitID).map { try shownHabit($0.id) }
    return (task, habit?.isArchived == true ? nil : habit)
  }

  package mutating func removeTask(named name: String) throws -> OneOffTask {
    journal.tasks.remove(at: try journal.index(ofTask: name))
  }

  /// - Parameters:
  ///   - texts: Any words, or a habit's name with an optional count of days: "Run x3".
  ///   - met: Intentions in words to mark as met.
  package mutating func plan(
    _ period: Period, containing day: Day, adding texts: [String], met: [String], clearing: Bool
  )
    throws
  {
    let days = period.days(containing: day, weekStart: settings.stats.weekStart)
    func belongs(_ intention: Intention) -> Bool { intention.period == period && days.contains(intention.day) }
    var intentions = journal.intentions
    if clearing { intentions.removeAll(where: belongs) }
    for text in texts {
      let new = intention(try text.asName(), period: period, day: day)
      intentions.removeAll { belongs($0) && $0.habitID == new.habitID && $0.text == new.text }
      intentions.append(new)
    }
    let worded = intentions.indices.filter { belongs(intentions[$0]) && intentions[$0].habitID == nil }
    for name in met {
      let match = try NameMatch.index(of: name, among: worded.map { intentions[$0].text ?? "" }, noun: "intention")
      intentions[worded[match]].isDone = true
    }
    journal.intentions = intentions
  }

  private func intention(_ text: String, period: Period, day: Day) -> Intention {
    let parts = Intention.parts(of: text)
    guard let id = habitID(calledExactly: parts.name) else { return Intention(period: period, day: day, text: text) }
    return Intention(period: period, day: day, habitID: id, times: period == .day ? 1 : parts.times)
  }
}
