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
      ?? name.capitalizedFirst.replacing("-", with: " ")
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

  /// Identifies what links lead here: the topic, or the name of a template that is not repeated. A topic's side pages have
  /// keys of their own, so that they never stand in for its main one.
  var key: String {
    guard let topic else { return template.name }
    return Page.sideTemplates[template.name] != nil ? template.name + "/" + topic.slug : topic.key
  }

  /// Each with the template of the main page, without which it is left out.
  static let sideTemplates: [String: String] = [
    "receipt-month": "receipt", "receipt-year": "receipt", "habit-years": "habit",
  ]

  /// A page that not every release had gives way to one of the owner's at its address.
  var givesWay: Bool {
    template.isBuiltIn && (Page.sideTemplates[template.name] != nil || template.name == "habit-list")
  }
}
