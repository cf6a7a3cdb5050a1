import Arguments
import Diagnostics
import HabitCore
import HabitProject

enum Seasons {
  static let command: Command = Command(
    name: "season", summary: "Name stretches of time, each with its own page", subcommands: [add, list, remove])

  private static let from: Option<RelativeDay> = .day("from", "Its first day (default: today)")
  private static let to: Option<RelativeDay> = .day("to", "Its last day")

  private static let add: Command = Command(
    name: "add", summary: "Add a season", arguments: "NAME", options: [from, to] + Common.context,
    examples: ["season add 'Exam prep' --from 2026-05-01 --to 2026-06-15"]
  ) { call in
    let project = try call.project()
    let name = try call.arguments[0].asName()
    let first = call.day(from, in: project) ?? project.today
    guard let last = call.day(to, in: project) else {
      throw UsageError("--to is missing", hint: "give the season's last day")
    }
    try call.edit(project) { editor in
      try editor.addSeason(named: name, from: first, to: last)
      return "Added the season \(name), \(first) to \(last)."
    }
  }

  private static let list: Command = Command(
    name: "list", summary: "List the seasons", options: Common.context, examples: ["season list"]
  ) { call in
    let rows = try call.project().database.inspect().shownJournal().seasons.map {
      [$0.name, $0.days.lowerBound.description, $0.days.upperBound.description]
    }
    try call.console.table(["Season", "From", "To"], rows, orSay: "No seasons yet.")
  }

  private static let remove: Command = Command(
    name: "remove", summary: "Remove a season; its entries stay", arguments: "NAME", options: Common.context,
    examples: ["season remove exam"]
  ) { call in
    try call.edit { "Removed the season \(try $0.removeSeason(named: call.arguments[0]).name)." }
  }
}
