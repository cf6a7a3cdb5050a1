import Diagnostics
import Liquid
import Markup

/// The settings that shape a site.
package struct SiteSettings: Sendable {
  package var title: String?
  package var description: String?
  package var baseURL: BaseURL?
  package var locale: String = "en"
  package var theme: String = "grid"
  /// Nil leaves it to the theme.
  package var showsStreaks: Bool?
  package var isNoindex: Bool = false
  /// Links end at the folder, without `index.html`. They then need a web server.
  package var hasPrettyURLs: Bool = false
  package var listsGeneralEffort: Bool = false
  package var drawsCards: Bool = true
  package var extra: Value = .object(Map([], noun: "'extra'"))
  /// Where a setting was made, for errors about its value.
  package var places: [String: Place] = [:]

  package init() {}
}
