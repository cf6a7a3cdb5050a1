import DataTree
import Diagnostics
import Files
import HabitCore
import HabitFormats
import HabitStore

/// One source, as it was read.
package struct LoadedSource: Sendable {
  package let location: LocatedSource
  package let contents: SourceContents

  package var path: String { location.path }
}

/// The sources of one run, read and merged, before the settings change anything.
package struct LoadedSources: Sendable {
  package let sources: [LoadedSource]
  package let journal: Journal
  package let warnings: [Diagnostic]
  /// The habits that a source has as public, and that are private all the same.
  package var keptPrivate: [String] = []
}

/// Is told a source's path and the share of it that has been read, from 0 to 1.
package typealias ReadingProgress = @Sendable (_ path: String, _ share: Double) -> Void

extension Project {
  /// The data as the sources have it, for import and export. A habit that is private in a database nearby, or in settings
  /// that are not in use, is marked so, since the copy will leave those behind.
  /// - Parameter failsClosed: Such a file that cannot be read is an error. An export goes on, so that data can be rescued.
  package func read(_ named: [String], failsClosed: Bool, progress: @escaping ReadingProgress = { _, _ in }) throws
    -> LoadedSources
  {
    let (sources, warnings) = try readEach(named, progress: progress)
    let marks = try PrivacyMarks(of: sources, in: self, failsClosed: failsClosed)
    let hidden = marks.names(with: marks.otherSettings)
    var journals = sources.map(\.contents.journal)
    let wasPublic = Set(journals.flatMap(\.habits).filter { !$0.isPrivate }.map(\.name))
    for index in journals.indices { journals[index].hide(hidden) }
    var loaded = LoadedSources(sources: sources, journal: Journal.merged(journals), warnings: warnings)
    loaded.keptPrivate = loaded.journal.habits.filter { $0.isPrivate && wasPublic.contains($0.name) }.map(\.name)
    return loaded
  }

  func readEach(_ named: [String], progress: @escaping ReadingProgress) throws -> (
    sources: [LoadedSource], warnings: [Diagnostic]
  ) {
    let locations = try locate(named)
    try refuseReplacing(locations.map(\.path))
    var errors = DiagnosticList()
    let log = WarningLog()
    var sources: [LoadedSource] = []
    for location in locations {
      guard let contents = errors.attempt({ try contents(of: location, warnings: log, progress: progress) }) else {
        continue
      }
      sources.append(LoadedSource(location: location, contents: contents))
      let entries = sources.reduce(0) { $0 + $1.contents.journal.entryCount }
      try Journal.check(count: entries, of: "entries in the sources", limit: 2 * Journal.maximumEntries)
    }
    try errors.throwIfAny()
    var warnings = settings.warnings + log.all + locations.compactMap(\.warning)
    warnings += sources.flatMap(\.warnings) + mixedUnitWarnings(in: sources.map(\.contents.journal))
    return (sources, warnings)
  }

  func contents(
    of source: LocatedSource, warnings: WarningLog = WarningLog(), progress: @escaping ReadingProgress = { _, _ in }
  ) throws -> SourceContents {
    if Store.isOurs(source.path) {
      guard source.settings.mapping.isEmpty else {
        throw Diagnostic(
          "a habitpress database is always read whole", at: source.settings.place,
          hint: "keep only its 'path'; 'publish: {habits: listed}' chooses among its habits")
      }
      return SourceContents(
        format: "habitpress database", journal: try Store.read(source.path, from: firstDayToRead).journal,
        isLiving: true)
    }
    var options = readOptions
    options.encoding = source.settings.encoding
    options.warnings = warnings
    options.progress = { progress(source.path, $0) }
    options.mapping = source.settings.mapping
    options.pathInSettings = settings.written(source.pattern)
    if let authors = options.mapping.gitAuthors {
      let paths = source.repositories.isEmpty ? [source.path] : source.repositories
      return try GitHistory.read(paths, authors: authors, options: options)
    }
    options.knownExports = try ownExports(warnings: warnings)
    return try readingSteadily(source.path) { try SourceReader.read(source.path, options: options) }
  }

  private func ownExports(warnings: WarningLog) throws -> [KnownExport] {
    let folder = settings.folder.appendingPath(KnownExport.folderName)
    guard FileSystem.kind(of: folder) == .folder else { return [] }
    return try FileSystem.names(in: folder).filter { ["yaml", "yml"].contains($0.fileExtension) }.sorted().map { name in
      let path = folder.appendingPath(name)
      return try KnownExport(SourceText(name: path, decoding: FileSystem.read(path), warnings: warnings))
    }
  }

  /// Habits of one name are joined even when their amounts cannot be converted.
  func mixedUnitWarnings(in journals: [Journal]) -> [Diagnostic] {
    guard journals.count > 1 else { return [] }
    var known: [String: Scale] = [:]
    var warnings: [Diagnostic] = []
    for journal in journals {
      let scales = journal.habits.compactMap { habit in habit.scale(on: today).map { (name: habit.name, scale: $0) } }
      for (name, scale) in scales {
        guard let first = known[name.matchKey], scale.factor(to: first) == nil else { continue }
        let clash = "\(name.quoted) is in \(first.label) in one source and in \(scale.label) in another"
        warnings.append(
          .warning("\(clash); all count as \(first.label)", hint: "if they are different habits, rename one"))
      }
      known.merge(scales.map { ($0.name.matchKey, $0.scale) }) { first, _ in first }
    }
    return warnings
  }

  private func refuseReplacing(_ sources: [String]) throws {
    guard let output = options.outputFile.flatMap(FileSystem.realPath) else { return }
    let inputs = sources + [databasePath, settings.path].compactMap(\.self)
    guard inputs.contains(where: { FileSystem.realPath(of: $0) == output }) else { return }
    throw UsageError(
      "\(output.fileName.quoted) holds your data or settings, and would be replaced", hint: "give -o another name")
  }
}

extension LoadedSource {
  fileprivate var warnings: [Diagnostic] {
    contents.omissions.filter(\.isWarning).map { omission in
      .warning("left out: \(omission.reason) (\(omission.count))", at: Place(file: path, line: omission.line))
    }
  }
}
