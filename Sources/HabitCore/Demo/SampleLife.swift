/// A made-up journal that turns on one thing, so that people can see a page like theirs.
package enum SampleLife: String, CaseIterable, Sendable {
  case runner, reader, moods, quitter, weight, musician, veteran, newcomer

  package func journal(today: Day) -> Journal {
    var maker = LifeMaker(today: today)
    let habits =
      switch self {
      case .runner: maker.runner()
      case .reader: maker.reader()
      case .moods: maker.moods()
      case .quitter: maker.quitter()
      case .weight: maker.weight()
      case .musician: maker.musician()
      case .veteran: maker.veteran()
      case .newcomer: maker.newcomer()
      }
    var journal = Journal(habits: habits)
    for index in journal.habits.indices { journal.habits[index].id = index + 1 }
    return journal
  }
}

private struct LifeMaker {
  let today: Day
  var random: SeededRandom = SeededRandom(seed: 11)

  mutating func runner() -> [Habit] {
    var run = habit("Run", "orange", .duration, .free, days: 900) { day, random in
      let isSunday = day.weekday == .sunday
      guard random.chance(isSunday ? 0.8 : 0.4) else { return nil }
      let season = 1 + 0.06 * Double(3 - abs(day.month.number - 6))
      let metres = (Double(random.number(in: isSunday ? 1100...1900 : 450...950)) * season).rounded() * 10
      return LifeMaker.outing(on: day, metres: metres, secondsPerKilometre: random.number(in: 305...365))
    }
    run.distanceUnit = .km
    run.targets = [Target(.total, 1500, unit: "km", from: today - 365, every: .year)]
    let hike = habit("Hike", "teal", .duration, .free, days: 900) { day, random in
      guard day.weekday == .saturday, random.chance(0.15) else { return nil }
      return LifeMaker.outing(on: day, metres: Double(random.number(in: 80...170)) * 100, secondsPerKilometre: 840)
    }
    return [run, hike]
  }

  mutating func reader() -> [Habit] {
    var books = habit("Books", "indigo", .count, .free, days: 1200) { day, random in
      random.chance(0.09) ? Entry(day: day) : nil
    }
    books.unit = "books"
    books.targets = [Target(.total, 30, from: today - 730, every: .year)]
    return [books]
  }

  mutating func moods() -> [Habit] {
    let mood = habit("Mood", "green", .mood, .free, days: 500) { day, random in
      let levels: [Double] =
        [.saturday, .sunday].contains(day.weekday) ? [3, 4, 4, 4, 5, 5] : [2, 3, 3, 4, 4, 4, 4, 4, 4, 5]
      return random.chance(0.94) ? Entry(day: day, value: random.chance(0.02) ? 1 : random.pick(levels)) : nil
    }
    return [mood]
      + [("friends", "pink"), ("walk", "teal"), ("good sleep", "purple"), ("work", "brown")].map { name, color in
        habit(name, color, .check, .free, days: 500) { day, random in random.chance(0.3) ? Entry(day: day) : nil }
      }
  }

  mutating func quitter() -> [Habit] {
    let today = today
    var smoking = habit("Smoking", "teal", .count, .daily, days: 280) { day, _ in
      [268, 249, 214].contains(today - day) ? Entry(day: day, value: 3) : nil
    }
    smoking.rules = [Rule(aim: .quit)]
    smoking.createdOn = today - 279
    smoking.targets = [Target(.days, 365)]
    return [smoking]
  }

  mutating func weight() -> [Habit] {
    let today = today
    var weight = habit("Weight", "blue", .measure, .free, days: 290) { day, random in
      let tenths = 798 + (today - day) * 22 / 100 + random.number(in: -4...4)
      return random.chance(0.6) ? Entry(day: day, value: Double(tenths) / 10) : nil
    }
    weight.unit = "kg"
    weight.targets = [Target(.value, 78, unit: "kg", from: today - 150, to: today + 100)]
    return [weight]
  }

  mutating func musician() -> [Habit] {
    var guitar = habit("Guitar", "coral", .duration, .daily, days: 340) { day, random in
      random.chance(0.65) ? Entry(day: day, value: random.pick([10, 15, 20, 20, 25, 30, 45, 60, 75])) : nil
    }
    guitar.targets = [Target(name: "A hundred hours", .total, 6000, unit: "minutes")]
    return [guitar]
  }

  mutating func veteran() -> [Habit] {
    let today = today
    let living = ["cold_shower", "📚 Read", "Walk", "Floss", "Spanish"].map { name in
      habit(name, nil, .check, .daily, days: 900) { day, random in random.chance(0.75) ? Entry(day: day) : nil }
    }
    let tried = ["Juggling", "Chess", "Sketching", "Early night", "Sourdough", "Italian", "Rowing", "Gratitude"]
    return living
      + tried.enumerated().map { position, name in
        let age = 880 - position * 55
        return habit(name, nil, .check, .daily, days: age) { day, random in
          today - day > age - 80 && random.chance(0.6) ? Entry(day: day) : nil
        }
      }
  }

  mutating func newcomer() -> [Habit] {
    var read = habit("Read", nil, .count, .daily, days: 12) { day, random in
      random.chance(0.75) ? Entry(day: day, value: random.pick([8, 12, 25])) : nil
    }
    read.unit = "pages"
    read.targets = [Target(.days, 21, from: today - 11, to: today + 18)]
    return ["Meditate", "Walk"].map { name in
      habit(name, nil, .check, .daily, days: 12) { day, random in random.chance(0.75) ? Entry(day: day) : nil }
    } + [read]
  }

  private static func outing(on day: Day, metres: Double, secondsPerKilometre: Int) -> Entry {
    var entry = Entry(day: day, value: (metres * Double(secondsPerKilometre) / 60_000).rounded())
    entry.metres = metres
    return entry
  }

  private mutating func habit(
    _ name: String, _ color: String?, _ kind: Habit.Kind, _ schedule: Schedule, days: Int,
    entry: (Day, inout SeededRandom) -> Entry?
  ) -> Habit {
    var habit = Habit(id: 0, name: name, kind: kind, rules: [Rule(schedule: schedule)])
    habit.color = color.flatMap(Color.demo)
    for day in today.window(of: days).clamped(to: Day.supported) {
      if let made = entry(day, &random) { habit.entries.append(made) }
    }
    return habit
  }
}
