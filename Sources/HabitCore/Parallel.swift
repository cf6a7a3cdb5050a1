import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// `map` on all cores, with the results in order. Half of the cores work from the front and half from the back, so each
  /// keeps to neighbouring elements, whose data stays in its cache.
  package func parallelMap<Result: Sendable>(_ transform: @Sendable (Element) -> Result) -> [Result] {
    var results = [Result?](repeating: nil, count: count)
    let left = Mutex(indices)
    results.withUnsafeMutableBufferPointer { buffer in
      // Each index is handed out once, so no two workers write the same slot.
      nonisolated(unsafe) let slots: UnsafeMutableBufferPointer<Result?> = buffer
      DispatchQueue.concurrentPerform(iterations: ProcessInfo.processInfo.activeProcessorCount) { worker in
        while let index = left.withLock({ worker.isMultiple(of: 2) ? $0.popFirst() : $0.popLast() }) {
          slots[index] = transform(self[index])
        }
      }
    }
    return results.compactMap(\.self)
  }

  /// Runs for every element, and then throws the first error in their order.
  package func parallelForEach(_ work: @Sendable (Element) throws -> Void) throws {
    for result in parallelMap({ element in Result { try work(element) } }) { try result.get() }
  }
}
