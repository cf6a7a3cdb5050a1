import Foundation

extension Array where Element: Sendable {
  /// `map` on all cores, with the results in order.
  package func parallelMap<Result: Sendable>(_ transform: @Sendable (Element) -> Result) -> [Result] {
    var results = [Result?](repeating: nil, count: count)
    results.withUnsafeMutableBufferPointer { buffer in
      // Each iteration writes its own slot and no other.
      nonisolated(unsafe) let slots: UnsafeMutableBufferPointer<Result?> = buffer
      DispatchQueue.concurrentPerform(iterations: slots.count) { slots[$0] = transform(self[$0]) }
    }
    return results.compactMap(\.self)
  }

  /// Runs for every element, and then throws the first error in their order.
  package func parallelForEach(_ work: @Sendable (Element) throws -> Void) throws {
    for result in parallelMap({ element in Result { try work(element) } }) { try result.get() }
  }
}
