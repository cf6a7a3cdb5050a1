import Synchronization

/// Values that are worked out when they are first asked for, on any thread.
package final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private let known: Mutex<[Key: Value]> = Mutex([:])

  package init() {}

  /// No thread waits for another's `make`. If two make the same value at once, both get the first one.
  package func value(for key: Key, make: () -> Value) -> Value {
    if let value = known.withLock({ $0[key] }) { return value }
    let made = make()
    return known.withLock { known in
      if let value = known[key] { return value }
      known.updateValue(made, forKey: key)
      return made
    }
  }
}
