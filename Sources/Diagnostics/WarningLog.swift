import Synchronization

/// Gathers warnings from any thread, for work whose result has no place for them.
package final class WarningLog: Sendable {
  private let warnings: Mutex<Set<Diagnostic>> = Mutex([])

  package init() {}

  package func add(_ warning: Diagnostic) {
    warnings.withLock { _ = $0.insert(warning) }
  }

  /// Without repeats, in an order that does not depend on the threads.
  package var all: [Diagnostic] {
    warnings.withLock { $0.sorted { $0.description < $1.description } }
  }
}
