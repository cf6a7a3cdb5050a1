import CPango
import Drawing
import Foundation
import Synchronization

/// Rows of premultiplied ARGB words.
///
/// It fills rounded boxes and short strokes itself. A card is mostly thousands of those, and Cairo, which takes each for a
/// general path, needs several times as long.
final class PixelBuffer {
  private struct Memory: @unchecked Sendable {
    let words: UnsafeMutableBufferPointer<UInt32>
  }

  /// New memory costs a fault for every page, which takes longer than drawing a card.
  private static let spare: Mutex<[Memory]> = Mutex([])
  private static let usualCount: Int = 1080 * 1920
  /// Few levels of coverage make few colours, and the eye sees no more along an edge.
  private static let levels: UInt32 = 16

  let width: Int
  let height: Int
  let words: UnsafeMutablePointer<UInt32>
  private let memory: Memory

  init(width: Int, height: Int, filledWith pixel: UInt32) {
    self.width = width
    self.height = height
    let reused = width * height <= PixelBuffer.usualCount ? PixelBuffer.spare.withLock { $0.popLast() } : nil
    let count = max(width * height, PixelBuffer.usualCount)
    words = reused?.words.baseAddress ?? PixelBuffer.allocate(count)
    memory = Memory(words: UnsafeMutableBufferPointer(start: words, count: count))
    PixelBuffer.set(words, to: pixel, count: width * height)
  }

  /// The C library's fill uses the widest stores that the processor has.
  private static func set(_ words: UnsafeMutablePointer<UInt32>, to pixel: UInt32, count: Int) {
    _ = words.withMemoryRebound(to: wchar_t.self, capacity: count) {
      wmemset($0, wchar_t(truncatingIfNeeded: pixel), count)
    }
  }

  private static func allocate(_ count: Int) -> UnsafeMutablePointer<UInt32> {
    let hugePage = 2 << 20
    let size = (count * 4 + hugePage - 1) / hugePage * hugePage
    let memory = UnsafeMutableRawPointer.allocate(byteCount: size, alignment: hugePage)
    #if os(Linux)
      madvise(memory, size, MADV_HUGEPAGE)
    #endif
    return memory.bindMemory(to: UInt32.self, capacity: count)
  }

  deinit {
    guard memory.words.count == PixelBuffer.usualCount else {
      memory.words.deallocate()
      return
    }
    PixelBuffer.spare.withLock { [memory] in $0.append(memory) }
  }

  func fill(_ box: Box, radius wanted: Double, with pixel: UInt32) {
    guard box.width > 0, box.height > 0, let columns = span(box.x, box.maxX, within: width),
      let rows = span(box.y, box.maxY, within: height)
    else { return }
    let radius = min(wanted, box.width / 2, box.height / 2)
    let inner = Box(box.x + radius, box.y + radius, box.width - 2 * radius, box.height - 2 * radius)
    for y in rows {
      let row = words + y * width
      let down = min(Double(y + 1), box.maxY) - max(Double(y), box.y)
      let rise = max(inner.y - (Double(y) + 0.5), Double(y) + 0.5 - inner.maxY)
      func coverage(_ x: Int) -> Double {
        let straight = down * (min(Double(x + 1), box.maxX) - max(Double(x), box.x))
        let run = max(inner.x - (Double(x) + 0.5), Double(x) + 0.5 - inner.maxX)
        return rise > 0 && run > 0 ? min(straight, radius + 0.5 - (rise * rise + run * run).squareRoot()) : straight
      }
      // From each end, until the pixels are as covered as the row is.
      var left = columns.lowerBound
      var right = columns.upperBound
      while left < right, case let share = coverage(left), share < down {
        blend(pixel, share: share, into: row + left)
        left += 1
      }
      while left < right, case let share = coverage(right - 1), share < down {
        right -= 1
        blend(pixel, share: share, into: row + right)
      }
      if down >= 1 {
        PixelBuffer.set(row + left, to: pixel, count: right - left)
      } else {
        for x in left..<right { blend(pixel, share: down, into: row + x) }
      }
    }
  }

  /// With square-cut ends.
  func stroke(from start: Point, to end: Point, thickness: Double, with pixel: UInt32) {
    let length = ((end.x - start.x) * (end.x - start.x) + (end.y - start.y) * (end.y - start.y)).squareRoot()
    let reach = thickness / 2 + 0.5
    guard length > 0, let rows = span(min(start.y, end.y) - reach, max(start.y, end.y) + reach, within: height) else {
      return
    }
    let direction = Point((end.x - start.x) / length, (end.y - start.y) / length)
    for y in rows {
      let drop = Double(y) + 0.5 - start.y
      var left = min(start.x, end.x) - reach
      var right = max(start.x, end.x) + reach
      if abs(direction.y) > 0.01 {
        let middle = start.x + drop * direction.x / direction.y
        left = max(left, middle - reach / abs(direction.y))
        right = min(right, middle + reach / abs(direction.y))
      }
      for x in span(left, right, within: width) ?? 0..<0 {
        let shift = Double(x) + 0.5 - start.x
        let along = shift * direction.x + drop * direction.y
        let across = min(1, thickness, reach - abs(shift * direction.y - drop * direction.x))
        let inside = min(1, min(along, length - along) + 0.5)
        if across > 0 { blend(pixel, share: across * inside, into: words + y * width + x) }
      }
    }
  }

  /// The pixels that a range touches; nil when there are none.
  private func span(_ start: Double, _ end: Double, within count: Int) -> Range<Int>? {
    guard start < end, end > 0, start < Double(count) else { return nil }
    let limit = min(end, Double(count))
    let whole = Int(limit)
    return Int(max(0, start))..<(Double(whole) < limit ? whole + 1 : whole)
  }

  private func blend(_ pixel: UInt32, share: Double, into target: UnsafeMutablePointer<UInt32>) {
    guard share > 0 else { return }
    let weight = UInt32(min(1, share) * Double(PixelBuffer.levels) + 0.5)
    // Two channels at a time, with room between them for the product.
    func mixed(_ shift: UInt32) -> UInt32 {
      let sum =
        (pixel >> shift & 0xFF00FF) &* weight &+ (target.pointee >> shift & 0xFF00FF) &* (PixelBuffer.levels &- weight)
      return (sum / PixelBuffer.levels & 0xFF00FF) << shift
    }
    target.pointee = mixed(0) | mixed(8)
  }
}
