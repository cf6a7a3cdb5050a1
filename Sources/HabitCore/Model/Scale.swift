/// What a value of 1 stands for: 5 minutes, or 1 km.
package struct Scale: Equatable, Sendable {
  package let size: Double
  package let label: String

  /// What to multiply a value by to have it in `other`; nil when they measure different things.
  package func factor(to other: Scale) -> Double? {
    if self == other { return 1 }
    guard other.size > 0 else { return nil }
    return Quantity.factor(from: label, to: other.label).map { $0 * size / other.size }
  }

  /// Whether the same real amount is another number in `other`.
  package func isConverted(to other: Scale?) -> Bool {
    guard let other else { return false }
    return factor(to: other).map { $0 != 1 } ?? (isTimeOrDistance && other.isTimeOrDistance)
  }
}

extension Habit {
  /// Nil for a check, a mood, and a count or measure without a unit.
  package func scale(on day: Day) -> Scale? {
    if let definition = unitDefinition(on: day) { return Scale(size: definition.size, label: definition.label) }
    switch kind {
    case .duration: return Scale(size: 1, label: "minutes")
    case .count, .measure: return unit.map { Scale(size: 1, label: $0) }
    case .check, .mood: return nil
    }
  }

  /// Puts entries that were logged in `old`'s scale into `new`'s, so that their real amounts stay.
  /// - Returns: How many are in a scale that cannot be converted, and were left as they are.
  @discardableResult
  package mutating func convertEntries(from old: Habit, to new: Habit) -> Int {
    guard !(old.unitDefinitions == new.unitDefinitions && old.unit == new.unit && old.kind == new.kind) else {
      return 0
    }
    var stuck: Int = 0
    let swaps = old.hasOutings || new.hasOutings
    for (index, entry) in entries.enumerated() where entry.value != 0 || entry.isOuting {
      guard let before = old.scale(on: entry.day), let after = new.scale(on: entry.day) else { continue }
      if let factor = before.factor(to: after) {
        entries[index].value = entry.value.scaled(by: factor)
      } else if !(swaps && entries[index].swapValue(from: before, to: after)) {
        stuck += 1
      }
    }
    return stuck
  }

  /// Does the same for minimums, goals, limits and the unit size. A time says nothing about a distance, so between those
  /// they are dropped.
  package mutating func convertThresholds(from old: Habit, to new: Habit) {
    if old.isSwapped(for: new) {
      unitSize = nil
      rules = rules.map { Rule(from: $0.from, schedule: $0.schedule.isSum ? .free : $0.schedule) }
      return
    }
    func factor(on day: Day?) -> Double {
      let date: Day = day ?? entries.first?.day ?? Day.supported.lowerBound
      return new.scale(on: date).flatMap { old.scale(on: date)?.factor(to: $0) } ?? 1
    }
    unitSize = unitSize?.scaled(by: factor(on: nil))
    rules = rules.map { rule in
      let by = factor(on: rule.from)
      return Rule(from: rule.from, schedule: rule.schedule, aim: rule.aim.mappingAmounts { $0.scaled(by: by) })
    }
  }

  /// Whether `other` is judged by its distances where this is judged by its times, or the other way round.
  package func isSwapped(for other: Habit) -> Bool {
    let last = Day.supported.upperBound
    guard let mine = scale(on: last), let theirs = other.scale(on: last), mine.factor(to: theirs) == nil else {
      return false
    }
    var probe = Entry(day: last)
    return probe.swapValue(from: mine, to: theirs) && (hasOutings || other.hasOutings)
  }
}

extension Double {
  fileprivate func scaled(by factor: Double) -> Double {
    factor == 1 ? self : Swift.max(-Entry.maximumAmount, Swift.min(self * factor, Entry.maximumAmount))
  }
}
