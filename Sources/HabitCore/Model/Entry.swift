import Diagnostics

/// One thing logged for a habit. A day can have several.
package struct Entry: Hashable, Sendable {
  package var day: Day
  /// 1 or 0 for a check, minutes for a duration, 1 to 5 for a mood, whole units under a unit definition. Only a
  /// measure's can be negative.
  package var value: Double
  package var note: String?
  /// A skip excuses the day and carries no value.
  package var isSkip: Bool
  private var packedTime: Int16?
  private var packedMood: Int8?

  package static let maximumAmount: Double = 1e9

  package init(
    day: Day, value: Double = 1, isSkip: Bool = false, note: String? = nil, time: TimeOfDay? = nil, mood: Int? = nil
  ) {
    self.day = day
    self.value = isSkip ? 0 : value
    self.isSkip = isSkip
    self.note = note?.nonEmpty
    self.time = time
    self.mood = mood
  }

  package var time: TimeOfDay? {
    get { packedTime.map { TimeOfDay(minutes: Int($0)) } }
    set { packedTime = newValue.map { Int16($0.minutes) } }
  }

  /// How it felt, from 1 to 5.
  package var mood: Int? {
    get { packedMood.map(Int.init) }
    set { packedMood = newValue.map(Int8.init(clamping:)) }
  }

  /// Refuses what is too large or not a number, and what is negative unless it is a measure's.
  package static func check(amount: Double, isMeasure: Bool = false) throws {
    guard amount.magnitude <= maximumAmount, amount >= 0 || isMeasure else {
      let lowest = isMeasure ? "-1,000,000,000" : "0"
      let hint = amount < 0 && !isMeasure ? "; only a habit of the kind 'measure' can be below 0" : ""
      throw Diagnostic(
        "the amount \(amount) is not between \(lowest) and 1,000,000,000", hint: "correct or remove it" + hint)
    }
  }
}
