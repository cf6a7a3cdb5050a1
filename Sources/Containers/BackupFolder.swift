import Files

extension Container {
  /// For a folder of backups whose names differ only in their dates: the pattern that stands for the newest.
  package var backupPattern: String? {
    guard !isArchive else { return nil }
    let numbered = files.map(\.name).filter {
      $0.pathParts.count == 1 && $0.droppingExtension.contains(where: \.isNumber)
    }
    let patterns = Dictionary(grouping: numbered) { name in
      name.prefix { !$0.isNumber && !"*?['".contains($0) } + "*" + name.dropFirst(name.droppingExtension.count)
    }
    let largest = patterns.max { ($0.value.count, $1.key) < ($1.value.count, $0.key) }
    return largest.flatMap { $0.value.count > 1 ? path.appendingPath(String($0.key)) : nil }
  }
}
