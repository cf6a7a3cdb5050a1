import CPango
import Drawing
import Foundation

/// Some rows of a picture, as premultiplied ARGB words.
///
/// It fills rounded boxes and short strokes itself. A card is mostly thousands of those, and Cairo, which takes each for a
/// general path, needs several times as long.
package final class PixelBuffer {
  /// Few levels of coverage make few colours, and the eye sees no more along an edge.
  private static let levels: UInt32 = 16

  let width: Int
  let height: Int
  package let words: UnsafeMutablePointer<UInt32>
  /// The picture's row that comes first here.
  private(set) var top: Int = 0

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
    words = .allocate(capacity: width * height)
  }

  deinit { words.deallocate() }

  package func start(atRow top: Int, filledWith pixel: UInt32) {
    self.top = top
    PixelBuffer.set(words, to: pixel, count: width * height)
  }

  /// The C library's fill uses the widest stores that the processor has.
  private static func set(_ words: UnsafeMutablePointer<UInt32>, to pixel: UInt32, count: Int) {
    _ = words.withMemoryRebound(to: wchar_t.self, capacity: count) {
      wmemset($0, wchar_t(truncatingIfNeeded: pixel), count)
    }
  }

  package func fill(_ box: Box, radius wanted: Double, with pixel: UInt32) {
    guard let rows = rows(from: box.y, to: box.maxY), let columns = columns(from: box.x, to: box.maxX) else { return }
    let radius = min(wanted, box.width / 2, box.height / 2)
    let inner = Box(box.x + radius, box.y + radius, box.width - 2 * radius, box.height - 2 * radius)
    for y in rows {
      let row = row(y)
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
  package func stroke(from start: Point, to end: Point, thickness: Double, with pixel: UInt32) {
    let reach = thickness / 2 + 0.5
    guard let rows = rows(from: min(start.y, end.y) - reach, to: max(start.y, end.y) + reach) else { return }
    let length = ((end.x - start.x) * (end.x - start.x) + (end.y - start.y) * (end.y - start.y)).squareRoot()
    guard length > 0 else { return }
    let direction = Point((end.x - start.x) / length, (end.y - start.y) / length)
    for y in rows {
      let row = row(y)
      let drop = Double(y) + 0.5 - start.y
      var left = min(start.x, end.x) - reach
      var right = max(start.x, end.x) + reach
      if abs(direction.y) > 0.01 {
        let middle = start.x + drop * direction.x / direction.y
        left = max(left, middle - reach / abs(direction.y))
        right = min(right, middle + reach / abs(direction.y))
      }
      for x in columns(from: left, to: right) ?? 0..<0 {
        let shift = Double(x) + 0.5 - start.x
        let along = shift * direction.x + drop * direction.y
        let across = min(1, thickness, reach - abs(shift * direction.y - drop * direction.x))
        let inside = min(1, min(along, length - along) + 0.5)
        if across > 0 { blend(pixel, share: across * inside, into: row + x) }
      }
    }
  }

  private func row(_ y: Int) -> UnsafeMutablePointer<UInt32> { words + (y - top) * width }

  private func rows(from start: Double, to end: Double) -> Range<Int>? {
    PixelBuffer.touched(from: max(start, Double(top)), to: min(end, Double(top + height)))
  }

  private func columns(from start: Double, to end: Double) -> Range<Int>? {
    PixelBuffer.touched(from: max(start, 0), to: min(end, Double(width)))
  }

  /// The pixels that a range touches; nil when there are none.
  private static func touched(from start: Double, to end: Double) -> Range<Int>? {
    guard start < end else { return nil }
    let whole = Int(end)
    return Int(start)..<(Double(whole) < end ? whole + 1 : whole)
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
