import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Site

enum ReceiptCommand {
  private enum Format: String, CaseIterable {
    case text, md, html, svg, png, json
  }

  static let weekOption: Option = Option(
    "week", "WEEK", "A week such as 2026-W51, a day in it, 'this' or 'last' (default: the last finished one)")

  static let command: Command = Command(
    name: "receipt", summary: "Print what a week added up to", arguments: "[SOURCE...]",
    options: [
      weekOption, Option("format", "FORMAT", "By default text, or what the file's ending says", of: Format.self),
      .output, .dark, .includingPrivate,
    ] + Option.look + Option.context,
    examples: [
      "receipt", "receipt --week 2026-W51 -o week.png",
      "receipt --format html | mail -a 'Content-Type: text/html' -s 'My week' me@example.org",
    ]
  ) { call in
    let workspace: Workspace = try Workspace(call)
    let format: Format =
      try call.format(or: .text)
    let press: Press = try workspace.press(sources: call.arguments)
    let week: Week = try week(in: workspace, figures: press.figures)
    let slip: Slip = Slip(press.studio.receipt(for: week), studio: press.studio)
    let text: String
    switch format {
    case .text: text = slip.text
    case .json: text = slip.receipt.json.text
    case .md, .html: text = try press.receiptDocument(for: week, asMarkdown: format == .md)
    case .svg, .png:
      let easel: Easel = Easel(call, press: press, isPNG: format == .png)
      return try easel.deliver(slip.picture(in: easel.studio), scale: 2, to: call["output"])
    }
    try call.console.deliver(Array(text.utf8), to: call["output"])
  }

  /// By default the last finished week, or the running one while there is no other.
  static func week(in workspace: Workspace, figures: Figures) throws -> Week {
    guard let name = workspace.call["week"] else { return figures.finishedWeeks.last ?? figures.thisWeek }
    let offset: Int? = ["this": 0, "current": 0, "last": -1][name.lowercased()]
    let week: Week =
      try offset.map(figures.thisWeek.advanced) ?? Day(iso: name).map { Week(containing: $0, start: figures.weekStart) }
      ?? Week(named: name, start: figures.weekStart)
    guard week <= figures.thisWeek else {
      throw Diagnostic("\(week) has not begun", hint: "this week is \(figures.thisWeek)")
    }
    _ = try week.last.checked()
    return week
  }
}
