/// The names that one habit has had. It outlasts the habit, so that old backups and other sources can still be told.
package struct NameHistory: Hashable, Sendable {
  /// Match keys.
  package var names: Set<String>
  package var isPrivate: Bool

  package init(_ names: some Sequence<String>, isPrivate: Bool = false) {
    self.names = Set(names.map(\.matchKey))
    self.isPrivate = isPrivate
  }
}

extension [NameHistory] {
  /// Makes one of all that share a name, which is private if any of them was. The order is always the same.
  package var connected: [NameHistory] {
    var positions: [String: [Int]] = [:]
    for (index, history) in enumerated() {
      for name in history.names { positions[name, default: []].append(index) }
    }
    var seen = Set<Int>()
    var result: [NameHistory] = []
    for start in indices where seen.insert(start).inserted {
      var whole = NameHistory([])
      var waiting = [start]
      while let index = waiting.popLast() {
        whole.isPrivate = whole.isPrivate || self[index].isPrivate
        for name in self[index].names where whole.names.insert(name).inserted {
          waiting += positions[name, default: []].filter { seen.insert($0).inserted }
        }
      }
      if !whole.names.isEmpty { result.append(whole) }
    }
    return result.sorted { $0.names.min() ?? "" < $1.names.min() ?? "" }
  }

  /// Every name that is private, or belongs to the same habit as one that is.
  package var privateNames: Set<String> { Set(connected.filter(\.isPrivate).flatMap(\.names)) }
}
