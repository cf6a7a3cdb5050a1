import Diagnostics
import Files
import Liquid

/// Standard Liquid, with no habits, escaping or Markdown.
package enum PlainTemplate {
  /// Partials are found beside the template.
  /// - Parameter now: What "now" means to the `date` filter, in seconds since 1970 on the wall clock.
  package static func render(_ source: SourceText, data: (any Object)?, now: Int, warnings: WarningLog) throws -> String
  {
    let folder = PartialFolder(path: source.name.parentPath, warnings: warnings)
    let cache = ParseCache<Template>()
    var environment = Environment()
    environment.now = now
    environment.partial = { name in
      try cache.value(name) {
        guard let text = try folder.text(name, endings: ["", ".liquid"]) else {
          throw Diagnostic("there is no partial \(name.quoted)", hint: "put it beside the template")
        }
        return try Template(text, format: .plain, environment: Environment())
      }
    }
    return try Template(source, format: .plain, environment: environment).text(data ?? Map([]), environment)
  }
}
