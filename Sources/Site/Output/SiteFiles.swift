import Charts
import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats
import Synchronization

extension SitePlan {
  private typealias Job = @Sendable () throws -> [Diagnostic]

  package var size: SiteSize { SiteSize(pages: pageIndex.pages.count, cards: shared.cards.count) }

  /// Makes every file, on all cores.
  /// - Parameters:
  ///   - design: Stands for the program, the settings and the templates. Without it no page is kept.
  ///   - isWithheld: Whether a file holds habit data or settings, which are never copied.
  /// - Returns: Warnings.
  package func write(
    to sink: any SiteSink, design: Fingerprint? = nil,
    withholding isWithheld: @escaping @Sendable (String) throws -> Bool = { _ in false },
    progress: @Sendable (Double) -> Void = { _ in }
  ) throws -> [Diagnostic] {
    let copies = try copies()
    let pagePaths = Set(pageIndex.pages.map(\.path))
    if let clash = copies.first(where: { pagePaths.contains($0.name) }) {
      throw Diagnostic(
        "this file has the address of a page", at: Place(file: clash.path),
        hint: "rename it, or give it front matter and replace the page's template")
    }
    // The owner's files and pages win over generated ones.
    let taken: Set<String> = pagePaths.union(copies.map(\.name))
    let cardJobs: [Job] = shared.cards.values.sorted { $0.path < $1.path }.filter { !taken.contains($0.path) }.map {
      card in
      { try card.write(with: self.site, to: sink) }
    }
    let past = design.map { PastPages(of: self, design: $0) }
    var jobs: [Job] = pageIndex.pages.map { page in
      {
        try self.write(page, recipe: past?.recipe(of: page), to: sink)
        return []
      }
    }
    jobs += generated.map { make in
      {
        for (path, bytes) in try make() where !taken.contains(path) { try sink.add(bytes, at: path, recipe: nil) }
        return []
      }
    }
    jobs += copies.map { copy in { try self.copy(copy.path, to: copy.name, in: sink, withholding: isWithheld) } }
    // At the far end from the pages, so that each core keeps to one kind of work.
    jobs += cardJobs
    let finished = Atomic<Int>(0)
    let total = Double(jobs.count)

    let results: [Result<[Diagnostic], any Error>] = jobs.parallelMap { job in
      defer { progress(Double(finished.add(1, ordering: .relaxed).newValue) / total) }
      return Result(catching: job)
    }
    var errors = DiagnosticList()
    var warnings = DiagnosticList()
    for result in results { for warning in errors.attempt(result.get) ?? [] { warnings.add(warning) } }
    try errors.throwIfAny()
    return warnings.all
  }

  private func write(_ page: Page, recipe: (fingerprint: Fingerprint, bounds: PageBounds)?, to sink: any SiteSink)
    throws
  {
    guard let (fingerprint, bounds) = recipe else {
      return try sink.add(html(of: page).bytes, at: page.path, recipe: nil)
    }
    if sink.keep(page.path, recipe: .cached(fingerprint)) { return }
    let bytes = try html(of: page, within: bounds).bytes
    try sink.add(bytes, at: page.path, recipe: bounds.wasKeptTo ? .cached(fingerprint) : nil)
  }

  /// The files that are copied, by their addresses. A theme's asset wins over a file in `Templates/assets/`.
  private func copies() throws -> [(name: String, path: String)] {
    let assets = try site.theme.files(under: "Assets").map { (name: "assets/" + $0.name, path: $0.path) }
    let assetNames = Set(assets.map(\.name))
    return staticFiles.filter { !assetNames.contains($0) }.map { ($0, "Templates/" + $0) } + assets
  }

  private var generated: [@Sendable () throws -> [(path: String, bytes: [UInt8])]] {
    let site: SiteContext = site
    var makers: [@Sendable () throws -> [(path: String, bytes: [UInt8])]] = [
      { [self] in
        let texts: [(String, String?)] = [
          (shared.frame.stylesheet.path, shared.frame.stylesheet.text),
          (shared.frame.script?.path ?? "", shared.frame.script?.text),
          (".nojekyll", ""), ("robots.txt", robots),
          ("reminders.ics", Reminders(site).calendar),
          ("data/stats.json", site.stats.json(showsStreaks: site.context.showsStreaks).text),
        ]
        return texts.compactMap { path, text in text.map { (path, Array($0.utf8)) } } + [("favicon.svg", site.favicon)]
      },
      { try site.embeds(of: site.everything, in: "embed") },
    ]
    makers.append { try site.wheelEmbeds() }
    if let avatar = shared.frame.avatar { makers.append { [(avatar.path, avatar.bytes)] } }
    makers += site.stats.habits.map { history in
      { try site.embeds(of: Subject(history), in: "embed/" + history.slug) }
    }
    makers += FormerSlug.all(in: site.stats, warnings: site.resources.warnings).map { former in
      { try self.files(for: former) }
    }
    if let base = site.settings.baseURL {
      makers.append { [self] in
        [("feed.xml", feed(at: base).bytes)] + (site.isNoindex ? [] : [("sitemap.xml", sitemap(at: base).bytes)])
      }
    }
    return makers
  }

  private func copy(
    _ source: String, to path: String, in sink: any SiteSink, withholding isWithheld: (String) throws -> Bool
  )
    throws
    -> [Diagnostic]
  {
    guard let file = try site.resources.ownPath(source) else { return [] }
    guard path.isPublishable else {
      throw Diagnostic("this name cannot be published", at: Place(file: file), hint: "rename the file")
    }
    guard try !isWithheld(file) else {
      return [
        Diagnostic(
          "habit data and settings are not published", at: Place(file: file), hint: "move the file out of this folder",
          severity: .warning)
      ]
    }
    // Among the templates, the avatar would otherwise be published with its metadata.
    let avatar = shared.frame.avatar.flatMap { $0.source == FileSystem.realPath(of: file) ? $0.bytes : nil }
    let bytes = try avatar ?? FileSystem.read(file)
    try sink.add(bytes, at: path, recipe: nil)
    guard bytes.starts(with: "---\n".utf8), !["yaml", "yml"].contains(file.fileExtension) else { return [] }
    return [
      Diagnostic(
        "this file is copied as it is, with its front matter", at: Place(file: file),
        hint: "to render it, end its name in .liquid and give it a permalink and 'layout: none'", severity: .warning)
    ]
  }
}
