import Arguments
import Charts
import Diagnostics
import HabitCore
import HabitStats
import Site

enum PosterCommand {
  private enum Format: String, CaseIterable {
    case pdf, svg, png
  }

  private static let paper: Option<Paper> = .choice("paper", "PAPER", "By default a3")
  private static let format: Option<Format> = .choice("format", "FORMAT", "By default what the file's ending says")
  private static let title: Option<String> = .text("title", "TEXT", "In place of the title")
  private static let pixelsPerPoint: Double = 300 / 72

  static let command: Command = Command(
    name: "poster", summary: "Draw the wheel as a poster to print", arguments: "[SOURCE...]",
    details: "Without --year it has a wheel for every year. A PNG has 300 pixels to the inch.",
    options: [
      Common.output.described(as: "A .pdf, .svg or .png file"), PictureOptions.year, paper, PictureOptions.form, title,
      Common.habit, PictureOptions.category, Common.dark, format,
    ] + Common.sharing,
    examples: ["poster --year 2026 -o 2026.pdf", "poster --habit run --paper a2 --dark -o running.png"]
  ) { call in
    guard call.has(Common.output) else { throw UsageError("name the file to write", hint: "add -o poster.pdf") }
    let format = try call.format(format, or: .pdf)
    let project = try call.project()
    let site = try call.siteContext(project)
    defer { call.console.report(site.warnings) }
    let writer = ImageWriter(call, site: site, isPNG: format == .png)
    var request = CardRequest(context: writer.context, subject: try PictureOptions.subject(of: call, in: site))
    request.period = try PictureOptions.year(of: call, today: project.today)
    request.form = call[PictureOptions.form]
    request.title = call[title]
    guard let life = request.subject.life, request.period?.days.overlaps(life) != false else {
      throw Diagnostic("there is nothing to draw", hint: "choose a year in which something was logged")
    }
    let drawing = try request.poster(on: call[paper] ?? .a3)
    let destination = try call.destination(in: project)
    if format == .pdf {
      try writer.deliverPDF([drawing], to: destination)
    } else {
      try writer.deliver(drawing, scale: pixelsPerPoint, to: destination)
    }
  }
}
