import Foundation

/// An opaque picture in at most 256 colours: a quarter of the bytes to compress, and a file under half the size.
///
/// Every colour that fills an area stays exact. Only the blends along edges and inside emoji move, by a few levels.
struct IndexedImage {
  /// The most that a channel may move, out of 255. The second is for a picture whose blends do not fit with the first.
  static let tolerances: [Int] = [6, 12]
  private static let areaPixels: Int = 400
  /// PNG's filter types. A row that repeats the one above is all zeros under the second.
  private static let plainRow: UInt8 = 0
  private static let rowMinusAbove: UInt8 = 2

  /// Red, green and blue for each index.
  let colors: [UInt8]
  /// Each row's filter type and indexes.
  let scanlines: [UInt8]

  private struct Run {
    let slot: Int32
    let length: Int32
  }

  /// Nil when the picture has transparency, or more colours than fit.
  init?(_ pixels: UnsafeBufferPointer<UInt32>, width: Int) {
    guard let first = pixels.baseAddress else { return nil }
    let height = pixels.count / width
    let table = ColorTable()
    var runs: [Run] = []
    runs.reserveCapacity(1 << 15)
    // Each row that differs from the one above: where its runs end, and how many rows look like it.
    var bands: [(end: Int, height: Int)] = []
    var top = 0
    while top < height {
      let row = first + top * width
      var repeats = 1
      while top + repeats < height, memcmp(row, row + repeats * width, width * 4) == 0 { repeats += 1 }
      var start = 0
      while start < width {
        let end = IndexedImage.endOfRun(from: start, in: row, width: width)
        guard row[start] >> 24 == 255, let slot = table.count(row[start], times: (end - start) * repeats) else {
          return nil
        }
        runs.append(Run(slot: Int32(truncatingIfNeeded: slot), length: Int32(truncatingIfNeeded: end - start)))
        start = end
      }
      bands.append((runs.count, repeats))
      top += repeats
    }
    let slots = table.slotsByFrequency
    var chosen: (palette: [UInt32], indexOfSlot: [UInt8])?
    for tolerance in IndexedImage.tolerances where chosen == nil {
      chosen = IndexedImage.palette(for: slots, in: table, tolerance: tolerance)
    }
    guard let (palette, indexOfSlot) = chosen else { return nil }
    colors = palette.flatMap { pixel in [16, 8, 0].map { UInt8(truncatingIfNeeded: pixel >> $0) } }
    scanlines = IndexedImage.scanlines(runs, bands: bands, indexOfSlot: indexOfSlot, width: width, height: height)
  }

  /// The commonest colours come first, and a rare one takes the nearest that is close enough.
  private static func palette(for slots: [Int], in table: ColorTable, tolerance: Int) -> ([UInt32], [UInt8])? {
    var palette: [UInt32] = []
    var indexOfSlot = [UInt8](repeating: 0, count: ColorTable.size)
    for slot in slots {
      let pixel = table.pixels[slot]
      var nearest = (index: palette.count, distance: tolerance + 1)
      for index in palette.indices where table.counts[slot] < areaPixels {
        let other = palette[index]
        // Most differ too much in green already.
        let green = abs(Int(pixel >> 8 & 255) &- Int(other >> 8 & 255))
        guard green < nearest.distance else { continue }
        let red = abs(Int(pixel >> 16 & 255) &- Int(other >> 16 & 255))
        let distance = max(green, red, abs(Int(pixel & 255) &- Int(other & 255)))
        if distance < nearest.distance { nearest = (index, distance) }
      }
      guard nearest.index < 256 else { return nil }
      if nearest.index == palette.count { palette.append(pixel) }
      indexOfSlot[slot] = UInt8(nearest.index)
    }
    return (palette, indexOfSlot)
  }

  private static func scanlines(
    _ runs: [Run], bands: [(end: Int, height: Int)], indexOfSlot: [UInt8], width: Int, height: Int
  )
    -> [UInt8]
  {
    [UInt8](unsafeUninitializedCapacity: (width + 1) * height) { buffer, count in
      guard var next = buffer.baseAddress else { return }
      var start = 0
      for band in bands {
        next.pointee = plainRow
        next += 1
        for run in runs[start..<band.end] {
          let index = indexOfSlot[Int(run.slot)]
          if run.length == 1 { next.pointee = index } else { next.initialize(repeating: index, count: Int(run.length)) }
          next += Int(run.length)
        }
        start = band.end
        for _ in 1..<band.height {
          next.initialize(repeating: 0, count: width + 1)
          next.pointee = rowMinusAbove
          next += width + 1
        }
      }
      count = (width + 1) * height
    }
  }

  private static func endOfRun(from start: Int, in row: UnsafePointer<UInt32>, width: Int) -> Int {
    let pixel = row[start]
    var end = start + 1
    guard end < width, row[end] == pixel else { return end }
    let pair = UInt64(pixel) << 32 | UInt64(pixel)
    while end + 8 <= width {
      let words = UnsafeRawPointer(row + end)
      func difference(_ offset: Int) -> UInt64 { words.loadUnaligned(fromByteOffset: offset, as: UInt64.self) ^ pair }
      guard difference(0) | difference(8) | difference(16) | difference(24) == 0 else { break }
      end += 8
    }
    while end < width, row[end] == pixel { end += 1 }
    return end
  }
}

/// Counts pixels by colour. `Dictionary` would spend longer hashing than the compression that this saves.
private final class ColorTable {
  static let size: Int = 1 << 15
  /// 0 marks a free slot, since an opaque pixel is never 0.
  let pixels: UnsafeMutablePointer<UInt32> = .allocate(capacity: size)
  /// Set only for the slots in use.
  let counts: UnsafeMutablePointer<Int> = .allocate(capacity: size)
  private var used: [Int] = []

  init() { pixels.initialize(repeating: 0, count: ColorTable.size) }

  deinit {
    pixels.deallocate()
    counts.deallocate()
  }

  var slotsByFrequency: [Int] { used.sorted { counts[$0] > counts[$1] } }

  /// - Returns: The colour's slot; nil when the table is half full.
  func count(_ pixel: UInt32, times: Int) -> Int? {
    var slot = Int((pixel &* 0x9E37_79B1) >> 17)
    while pixels[slot] != pixel, pixels[slot] != 0 { slot = (slot + 1) % ColorTable.size }
    if pixels[slot] == 0 {
      guard used.count < ColorTable.size / 2 else { return nil }
      pixels[slot] = pixel
      counts[slot] = 0
      used.append(slot)
    }
    counts[slot] += times
    return slot
  }
}
