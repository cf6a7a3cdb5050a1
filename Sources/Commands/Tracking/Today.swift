import Arguments
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Phrases

enum Today {
  static let command: Command = Command(
    name: "today", summary: "Show how today is going", arguments: "[SOURCE...]",
    details: """
      This is for you, so private habits are included. In the grid of the last 14 days, ■ is done, ▪ partly done, □ not
      done, ^ over the limit, / skipped, = paused, · rest and ? unknown.
      A backup that does not reach today is shown as of its last day.
      """,
    options: Common.context, examples: ["today"]
  ) { call in
    let console = call.console
    let stats = try call.statsOfToday()
    let phrases = try Phrasebook.english()
    let active = stats.habits.filter(\.isActive)
    guard !active.isEmpty else {
      return try console.print(["No habits yet. Add one with 'habitpress habit add NAME'."])
    }
    let units = phrases(stats.isLive ? "home.units_today" : "count.unit", count: stats.all.units[stats.asOf])
    var lines = summary(of: stats, phrases).map(\.terminalSafe)
    lines += ["", pile(of: stats, console) + units, ""]
    lines += rows(for: active, in: stats, phrases, console)
    let targets = active.flatMap(\.latestStandings).filter(\.isPresent)
    if !targets.isEmpty { lines += [""] + targets.map { phrases.line($0).terminalSafe } }
    let notes = stats.isLive ? notes(for: active, in: stats, phrases) : []
    if !notes.isEmpty { lines += [""] + notes.map(\.terminalSafe) }
    try console.write(lines.joined(separator: "\n") + "\n")
  }

  private static func summary(of stats: JournalStats, _ phrases: Phrasebook) -> [String] {
    let day = stats.asOf
    let mark = stats.all.track[day]
    let due = stats.habits.filter { $0.isActive && $0.isDue(on: day) }
    let left = due.filter { $0.track[day].state == .pending }.map(\.habit.name)
    var lines = [
      stats.asOf.asOfLine(today: stats.today)
        ?? "\(phrases.date(day, .long)): \(phrases("today." + mark.state.name).lowercased())."
    ]
    if mark.hasEntry {
      lines.append("Day Score \(Int(mark.value))%, \(due.count { $0.track[day].state == .done }) of \(due.count) done.")
    }
    if stats.isLive, !left.isEmpty { lines.append("Left: " + left.joined(separator: ", ")) }
    return lines
  }

  private static func rows(
    for habits: [HabitHistory], in stats: JournalStats, _ phrases: Phrasebook, _ console: Console
  ) -> [String] {
    let names = habits.map { $0.habit.name.terminalSafe.shortened(to: 28) }
    let width = names.map(\.displayWidth).max() ?? 0
    return zip(names, habits).map { name, history in
      let cells = stats.asOf.window(of: 14).map { console.cell(history.track[$0], color: history.color) }
      let start = "\(name.padded(to: width))  \(cells.joined(separator: " "))  "
      guard !history.isBehind else { return start + "as of \(history.asOf)" }
      let pace = stats.isLive && history.isUnderPace ? console.tinted("  under pace", Color(rgb: 0xE5B100)) : ""
      return start + phrases.standing(of: history, on: stats.asOf, isLive: stats.isLive).terminalSafe + pace
    }
  }

  private static func notes(for habits: [HabitHistory], in stats: JournalStats, _ phrases: Phrasebook) -> [String] {
    var notes: [String] = []
    if let chosen = stats.habitOfTheDay {
      let floor = chosen.habit.softFloor ?? 0
      let units = chosen.unitsThisWeek > floor ? "\(chosen.unitsThisWeek)" : "\(chosen.unitsThisWeek) of \(floor)"
      notes.append("Habit of the day: \(chosen.habit.name), \(units) units this week.")
    }
    notes += habits.compactMap { history in phrases.nudge(for: history).map { "\(history.habit.name): \($0)" } }
    notes += stats.plan(for: .day, containing: stats.today).map { "Plan [\($0.isMet ? "x" : " ")] \($0.name)" }
    notes += stats.tasksOfToday.map { "Task [\($0.doneOn == stats.today ? "x" : " ")] \($0.title)" }
    return notes
  }

  private static func pile(of stats: JournalStats, _ console: Console) -> String {
    let column = WallColumn(units: Int(stats.all.units[stats.asOf]))
    let owners = column.owners(among: stats.habits, in: stats.asOf...stats.asOf)
    let blocks = owners.map { console.tinted("▇", $0?.color) }.joined()
    return blocks.isEmpty ? "" : blocks + (column.bundle > 1 ? " ×\(column.bundle)" : "") + "  "
  }
}
