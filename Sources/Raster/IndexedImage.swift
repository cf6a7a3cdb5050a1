/// An opaque picture in at most 256 colours: a third of the bytes to compress, and a file under half the size.
///
/// Every colour that fills an area stays exact. Only the blends along edges and inside emoji move, by a few levels.
struct IndexedImage {
  /// The most that a channel may move, out of 255.
  static let tolerance: Int16 = 6
  private static let areaPixels: Int = 400

  /// Red, green and blue for each index.
  let colors: [UInt8]
  let indexes: [UInt8]

  /// Nil when the picture has transparency, or more colours than fit.
  init?(_ pixels: UnsafeBufferPointer<UInt32>) {
    var table = ColorTable()
    var runs: [(slot: Int32, length: Int32)] = []
    runs.reserveCapacity(pixels.count / 8)
    var start: Int = 0
    while start < pixels.count {
      let end: Int = IndexedImage.endOfRun(from: start, in: pixels)
      guard pixels[start] >> 24 == 255, let slot = table.count(pixels[start], times: end - start) else { return nil }
      runs.append((Int32(slot), Int32(end - start)))
      start = end
    }

    var palette: [SIMD4<Int16>] = []
    var indexOfSlot: [UInt8] = Array(repeating: 0, count: ColorTable.size)
    for slot in table.slotsByFrequency {
      let pixel: UInt32 = table.pixels[slot]
      let color = SIMD4<Int16>(Int16(pixel >> 16 & 255), Int16(pixel >> 8 & 255), Int16(pixel & 255), 0)
      var nearest: (index: Int, distance: Int16) = (
        palette.count, table.counts[slot] >= IndexedImage.areaPixels ? 0 : IndexedImage.tolerance + 1
      )
      for index in palette.indices {
        let difference: SIMD4<Int16> = palette[index] &- color
        let distance: Int16 = max(abs(difference.x), max(abs(difference.y), abs(difference.z)))
        if distance < nearest.distance { nearest = (index, distance) }
      }
      guard nearest.index < 256 else { return nil }
      if nearest.index == palette.count { palette.append(color) }
      indexOfSlot[slot] = UInt8(nearest.index)
    }
    // libpng checks every pixel against a palette that is not full.
    colors =
      palette.flatMap { [UInt8($0.x), UInt8($0.y), UInt8($0.z)] }
      + Array(repeating: 0, count: 3 * (256 - palette.count))
    indexes = [UInt8](unsafeUninitializedCapacity: pixels.count) { buffer, count in
      for (slot, length) in runs {
        (buffer.baseAddress.map { $0 + count })?.initialize(repeating: indexOfSlot[Int(slot)], count: Int(length))
        count += Int(length)
      }
    }
  }

  private static func endOfRun(from start: Int, in pixels: UnsafeBufferPointer<UInt32>) -> Int {
    let pixel: UInt32 = pixels[start]
    let raw = UnsafeRawBufferPointer(pixels)
    let pair = UInt64(pixel) << 32 | UInt64(pixel)
    var end: Int = start + 1
    while end + 2 <= pixels.count, raw.loadUnaligned(fromByteOffset: end * 4, as: UInt64.self) == pair { end += 2 }
    return end < pixels.count && pixels[end] == pixel ? end + 1 : end
  }
}

/// Counts pixels by colour. `Dictionary` would spend longer hashing than the compression that this saves.
private struct ColorTable {
  static let size: Int = 1 << 14

  /// 0 marks a free slot, since an opaque pixel is never 0.
  private(set) var pixels: [UInt32] = Array(repeating: 0, count: size)
  private(set) var counts: [Int] = Array(repeating: 0, count: size)
  private var used: [Int] = []

  var slotsByFrequency: [Int] { used.sorted { counts[$0] > counts[$1] } }

  /// - Returns: The colour's slot; nil when the table is half full.
  mutating func count(_ pixel: UInt32, times: Int) -> Int? {
    var slot = Int((pixel &* 0x9E37_79B1) >> 18)
    while pixels[slot] != pixel, pixels[slot] != 0 { slot = (slot + 1) % ColorTable.size }
    if pixels[slot] == 0 {
      guard used.count < ColorTable.size / 2 else { return nil }
      pixels[slot] = pixel
      used.append(slot)
    }
    counts[slot] += times
    return slot
  }
}
