import HabitCore

/// A stopwatch that lives in the database, so it outlasts the program and the machine's uptime.
package struct HabitTimer: Equatable, Sendable {
  package let habitID: Habit.ID
  /// The day it was started on, which gets all of its time.
  package let day: Day
  /// Gathered before the present run.
  var seconds: Double
  /// In seconds since 1970; nil while it is paused.
  var runningSince: Double?

  package init(habitID: Habit.ID, day: Day, seconds: Double = 0, runningSince: Double?) {
    self.habitID = habitID
    self.day = day
    self.seconds = seconds
    self.runningSince = runningSince
  }

  package var isRunning: Bool { runningSince != nil }

  /// A clock that was set back adds nothing.
  package func elapsed(at now: Double) -> Double { seconds + max(0, now - (runningSince ?? now)) }

  /// "1:05:09", "4:30".
  package static func clockText(_ seconds: Double) -> String {
    let whole = Int(min(seconds, 1e9).rounded())
    let minutes = whole >= 3600 ? "\(whole / 3600):\((whole / 60 % 60).padded(to: 2))" : "\(whole / 60)"
    return minutes + ":" + (whole % 60).padded(to: 2)
  }

  package mutating func pause(at now: Double) {
    seconds = elapsed(at: now)
    runningSince = nil
  }
  package mutating func resume(at now: Double) { runningSince = runningSince ?? now }
}
