import Diagnostics
import Markup

/// What the owner asks to change about a habit. Nil leaves a setting alone, and an inner nil removes it.
package struct HabitChange: Sendable {
  package var kind: Habit.Kind?
  package var unit: String??
  package var unitSize: Quantity??
  package var schedule: Schedule?
  package var minimum: Quantity??
  package var goal: Quantity??
  package var limit: Quantity??
  package var timesPerDay: Int?
  package var quit: Bool?
  package var softFloor: Int??
  package var category: String??
  package var color: Color??
  package var icon: String??
  package var details: String??
  package var link: String??
  package var slug: String??
  package var createdOn: Day??
  package var reminder: TimeOfDay??
  package var sets: Int??
  package var workSeconds: Int?
  package var restSeconds: Int?
  package var isPrivate: Bool?
  /// Earlier entries that cannot be converted to a new unit keep their numbers.
  package var relabels: Bool = false

  package init() {}

  package var changesRule: Bool {
    schedule != nil || minimum != nil || goal != nil || limit != nil || timesPerDay != nil || quit != nil
  }

  private var amounts: [Quantity] { [minimum, goal, limit, unitSize].compactMap { $0 ?? nil } }

  /// The km of a minimum of 2km. A unit of time makes a duration instead.
  fileprivate func impliedUnit() throws -> String? {
    for quantity in amounts {
      guard let unit = quantity.unit else { continue }
      let text = quantity.text
      if unit == "k" {
        throw UsageError("\(text.quoted) could be thousands or kilometres", hint: "write \(text)m, or all the digits")
      }
      guard let minutes = try? quantity.value(in: "minutes") else { return unit }
      if unit == "m", minutes >= Quantity.fewestSureMetres {
        throw UsageError("\(text.quoted) could be minutes or metres", hint: "write \(text)in, or add --unit m")
      }
    }
    return nil
  }

  /// A check that is given amounts or a unit is no longer a check.
  fileprivate func impliedKind(ofCheckIn habitUnit: String?) -> Habit.Kind? {
    guard !amounts.isEmpty || timesPerDay != nil || (unit ?? nil) != nil else { return nil }
    if let habitUnit { return Quantity.minutes(in: habitUnit) == 1 ? .duration : .count }
    let hasTime = amounts.contains { !$0.isBare && (try? $0.value(in: "minutes")) != nil }
    return hasTime ? .duration : .count
  }
}

extension Habit {
  /// - Parameters:
  ///   - from: The day on which a changed rule starts; nil for the whole history.
  ///   - shown: Gives the habit the kind and unit in which its owner sees it, and so types its amounts.
  /// - Returns: Warnings.
  package mutating func apply(_ change: HabitChange, from: Day?, today: Day, shown: (Habit) -> Habit = { $0 }) throws
    -> [Diagnostic]
  {
    try changeScale(change, isShownAsCheck: shown(self).kind == .check)
    changeDetails(change)
    changeIntervals(change)
    var asShown = shown(self)
    if let size = change.unitSize {
      try blaming(option: "unit-size") { try asShown.setUnitSize(size) }
      unitSize = asShown.unitSize
    }
    func amount(_ quantity: Quantity??, option: String) throws -> Double?? {
      guard let quantity else { return nil }
      return try blaming(option: option) { .some(try quantity.map { try asShown.value(of: $0, on: from ?? today) }) }
    }
    var rule = RuleChange(from: from)
    rule.schedule = change.schedule
    rule.quit = change.quit
    rule.minimum = try amount(change.minimum, option: "minimum")
    rule.goal = try amount(change.goal, option: "goal")
    rule.limit = try amount(change.limit, option: "limit")
    if let times = change.timesPerDay { rule.minimum = Double(times) }
    guard !rule.isEmpty else { return [] }
    guard !asShown.kind.isAveraged else {
      throw UsageError("a \(asShown.kind.rawValue) is never due, so it has no schedule, minimum, goal or limit")
    }
    let overridden = from.flatMap { from in rules.dropFirst().compactMap(\.from).first { $0 > from } }
    try apply(rule)
    var warnings: [Diagnostic] = []
    if rule.limit == 0, aim(on: from ?? today) != .quit {
      warnings.append(.warning("only days on which you log 0 will be done", hint: "to log only slips, use --quit"))
    }
    if let overridden {
      warnings.append(
        .warning("this also overrides the change of \(overridden)", hint: "make that change again to keep it"))
    }
    return warnings
  }

  /// Refuses a relative address, and a scheme such as `javascript:`.
  package static func checked(link: String) throws -> String {
    guard link.hasSafeScheme, link.contains(":") else {
      throw Diagnostic("\(link.quoted) is not a web or mail address", hint: "start it with https://")
    }
    return link
  }

  private mutating func changeScale(_ change: HabitChange, isShownAsCheck: Bool) throws {
    let old = self
    if let new = change.unit { unit = new }
    let mayImply = kind == .check && isShownAsCheck
    if mayImply, unit == nil, change.kind ?? .count == .count { unit = try change.impliedUnit() }
    kind = change.kind ?? (mayImply ? change.impliedKind(ofCheckIn: unit) : nil) ?? kind
    if kind == .measure, old.kind == .duration, unit == nil { unit = "minutes" }
    if kind == .duration, change.kind == nil, hasOutings, let named = unit, DistanceUnit(label: named) != nil {
      kind = .count
    }
    if kind == .duration, let named = unit {
      guard change.unit == nil || Quantity.minutes(in: named) == 1 else {
        throw UsageError("a duration is kept in minutes", hint: "write amounts such as 1h30m, or add --kind count")
      }
      unit = nil
    }
    convertThresholds(from: old, to: self)
    try keepAmounts(loggedAs: old, relabels: change.relabels)
  }

  private mutating func changeDetails(_ change: HabitChange) {
    if let new = change.category { category = new }
    if let new = change.color { color = new }
    if let new = change.icon { icon = new }
    if let new = change.details { details = new }
    if let new = change.link { link = new }
    if let new = change.slug { slug = new }
    if let new = change.createdOn { createdOn = new }
    if let new = change.softFloor { softFloor = new }
    if let new = change.reminder { reminder = new.map { Reminder(time: $0) } }
    if let new = change.isPrivate { isPrivate = new }
  }

  private mutating func changeIntervals(_ change: HabitChange) {
    if change.sets == .some(nil) {
      intervals = nil
    } else if change.sets != nil || change.workSeconds != nil || change.restSeconds != nil {
      intervals = Intervals(
        sets: (change.sets ?? nil) ?? intervals?.sets ?? 1,
        workSeconds: change.workSeconds ?? intervals?.workSeconds ?? 0,
        restSeconds: change.restSeconds ?? intervals?.restSeconds ?? 0)
    }
  }
}
