extension [UInt8] {
  package mutating func append(decimal number: Int) {
    if number < 0 { append(UInt8(ascii: "-")) }
    appendDigits(of: number.magnitude)
  }

  /// Rounded to `places`, with a point whatever the locale, and without trailing zeros.
  package mutating func append(decimal number: Double, places: Int) {
    var scale: UInt = 1
    for _ in 0..<Swift.min(Swift.max(0, places), 9) { scale *= 10 }
    let scaled: Double = (number.magnitude * Double(scale)).rounded()
    guard scaled < 1e19 else { return append(contentsOf: number.description.utf8) }
    if number < 0, scaled > 0 { append(UInt8(ascii: "-")) }
    appendDigits(of: UInt(scaled) / scale)
    var fraction = UInt(scaled) % scale
    if fraction > 0 { append(UInt8(ascii: ".")) }
    while fraction > 0 {
      scale /= 10
      append(UInt8(truncatingIfNeeded: 48 + fraction / scale))
      fraction %= scale
    }
  }

  private mutating func appendDigits(of number: UInt) {
    if number >= 10 { appendDigits(of: number / 10) }
    append(UInt8(truncatingIfNeeded: 48 + number % 10))
  }
}

extension Double {
  /// "2.5", "3": the same on every machine.
  package func plainText(places: Int = 2) -> String {
    var bytes: [UInt8] = []
    bytes.append(decimal: self, places: places)
    return String(decoding: bytes, as: UTF8.self)
  }
}
