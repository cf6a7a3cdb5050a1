/// What a value of 1 stands for: 5 minutes, or 1 km.
package struct Scale: Equatable, Sendable {
  package let size: Double
  package let label: String

  /// What to multiply a value by to have it in `other`; nil when they measure different things.
  package func factor(to other: Scale) -> Double? {
    self == other
      ? 1 : other.size > 0 ? Quantity.factor(from: label, to: other.label).map { $0 * size / other.size } : nil
  }
}

extension Habit {
  /// Nil for a check, a mood, and a count or measure without a unit.
  package func scale(on day: Day) -> Scale? {
    if let definition = unitDefinition(on: day) { return Scale(size: definition.size, label: definition.label) }
    return kind == .duration
      ? Scale(size: 1, label: "minutes")
      : kind == .count || kind == .measure ? unit.map { Scale(size: 1, label: $0) } : nil
  }

  /// Puts entries that were logged in `old`'s scale into `new`'s, so that their real amounts stay.
  /// - Returns: How many are in a scale that cannot be converted, and were left as they are.
  @discardableResult
  package mutating func convertEntries(from old: Habit, to new: Habit) -> Int {
    guard !(old.unitDefinitions == new.unitDefinitions && old.unit == new.unit && old.kind == new.kind) else {
      return 0
    }
    var stuck: Int = 0
    for (index, entry) in entries.enumerated() where entry.value != 0 {
      guard let before = old.scale(on: entry.day), let after = new.scale(on: entry.day) else { continue }
      if let factor = before.factor(to: after) {
        entries[index].value = entry.value.scaled(by: factor)
      } else {
        stuck += 1
      }
    }
    return stuck
  }

  /// Does the same for minimums, goals, limits and the unit size.
  package mutating func convertTargets(from old: Habit, to new: Habit) {
    func factor(on day: Day?) -> Double {
      let date: Day = day ?? entries.first?.day ?? Day.supported.lowerBound
      return new.scale(on: date).flatMap { old.scale(on: date)?.factor(to: $0) } ?? 1
    }
    unitSize = unitSize?.scaled(by: factor(on: nil))
    rules = rules.map { rule in
      let by: Double = factor(on: rule.from)
      return Rule(
        from: rule.from, schedule: rule.schedule, minimum: rule.minimum?.scaled(by: by),
        goal: rule.goal?.scaled(by: by), limit: rule.limit?.scaled(by: by))
    }
  }
}

extension Double {
  fileprivate func scaled(by factor: Double) -> Double {
    factor == 1 ? self : Swift.max(-Entry.maximumAmount, Swift.min(self * factor, Entry.maximumAmount))
  }
}
