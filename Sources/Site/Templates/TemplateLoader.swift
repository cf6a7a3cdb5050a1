import DataTree
import Diagnostics
import Files
import HabitProject
import Liquid

/// Finds partials and layouts, and parses each once.
final class TemplateLoader: Sendable {
  struct Layout: Sendable {
    let template: Template
    /// The layout that its own front matter puts it in.
    let parent: (name: String, place: Place?)?
  }

  private static let folders: [String] = ["Templates/Partials", "Templates/_includes"]

  private let resources: ResourceFiles
  private let theme: Theme
  /// Also searched, for a template that is rendered on its own.
  private let neighbours: String?
  private let syntax: Environment
  private let cache: ParseCache<Template> = ParseCache()
  private let layouts: ParseCache<Layout> = ParseCache()

  init(resources: ResourceFiles, theme: Theme, syntax: Environment, neighbours: String? = nil) {
    self.resources = resources
    self.theme = theme
    self.syntax = syntax
    self.neighbours = neighbours
  }

  /// The owner's partial, else the theme's, else the built-in one.
  func partial(_ name: String) throws -> Template {
    try template(key: name) {
      if let folder = neighbours,
        let text = try PartialFolder(path: folder, warnings: resources.warnings).text(
          name, endings: PartialFolder.allEndings)
      {
        return text
      }
      let files: [String] = try PartialFolder.candidates(for: name, endings: PartialFolder.allEndings)
      let paths: [String] = TemplateLoader.folders.flatMap { folder in files.map { folder + "/" + $0 } }
      let own: String? = try paths.first { try resources.ownPath($0) != nil }
      if let text = try own.flatMap(resources.text) ?? files.compactMap({ try theme.file("Partials/" + $0) }).first
        ?? paths.compactMap(resources.text).first
      {
        return text
      }
      let known: [String] = try TemplateLoader.folders.flatMap(resources.files).map(\.droppingExtension)
      let close: String? = Suggestion.closest(to: name.droppingExtension, among: known)
      throw Diagnostic(
        "there is no partial \(name.quoted)",
        hint: close.map { "did you mean '\($0)'?" } ?? "put it in Templates/Partials/")
    }
  }

  func layout(_ name: String) throws -> Layout {
    try layouts.value(name) {
      let file: String = name == "default" ? "page.html" : name.fileExtension == "html" ? name : name + ".html"
      let folders: [String] = ["Templates/Layouts", "Templates/_layouts"]
      if let source = try folders.compactMap({ try resources.text($0 + "/" + file) }).first ?? theme.file(file) {
        let (header, start): (Node?, Int) = try PageTemplate.frontMatter(of: source)
        let template = try Template(
          source, range: start..<source.bytes.count, format: .html, environment: syntax)
        return Layout(template: template, parent: try header?["layout"].map { (try $0.string(), $0.place) })
      }
      let known: [String] = try
        (theme.files(under: "").map(\.name).filter { $0.pathParts.count == 1 } + folders.flatMap(resources.files))
        .filter { $0.fileExtension == "html" }
      throw Diagnostic(
        "there is no layout \(name.quoted)",
        hint: Suggestion.hint(for: name, among: known.map(\.droppingExtension) + ["none"]))
    }
  }

  private func template(key: String, find: () throws -> SourceText) throws -> Template {
    try cache.value(key) {
      let source: SourceText = try find()
      return try Template(source, format: source.name.fileExtension == "md" ? .markdown : .html, environment: syntax)
    }
  }
}
