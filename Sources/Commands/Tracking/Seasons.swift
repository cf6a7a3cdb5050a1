import Diagnostics
import HabitCore

enum Seasons {
  static let command: Command = Command(
    name: "season", summary: "Name stretches of time, each with its own page", subcommands: [add, list, remove])

  private static let add: Command = Command(
    name: "add", summary: "Add a season", arguments: "NAME",
    options: [Option("from", "DAY", "Its first day (default: today)"), Option("to", "DAY", "Its last day")]
      + Option.context,
    examples: ["season add 'Exam prep' --from 2026-05-01 --to 2026-06-15"]
  ) { call in
    let project = try Project(call)
    let name: String = try call.arguments[0].asName()
    let first: Day = try call.value("from", project.day) ?? project.today
    guard let last = try call.value("to", project.day) else {
      throw UsageError("--to is missing", hint: "give the season's last day")
    }
    guard first <= last else { throw Diagnostic("the season would end before it begins", hint: "swap --from and --to") }
    try project.change { contents in
      if contents.journal.seasons.contains(where: { $0.name.matchKey == name.matchKey }) {
        throw Diagnostic("there is a season \(name.quoted) already", hint: "add the year to its name")
      }
      contents.journal.seasons.append(Season(name: name, days: first...last))
      return "Added the season \(name), \(first) to \(last)."
    }
  }

  private static let list: Command = Command(
    name: "list", summary: "List the seasons", options: Option.context, examples: ["season list"]
  ) { call in
    let project = try Project(call)
    let rows: [[String]] = (try project.storedJournal().seasons + project.settings.seasons).map {
      [$0.name, $0.days.lowerBound.description, $0.days.upperBound.description]
    }
    try rows.isEmpty ? call.console.say("No seasons yet.") : call.console.table([["Season", "From", "To"]] + rows)
  }

  private static let remove: Command = Command(
    name: "remove", summary: "Remove a season; its entries stay", arguments: "NAME", options: Option.context,
    examples: ["season remove exam"]
  ) { call in
    try Project(call).change { contents in
      let index: Int = try NameMatch.index(
        of: call.arguments[0], among: contents.journal.seasons.map(\.name), noun: "season")
      return "Removed the season \(contents.journal.seasons.remove(at: index).name)."
    }
  }
}
