import Diagnostics
import Drawing
import Files
import HabitCore
import HabitStats
import Liquid
import Markdown
import Markup

/// The plan of one site: its templates parsed, its pages listed and its shared files named.
package final class Edition: Sendable {
  struct Asset: Sendable {
    let path: String
    let text: String

    /// The name changes with the content, so browsers may cache it for ever.
    init(name: String, ending: String, text: String) {
      path = "assets/\(name).\(Fingerprint(text).description.prefix(10)).\(ending)"
      self.text = text
    }
  }

  /// What pages share, apart from the directory.
  final class Stock: Sendable {
    let press: Press
    let environment: Environment
    let shelf: TemplateShelf
    let stylesheet: Asset
    let script: Asset?
    let cards: [String: CardFile]
    let hasReminders: Bool

    init(press: Press, neighbours: String?) throws {
      self.press = press
      var environment: Environment = Environment(for: press)
      let shelf: TemplateShelf = TemplateShelf(
        library: press.library, theme: press.theme, syntax: environment, neighbours: neighbours)
      environment.partial = shelf.partial
      self.shelf = shelf
      self.environment = environment
      let accents: [Color?] =
        press.figures.habits.map(\.color) + press.categories.map(\.item.color) + press.routines.map(\.routine.color)
      stylesheet = Asset(
        name: "style", ending: "css", text: try press.theme.stylesheet(accents: Set(accents.compactMap(\.self))))
      script = try press.theme.file("site.js").map {
        Asset(name: "site", ending: "js", text: $0.text($0.bytes.indices))
      }
      cards = Dictionary(uniqueKeysWithValues: try CardFile.all(for: press).map { ($0.key, $0) })
      hasReminders = Reminders(press).calendar != nil
    }
  }

  /// An editor's copy of a draft is as unpublished as the draft.
  private static let editorEndings: [String] = ["~", "#", ".bak", ".orig", ".swp", ".tmp", ".save", ".old"]

  let stock: Stock
  let directory: Directory
  /// Paths in `Templates/` that are copied as they are.
  let staticFiles: [String]

  package convenience init(_ press: Press) throws { try self.init(press, neighbours: nil, ignoring: nil) }

  /// - Parameter ignored: The real path of a template that is not to be a page.
  init(_ press: Press, neighbours: String?, ignoring ignored: String?) throws {
    let stock: Stock = try Stock(press: press, neighbours: neighbours)
    var errors: DiagnosticList = DiagnosticList()
    var templates: [PageTemplate] = []
    var staticFiles: [String] = []
    let files: [String] = try press.library.files(under: "Templates").filter { file in
      !["Partials", "Layouts", "Strings"].contains(file.pathParts[0]) && !file.pathParts.contains { $0.hasPrefix("_") }
        && !Edition.editorEndings.contains(where: file.hasSuffix)
    }
    for file in files {
      errors.attempt {
        let path: String = "Templates/" + file
        let own: String? = try press.library.ownPath(path)
        if let ignored, own.flatMap(FileSystem.realPath) == ignored { return }
        let versions: [SourceText] =
          ["md", "markdown", "html", "liquid"].contains(file.fileExtension) ? try press.library.versions(of: path) : []
        guard let last = versions.last, try file.fileExtension != "html" || PageTemplate.frontMatter(of: last).0 != nil
        else { return staticFiles.append(file) }
        templates.append(try PageTemplate(name: file.droppingExtension, versions: versions, syntax: stock.environment))
      }
    }
    for mistake in templates.flatMap(\.body.mistakes) { errors.add(mistake) }
    self.stock = stock
    self.staticFiles = staticFiles
    directory = Edition.directory(of: templates, stock: stock, errors: &errors)
    if !errors.all.isEmpty {
      // The pages that did parse may hold mistakes of their own.
      var seen: Set<String> = []
      for page in directory.pages where seen.insert(page.template.name).inserted {
        errors.attempt { try html(of: page) }
      }
    }
    try errors.throwIfAny()
  }

  var press: Press { stock.press }

  func html(of page: Page) throws -> HTML {
    let scope: Scope = Scope(stock: stock, directory: directory, page: page)
    _ = try page.template.fields["description"]?.text(scope)
    var content: HTML = try page.template.body.html(scope, stock.environment)
    var used: [String] = []
    var next: (name: String, place: Place?)? = page.template.layout
    while let (name, place) = next, name != "none" {
      let layout: TemplateShelf.Layout = try locating(at: place ?? Place(file: page.template.body.source.name)) {
        guard !used.contains(name) else {
          throw Diagnostic("the layout \(name.quoted) would wrap itself", hint: "remove its 'layout'")
        }
        return try stock.shelf.layout(name)
      }
      content = try layout.template.html(
        Scope(stock: stock, directory: directory, page: page, content: content), stock.environment)
      (used, next) = (used + [name], layout.parent)
    }
    return content
  }

  private static func directory(of templates: [PageTemplate], stock: Stock, errors: inout DiagnosticList) -> Directory {
    var pages: [Page] = []
    var menu: [(page: Page, title: String)] = []
    var owners: [String: PageTemplate] = [:]
    for template in templates {
      errors.attempt {
        var isInMenu: Bool = template.menu != nil
        for topic in template.each.map({ stock.press.topics($0).map(Optional.some) }) ?? [nil] {
          let scope: Scope = Scope(stock: stock, directory: Directory(), topic: topic)
          guard let page = try Page(template: template, topic: topic, scope: scope) else { continue }
          if let other = owners.updateValue(template, forKey: page.path.lowercased()) {
            throw Diagnostic(
              "two pages would have the address \(page.path.quoted)",
              at: template.fields["permalink"]?.place ?? Place(file: template.body.source.name),
              hint: other === template
                ? "put the slug in 'permalink'" : "change 'permalink' here or in \(other.body.source.name)")
          }
          pages.append(page)
          if isInMenu { menu.append((page, try template.fields["menu_title"]?.text(scope) ?? page.title)) }
          isInMenu = false
        }
      }
    }
    return Directory(pages: pages, menu: menu.sorted { $0.page.template.menu ?? 0 < $1.page.template.menu ?? 0 })
  }
}
