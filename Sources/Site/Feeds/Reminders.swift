import Diagnostics
import HabitCore
import HabitStats

/// Reminder times as an iCalendar file. Times have no zone, so an alarm follows the owner when they travel.
struct Reminders {
  private let site: SiteContext

  init(_ site: SiteContext) { self.site = site }

  /// Nil when no reminder is published.
  var calendar: String? {
    let stats: JournalStats = site.stats
    var lines: [String] = []
    for history in stats.habits where history.isActive {
      guard let reminder = history.habit.reminder else { continue }
      var days: Set<Weekday>? = reminder.weekdays
      if case .weekdays(let scheduled) = history.rule.schedule { days = scheduled.intersection(days ?? scheduled) }
      lines += event(
        history.habit.name, id: "habit-" + history.slug, time: reminder.time, days: days,
        since: history.track.life?.lowerBound)
    }
    let routines: [Routine] = stats.journal.routines
    for (routine, slug) in zip(routines, Slugs.unique(for: routines.map(\.name), fallback: "routine")) {
      guard let reminder = routine.reminder else { continue }
      let days: Set<Weekday>? = reminder.weekdays ?? (routine.kind == .weeklyPlan ? [stats.weekStart] : nil)
      lines += event(
        routine.name, id: "routine-" + slug, time: reminder.time, days: days, since: routine.sessions.first?.day)
    }
    guard !lines.isEmpty else { return nil }
    let head: [String] = [
      "BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//habitpress//EN",
      "X-WR-CALNAME:" + Reminders.escaped(site.context.title),
    ]
    // Google Calendar would otherwise take the times for UTC.
    let zone = site.settings.zoneName.map { ["X-WR-TIMEZONE:" + $0] } ?? []
    return (head + zone + lines + ["END:VCALENDAR"]).map(Reminders.folded).joined()
  }

  private func event(_ name: String, id: String, time: TimeOfDay, days: Set<Weekday>?, since: Day?) -> [String] {
    let start: Day = since ?? site.stats.asOf
    guard let first = (start...(start + 6)).first(where: { days?.contains($0.weekday) ?? true }) else { return [] }
    let date: String = first.description.filter(\.isNumber)
    let names: String? = days.flatMap {
      $0.count < 7 ? $0.sorted().map { $0.name.prefix(2).uppercased() }.joined(separator: ",") : nil
    }
    return [
      "BEGIN:VEVENT", "UID:\(Fingerprint(site.context.title + id))@habitpress", "DTSTAMP:\(date)T000000Z",
      "DTSTART:\(date)T\(time.description.filter(\.isNumber))00", "DURATION:PT5M",
      "RRULE:" + (names.map { "FREQ=WEEKLY;BYDAY=\($0)" } ?? "FREQ=DAILY"),
      "SUMMARY:" + Reminders.escaped(name), "TRANSP:TRANSPARENT",
      "BEGIN:VALARM", "ACTION:DISPLAY", "DESCRIPTION:" + Reminders.escaped(name), "TRIGGER:PT0S", "END:VALARM",
      "END:VEVENT",
    ]
  }

  private static func escaped(_ text: String) -> String {
    text.terminalSafe.unicodeScalars.map { "\\;,".unicodeScalars.contains($0) ? "\\\($0)" : "\($0)" }.joined()
  }

  /// Lines may hold 75 bytes, and go on after a space.
  private static func folded(_ line: String) -> String {
    var result: String = ""
    var length: Int = 0
    for scalar in line.unicodeScalars {
      if length + scalar.utf8.count > 75 {
        result = result + "\r\n "
        length = 1
      }
      result.unicodeScalars.append(scalar)
      length += scalar.utf8.count
    }
    return result + "\r\n"
  }
}
