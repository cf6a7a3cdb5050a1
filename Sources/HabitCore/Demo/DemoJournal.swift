extension Journal {
  /// Two and a half invented years up to `today`, with good runs, lapses, a holiday, a comeback and every feature of the model.
  package static func demo(today: Day) -> Journal {
    var life = DemoLife(today: today)
    var journal = Journal(habits: life.habits())
    journal.categories = [
      Category(name: "Mind", color: .demo("indigo")), Category(name: "Body", color: .demo("orange")),
      Category(name: "People", color: .demo("pink")),
    ]
    journal.seasons = [
      Season(name: "Half-marathon block", days: (today - 250)...(today - 160)),
      Season(name: "Fresh start", days: (today - 48)...(today + 35)),
    ]
    journal.habits[1].targets = [Target(name: "A month of sitting still", .days, 26, from: today - 19, to: today + 10)]
    journal.habits[2].targets = [Target(.total, 1200, unit: "km", from: today - 365, every: .year)]
    journal.tasks = life.tasks()
    journal.routines = life.routines()
    journal.intentions = [today - 7, today].flatMap { day in
      [
        Intention(period: .week, day: day, habitID: 3, times: 3),
        Intention(period: .week, day: day, habitID: 1, times: 5),
        Intention(period: .week, day: day, text: "Clear the desk", isDone: day < today),
      ]
    }
    journal.intentions += [
      Intention(period: .day, day: today, habitID: 2), Intention(period: .day, day: today, text: "Bed by eleven"),
    ]
    journal.dayScore = 30
    journal.normalize()
    return journal
  }
}

extension Color {
  static func demo(_ name: String) -> Color? { try? Color(parsing: name) }
}

extension DemoLife {
  fileprivate mutating func habits() -> [Habit] {
    var reading: Habit = habit(
      1, "Reading", "📚", "blue", "Mind", .count, Rule(minimum: 5, goal: 15), age: 930, zeal: 0.9, hour: 21
    ) { $0.number(in: 3...32) }
    reading.rules.append(Rule(from: today - 20, minimum: 5, goal: 25))
    reading.unit = "pages"
    reading.softFloor = 12
    reading.reminder = Reminder(time: TimeOfDay(minutes: 21 * 60))
    annotate(
      &reading,
      with: [
        "Finished the book on the train.", "Only a few pages, but I opened it.", "Could not put it down.",
        "Started something new.",
      ])

    let meditate: Habit = habit(2, "Meditate", "🧘", "purple", "Mind", .check, Rule(), age: 930, zeal: 0.88, hour: 7) {
      _ in 1
    }

    var run: Habit = habit(
      3, "Run", "🏃", "orange", "Body", .count, Rule(schedule: .days(3, per: .week), minimum: 2, goal: 8), age: 800,
      zeal: 0.6, hour: 18
    ) { $0.number(in: 3...11) }
    run.unit = "km"

    let workdays = Rule(schedule: .weekdays(Set(Weekday.allCases.prefix(5))))
    var spanish: Habit = habit(
      4, "Spanish", "💬", "pink", "Mind", .check, workdays, age: 520, zeal: 0.85, hour: 12, idle: 4
    ) { _ in 1 }
    spanish.reminder = Reminder(time: TimeOfDay(minutes: 12 * 60 + 30))

    var pushUps: Habit = habit(
      5, "Push-ups", "💪", "teal", "Body", .count, Rule(schedule: .times(2, inDays: 3)), age: 610, zeal: 0.72, hour: 8
    ) { $0.number(in: 1...4) }
    pushUps.unitDefinitions = [
      UnitDefinition(name: "set", shorthand: "s", size: 10, label: "push-ups"),
      UnitDefinition(from: today - 75, name: "set", shorthand: "s", size: 15, label: "push-ups"),
    ]
    pushUps.softFloor = 8
    pushUps.intervals = Intervals(sets: 3, workSeconds: 40, restSeconds: 30)

    var guitar: Habit = habit(
      6, "Guitar", "🎸", "yellow", nil, .duration, Rule(schedule: .sum(per: .week), minimum: 75), age: 400, zeal: 0.62,
      hour: 19, idle: 2
    ) { 5 * $0.number(in: 2...9) }
    guitar.unitSize = 15
    guitar.softFloor = 5

    var water: Habit = habit(
      7, "Water", "💧", "cyan", "Body", .count, Rule(minimum: 5, goal: 8), age: 700, zeal: 0.94, hour: 15
    ) { $0.number(in: 4...9) }
    water.unit = "glasses"

    var coffee: Habit = habit(
      8, "Less coffee", "☕", "brown", "Body", .count, Rule(limit: 2), age: 300, zeal: 0.97, hour: 10, idle: 1
    ) { $0.pick([1, 1, 1, 2, 2, 2, 0, 3]) }
    coffee.unit = "cups"

    let call: Habit = habit(
      9, "Call home", "📞", "coral", "People", .check, Rule(schedule: .days(4, per: .month)), age: 900, zeal: 0.24,
      hour: 17, idle: 1
    ) { _ in 1 }
    var mood: Habit = habit(
      10, "Mood", "🌤️", "lavender", nil, .mood, Rule(schedule: .free), age: 450, zeal: 0.95, hour: 22, idle: 1
    ) { $0.pick([3, 3, 4, 4, 4, 4, 5, 5]) }
    mood.entries = mood.entries.filter { !$0.isSkip }.map {
      Entry(day: $0.day, value: max(1, $0.value - (energy(on: $0.day) < 0.85 ? 1 : 0)), time: $0.time)
    }

    let cook: Habit = habit(
      11, "Cook something new", "🍳", "lime", "People", .check, Rule(schedule: .free), age: 640, zeal: 0.2, hour: 19,
      idle: 1
    ) { _ in 1 }
    let stretch: Habit = habit(
      12, "Stretch", nil, "mint", "Body", .duration, Rule(minimum: 5, goal: 15), age: 90, zeal: 0.8, hour: 7, idle: 1
    ) { $0.number(in: 4...18) }

    var shower: Habit = habit(
      13, "Cold shower", "🚿", "indigo", "Body", .check, Rule(), age: 880, zeal: 0.75, hour: 7, idle: 640
    ) { _ in 1 }
    shower.isArchived = true
    shower.archivedOn = today - 640

    var therapy: Habit = habit(
      14, "Therapy", nil, "magenta", nil, .check, Rule(schedule: .days(1, per: .week)), age: 200, zeal: 0.2, hour: 16,
      idle: 1
    ) { _ in 1 }
    therapy.isPrivate = true
    return [
      reading, meditate, run, spanish, pushUps, guitar, water, coffee, call, mood, cook, stretch, shower, therapy,
    ]
  }
}
