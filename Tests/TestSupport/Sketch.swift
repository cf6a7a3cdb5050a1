import HabitCore

/// A habit drawn as a line of days: x done, s skipped, a digit for an amount, and anything else for no entry.
package func sketch(_ days: String, from first: String, _ rule: Rule = Rule(), id: Int = 1, name: String = "Habit")
  -> Habit
{
  let entries: [Entry] = days.filter { $0 != " " }.enumerated().compactMap { offset, mark in
    let value = mark == "x" ? 1 : mark.wholeNumberValue
    return mark == "s" || value != nil
      ? Entry(day: day(first) + offset, value: Double(value ?? 0), isSkip: mark == "s") : nil
  }
  var habit = Habit(
    id: id, name: name, kind: days.contains(where: \.isNumber) ? .count : .check, rules: [rule], entries: entries)
  habit.createdOn = day(first)
  return habit
}

extension SeededRandom {
  /// A small journal with every kind of schedule, and with notes, times, tasks and routines.
  package mutating func journal(today: Day, habits count: Int = 4, age: Int = 70) -> Journal {
    var journal = Journal(habits: (1...count).map { habit(id: $0, today: today, age: age) })
    journal.tasks = (0..<4).map {
      OneOffTask(
        title: "Task \($0)", units: number(in: 1...5), habitID: pick([nil, number(in: 1...count)]),
        createdOn: today - 9, doneOn: pick([nil, today - number(in: 0...8)]))
    }
    journal.intentions = [
      Intention(period: .week, day: today, habitID: number(in: 1...count), times: 3),
      Intention(period: .day, day: today, text: "Words"),
    ]
    let steps =
      (1...count).map { Routine.Step(title: "Step \($0)", minutes: 2.5, habitID: $0) } + [Routine.Step(title: "Plain")]
    let sessions = (0..<3).map { back in
      let outcomes = steps.map {
        Routine.Outcome(
          title: $0.title, habitID: $0.habitID, isSkipped: chance(0.3), seconds: Double(number(in: 9...200)))
      }
      return Routine.Session(
        day: today - back, time: TimeOfDay(minutes: 400), outcomes: outcomes, mood: number(in: 1...5),
        note: "Session note")
    }
    journal.routines = [Routine(name: "Morning", kind: .morning, steps: steps, sessions: sessions)]
    journal.routines[0].reminder = Reminder(time: TimeOfDay(minutes: 420), weekdays: [.monday, .friday])
    journal.seasons = [Season(name: "Spring", days: today.window(of: 20))]
    journal.dayScore = pick([nil, 50])
    journal.normalize()
    return journal
  }

  private mutating func habit(id: Int, today: Day, age: Int) -> Habit {
    let first = today - number(in: 0...age)
    var habit = Habit(
      id: id, name: pick(["Run", "Run", "run!", "Read", "📚", "Sleep"]), kind: pick(Habit.Kind.allCases),
      rules: [rule(from: nil)])
    if chance(0.4) { habit.rules.append(rule(from: first + number(in: 1...age))) }
    for day in first...today where chance(0.7) {
      let value = habit.kind == .check ? 1 : Double(number(in: 1...5)) + pick([0, 0, 0.1])
      habit.entries.append(
        Entry(
          day: day, value: value, isSkip: chance(0.1), note: pick([nil, nil, "Note \(id)"]),
          time: pick([nil, TimeOfDay(minutes: number(in: 0...1439))]), mood: pick([nil, 3])))
    }
    habit.createdOn = first
    habit.category = pick([nil, "Body", "Mind"])
    habit.softFloor = pick([nil, 5])
    habit.details = pick([nil, "About \(id)"])
    habit.reminder = pick([nil, Reminder(time: TimeOfDay(minutes: 500))])
    habit.color = pick([nil, Color(rgb: UInt32(id) * 0x203040)])
    if chance(0.2) {
      habit.isArchived = true
      habit.archivedOn = max(first, today - 5)
    }
    if chance(0.2) {
      habit.unitDefinitions = [UnitDefinition(name: "set", size: 2.5, label: "km")]
      habit.intervals = Intervals(sets: 3, workSeconds: 30, restSeconds: 10)
    }
    return habit
  }

  private mutating func rule(from: Day?) -> Rule {
    let schedule = pick([
      Schedule.daily, .weekdays([.monday, .thursday]), .times(2, inDays: 3), .days(3, per: .week),
      .days(9, per: .month), .sum(per: .week), .free,
    ])
    if chance(0.2) { return Rule(from: from, schedule: schedule, limit: 3) }
    return Rule(
      from: from, schedule: schedule, minimum: schedule.isSum ? 9 : pick([nil, 1, 2]),
      goal: schedule.isSum ? nil : pick([nil, 4]))
  }
}
