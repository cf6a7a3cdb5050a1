import Synchronization

/// Parses each partial once, however many threads and pages use it. A failure is kept too.
package final class TemplateCache: Sendable {
  private let parsed: Mutex<[String: Result<Template, any Error>]> = Mutex([:])

  package init() {}

  package func template(_ name: String, parse: () throws -> Template) throws -> Template {
    if let known = parsed.withLock({ $0[name] }) { return try known.get() }
    let result: Result<Template, any Error> = Result(catching: parse)
    parsed.withLock { $0[name] = result }
    return try result.get()
  }
}
