import Diagnostics

/// What a target's amount means for its habit.
extension Habit {
  /// Gives a target a typed amount. A unit of measure is kept with it, so that it outlasts a change of the habit's own.
  package func set(_ quantity: Quantity, as kind: Target.Kind, of target: inout Target) throws {
    target.kind = kind
    target.unit = try kind == .days ? nil : unit(ofTarget: quantity, as: kind)
    let word = kind == .days ? "days" : latestScale?.label
    target.amount = try quantity.value(in: target.unit ?? word, isMeasure: kind == .value)
  }

  /// Refuses a target that cannot work for this habit.
  package func check(_ target: Target) throws {
    try target.validate()
    switch target.kind {
    case .days: return
    case .value:
      guard kind.isAveraged else {
        throw Diagnostic(
          "\(name.quoted) is a \(kind.rawValue), and only a measure has a value to reach", hint: "use 'total' or 'days'"
        )
      }
    case .total:
      guard !kind.isAveraged else {
        throw Diagnostic("the readings of \(name.quoted) do not add up", hint: "use 'value' or 'days'")
      }
      let aims = target.from.map { [aim(on: $0)] } ?? rules.map(\.aim)
      guard aims.contains(where: { $0.kind == .reach }) else {
        throw Diagnostic("\(name.quoted) is to be kept down, so more of it is no target", hint: "use 'days'")
      }
    }
    guard let unit = target.unit, latestScale.flatMap({ Quantity.factor(from: $0.label, to: unit) }) == nil else {
      return
    }
    let asked = Scale(size: 1, label: unit)
    if asked.metres != nil {
      guard !hasDistances else { return }
      throw Diagnostic(
        "\(name.quoted) has no distances, so it cannot reach so many \(unit)",
        hint: "log one with it, as in '30min 5km', or name its source's 'distance' and 'distance_unit'")
    }
    guard asked.minutes == nil || !entries.contains(where: { $0.minutes > 0 }) else { return }
    throw Diagnostic("\(name.quoted) is not counted in \(unit)", hint: "give a plain number, or use 'days'")
  }

  /// What an entry adds to a target in this unit. Nil is the habit's latest.
  package func amount(of entry: Entry, in unit: String?) -> Double {
    guard let unit = unit ?? latestScale?.label else { return entry.value }
    let scale = scale(on: entry.day)
    let known = [
      (scale?.label, entry.value * (scale?.size ?? 1)), ("metres", entry.metres), ("minutes", entry.minutes),
    ]
    for case (let label?, let amount) in known where amount != 0 {
      if let factor = Quantity.factor(from: label, to: unit) { return amount * factor }
    }
    return 0
  }

  package var latestScale: Scale? { scale(on: Day.supported.upperBound) }

  private var hasDistances: Bool { entries.contains { $0.metres > 0 } }

  /// Times are kept in minutes, and distances in km or miles.
  private func unit(ofTarget quantity: Quantity, as kind: Target.Kind) throws -> String? {
    let own = latestScale.flatMap { Quantity.isKnown(unit: $0.label) ? $0.label : nil }
    if quantity.isBare {
      guard hasDistances, self.kind == .duration else { return own }
      throw Diagnostic("\(quantity.text.quoted) could be a time or a distance", hint: "add its unit: km, mi or h")
    }
    if kind == .value { return own }
    let isTime = (try? quantity.value(in: "minutes")) != nil
    guard let outing = quantity.outing else { return isTime ? "minutes" : own }
    if let unit = outing.unit { return unit.rawValue }
    if latestScale?.metres != nil { return own }
    return isTime && !hasDistances ? "minutes" : DistanceUnit.km.rawValue
  }
}
