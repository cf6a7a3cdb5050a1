extension String {
  /// The last digits of `number`, which is not negative, in this shape. 0 stands for any digit.
  init(digits number: Int, shaped shape: StaticString) {
    self.init(unsafeUninitializedCapacity: shape.utf8CodeUnitCount) { bytes in
      var rest = number
      for position in (0..<shape.utf8CodeUnitCount).reversed() {
        bytes[position] = shape.utf8Start[position]
        guard bytes[position] == 48 else { continue }
        bytes[position] += UInt8(rest % 10)
        rest /= 10
      }
      return shape.utf8CodeUnitCount
    }
  }

  /// The digits as one number, if the text has exactly this shape, in which 0 stands for any digit.
  /// A database has a day and a time in every row, and this is many times quicker than splitting them.
  func digits(shaped shape: StaticString) -> Int? {
    var text = self
    return text.withUTF8 { bytes in
      guard bytes.count == shape.utf8CodeUnitCount else { return nil }
      var number = 0
      for (position, byte) in bytes.enumerated() {
        let wanted = shape.utf8Start[position]
        guard wanted == 48 ? (48...57).contains(byte) : byte == wanted else { return nil }
        if wanted == 48 { number = number * 10 + Int(byte - 48) }
      }
      return number
    }
  }
}
