import Diagnostics

/// What distances are shown in.
package enum DistanceUnit: String, CaseIterable, Sendable {
  case km, mi

  /// Nil unless `label` is a way to write one of them.
  package init?(label: String) {
    let match = DistanceUnit.allCases.first { label != "k" && Quantity.factor(from: label, to: $0.rawValue) == 1 }
    guard let match else { return nil }
    self = match
  }

  package init(parsing text: String) throws {
    guard let unit = DistanceUnit(label: text) else {
      throw Diagnostic("\(text.quoted) is no unit to show distances in", hint: "write km or mi")
    }
    self = unit
  }

  package var metres: Double { self == .km ? 1000 : 1609.344 }
}

extension Scale {
  /// How many metres a value of 1 is; nil unless it is a distance.
  package var metres: Double? { Quantity.factor(from: label, to: "metres").map { $0 * size } }

  /// How many minutes a value of 1 is; nil unless it is a time.
  package var minutes: Double? { Quantity.minutes(in: label).map { $0 * size } }

  package var isTimeOrDistance: Bool { metres != nil || minutes != nil }
}

extension Habit {
  package var hasOutings: Bool { entries.contains(where: \.isOuting) }

  /// The unit of its values, if they are distances covered. Metres and feet may as well be heights.
  package var valueDistanceUnit: DistanceUnit? {
    kind == .count && unitDefinitions.isEmpty ? unit.flatMap(DistanceUnit.init(label:)) : nil
  }

  /// Puts a typed time and distance into an entry: one as its value, if that is what the habit counts, and the rest
  /// beside it.
  /// - Returns: False when the amount is no distance, nor a time beside one.
  package mutating func putOuting(_ quantity: Quantity, into entry: inout Entry) throws -> Bool {
    guard let outing = quantity.outing, !kind.isAveraged else { return false }
    let scale = scale(on: entry.day)
    if let size = scale?.metres {
      entry.value = (outing.metres / size).roundedAmount
      entry.minutes = outing.minutes
    } else if let size = scale?.minutes {
      // "45m" is a time to a habit that is timed.
      guard (try? quantity.value(in: "minutes")) == nil else { return false }
      entry.value = (outing.minutes / size).roundedAmount
      entry.metres = outing.metres
    } else if isYesOrNo(on: entry.day), quantity.unit != "m" {
      entry.metres = outing.metres
      entry.minutes = outing.minutes
    } else {
      return false
    }
    for amount in [entry.value, entry.metres, entry.minutes] { try Entry.check(amount: amount) }
    if entry.metres > 0 { distanceUnit = distanceUnit ?? outing.unit }
    return true
  }
}

extension Entry {
  /// Makes its distance the value in place of its time, or the other way round. Both are kept.
  /// - Returns: False unless one scale is a time and the other a distance.
  mutating func swapValue(from before: Scale, to after: Scale) -> Bool {
    if let time = before.minutes, let size = after.metres {
      (value, minutes, metres) = ((metres / size).roundedAmount, (value * time).roundedAmount, 0)
    } else if let distance = before.metres, let size = after.minutes {
      (value, metres, minutes) = ((minutes / size).roundedAmount, (value * distance).roundedAmount, 0)
    } else {
      return false
    }
    return true
  }
}

extension Double {
  /// Without the dust that a conversion leaves.
  package var roundedAmount: Double { Swift.min(Entry.maximumAmount, (self * 1e6).rounded() / 1e6) }
}
