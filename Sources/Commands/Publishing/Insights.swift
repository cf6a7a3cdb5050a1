import Arguments
import DataTree
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Phrases
import Site

enum Insights {
  private static let from: Option<RelativeDay> = .day("from", "The first day for highlights (default: a year ago)")
  private static let to: Option<RelativeDay> = .day("to", "The last day for highlights")
  private static let limit: Option<Int> = .integer(
    "limit", "N", "At most so many highlights (default: 12)", in: 1...1000)

  static let command: Command = Command(
    name: "insights", summary: "Say what stands out, and what goes with your mood", arguments: "[SOURCE...]",
    details: "This is for you, so private habits are included. A link is no proof that one thing causes the other.",
    options: [Common.json, Common.habit, from, to, limit, Common.locale] + Common.context,
    examples: ["insights", "insights daylio.csv --json", "insights --habit reading --from 2026-01-01 --to 2026-06-30"]
  ) { call in
    let project = try call.project()
    let site = try SiteContext(stats: call.load(project, for: .owner).stats(), project: project)
    let stats = site.stats
    let phrases = site.phrases
    let subject = try call[Common.habit].map { Subject(try stats.history(named: $0)) } ?? site.context.everything
    let last = call.day(to, in: project) ?? stats.latestYear(of: subject).upperBound
    let first = call.day(from, in: project) ?? last - 364
    guard first <= last else { throw UsageError("--to is before --from", hint: "give the earlier day as --from") }
    let told = stats.highlights(
      of: subject.habits, in: first...last, count: call[limit] ?? 12, showsStreaks: project.showsStreaks)
    let links = stats.links(about: subject)
    let note = stats.links.map(phrases.note(on:)) ?? ""
    if call.has(Common.json) {
      let document: JSON = [
        "as_of": stats.asOf.description, "links": links.map(phrases.json), "note": note,
        "highlights": told.map(phrases.json),
      ]
      return try call.console.write(document.text)
    }
    let sentences = told.isEmpty ? [phrases("highlight.none")] : told.map(phrases.sentence)
    try call.console.print([phrases("highlight.title")] + sentences.map { "  " + $0 })
    try call.console.print(["", phrases("link.title")] + (links.map(phrases.text(of:)) + [note]).map { "  " + $0 })
  }
}
