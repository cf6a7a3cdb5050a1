import DataTree
import Diagnostics

/// The settings that shape a site.
package struct SiteSettings: Sendable {
  /// The name of something that is looked up later.
  package struct Choice: Sendable {
    package let name: String
    /// Where it was chosen, for the error when there is no such thing.
    package let place: Place?

    package init(_ name: String, at place: Place? = nil) {
      self.name = name
      self.place = place
    }
  }

  package var title: String?
  /// In place of the one that is made from the data.
  package var headline: String?
  package var description: String?
  package var author: AuthorSettings?
  package var menuLinks: [NamedLink] = []
  package var baseURL: BaseURL?
  package var locale: Choice = Choice("en")
  package var theme: Choice = Choice("grid")
  /// Nil leaves it to the theme.
  package var showsStreaks: Bool?
  package var isNoindex: Bool = false
  /// Links end at the folder, without `index.html`. They then need a web server.
  package var hasPrettyURLs: Bool = false
  package var listsGeneralEffort: Bool = false
  package var drawsCards: Bool = true
  /// The zone's name, when it was chosen and is not just the machine's.
  package var zoneName: String?
  /// The owner's own values, for templates.
  package var extra: Node?

  package init() {}
}
