import Dispatch
import Synchronization

/// A value that another core works out while this one goes on.
final class Meanwhile<Value: Sendable>: Sendable {
  private let result: Mutex<Value?> = Mutex(nil)
  private let group: DispatchGroup = DispatchGroup()

  init(_ work: @escaping @Sendable () -> Value) {
    DispatchQueue.global().async(group: group) {
      let value = work()
      self.result.withLock { $0 = value }
    }
  }

  /// Waits for it.
  func value() -> Value? {
    group.wait()
    return result.withLock { $0 }
  }
}
