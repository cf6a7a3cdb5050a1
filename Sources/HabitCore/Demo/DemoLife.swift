/// The ups and downs that all of the demo's habits share.
struct DemoLife {
  let today: Day
  private var random: SeededRandom = SeededRandom(seed: 7)

  init(today: Day) { self.today = today }

  /// Scales every habit's chances: a slow start, an illness, and a long lapse that ends in a comeback.
  func energy(on day: Day) -> Double {
    switch today - day {
    case 0..<48: 1.08
    case 48..<55: 0.55
    case 55..<69: 0.1
    case 69..<84: 0.62
    case 160..<250: 1.06
    case 300..<305, 560..<572: 0.05
    case 820...: 0.8
    default: [0.98, 0.82, 1.02, 0.92, 0.74, 1][(today - day) / 19 % 6]
    }
  }

  /// - Parameters:
  ///   - zeal: The chance of doing it on an ordinary day.
  ///   - idle: How many of the latest days are left empty.
  mutating func habit(
    _ id: Int, _ name: String, _ icon: String?, _ color: String, _ category: String?, _ kind: Habit.Kind, _ rule: Rule,
    age: Int, zeal: Double, hour: Int, idle: Int = 0, amount: (inout SeededRandom) -> Int
  ) -> Habit {
    var habit = Habit(id: id, name: name, kind: kind, rules: [rule])
    let first: Day = max(Day.supported.lowerBound, today - age)
    habit.icon = icon
    habit.color = .demo(color)
    habit.category = category
    habit.createdOn = first
    for day in stride(from: first, through: today - idle, by: 1) {
      if case .weekdays(let days) = rule.schedule, !days.contains(day.weekday) { continue }
      let isHoliday: Bool = (128..<138).contains((today - day) % 365)
      let chance: Double = kind == .mood ? zeal : zeal * energy(on: day) * (day.weekday == .saturday ? 0.88 : 1)
      if isHoliday, kind != .mood {
        if rule.schedule != .free { habit.entries.append(Entry(day: day, isSkip: true)) }
      } else if random.chance(chance) || day == today {
        let time = TimeOfDay(
          minutes: hour * 60 + random.number(in: -70...70) + random.pick([0, 0, 0, 0, 0, -120]))
        habit.entries.append(Entry(day: day, value: Double(amount(&random)), time: time))
      }
    }
    return habit
  }

  mutating func annotate(_ habit: inout Habit, with notes: [String]) {
    for (position, index) in stride(from: habit.entries.count - 2, to: 0, by: -37).prefix(notes.count).enumerated() {
      habit.entries[index].note = notes[position]
      habit.entries[index].mood = random.number(in: 3...5)
    }
  }

  mutating func tasks() -> [OneOffTask] {
    let titles: [String] = [
      "Sort the post", "Back up the photos", "Mend the bike light", "Return library books", "Plan the weekend",
    ]
    let past: [OneOffTask] = stride(from: 400, to: 3, by: -13).map {
      OneOffTask(title: random.pick(titles), units: random.number(in: 1...3), doneOn: today - $0)
    }
    return past + [
      OneOffTask(title: "Water the plants", createdOn: today, doneOn: today),
      OneOffTask(title: "Restring the guitar", units: 2, habitID: 6, createdOn: today - 1),
      OneOffTask(title: "Book the dentist", createdOn: today),
    ]
  }

  mutating func routines() -> [Routine] {
    var morning: Routine = routine(
      "Slow start", .morning, hour: 7,
      steps: [("Glass of water", 1, 7), ("Stretch", 8, 12), ("Meditate", 10, 2), ("Make the bed", 2, nil)])
    morning.color = .demo("orange")
    morning.reminder = Reminder(time: TimeOfDay(minutes: 7 * 60))
    var evening: Routine = routine(
      "Wind down", .evening, hour: 21,
      steps: [("Tidy the kitchen", 10, nil), ("Phone away", 1, nil), ("Reading", 20, 1)])
    evening.color = .demo("indigo")
    return [
      morning,
      routine(
        "Pick three", .dailyPlan, hour: 9, steps: [("Look at the calendar", 2, nil), ("Choose three things", 4, nil)]),
      evening,
      routine(
        "Weekly reset", .weeklyPlan, hour: 18, steps: [("Read the receipt", 3, nil), ("Set intentions", 10, nil)]),
    ]
  }

  private mutating func routine(_ name: String, _ kind: Routine.Kind, hour: Int, steps: [(String, Double, Habit.ID?)])
    -> Routine
  {
    var routine = Routine(
      name: name, kind: kind, steps: steps.map { Routine.Step(title: $0, minutes: $1, habitID: $2) })
    for day in stride(from: today - 84, to: today, by: kind == .weeklyPlan ? 7 : 1)
    where random.chance(0.8 * energy(on: day)) {
      let isFinished: Bool = random.chance(0.88)
      let outcomes: [Routine.Outcome] = routine.steps.dropLast(isFinished ? 0 : 1).enumerated().map { position, step in
        let isSkipped: Bool = random.chance(position == 1 ? 0.22 : 0.05)
        let seconds: Double = (step.minutes ?? 1) * Double(random.number(in: 35...80) + 6 * position)
        return Routine.Outcome(
          title: step.title, habitID: step.habitID, isSkipped: isSkipped, seconds: isSkipped ? nil : seconds)
      }
      routine.sessions.append(
        Routine.Session(
          day: day, time: TimeOfDay(minutes: hour * 60), outcomes: outcomes, isFinished: isFinished,
          mood: random.number(in: 3...5)))
    }
    return routine
  }
}
