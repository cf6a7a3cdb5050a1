import Synchronization

/// Parses each file once, however many threads and pages use it. A failure is kept too.
package final class ParseCache<Parsed: Sendable>: Sendable {
  private let parsed: Mutex<[String: Result<Parsed, any Error>]> = Mutex([:])

  package init() {}

  /// Parses on the first call for a name.
  package func value(_ name: String, parse: () throws -> Parsed) throws -> Parsed {
    if let known = parsed.withLock({ $0[name] }) { return try known.get() }
    let result = Result<Parsed, any Error>(catching: parse)
    parsed.withLock { $0[name] = result }
    return try result.get()
  }
}
