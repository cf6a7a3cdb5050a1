import Diagnostics

/// Habits to start with.
package enum Presets {
  package static let all: [(id: String, habit: Habit)] = [
    preset("walk", "Walk", "🚶", "Fitness", .duration, Rule(minimum: 10, goal: 30)),
    preset("run", "Run", "🏃", "Fitness", .count, Rule(schedule: .days(3, per: .week), minimum: 1, goal: 5), unit: "km"),
    preset(
      "bike", "Bike", "🚴", "Fitness", .count, Rule(schedule: .days(3, per: .week), minimum: 3, goal: 15), unit: "km"),
    preset("push-ups", "Push-ups", "💪", "Fitness", .count, Rule(minimum: 5, goal: 30), unit: "reps"),
    preset("pull-ups", "Pull-ups", "🧗", "Fitness", .count, Rule(minimum: 1, goal: 10), unit: "reps"),
    preset("gym", "Gym", "🏋️", "Fitness", .duration, Rule(schedule: .days(3, per: .week), minimum: 15, goal: 60)),
    preset("swim", "Swim", "🏊", "Fitness", .duration, Rule(schedule: .days(1, per: .week), minimum: 10, goal: 30)),
    preset("meditate", "Meditate", "🧘", "Health", .duration, Rule(minimum: 1, goal: 10)),
    preset("healthy-meal", "Healthy meal", "🥗", "Health"), preset("journal", "Journal", "📓", "Health"),
    preset("walk-the-dog", "Walk the dog", "🐕", "Health"), preset("vitamins", "Vitamins", "💊", "Health"),
    preset("water", "Water", "💧", "Health", .count, Rule(minimum: 4, goal: 8), unit: "glasses"),
    preset("less-caffeine", "Less caffeine", "☕", "Health", .count, Rule(limit: 2), unit: "cups"),
    preset("fewer-calories", "Fewer calories", "🍽️", "Health", .count, Rule(limit: 2200), unit: "kcal"),
    quitting("no-smoking", "No smoking", "🚭"), quitting("no-nail-biting", "No nail biting", "💅"),
    preset("weight", "Weight", "⚖️", "Health", .measure, unit: "kg"),
    preset("daylight", "Daylight", "☀️", "Health", .duration, Rule(minimum: 10, goal: 30)),
    preset("early-bed", "Early bed", "🛏️", "Health"),
    preset("wash-hands", "Wash hands", "🧼", "Health", .count, Rule(minimum: 5), unit: "times"),
    preset("call-parents", "Call parents", "📞", "Social", .check, Rule(schedule: .days(1, per: .week))),
    preset("call-a-friend", "Call a friend", "💬", "Social", .check, Rule(schedule: .days(1, per: .week))),
    preset("ask-a-friend-out", "Ask a friend out", "🎟️", "Social", .check, Rule(schedule: .days(2, per: .month))),
    preset("kiss-partner", "Kiss partner", "💋", "Social"),
    preset("language", "Learn a language", "🗣️", "Learning", .duration, Rule(minimum: 5, goal: 20)),
    starter("reading", "Reading", "📚", "Learning", unit: "page", 1, "pages"),
    starter("gym-sets", "Gym sets", "🏋️", "Fitness", unit: "set", 1, "sets"),
    starter("writing", "Writing", "✍️", "Learning", unit: "paragraph", 1, "paragraphs"),
    starter("study", "Study", "🎓", "Learning", unit: "block", 5, "minutes"),
    starter("walk-miles", "Walking", "👟", "Fitness", unit: "quarter", 0.25, "miles"),
    starter("coding", "Coding", "💻", "Learning", unit: "commit", 1, "commits"),
  ]

  package static func habit(_ id: String) throws -> Habit {
    guard let preset = all.first(where: { $0.id == Slugs.plain(id) }) else {
      throw Diagnostic("there is no preset \(id.quoted)", hint: Suggestion.hint(for: id, among: all.map(\.id)))
    }
    return preset.habit
  }

  private static func preset(
    _ id: String, _ name: String, _ icon: String, _ category: String, _ kind: Habit.Kind = .check,
    _ rule: Rule = Rule(), unit: String? = nil
  ) -> (String, Habit) {
    var habit = Habit(id: 0, name: name, kind: kind, rules: [rule])
    habit.icon = icon
    habit.category = category
    habit.unit = unit
    return (id, habit)
  }

  private static func quitting(_ id: String, _ name: String, _ icon: String) -> (String, Habit) {
    preset(id, name, icon, "Health", .check, Rule(aim: .quit))
  }

  private static func starter(
    _ id: String, _ name: String, _ icon: String, _ category: String, unit: String, _ size: Double, _ label: String
  ) -> (String, Habit) {
    var habit: Habit = preset(id, name, icon, category, .count).1
    habit.unitDefinitions = [UnitDefinition(name: unit, size: size, label: label)]
    return (id, habit)
  }
}
