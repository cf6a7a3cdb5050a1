import Diagnostics
import HabitCore
import HabitStore

/// Shows one step of a routine with its countdown, and waits for an answer.
struct StepPrompt {
  enum Answer {
    case done, skip, quit
  }

  let console: Console

  func perform(_ step: Routine.Step, label: String, intervals: Intervals?) -> Answer {
    guard let intervals, console.isInteractive else {
      return wait(label, seconds: step.minutes.map { $0 * 60 }, movesOn: false)
    }
    for set in 1...max(1, intervals.sets) {
      var phases = [(name: "set \(set) of \(intervals.sets)", seconds: intervals.workSeconds)]
      if set < intervals.sets, intervals.restSeconds > 0 { phases.append(("rest", intervals.restSeconds)) }
      for (name, seconds) in phases {
        let answer = wait("\(label), \(name)", seconds: seconds > 0 ? Double(seconds) : nil, movesOn: seconds > 0)
        if answer != .done { return answer }
      }
    }
    return .done
  }

  /// On a terminal the time runs on the line above the cursor, and the bell rings when it is up.
  private func wait(_ label: String, seconds: Double?, movesOn: Bool) -> Answer {
    let start = ContinuousClock.now
    var hasRung = false
    if console.isInteractive { console.aside("\n") }
    while console.isInteractive {
      let elapsed = start.duration(to: .now) / .seconds(1)
      let isUp = elapsed >= seconds ?? .infinity
      let time = (isUp ? "+" : "") + HabitTimer.clockText(abs(elapsed - (seconds ?? 0)))
      let bell = isUp && !hasRung ? "\u{7}" : ""
      console.aside("\u{1B}7\u{1B}[A\r\(label.terminalSafe.shortened(to: 64))  \(time)\u{1B}[K\u{1B}8" + bell)
      hasRung = isUp
      if isUp, movesOn { return .done }
      if console.hasInput(within: 250) || Interruption.hasHappened { break }
    }
    while let answer = console.ask(console.isInteractive ? "" : label)?.lowercased() {
      if ["", "d", "done", "y", "yes"].contains(answer) { return .done }
      if ["s", "skip"].contains(answer) { return .skip }
      if ["q", "quit"].contains(answer) { break }
      console.aside("Press Enter, s or q.\n")
    }
    return .quit
  }
}
