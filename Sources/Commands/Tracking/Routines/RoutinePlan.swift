import Arguments
import HabitCore
import HabitProject
import HabitStats

enum RoutinePlan {
  private static let week: Flag = .flag("week", "For the week")
  private static let date: Option<RelativeDay> = .day("date", "For another day, or the week that holds it")
  private static let done: Option<String> = .text("done", "INTENTION", "Mark one as met; may be repeated").repeatable
  private static let clear: Flag = .flag("clear", "Drop the earlier ones")

  static let command: Command = Command(
    name: "plan", summary: "Set or show the intentions for a day or week", arguments: "[INTENTION...]",
    details: """
      An INTENTION is any words, or a habit's name with an optional count of days: 'Run x3'. A habit's is met by logging
      it, and any other with --done.
      """,
    options: [week, date, done, clear] + Common.context,
    examples: ["routine plan Reading 'Bed by eleven'", "routine plan --week 'Run x3'", "routine plan --done bed"]
  ) { call in
    let project = try call.project()
    let period: Period = call.has(week) ? .week : .day
    let day = call.day(date, in: project) ?? project.today
    let changes = !call.arguments.isEmpty || call.has(done) || call.has(clear)
    if changes {
      try call.edit(project) { editor in
        try editor.plan(period, containing: day, adding: call.arguments, met: call.all(done), clearing: call.has(clear))
        let first = period.days(containing: day, weekStart: project.settings.stats.weekStart).lowerBound
        return "Changed the plan for \(period == .week ? "the week of " : "")\(first)."
      }
    }
    let items = try project.ownersStats(of: project.database.inspect().shownJournal()).plan(
      for: period, containing: day)
    let lines = items.map { "[\($0.isMet ? "x" : " ")] \($0.name) (\($0.achieved) of \($0.intention.times))" }
    let shown = lines.isEmpty ? ["Nothing is planned."] : lines
    try changes ? call.console.printAfterChange(shown) : call.console.print(shown)
  }
}
