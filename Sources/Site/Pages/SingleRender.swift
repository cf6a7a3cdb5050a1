import Charts
import Diagnostics
import Files
import HabitCore
import Liquid
import Markdown
import Markup

extension SiteContext {
  /// Whose a rendered template's front matter is, and what becomes of it.
  package enum FrontMatter: Sendable {
    /// That of one of our pages, which is obeyed.
    case own
    /// Another generator's.
    case kept, dropped
  }

  /// One template with the site's variables and without a layout.
  /// - Parameters:
  ///   - asMarkdown: Leaves the Markdown for another renderer.
  ///   - data: Further variables.

  package func render(
    _ source: SourceText, asMarkdown: Bool, data: (any Object)?, habit: String?, frontMatter: FrontMatter = .own
  ) throws -> String {
    let plan = try SitePlan(
      self, neighbours: source.name.parentPath, ignoring: FileSystem.realPath(of: source.name))
    let header = PostHeader(source)
    let template = try PageTemplate(
      name: source.name.fileName.droppingExtension, versions: [header?.template ?? source],
      syntax: plan.shared.environment, isPost: frontMatter != .own)
    let topic: Topic? =
      try habit.map { .habit(try self.habit(named: $0)) } ?? template.each.flatMap { topics($0).first }
    let page = try Page(
      template: template, topic: topic, scope: Scope(shared: plan.shared, pageIndex: plan.pageIndex, topic: topic))
    let scope = Scope(
      shared: plan.shared, pageIndex: plan.pageIndex, page: page, topic: topic, data: data, isDetached: true)
    let body =
      try asMarkdown
      ? Markdown.text(from: template.body.draft(scope, scope.environment))
      : template.body.html(scope, scope.environment).description
    guard frontMatter == .kept, let header else { return body }
    return try header.text(in: scope) + "\n" + body.drop(while: \.isNewline)
  }

  /// A receipt as a Markdown document, or as an HTML file that needs no other.
  package func receiptDocument(for period: CalendarPeriod, asMarkdown: Bool) throws -> String {
    let shared = try SitePlan.SharedResources(site: self, neighbours: nil)
    let plain = Scope(shared: shared, pageIndex: PageIndex(), isDetached: true)
    // The partials call it `week` whatever its length, as ejected ones do.
    let data = Map([("week", plain.value(of: Topic(period)))])
    let scope = Scope(shared: shared, pageIndex: PageIndex(), topic: Topic(period), data: data, isDetached: true)
    let template: Template = try shared.loader.partial(asMarkdown ? "receipt-document.md" : "receipt-mail.html")
    return asMarkdown
      ? Markdown.text(from: try template.draft(scope, scope.environment))
      : try template.html(scope, scope.environment).description
  }
}
