/// Ordered steps that are done together.
package struct Routine: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case morning
    case dailyPlan = "daily-plan"
    case evening
    case weeklyPlan = "weekly-plan"
  }

  package struct Step: Hashable, Sendable {
    package var title: String
    /// The estimate.
    package var minutes: Double?
    package var habitID: Habit.ID?

    package init(title: String, minutes: Double? = nil, habitID: Habit.ID? = nil) {
      self.title = title
      self.minutes = minutes
      self.habitID = habitID
    }
  }

  /// What happened to a step. It keeps the title and habit, since a routine's steps can change later.
  package struct Outcome: Hashable, Sendable {
    package var title: String
    package var habitID: Habit.ID?
    package var isSkipped: Bool
    package var seconds: Double?

    package init(title: String, habitID: Habit.ID? = nil, isSkipped: Bool = false, seconds: Double? = nil) {
      self.title = title
      self.habitID = habitID
      self.isSkipped = isSkipped
      self.seconds = seconds
    }
  }

  package struct Session: Hashable, Sendable {
    package var day: Day
    package var time: TimeOfDay?
    package var outcomes: [Outcome]
    /// False when it was left before the last step.
    package var isFinished: Bool
    /// From 1 to 5.
    package var mood: Int?
    package var note: String?

    package init(
      day: Day, time: TimeOfDay? = nil, outcomes: [Outcome], isFinished: Bool = true, mood: Int? = nil,
      note: String? = nil
    ) {
      self.day = day
      self.time = time
      self.outcomes = outcomes
      self.isFinished = isFinished
      self.mood = mood
      self.note = note
    }
  }

  package var name: String
  package var kind: Kind
  package var steps: [Step]
  package var sessions: [Session]
  package var color: Color?
  package var reminder: Reminder?

  package init(name: String, kind: Kind, steps: [Step] = [], sessions: [Session] = []) {
    self.name = name
    self.kind = kind
    self.steps = steps
    self.sessions = sessions
  }
}

/// Something planned for a day or a week: words, a number of done days of a habit, or both.
package struct Intention: Hashable, Sendable {
  package var period: Period
  /// Any day of the period.
  package var day: Day
  /// Published with the task titles.
  package var text: String?
  package var habitID: Habit.ID?
  package var times: Int
  /// For an intention without a habit, whose entries would otherwise tell.
  package var isDone: Bool

  package init(
    period: Period, day: Day, text: String? = nil, habitID: Habit.ID? = nil, times: Int = 1, isDone: Bool = false
  ) {
    self.period = period
    self.day = day
    self.text = text
    self.habitID = habitID
    self.times = times
    self.isDone = isDone
  }
}

extension Intention {
  /// Takes "Run x3" apart.
  package static func parts(of text: String) -> (name: String, times: Int) {
    guard let times = text.last?.wholeNumberValue, (1...7).contains(times),
      [" x", " ×"].contains(where: text.dropLast().hasSuffix)
    else { return (text, 1) }
    return (String(text.dropLast(3)), times)
  }
}
