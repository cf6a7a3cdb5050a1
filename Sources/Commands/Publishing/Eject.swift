import Arguments
import BuiltIns
import Diagnostics
import Files

enum Eject {
  private static let list: Flag = .flag("list", "List the built-in files")

  static let command: Command = Command(
    name: "eject", summary: "Copy built-in templates or a theme out for editing", arguments: "[NAME]",
    details: """
      NAME is a theme (grid), a page (index), a partial (habit-card), a language (en), a mapping (strava), a path
      (grid/style.css), 'templates', 'themes' or 'mappings'. With none, everything is copied, after asking in a terminal.
      Files that exist are kept.
      """,
    options: [list, Common.yes, Common.config],
    examples: ["eject index", "eject paper", "eject --list"]
  ) { call in
    if call.has(list) { return try call.console.print(BuiltIns.paths) }
    if call.arguments.isEmpty, call.console.isInteractive, !call.has(Common.yes) {
      call.console.aside(overview)
      try call.confirm(
        "Name one, as in 'habitpress eject index'. Or copy all \(BuiltIns.paths.count) files? Type yes: ")
    }
    let folder: String = call[Common.config]?.parentPath ?? "."
    let paths: [String] = try call[0].map(paths(named:)) ?? BuiltIns.paths
    for path in paths {
      try call.console.writeUnlessPresent(BuiltIns.file(path) ?? [], to: folder.appendingPath(path))
    }
  }

  /// What can be ejected, by kind.
  private static var overview: String {
    let kinds = [
      ("Pages", "Templates"), ("Partials", "Templates/Partials"), ("Languages", "Templates/Strings"),
      ("Themes", "Themes"), ("Mappings", "Mappings"),
    ]
    let sections = kinds.map { title, folder in
      let entries = BuiltIns.names(in: folder).filter { folder == "Themes" || !$0.fileExtension.isEmpty }
      let lines = entries.map(\.droppingExtension).joined(separator: ", ").wrapped(to: 68)
      return title.padded(to: 11) + lines.joined(separator: "\n" + "".padded(to: 11)) + "\n"
    }
    return sections.joined() + "\n"
  }

  /// A page wins over a partial of the same name.
  private static func paths(named name: String) throws -> [String] {
    let wanted: String = name.lowercased().pathParts.joined(separator: "/")
    for prefix in [
      "", "templates/", "themes/", "templates/partials/", "templates/strings/", "themes/grid/", "themes/grid/partials/",
      "mappings/",
    ] {
      let found: [String] = BuiltIns.paths.filter { path in
        let lower: String = path.lowercased()
        return lower == prefix + wanted || lower.droppingExtension == prefix + wanted
          || lower.hasPrefix(prefix + wanted + "/")
      }
      if !found.isEmpty { return found }
    }
    let close: String? = Suggestion.closest(
      to: name, among: BuiltIns.paths.map(\.fileName.droppingExtension) + BuiltIns.names(in: "Themes"))
    throw Diagnostic(
      "there is no built-in \(name.quoted)",
      hint: close.map { "did you mean '\($0)'?" } ?? "see 'habitpress eject --list'")
  }
}
