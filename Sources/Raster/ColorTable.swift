/// Counts pixels by colour. `Dictionary` would spend longer hashing than the compression that this saves.
struct ColorTable: ~Copyable {
  struct Slot {
    /// 0 marks a free one, since an opaque pixel is never 0.
    var pixel: UInt32 = 0
    var count: UInt32 = 0
  }

  private static let bits: UInt32 = 14
  static let size: Int = 1 << 14

  let slots: UnsafeMutablePointer<Slot>
  private var used: [Int] = []

  init() {
    slots = .allocate(capacity: ColorTable.size)
    slots.initialize(repeating: Slot(), count: ColorTable.size)
  }

  deinit { slots.deallocate() }

  /// The commonest first. Plain numbers sort several times as fast as anything with a comparison of its own.
  var slotsByFrequency: [Int] {
    let slots = slots
    return used.map { -Int(slots[$0].count) * ColorTable.size + $0 }.sorted().map { $0 & (ColorTable.size - 1) }
  }

  /// - Returns: The colour's slot; nil when the table is three quarters full.
  @inline(__always)
  mutating func count(_ pixel: UInt32, times: Int) -> Int? {
    var index = Int((pixel &* 0x9E37_79B1) >> (32 - ColorTable.bits))
    while slots[index].pixel != pixel {
      if slots[index].pixel == 0 {
        guard used.count < ColorTable.size / 4 * 3 else { return nil }
        slots[index].pixel = pixel
        used.append(index)
      } else {
        index = (index + 1) & (ColorTable.size - 1)
      }
    }
    slots[index].count &+= UInt32(truncatingIfNeeded: times)
    return index
  }
}
