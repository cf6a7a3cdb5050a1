import Diagnostics
import Files

/// One page of the site, before its body is rendered.
struct Page: Sendable {
  let template: PageTemplate
  let topic: Topic?
  /// In the output folder: `habits/run/index.html`.
  let path: String
  let title: String

  /// Nil when the page has nothing to show.
  init?(template: PageTemplate, topic: Topic?, scope: Scope) throws {
    guard !template.isDraft, try template.fields["when"]?.text(scope) != "" else { return nil }
    self.template = template
    self.topic = topic
    let name: String = template.name.fileName
    title =
      try template.fields["title"]?.text(scope) ?? topic.flatMap { scope.value(of: $0).property("name")?.text }
      ?? name.prefix(1).uppercased() + name.dropFirst().replacing("-", with: " ")
    let standard: String =
      (name == "index" ? String(template.name.dropLast(5)) : template.name + "/") + (topic.map { $0.slug + "/" } ?? "")
    let address = String((try template.fields["permalink"]?.text(scope) ?? standard).drop { $0 == "/" })
    path = address.hasSuffix("/") || address.fileExtension.isEmpty ? address.appendingPath("index.html") : address
    guard path.isPublishable, !path.pathParts.contains(where: { $0.hasPrefix(".") && $0 != ".well-known" }) else {
      throw Diagnostic(
        "\(address.quoted) cannot be a page's address",
        at: template.fields["permalink"]?.place ?? Place(file: template.body.source.name),
        hint: "use plain folder names inside the site, and a slug in place of a name")
    }
  }

  /// Identifies what links lead here: the topic, or the name of a template that is not repeated.
  var key: String { topic?.key ?? template.name }
}
