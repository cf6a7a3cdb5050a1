import Diagnostics

extension SourceText {
  /// Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252.
  package convenience init(name: String, decoding raw: [UInt8], isQuotable: Bool = true) {
    self.init(name: name, bytes: SourceText.utf8(from: raw), isQuotable: isQuotable)
  }

  private static func utf8(from raw: [UInt8]) -> [UInt8] {
    if raw.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(raw.dropFirst(3)) }
    if let isBigEndian = utf16Order(of: raw) {
      let units: [UInt16] = stride(from: 0, to: raw.count - 1, by: 2).map { index in
        UInt16(raw[isBigEndian ? index : index + 1]) << 8 | UInt16(raw[isBigEndian ? index + 1 : index])
      }
      return Array(String(decoding: units.drop { $0 == 0xFEFF }, as: UTF16.self).utf8)
    }
    if raw.allSatisfy({ $0 < 0x80 }) || String(decoding: raw, as: UTF8.self).utf8.elementsEqual(raw) { return raw }
    let scalars: [UInt32] = raw.map { (0x80..<0xA0).contains($0) ? windows1252[Int($0) - 0x80].value : UInt32($0) }
    return Array(String(decoding: scalars, as: UTF32.self).utf8)
  }

  /// True for big-endian, nil when it is not UTF-16. Without a mark, the zero halves of ASCII characters show it.
  private static func utf16Order(of raw: [UInt8]) -> Bool? {
    if raw.starts(with: [0xFF, 0xFE]) { return false }
    if raw.starts(with: [0xFE, 0xFF]) { return true }
    let pairs: Range<Int> = 0..<min(raw.count, 400) / 2
    let even: Int = pairs.count { raw[2 * $0] == 0 }
    let odd: Int = pairs.count { raw[2 * $0 + 1] == 0 }
    guard max(even, odd) * 2 > pairs.count, min(even, odd) * 10 < pairs.count else { return nil }
    return even > odd
  }

  /// Bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1.
  private static let windows1252: [Unicode.Scalar] = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
}
