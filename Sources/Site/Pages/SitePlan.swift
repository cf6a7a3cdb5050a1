import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats
import Liquid
import Markdown
import Markup

/// The plan of one site: its templates parsed, its pages listed and its shared files named.
package final class SitePlan: Sendable {
  /// What pages share, apart from the directory.
  final class SharedResources: Sendable {
    let site: SiteContext
    let environment: Environment
    let loader: TemplateLoader
    let frame: Frame
    let cards: [String: CardFile]

    init(site: SiteContext, neighbours: String?) throws {
      self.site = site
      var environment = Environment(for: site)
      let loader = TemplateLoader(
        resources: site.resources, theme: site.theme, syntax: environment, neighbours: neighbours)
      environment.partial = loader.partial
      self.loader = loader
      self.environment = environment
      frame = try Frame(of: site)
      cards = Dictionary(uniqueKeysWithValues: try CardFile.all(for: site).map { ($0.key, $0) })
    }
  }

  /// An editor's copy of a draft is as unpublished as the draft.
  private static let editorEndings: [String] = ["~", "#", ".bak", ".orig", ".swp", ".tmp", ".save", ".old"]

  let shared: SharedResources
  let pageIndex: PageIndex
  /// Paths in `Templates/` that are copied as they are.
  let staticFiles: [String]

  package convenience init(_ site: SiteContext) throws { try self.init(site, neighbours: nil, ignoring: nil) }

  /// - Parameter ignored: The real path of a template that is not to be a page.
  init(_ site: SiteContext, neighbours: String?, ignoring ignored: String?) throws {
    let shared = try SharedResources(site: site, neighbours: neighbours)
    var errors = DiagnosticList()
    var templates: [PageTemplate] = []
    var staticFiles: [String] = []
    let files: [String] = try site.resources.files(under: "Templates").filter { file in
      !["Partials", "Layouts", "Strings"].contains(file.pathParts[0]) && !file.pathParts.contains { $0.hasPrefix("_") }
        && !SitePlan.editorEndings.contains(where: file.hasSuffix)
    }
    for file in files {
      errors.attempt {
        let path: String = "Templates/" + file
        let own: String? = try site.resources.ownPath(path)
        if let ignored, own.flatMap(FileSystem.realPath) == ignored { return }
        let versions: [SourceText] =
          ["md", "markdown", "html", "liquid"].contains(file.fileExtension) ? try site.resources.versions(of: path) : []
        guard let last = versions.last, try file.fileExtension != "html" || PageTemplate.frontMatter(of: last).0 != nil
        else { return staticFiles.append(file) }
        templates.append(try PageTemplate(name: file.droppingExtension, versions: versions, syntax: shared.environment))
      }
    }
    for mistake in templates.flatMap(\.body.mistakes) { errors.add(mistake) }
    self.shared = shared
    self.staticFiles = staticFiles
    pageIndex = SitePlan.pageIndex(of: templates, copied: Set(staticFiles), shared: shared, errors: &errors)
    if !errors.all.isEmpty {
      // The pages that did parse may hold mistakes of their own.
      var seen: Set<String> = []
      for page in pageIndex.pages where seen.insert(page.template.name).inserted {
        errors.attempt { try html(of: page) }
      }
    }
    try errors.throwIfAny()
  }

  var site: SiteContext { shared.site }

  func html(of page: Page, within bounds: PageBounds? = nil) throws -> HTML {
    let scope = Scope(shared: shared, pageIndex: pageIndex, page: page, bounds: bounds)
    _ = try page.template.fields["description"]?.text(scope)
    var content: HTML = try page.template.body.html(scope, shared.environment)
    var used: [String] = []
    var next: (name: String, place: Place?)? = page.template.layout
    while let (name, place) = next, name != "none" {
      let layout: TemplateLoader.Layout = try locating(at: place ?? Place(file: page.template.body.source.name)) {
        guard !used.contains(name) else {
          throw Diagnostic("the layout \(name.quoted) would wrap itself", hint: "remove its 'layout'")
        }
        return try shared.loader.layout(name)
      }
      content = try layout.template.html(
        Scope(shared: shared, pageIndex: pageIndex, page: page, content: content, bounds: bounds), shared.environment)
      used = used + [name]
      next = layout.parent
    }
    return content
  }

  private static func pageIndex(
    of templates: [PageTemplate], copied: Set<String>, shared: SharedResources, errors: inout DiagnosticList
  )
    -> PageIndex
  {
    var pages: [Page] = []
    var menu: [(page: Page, title: String)] = []
    var owners: [String: PageTemplate] = [:]
    for template in templates.filter({ !$0.isBuiltIn }) + templates.filter(\.isBuiltIn) {
      if template.isBuiltIn, templates.contains(where: { $0.isDraft && $0.name == Page.sideTemplates[template.name] }) {
        continue
      }
      errors.attempt {
        var isInMenu: Bool = template.menu != nil
        for topic in template.each.map({ shared.site.topics($0).map(Optional.some) }) ?? [nil] {
          let scope = Scope(shared: shared, pageIndex: PageIndex(), topic: topic)
          guard let page = try Page(template: template, topic: topic, scope: scope) else { continue }
          if page.givesWay, owners[page.path.lowercased()] != nil || copied.contains(page.path) { continue }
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
    let rank = Dictionary(uniqueKeysWithValues: templates.enumerated().map { (ObjectIdentifier($1), $0) })
    func position(_ page: Page) -> Int { rank[ObjectIdentifier(page.template)] ?? 0 }
    menu.sort { ($0.page.template.menu ?? 0, position($0.page)) < ($1.page.template.menu ?? 0, position($1.page)) }
    return PageIndex(pages: pages.sorted { position($0) < position($1) }, menu: menu)
  }
}
