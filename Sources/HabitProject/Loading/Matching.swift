import Diagnostics
import Files
import Foundation

/// One of the files that a pattern matches.
private struct Match {
  let path: String
  let named: DateInName?
  let modified: Date

  /// A date in the name decides, since a copy or a checkout changes the modification time.
  static func isOlder(_ left: Match, _ right: Match) -> Bool {
    guard left.named == right.named else {
      guard let first = left.named, let second = right.named else { return left.named == nil }
      return first < second
    }
    return left.modified < right.modified
  }

  /// A checkout or a copy gives its files nearly the same time, in an order that means nothing.
  func ties(with other: Match) -> Bool {
    named == other.named && abs(modified.timeIntervalSince(other.modified)) < 2
  }
}

extension SourceSettings {
  /// The path itself, or a pattern's newest match.
  func locate() throws -> LocatedSource {
    guard isPattern else {
      return LocatedSource(path: pattern, settings: self, dateInName: DateInName(pattern.fileName))
    }
    return try newest(of: matches())
  }

  private var isPattern: Bool {
    FileSystem.kind(of: pattern) == nil && pattern.contains(where: SourceSettings.isWildcard)
  }

  private func newest(of matches: [Match]) throws -> LocatedSource {
    guard let newest = matches.reversed().max(by: Match.isOlder) else {
      throw Diagnostic("no file matches \(pattern.quoted)", at: place, hint: "check the folder and the pattern")
    }
    var source = LocatedSource(path: newest.path, settings: self, dateInName: newest.named)
    source.matchCount = matches.count
    source.warning = doubt(about: newest, among: matches.filter { $0.path != newest.path })
    return source
  }

  /// With `all`, each match is a source, newest first. Repositories stay one, since they may share commits.
  func locateAll() throws -> [LocatedSource] {
    let all = takesAll && isPattern ? matches() : []
    guard let first = all.map(\.path).min() else { return [try locate()] }
    guard mapping.gitAuthors == nil else {
      var source = LocatedSource(path: first, settings: self)
      source.repositories = all.map(\.path).sorted()
      return [source]
    }
    // The order must not depend on when the files were copied.
    let ordered = all.sorted { $0.named == $1.named ? $0.path > $1.path : Match.isOlder($1, $0) }
    return ordered.map { LocatedSource(path: $0.path, settings: self, dateInName: $0.named) }
  }

  /// The same settings for one of its files.
  func narrowed(to path: String) -> SourceSettings {
    var copy = self
    copy.pattern = path
    return copy
  }

  /// Every file that it could stand for.
  var paths: [String] { [pattern] + FileSystem.paths(matching: pattern) }

  private static func isWildcard(_ character: Character) -> Bool { "*?[".contains(character) }

  private func matches() -> [Match] {
    // The date may be in the name of a folder that the pattern chooses.
    let fixedParts = pattern.pathParts.prefix { !$0.contains(where: SourceSettings.isWildcard) }.count
    let paths = FileSystem.paths(matching: pattern).filter {
      !["-wal", "-shm", "-journal"].contains(where: $0.hasSuffix)
    }
    return paths.map { path in
      let dates = path.pathParts.dropFirst(fixedParts).compactMap(DateInName.init)
      return Match(path: path, named: dates.last, modified: FileSystem.modificationDate(of: path) ?? .distantPast)
    }
  }

  private func doubt(about chosen: Match, among others: [Match]) -> Diagnostic? {
    if let rival = others.last(where: chosen.ties) {
      return .warning(
        "\(chosen.path.fileName.quoted) was read, but \(rival.path.fileName.quoted) is just as new", at: place,
        hint: "put the date in the names, as in 'backup 2026-03-21.db', or narrow the pattern \(pattern.quoted)")
    }
    guard let rival = others.last(where: { $0.named == nil && $0.modified > chosen.modified + 2 }) else { return nil }
    return .warning(
      "\(chosen.path.fileName.quoted) was read for the date in its name, but \(rival.path.fileName.quoted) changed later",
      at: place, hint: "narrow the pattern \(pattern.quoted)")
  }
}
