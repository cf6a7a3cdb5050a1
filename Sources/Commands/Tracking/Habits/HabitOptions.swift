import Diagnostics
import HabitCore

/// The options that `habit add` and `habit edit` share. The value `none` removes a setting.
enum HabitOptions {
  static let all: [Option] = [
    Option("kind", "KIND", "By default check, or count when it has amounts", of: Habit.Kind.self),
    Option("minimum", "N", "The least that makes a day done"), Option("goal", "N", "A higher amount to aim for"),
    Option("limit", "N", "The most that is allowed, in place of a minimum"),
    Option("times-per-day", "N", "Done when it is logged this often in a day"),
    Option("unit", "TEXT", "What is counted: pages, km"),
    Option("unit-size", "N", "The amount that makes one unit (default: the minimum)"),
    Option(
      "schedule", "SCHEDULE",
      "daily, mon,wed,fri, '3 per week', '8 per month', '2 in 3 days', 'sum per week', 'sum per month' or free"),
    Option("soft-floor", "N", "Units a week below which it is under pace"), Option("category", "NAME", "Its category"),
    Option("color", "COLOR", "A name or hex value"),
    Option("icon", "EMOJI", "An emoji or an SF Symbol name"), Option("reminder", "HH:MM", "When to be reminded"),
    Option("description", "TEXT", "Published with the notes"),
    Option("link", "URL", "A link on its page"), Option("slug", "SLUG", "Its page's address"),
    Option("start", "DAY", "The day it began"),
    Option("sets", "N", "Sets, when a routine runs it"), Option("work", "TIME", "A set's length: 40s"),
    Option("rest", "TIME", "The rest between sets: 1m"),
    Option(flag: "private", "Never publish it"), Option(flag: "public", "Publish it again"),
  ]

  static let ruleNames: [String] = ["schedule", "minimum", "goal", "limit", "times-per-day"]

  /// - Parameter from: The day on which a changed rule starts; nil for the whole history.
  static func apply(to habit: inout Habit, from: Day?, in project: Project) throws {
    let call: Invocation = project.call
    func set<Value>(_ path: WritableKeyPath<Habit, Value?>, _ name: String, _ parse: (String) throws -> Value) throws {
      if call.has(name) {
        habit[keyPath: path] = call[name]?.matchKey == "none" || call[name] == "" ? nil : try call.value(name, parse)
      }
    }
    let old: Habit = habit
    try set(\.unit, "unit", \.trimmed)
    if habit.kind == .check, habit.unit == nil, call["kind"] ?? "count" == "count" {
      habit.unit = try impliedUnit(call)
    }
    habit.kind = try call.choice("kind") ?? impliedKind(call, of: habit) ?? habit.kind
    if habit.kind == .duration, let unit = habit.unit {
      guard !call.has("unit") || Quantity.minutes(in: unit) == 1 else {
        throw UsageError("a duration is kept in minutes", hint: "write amounts such as 1h30m, or add --kind count")
      }
      habit.unit = nil
    }
    habit.convertTargets(from: old, to: habit)
    try keepAmounts(of: &habit, loggedAs: old, call: call)
    try set(\.category, "category") { try $0.asName() }
    try set(\.color, "color", Color.init(parsing:))
    try set(\.icon, "icon", \.trimmed)
    try set(\.details, "description", \.self)
    try set(\.link, "link", Habit.checked(link:))
    try set(\.slug, "slug", Slugs.plain)
    try set(\.createdOn, "start", project.day)
    try set(\.softFloor, "soft-floor") { _ in try call.integer("soft-floor", in: 0...1_000_000) ?? 0 }
    try set(\.reminder, "reminder") { Reminder(time: try TimeOfDay(parsing: $0)) }
    _ = try call.value("unit-size") { try habit.setUnitSize(Quantity.orNone($0)) }
    if call.has("private"), call.has("public") { throw UsageError("choose one of --private and --public") }
    if call.has("private") || call.has("public") { habit.isPrivate = call.has("private") }
    try applyIntervals(call, to: &habit)

    var change = RuleChange(from: from)
    func amount(_ name: String) throws -> Double?? {
      try call.value(name) { try Quantity.orNone($0).map { try habit.value(of: $0, on: from ?? project.today) } }
    }
    change.schedule = try call.value("schedule", Schedule.init(parsing:))
    change.minimum = try amount("minimum")
    change.goal = try amount("goal")
    change.limit = try amount("limit")
    if let times = try call.integer("times-per-day", in: 1...999) { change.minimum = Double(times) }
    if habit.kind == .mood, !change.isEmpty {
      throw UsageError("a mood is never due, so it has no schedule, minimum, goal or limit")
    }
    if !change.isEmpty, let from, let later = habit.rules.dropFirst().compactMap(\.from).first(where: { $0 > from }) {
      call.console.warn("this also overrides the change of \(later)", hint: "make that change again to keep it")
    }
    try habit.apply(change)
  }

  /// Converts past entries after a change of unit, and refuses one that would make them say something else.
  static func keepAmounts(of habit: inout Habit, loggedAs old: Habit, call: Invocation) throws {
    let stuck: Int = habit.convertEntries(from: old, to: habit)
    guard stuck == 0 || call.has("relabel") else {
      throw Diagnostic(
        "\(counted(stuck, "earlier entry", "earlier entries")) cannot be converted to the new unit",
        hint:
          "change it from a day on with 'habitpress habit unit', or add --relabel to keep their numbers under the new name"
      )
    }
  }

  static let relabel: Option = Option(
    flag: "relabel", "Keep earlier entries' numbers when they cannot be converted to a new unit")

  private static func amounts(in call: Invocation) -> [String] {
    ["minimum", "goal", "limit", "unit-size", "times-per-day"].compactMap { call[$0] }.filter { $0 != "none" }
  }

  /// The km of `--minimum 2km`. A unit of time makes a duration instead.
  private static func impliedUnit(_ call: Invocation) throws -> String? {
    for text in amounts(in: call) {
      guard let quantity = try? Quantity(parsing: text), let unit = quantity.unit else { continue }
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

  private static func impliedKind(_ call: Invocation, of habit: Habit) -> Habit.Kind? {
    let amounts: [String] = amounts(in: call)
    guard habit.kind == .check, !amounts.isEmpty || (call.has("unit") && habit.unit != nil) else { return nil }
    if let unit = habit.unit {
      return Quantity.minutes(in: unit) == 1 ? .duration : .count
    }
    return amounts.contains {
      (try? Quantity(parsing: $0)).map { !$0.isBare && (try? $0.value(in: "minutes")) != nil } ?? false
    } ? .duration : .count
  }

  private static func applyIntervals(_ call: Invocation, to habit: inout Habit) throws {
    guard ["sets", "work", "rest"].contains(where: call.has) else { return }
    if call["sets"] == "none" {
      habit.intervals = nil
      return
    }
    func seconds(_ name: String) throws -> Int? {
      try call.value(name) { Int(try Quantity(parsing: $0).value(in: "seconds").rounded()) }
    }
    habit.intervals = Intervals(
      sets: try call.integer("sets", in: 1...999) ?? habit.intervals?.sets ?? 1,
      workSeconds: try seconds("work") ?? habit.intervals?.workSeconds ?? 0,
      restSeconds: try seconds("rest") ?? habit.intervals?.restSeconds ?? 0)
  }
}
