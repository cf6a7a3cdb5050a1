import Arguments
import Diagnostics
import HabitCore

/// The options that `habit add` and `habit edit` share. The value `none` removes a setting.
enum HabitOptions {
  private static let kind: Option<Habit.Kind> = .choice(
    "kind", "KIND", "By default check, or count when it has amounts")
  private static let minimum: Option<Quantity?> = amount("minimum", "The least that makes a day done")
  private static let goal: Option<Quantity?> = amount("goal", "A higher amount to aim for")
  private static let limit: Option<Quantity?> = amount("limit", "The most that is allowed, in place of a minimum")
  private static let timesPerDay: Option<Int> = .integer(
    "times-per-day", "N", "Done when it is logged this often in a day", in: 1...999)
  static let unit: Option<String?> = .removable("unit", "TEXT", "What is counted: pages, km") { $0.trimmed }
  private static let unitSize: Option<Quantity?> = amount(
    "unit-size", "The amount that makes one unit (default: the minimum)")
  private static let schedule: Option<Schedule> = .parsed(
    "schedule", "SCHEDULE",
    "daily, mon,wed,fri, '3 per week', '8 per month', '2 in 3 days', 'every 2 weeks', '1 per quarter', "
      + "'sum per week' or free",
    by: Schedule.init(parsing:))
  private static let softFloor: Option<Int?> = .removable(
    "soft-floor", "N", "Units a week below which it is under pace"
  ) {
    try Int(parsing: $0, in: 0...1_000_000)
  }
  private static let category: Option<String?> = .removable("category", "NAME", "Its category") { try $0.asName() }
  private static let color: Option<Color?> = .removable(
    "color", "COLOR", "A name or hex value", by: Color.init(parsing:))
  private static let icon: Option<String?> = .removable("icon", "EMOJI", "An emoji or an SF Symbol name") { $0.trimmed }
  private static let reminder: Option<TimeOfDay?> = .removable(
    "reminder", "HH:MM", "When to be reminded", by: TimeOfDay.init(parsing:))
  private static let details: Option<String?> = .removable("description", "TEXT", "Published with the notes") { $0 }
  private static let link: Option<String?> = .removable("link", "URL", "A link on its page", by: Habit.checked(link:))
  private static let slug: Option<String?> = .removable("slug", "SLUG", "Its page's address", by: Slugs.plain)
  private static let start: Option<RelativeDay?> = .removable(
    "start", "DAY", "The day it began", by: RelativeDay.init(parsing:))
  private static let sets: Option<Int?> = .removable("sets", "N", "Sets, when a routine runs it") {
    try Int(parsing: $0, in: 1...999)
  }
  private static let work: Option<Int> = seconds("work", "A set's length: 40s")
  private static let rest: Option<Int> = seconds("rest", "The rest between sets: 1m")
  private static let quit: Flag = .flag("quit", "Something to give up: log only slips, and every other day is clean")
  private static let noQuit: Flag = .flag("no-quit", "Make a quit habit an ordinary one")
  static let makePrivate: Flag = .flag("private", "Never publish it")
  private static let makePublic: Flag = .flag("public", "Publish it again")

  static let all: [any AnyOption] = [
    kind, minimum, goal, limit, quit, noQuit, timesPerDay, unit, unitSize, schedule, softFloor, category, color, icon,
    reminder,
    details, link, slug, start, sets, work, rest, makePrivate, makePublic,
  ]

  static let from: Option<ChangeStart> = .parsed(
    "from", "DAY", "When the change starts (default: today); 'start' changes the whole history",
    by: ChangeStart.init(parsing:))
  static let relabel: Flag = .flag(
    "relabel", "Keep earlier entries' numbers when they cannot be converted to a new unit")

  static func change(from call: Invocation, today: Day) throws -> HabitChange {
    try call.refuseBoth(makePrivate, makePublic)
    try call.refuseBoth(quit, noQuit)
    var change = HabitChange()
    if call.has(quit) || call.has(noQuit) { change.quit = call.has(quit) }
    change.kind = call[kind]
    change.minimum = call[minimum]
    change.goal = call[goal]
    change.limit = call[limit]
    change.timesPerDay = call[timesPerDay]
    change.unit = call[unit]
    change.unitSize = call[unitSize]
    change.schedule = call[schedule]
    change.softFloor = call[softFloor]
    change.category = call[category]
    change.color = call[color]
    change.icon = call[icon]
    change.reminder = call[reminder]
    change.details = call[details]
    change.link = call[link]
    change.slug = call[slug]
    change.createdOn = call[start].map { $0?.resolved(today: today) }
    change.sets = call[sets]
    change.workSeconds = call[work]
    change.restSeconds = call[rest]
    if call.has(makePrivate) || call.has(makePublic) { change.isPrivate = call.has(makePrivate) }
    change.relabels = call.has(relabel)
    return change
  }

  private static func amount(_ name: String, _ help: String) -> Option<Quantity?> {
    .removable(name, "N", help, by: Quantity.init(parsing:))
  }

  private static func seconds(_ name: String, _ help: String) -> Option<Int> {
    .parsed(name, "TIME", help) { Int(try Quantity(parsing: $0).value(in: "seconds").rounded()) }
  }
}
