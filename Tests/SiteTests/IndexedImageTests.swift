import HabitCore
import Raster
import Testing

@Test func areasStayExactAndEdgesMoveLittle() throws {
  let areas = [0xFFFF_FFFF, 0xFFFD_FDFD].flatMap { [UInt32](repeating: $0, count: 501) }
  let pixels = areas + (0..<255).map { (level: UInt32) in 0xFF00_0000 + level * 0x010100 }
  let image = try #require(pixels.withUnsafeBufferPointer { IndexedImage(strips: [$0], width: pixels.count) })
  let errors: [Int] = zip(pixels, image.scanlines.dropFirst()).map { pixel, index in
    let wanted: [UInt32] = [pixel >> 16, pixel >> 8, pixel]
    return zip(wanted, image.colors.dropFirst(Int(index) * 3)).map { abs(Int($0 & 255) - Int($1)) }.max()!
  }
  #expect(errors.count == pixels.count && errors.prefix(areas.count).max() == 0)
  #expect(errors.max() == IndexedImage.tolerances[0])
}

@Test func transparentAndManyColouredPicturesAreNotIndexed() {
  var random = SeededRandom(seed: 1)
  let noise = (0..<2000).map { _ in UInt32(truncatingIfNeeded: random.next()) | 0xFF00_0000 }
  for pixels in [noise, [0xFFFF_FFFF, 0x8080_8080]] {
    #expect(pixels.withUnsafeBufferPointer { IndexedImage(strips: [$0], width: pixels.count) } == nil)
  }
}
