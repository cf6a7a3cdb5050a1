import Files
import HabitFormats
import HabitStore

extension Project {
  /// Whether the settings name sources, and our database is not among them.
  package var readsOnlyOtherSources: Bool {
    !settings.sources.isEmpty && settings.database == nil
      && !settings.sources.contains { FileSystem.resolved($0.pattern) == FileSystem.resolved(databasePath) }
  }

  /// Patterns, relative to `folder`, for the habit apps' backups in it and in its `backups`. A date in a name becomes a
  /// star, so that the next backup is found too.
  package func appBackups(in folder: String) -> [String] {
    let names = ["", "backups"].flatMap { part in
      ((try? FileSystem.names(in: folder.appendingPath(part))) ?? []).map(part.appendingPath)
    }
    let endings = ["db", "sqlite", "store", "zip", "json", "csv", "daylio"]
    var patterns: [String] = []
    for name in names where endings.contains(name.fileExtension) && !name.fileName.hasPrefix(".") {
      let dated = name.firstRange(of: /\d{4}/)
      let pattern = dated.map { name[..<$0.lowerBound] + "*." + name.suffix(name.fileExtension.count) } ?? name
      let path = folder.appendingPath(name)
      // A plain table could be about anything, so it is never published on a guess.
      guard !patterns.contains(pattern), !Store.isOurs(path),
        (try? SourceReader.read(path, options: readOptions))?.isSpreadsheet == false
      else { continue }
      patterns.append(pattern)
    }
    return patterns
  }
}
