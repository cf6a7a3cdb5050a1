import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// `map` on all cores, with the results in order. Half of the cores work from the front and half from the back, so each
  /// keeps to one kind of work, whose data stays in its cache.
  func mapFromBothEnds<Result: Sendable>(_ transform: @Sendable (Element) -> Result) -> [Result] {
    let left = Mutex(indices)
    let results = Mutex([Result?](repeating: nil, count: count))
    DispatchQueue.concurrentPerform(iterations: ProcessInfo.processInfo.activeProcessorCount) { worker in
      while let index = left.withLock({ worker.isMultiple(of: 2) ? $0.popFirst() : $0.popLast() }) {
        let result = transform(self[index])
        results.withLock { $0[index] = result }
      }
    }
    return results.withLock { $0.compactMap(\.self) }
  }
}
