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

/// Both notes, a line each, unless the first already holds the second.
func joinedNotes(_ first: String?, _ second: String?) -> String? {
  guard let first, let second else { return first ?? second }
  return first.holdsLines(of: second) ? first : first + "\n" + second
}

extension String {
  func holdsLines(of other: String) -> Bool { "\n\(self)\n".utf8.firstRange(of: "\n\(other)\n".utf8) != nil }
}
