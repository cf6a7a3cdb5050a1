import DataTree
import Diagnostics
import Files
import Liquid
import Site

enum Render {
  private enum Format: String, CaseIterable {
    case html, md
  }

  static let command: Command = Command(
    name: "render", summary: "Render one template to standard output", arguments: "TEMPLATE [SOURCE...]",
    details:
      "The template has the site's variables, tags and partials, and no layout. Partials are also found beside it.",
    options: [
      Option("format", "FORMAT", "By default html, or md when -o names a Markdown file", of: Format.self), .output,
      Option("data", "FILE", "More variables, as JSON or YAML"),
      Option(
        flag: "plain", "Standard Liquid: no habits, escaping, Markdown or front matter, and unknown names are empty"),
      Option("habit", "NAME", "Set the variable 'habit'"),
      Option("base-url", "URL", "Where the site is hosted, so that links and embeds are absolute"), .includingPrivate,
    ] + Option.look + Option.context,
    examples: [
      "render profile.md -o README.md", "render page.md backup.json", "render --plain letter.liquid --data values.json",
    ]
  ) { call in
    let project = try Project(call, findsSettings: !call.has("plain"))
    let source = SourceText(name: call.arguments[0], decoding: try FileSystem.read(call.arguments[0]))
    if let output = call["output"], FileSystem.realPath(of: output) == FileSystem.realPath(of: source.name) {
      throw UsageError("the result would replace its own template", hint: "give -o another name")
    }
    let data: (any Object)? = try call["data"].flatMap { path in
      let text = SourceText(name: path, decoding: try FileSystem.read(path))
      let node: Node = try ["yaml", "yml"].contains(path.fileExtension) ? Node(yaml: text) : Node(json: text)
      _ = try node.map()
      return Value(node).object
    }
    let text: String
    if call.has("plain") {
      text = try plain(
        source, data: data,
        now: call.has("today") ? project.today.number * 86_400 : project.clock.wallSeconds(at: project.now))
    } else {
      let format: Format =
        try call.choice("format") ?? (["md", "markdown"].contains(call["output"]?.fileExtension) ? .md : .html)
      text = try project.site(sources: call.arguments.dropFirst()).render(
        source, asMarkdown: format == .md, data: data, habit: call["habit"])
      if format == .md, project.settings.site.baseURL == nil, text.contains("./embed/") || text.contains("./habits/") {
        call.console.warn(
          "its links and pictures work only from the top of the site", hint: "set base_url, or add --base-url")
      }
    }
    try call.console.deliver(Array(text.utf8), to: call["output"])
  }

  private static func plain(_ source: SourceText, data: (any Object)?, now: Int) throws -> String {
    var environment = Environment()
    let folder = PartialFolder(path: source.name.parentPath)
    let cache = ParseCache<Template>()
    environment.now = now
    environment.partial = { name in
      try cache.value(name) {
        guard let text = try folder.text(name, endings: ["", ".liquid"]) else {
          throw Diagnostic("there is no partial \(name.quoted)", hint: "put it beside the template")
        }
        return try Template(text, format: .plain, environment: Environment())
      }
    }
    return try Template(source, format: .plain, environment: environment).text(data ?? Map([]), environment)
  }
}
