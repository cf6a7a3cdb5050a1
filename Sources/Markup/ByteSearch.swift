extension [UInt8] {
  package func has(_ pattern: StaticString, at index: Int) -> Bool {
    pattern.withUTF8Buffer { wanted in
      index >= 0 && index + wanted.count <= count && wanted.indices.allSatisfy { self[index + $0] == wanted[$0] }
    }
  }

  package func offset(of pattern: StaticString, from start: Int = 0) -> Int? {
    let lead: UInt8 = pattern.withUTF8Buffer { $0[0] }
    var index: Int = start
    while index < count {
      if self[index] == lead, has(pattern, at: index) { return index }
      index += 1
    }
    return nil
  }
}
