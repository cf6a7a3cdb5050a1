import Arguments
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Phrases
import Site

enum Today {
  static let command: Command = Command(
    name: "today", summary: "Show how today is going", arguments: "[SOURCE...]",
    details:
      "This is for you, so private habits are included. In the grid of the last 14 days, ■ is done, ▪ partly done, □ not done, / skipped and · rest.",
    options: Common.context, examples: ["today"]
  ) { call in
    let project = try call.project()
    let console: Console = call.console
    let stats: JournalStats = try call.load(project, for: .owner).stats()
    let phrases: Phrasebook = try Phrasebook.english()
    let today: Day = project.today
    let active: [HabitHistory] = stats.habits.filter(\.isActive)
    guard !active.isEmpty else {
      return try console.print(["No habits yet. Add one with 'habitpress habit add NAME'."])
    }
    let mark: DayMark = stats.all.track[today]
    let due: [HabitHistory] = active.filter { $0.isDue(on: today) }
    let left: [String] = due.filter { $0.track[today].state == .pending }.map(\.habit.name.terminalSafe)
    var lines: [String] = ["\(phrases.date(today, .long)): \(phrases("today." + mark.state.name).lowercased())."]
    if mark.hasEntry {
      lines.append(
        "Day Score \(Int(mark.value))%, \(due.count { $0.track[today].state == .done }) of \(due.count) done.")
    }
    if !left.isEmpty { lines.append("Left: " + left.joined(separator: ", ")) }
    lines += ["", pile(of: stats, console) + phrases("home.units_today", count: stats.all.units[today]), ""]

    let names: [String] = active.map { $0.habit.name.terminalSafe.shortened(to: 28) }
    let width: Int = names.map(\.displayWidth).max() ?? 0
    for (name, history) in zip(names, active) {
      let grid: String = today.window(of: 14).map { cell(history.track[$0], color: history.color, console) }.joined(
        separator: " ")
      lines.append(
        "\(name.padded(to: width))  \(grid)  \(phrases.standing(of: history))"
          + (history.isUnderPace ? console.tinted("  under pace", Color(rgb: 0xE5B100)) : ""))
    }
    var notes: [String] =
      stats.habitOfTheDay.map {
        ["Habit of the day: \($0.habit.name), \($0.unitsThisWeek) of \($0.habit.softFloor ?? 0) units this week."]
      } ?? []
    notes += active.compactMap { history in phrases.nudge(for: history).map { "\(history.habit.name): \($0)" } }
    notes += stats.plan(for: .day, containing: today).map {
      "Plan [\($0.isMet ? "x" : " ")] \($0.name)"
    }
    notes += stats.tasksOfToday.map { "Task [\($0.doneOn == today ? "x" : " ")] \($0.title)" }
    if !notes.isEmpty { lines += [""] + notes.map(\.terminalSafe) }
    try console.write(lines.joined(separator: "\n") + "\n")
  }

  private static func pile(of stats: JournalStats, _ console: Console) -> String {
    let column = WallColumn(units: Int(stats.all.units[stats.asOf]))
    let blocks: String = column.owners(among: stats.habits, in: stats.asOf...stats.asOf).map {
      console.tinted("▇", $0?.color)
    }.joined()
    return blocks.isEmpty ? "" : blocks + (column.bundle > 1 ? " ×\(column.bundle)" : "") + "  "
  }

  private static func cell(_ mark: DayMark, color: Color, _ console: Console) -> String {
    if mark.shade > 0 { return console.tinted(mark.isPartial ? "▪" : "■", color) }
    let symbols: [DayState: String] = [.missed: "□", .pending: "□", .skipped: "/", .rest: "·", .unknown: "?"]
    return console.tinted(symbols[mark.state] ?? " ", Color(rgb: 0x808080))
  }
}
