/// A quick 64-bit digest that is the same in every run, unlike `Hasher`. It tells contents apart and is no defence
/// against forgery. Slugs depend on it, so it must never change.
package struct Fingerprint: Hashable, Sendable, CustomStringConvertible {
  package let value: UInt64

  package init(_ text: String) { self.init(Array(text.utf8)) }

  package init(_ bytes: [UInt8]) {
    value = bytes.withUnsafeBytes { raw in
      var state = UInt64(raw.count)
      let whole: Int = raw.count - raw.count % 8
      for offset in stride(from: 0, to: whole, by: 8) {
        state = SeededRandom.mix(state ^ raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
      }
      return raw[whole...].reduce(SeededRandom.mix(state)) { SeededRandom.mix($0 ^ UInt64($1)) }
    }
  }

  private init(value: UInt64) { self.value = value }

  /// Reads its `description`.
  package init?(hex: some StringProtocol) {
    guard let value = UInt64(hex, radix: 16) else { return nil }
    self.value = value
  }

  /// Stands for this and then `other`.
  package func adding(_ other: Fingerprint) -> Fingerprint { adding(bits: other.value) }
  package func adding(_ text: String) -> Fingerprint { adding(Fingerprint(text)) }
  package func adding(_ number: Int) -> Fingerprint { adding(bits: UInt64(truncatingIfNeeded: number)) }
  package func adding(_ number: Double) -> Fingerprint { adding(bits: number.bitPattern) }

  private func adding(bits: UInt64) -> Fingerprint { Fingerprint(value: SeededRandom.mix(value &* 3 &+ bits)) }

  /// Sixteen hex digits.
  package var description: String {
    let digits = String(value, radix: 16)
    return String(repeating: "0", count: 16 - digits.utf8.count) + digits
  }
}
