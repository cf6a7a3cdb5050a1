import Arguments
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Phrases

enum Show {
  private static let year: Option<String> = PictureOptions.year

  static let command: Command = Command(
    name: "show", summary: "Show one habit, with its heatmap and figures", arguments: "HABIT [SOURCE...]",
    details: "This is for you, so a private habit is shown too.", options: [year] + Common.context,
    examples: ["show reading", "show run backup.json --year 2025"]
  ) { call in
    let project = try call.project()
    let stats = try call.load(project, sources: Array(call.arguments.dropFirst()), for: .owner).stats()
    let history = try stats.history(named: call.arguments[0])
    let phrases = try Phrasebook.english()
    let last = Subject(history).lastDay
    let firstWeek = Week(containing: last, start: stats.weekStart).advanced(by: -52)
    let days = try PictureOptions.year(of: call, today: project.today)?.days ?? firstWeek.first...last

    let console = call.console
    try console.print([history.habit.name + history.habit.remarks, phrases.rule(of: history, on: last), ""])
    let heatmap = TerminalHeatmap(history: history, days: days, console: console, phrases: phrases)
    try console.write(heatmap.lines.joined(separator: "\n") + "\n\n")
    try console.table(
      figures(of: history, showsStreaks: project.showsStreaks, phrases) + pauses(of: history, in: days, phrases))
    if history.asOf < stats.today { try console.print(["", "As of \(history.asOf)."]) }
  }

  private static func figures(of history: HabitHistory, showsStreaks: Bool, _ phrases: Phrasebook) -> [[String]] {
    let summary = Subject(history).summary
    guard let life = summary.lived else { return [["Begins", "with its first entry"]] }
    let rows =
      readings(of: summary, phrases)
      ?? consistency(of: summary, showsStreaks: showsStreaks, phrases) + totals(of: history, in: life, phrases)
    return rows + [["Since", phrases.date(life.lowerBound)]]
  }

  private static func readings(of summary: Summary, _ phrases: Phrasebook) -> [[String]]? {
    guard let readings = summary.readings else { return summary.countedDay == .logged ? [] : nil }
    let values = [
      ("Latest", readings.latest), ("Lowest", readings.lowest), ("Highest", readings.highest),
      ("Average", readings.mean),
    ]
    let change = readings.change.map { [["Change", phrases.difference(Amount($0, summary.measure))]] } ?? []
    return values.map { [$0, phrases.amount(Amount($1, summary.measure))] } + change
      + [["Days logged", phrases.number(readings.points.count)]]
  }

  private static func consistency(of summary: Summary, showsStreaks: Bool, _ phrases: Phrasebook) -> [[String]] {
    guard let consistency = summary.consistency, let noun = summary.streakNoun else { return [] }
    let isClean = summary.countedDay == .clean
    let streaks = [
      [isClean ? "Clean for" : "Streak", phrases.steps(Double(consistency.currentStreak), of: noun)],
      [isClean ? "Longest clean run" : "Best streak", phrases.steps(Double(consistency.bestStreak), of: noun)],
    ]
    let rates = Figure.windows.map { phrases.percent(summary.track.completion(days: $0)) }
    return (showsStreaks ? streaks : []) + [
      ["Last 7, 30, 90 days", rates.joined(separator: ", ")],
      ["Strength", phrases.percent(summary.history?.strength)],
      isClean
        ? ["Slips", phrases.number(summary.daysOver ?? 0)]
        : ["Comebacks", phrases.number(consistency.comebacks.count)],
    ]
  }

  private static func totals(of history: HabitHistory, in life: ClosedRange<Day>, _ phrases: Phrasebook) -> [[String]] {
    let last = life.upperBound
    let periods = [
      ("Week of " + phrases.date(history.thisWeek.first, .short), history.thisWeek.days),
      (phrases.date(last, .month), last.month.days),
      (String(last.year), ClosedRange(year: last.year)),
      ("In all", life),
    ]
    return periods.map { [$0, phrases.amounts(Summary(of: history, in: $1).amounts)] }
  }

  private static func pauses(of history: HabitHistory, in days: ClosedRange<Day>, _ phrases: Phrasebook) -> [[String]] {
    history.pauses(in: days).map { [$0.name ?? "Paused", phrases.dates($0.days)] }
  }
}
