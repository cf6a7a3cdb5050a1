extension Array {
  /// For each of `others`, the index of its counterpart here. Repeats of a key pair up in order, and a nil key never.
  func counterparts<Key: Hashable>(of others: [Element], by key: (Element) -> Key?) -> [Int?] {
    var open: [Key: [Int]] = [:]
    for index in indices.reversed() {
      if let key = key(self[index]) { open[key, default: []].append(index) }
    }
    return others.map { key($0).flatMap { open[$0]?.popLast() } }
  }

  /// Appends those of `others` that have no counterpart, and lets the rest add to theirs.
  mutating func absorb<Key: Hashable>(
    _ others: [Element], by key: (Element) -> Key, joining join: (inout Element, Element) -> Void = { _, _ in }
  ) {
    for (other, index) in zip(others, counterparts(of: others, by: key)) {
      if let index { join(&self[index], other) } else { append(other) }
    }
  }
}
