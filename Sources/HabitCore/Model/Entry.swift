import Diagnostics

/// One thing logged for a habit. A day can have several.
package struct Entry: Hashable, Sendable {
  package var day: Day
  /// 1 or 0 for a check, minutes for a duration, 1 to 5 for a mood, whole units under a unit definition. Only a
  /// measure's can be negative.
  package var value: Double
  /// How far it went, when its value is no distance. 0 for none.
  package var metres: Double = 0
  /// How long it took, when its value is no time. 0 for none.
  package var minutes: Double = 0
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

  /// Stands for `earlier` and then all that this holds.
  package func fingerprint(after earlier: Fingerprint) -> Fingerprint {
    let numbers = earlier.adding(day.number).adding(value).adding(metres).adding(minutes).adding(isSkip ? 1 : 0)
    let details = numbers.adding(Int(packedTime ?? -1)).adding(mood ?? 0)
    return note.map(details.adding) ?? details
  }

  /// It has a distance or a time beside its value, and so something was done even if that is 0.
  package var isOuting: Bool { metres > 0 || minutes > 0 }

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
