import Diagnostics
import Files

/// A source whose pattern has been resolved to one file or folder.
package struct LocatedSource: Sendable {
  package let path: String
  let settings: SourceSettings
  var dateInName: DateInName?
  /// How many files its pattern matched; nil for a plain path.
  package internal(set) var matchCount: Int?
  /// Set when another match could as well be the newest.
  var warning: Diagnostic?
  /// All that a pattern of git repositories matched.
  var repositories: [String] = []

  package var pattern: String { settings.pattern }
  /// The settings have an entry for it.
  package var isListed: Bool { settings.place != nil }
}

extension Project {
  /// Those that are named; else the named database; else the `sources` setting; else the usual database.
  package func locate(_ named: [String]) throws -> [LocatedSource] {
    if !named.isEmpty { return try named.flatMap(sourceSettings(for:)).flatMap { try $0.locateAll() } }
    if options.database == nil, !settings.sources.isEmpty { return try settings.sources.flatMap { try $0.locateAll() } }
    guard !FileSystem.isAbsent(databasePath) || options.database != nil else {
      throw Diagnostic(
        "there is nothing to read: no source was named, and \(databasePath) does not exist",
        hint: "name your app's backup file, start a database with 'habitpress init', or try 'habitpress demo'")
    }
    return [LocatedSource(path: databasePath, settings: SourceSettings(pattern: databasePath))]
  }

  /// What the settings say about a file's columns holds when it is named for one run too.
  private func sourceSettings(for path: String) -> [SourceSettings] {
    let real = FileSystem.resolved(path)
    let listed = settings.sources.filter { source in
      (!source.mapping.isEmpty || source.encoding != nil || source.merge != .larger)
        && source.paths.contains { FileSystem.resolved($0) == real }
    }
    return listed.isEmpty ? [SourceSettings(pattern: path)] : listed.map { $0.narrowed(to: path) }
  }
}
