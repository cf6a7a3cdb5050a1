import Foundation

/// An opaque picture in at most 256 colours: a quarter of the bytes to compress, and a file under half the size.
///
/// Every colour that fills an area stays exact. Only the blends along edges and inside emoji move, by a few levels.
package struct IndexedImage {
  /// The most that a channel may move, out of 255. The second is for a picture whose blends do not fit with the first.
  package static let tolerances: [Int] = [6, 12]
  private static let areaPixels: Int = 400
  /// PNG's filter types. A row that repeats the one above is all zeros under the second.
  private static let plainRow: UInt8 = 0
  private static let rowMinusAbove: UInt8 = 2

  /// Red, green and blue for each index.
  package let colors: [UInt8]
  /// Each row's filter type and indexes.
  package let scanlines: [UInt8]

  private struct Run {
    let slot: Int32
    let length: Int32
  }

  /// Rows that look alike.
  private struct Band {
    /// Where the runs of its first row end.
    let end: Int
    let height: Int
  }

  /// Nil when the picture has transparency, or more colours than fit.
  package init?(strips: some Sequence<UnsafeBufferPointer<UInt32>>, width: Int) {
    var table = ColorTable()
    var runs: [Run] = []
    runs.reserveCapacity(1 << 15)
    var bands: [Band] = []
    for strip in strips {
      guard let first = strip.baseAddress else { return nil }
      let height = strip.count / width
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
        bands.append(Band(end: runs.count, height: repeats))
        top += repeats
      }
    }
    let slots = table.slotsByFrequency
    var chosen: (palette: [UInt32], indexOfSlot: [UInt8])?
    for tolerance in IndexedImage.tolerances where chosen == nil {
      chosen = IndexedImage.palette(for: slots, in: table, tolerance: tolerance)
    }
    guard let (palette, indexOfSlot) = chosen else { return nil }
    colors = palette.flatMap { pixel in [16, 8, 0].map { UInt8(truncatingIfNeeded: pixel >> $0) } }
    scanlines = IndexedImage.scanlines(runs, bands: bands, indexOfSlot: indexOfSlot, width: width)
  }

  /// The commonest colours come first, and a rare one takes one that is close enough.
  private static func palette(for slots: [Int], in table: borrowing ColorTable, tolerance: Int) -> ([UInt32], [UInt8])?
  {
    var palette: [UInt32] = []
    var indexOfSlot = [UInt8](repeating: 0, count: ColorTable.size)
    // For each small cube of colours, the entry that served there last, which nearly always serves again.
    var lastInCube = [UInt8](repeating: 0, count: 1 << 15)
    for slot in slots {
      let pixel = table.slots[slot].pixel
      let cube = cube(of: pixel)
      var index: Int?
      if table.slots[slot].count < areaPixels, !palette.isEmpty {
        let last = Int(lastInCube[cube])
        index = isWithin(tolerance, pixel, palette[last]) ? last : palette.firstIndex { isWithin(tolerance, pixel, $0) }
      }
      if index == nil {
        guard palette.count < 256 else { return nil }
        palette.append(pixel)
      }
      indexOfSlot[slot] = UInt8(index ?? palette.count - 1)
      lastInCube[cube] = indexOfSlot[slot]
    }
    return (palette, indexOfSlot)
  }

  /// The top five bits of each channel.
  private static func cube(of pixel: UInt32) -> Int {
    let red: UInt32 = (pixel >> 19) & 31
    let green: UInt32 = (pixel >> 11) & 31
    let blue: UInt32 = (pixel >> 3) & 31
    return Int(red * 1024 + green * 32 + blue)
  }

  private static func isWithin(_ tolerance: Int, _ pixel: UInt32, _ other: UInt32) -> Bool {
    func isClose(_ shift: UInt32) -> Bool { abs(Int(pixel >> shift & 255) &- Int(other >> shift & 255)) <= tolerance }
    return isClose(8) && isClose(16) && isClose(0)
  }

  private static func scanlines(_ runs: [Run], bands: [Band], indexOfSlot: [UInt8], width: Int) -> [UInt8] {
    let height = bands.reduce(0) { $0 + $1.height }
    return [UInt8](unsafeUninitializedCapacity: (width + 1) * height) { buffer, count in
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
