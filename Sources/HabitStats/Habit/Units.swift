import HabitCore

extension RunningTotal {
  init(unitsOf habit: Habit, track: Track, ruleSpans: [Judge.RuleSpan], tasks: [OneOffTask], tasksThrough last: Day) {
    let first: Day = track.life?.lowerBound ?? track.asOf
    var amounts: [Double] = Array(repeating: 0, count: track.marks.count)
    let definedFrom: Int = habit.unitDefinitions.first.map { ($0.from ?? first) - first } ?? .max
    for span in ruleSpans where span.rule.limit == nil && !habit.kind.isAveraged {
      let size: Double? = habit.kind == .check ? nil : habit.unitSize ?? span.rule.dailyMinimum
      for offset in span.offsets {
        let mark: DayMark = track.marks[offset]
        if let divisor = offset >= definedFrom ? 1 : size, divisor > 0 {
          amounts[offset] = min(Entry.maximumAmount, (mark.value / divisor + 1e-9).rounded(.down))
        } else if mark.state == .done {
          amounts[offset] = 1
        }
      }
    }
    let own = RunningTotal(first: first, amounts: amounts)
    self = tasks.isEmpty ? own : RunningTotal(adding: [own, RunningTotal(unitsOf: tasks, asOf: last)])
  }

  init(unitsOf tasks: [OneOffTask], asOf: Day) {
    let first: Day = tasks.compactMap(\.doneOn).min() ?? asOf + 1
    var amounts: [Double] = Array(repeating: 0, count: max(0, asOf - first + 1))
    for task in tasks {
      if let day = task.doneOn, day <= asOf { amounts[day - first] += Double(task.units) }
    }
    self.init(first: first, amounts: amounts)
  }

  init(adding totals: [RunningTotal]) { self.init(adding: totals, over: HabitStats.span(covering: totals.map(\.span))) }
}

/// A quantity in the owner's own terms, such as 42 pages.
package struct Amount: Equatable, Sendable {
  package enum Measure: Equatable, Sendable {
    case days, cleanDays, minutes, units, plain
    case named(String)

    /// As JSON has it; nil for a plain count.
    package var name: String? {
      switch self {
      case .days: "days"
      case .cleanDays: "clean days"
      case .minutes: "minutes"
      case .units: "units"
      case .plain: nil
      case .named(let name): name
      }
    }
  }

  package var value: Double
  package let measure: Measure

  package init(_ value: Double, _ measure: Measure) {
    self.value = value
    self.measure = measure
  }
}

extension HabitHistory {
  /// What the values logged on `day` are in.
  package func measure(on day: Day) -> Amount.Measure {
    if let definition = habit.unitDefinition(on: day) {
      return definition.size == 1 ? .named(definition.label) : .units
    }
    let isTimed = habit.kind == .duration || (habit.kind == .measure && habit.unit == "minutes")
    return isTimed ? .minutes : habit.unit.map(Amount.Measure.named) ?? .plain
  }

  /// The sum of what was logged in `days`: one amount, or one for each label when the unit changed.
  package func loggedAmounts(in days: ClosedRange<Day>) -> [Amount] {
    if habit.unitDefinitions.isEmpty { return [Amount(track.values[days], measure(on: days.upperBound))] }
    let changes: [Day] = Set(habit.unitDefinitions.compactMap(\.from)).filter {
      $0 > days.lowerBound && $0 <= days.upperBound
    }.sorted()
    var amounts: [Amount] = []
    for (start, end) in zip([days.lowerBound] + changes, changes + [days.upperBound + 1]) {
      let definition: UnitDefinition? = habit.unitDefinition(on: start)
      let measure: Amount.Measure = definition.map { .named($0.label) } ?? measure(on: start)
      let value: Double = track.values[start...(end - 1)] * (definition?.size ?? 1)
      if let index = amounts.firstIndex(where: { $0.measure == measure }) {
        amounts[index].value += value
      } else {
        amounts.append(Amount(value, measure))
      }
    }
    return amounts.contains { $0.value > 0 } ? amounts.filter { $0.value > 0 } : amounts.suffix(1)
  }
}
