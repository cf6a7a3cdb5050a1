import Arguments
import DataTree
import Diagnostics
import Files
import HabitProject
import Liquid
import Site

enum Render {
  private enum Format: String, CaseIterable {
    case html, md
  }

  private static let format: Option<Format> = .choice(
    "format", "FORMAT", "By default html, or md when -o names a Markdown file")
  private static let data: Option<String> = .text("data", "FILE", "More variables, as JSON or YAML")
  private static let noFrontMatter: Flag = .flag(
    "no-front-matter", "Leave the template's front matter out of the result")
  private static let plain: Flag = .flag(
    "plain", "Standard Liquid: no habits, escaping, Markdown or front matter, and unknown names are empty")

  static let command: Command = Command(
    name: "render", summary: "Render one template to standard output", arguments: "TEMPLATE [SOURCE...]",
    details:
      """
      The template has the site's variables, tags and partials, and no layout. Partials are also found beside it. Charts
      carry their own colours, and a post's front matter is kept.
      """,
    options: [
      format, Common.output, Common.into, noFrontMatter, data, plain,
      Common.habit.described(as: "Set the variable 'habit'"),
      Common.baseURL.described(as: "Where the site is hosted, so that links and embeds are absolute"),
    ] + Common.sharing,
    examples: [
      "render profile.md -o README.md", "render profile.md --into README.md", "render page.md backup.json",
      "render --plain letter.liquid --data values.json",
    ]
  ) { call in
    try call.refuseBoth(Common.output, Common.into)
    let project = try call.project(findsSettings: !call.has(plain))
    let warnings = WarningLog()
    defer { call.console.report(warnings.all) }
    let source = try SourceText(
      name: call.arguments[0], decoding: FileSystem.read(call.arguments[0]), warnings: warnings)
    let given = try call[data].flatMap { try variables(in: $0, warnings: warnings) }
    let text: String
    if call.has(plain) {
      let now = call.has(Common.today) ? project.today.number * 86_400 : project.clock.wallSeconds(at: project.now)
      text = try PlainTemplate.render(source, data: given, now: now, warnings: warnings)
    } else {
      text = try page(source, variables: given, project: project, call)
    }
    if let path = call[Common.into] {
      return try MarkedSection(of: call.outputs(in: project).claim(path)).replace(with: text)
    }
    try call.console.deliver(Array(text.utf8), to: call.destination(in: project))
  }

  private static func variables(in path: String, warnings: WarningLog) throws -> (any Object)? {
    let text = try SourceText(name: path, decoding: FileSystem.read(path), warnings: warnings)
    let node = try ["yaml", "yml"].contains(path.fileExtension) ? Node(yaml: text) : Node(json: text)
    _ = try node.map()
    return Value(node).object
  }

  private static func page(_ source: SourceText, variables: (any Object)?, project: Project, _ call: Invocation) throws
    -> String
  {
    let isMarkdown =
      call[format].map { $0 == .md }
      ?? ["md", "markdown"].contains((call[Common.output] ?? call[Common.into])?.fileExtension)
    let site = try call.siteContext(project, sources: Array(call.arguments.dropFirst()))
    // The front matter of a site's own page is for habitpress.
    let isSitePage = FileSystem.resolved(source.name).isInside(
      FileSystem.resolved(project.settings.folder.appendingPath("Templates")))
    let text = try site.render(
      source, asMarkdown: isMarkdown, data: variables, habit: call[Common.habit],
      frontMatter: isSitePage ? .own : call.has(noFrontMatter) || call.has(Common.into) ? .dropped : .kept)
    call.console.report(site.warnings)
    if isMarkdown, project.settings.site.baseURL == nil, text.contains("./embed/") || text.contains("./habits/") {
      call.console.report(
        .warning("its links and pictures work only from the top of the site", hint: "set base_url, or add --base-url"))
    }
    return text
  }
}
