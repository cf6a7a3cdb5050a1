import DataTree
import Diagnostics
import Files
import HabitCore
import HabitFormats
import HabitStore
import Tables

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
    let (sources, warnings) = try read(locate(named), progress: progress)
    let marks = try PrivacyMarks(of: sources, in: self, failsClosed: failsClosed)
    let hidden = marks.names(with: marks.otherSettings)
    let wasPublic = Set(sources.flatMap(\.contents.journal.habits).filter { !$0.isPrivate }.map(\.name))
    var journal = Journal.merged(sources.map { $0.journal(hiding: hidden) }, adding: sources.adding)
    let log = WarningLog()
    if let inbox = inbox(beside: named) {
      _ = InboxReader.add(inbox, to: &journal, as: sources.count, in: self, warnings: log)
    }
    var loaded = LoadedSources(sources: sources, journal: journal, warnings: warnings + log.all)
    loaded.keptPrivate = loaded.journal.habits.filter { $0.isPrivate && wasPublic.contains($0.name) }.map(\.name)
    return loaded
  }

  func read(_ locations: [LocatedSource], progress: @escaping ReadingProgress) throws -> (
    sources: [LoadedSource], warnings: [Diagnostic]
  ) {
    var errors = DiagnosticList()
    let log = WarningLog()
    var sources: [LoadedSource] = []
    for location in locations {
      guard
        let contents = errors.attempt({
          try tryingOffers(for: location) { try self.contents(of: location, warnings: log, progress: progress) }
        })
      else { continue }
      sources.append(LoadedSource(location: location, contents: contents))
      let entries = sources.reduce(0) { $0 + $1.contents.journal.entryCount }
      try Journal.check(count: entries, of: "entries in the sources", limit: 2 * Journal.maximumEntries)
    }
    try errors.throwIfAny()
    var warnings = settings.warnings + log.all + locations.compactMap(\.warning)
    warnings += sources.flatMap(\.warnings) + mixedUnitWarnings(in: sources.map { $0.journal(hiding: []) })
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
    options.written = source.settings.written
    options.pathInSettings = settings.written(source.pattern)
    if let authors = options.mapping.gitAuthors {
      let paths = source.repositories.isEmpty ? [source.path] : source.repositories
      return try GitHistory.read(paths, authors: authors, options: options)
    }
    options.knownExports = try ownExports(warnings: warnings)
    return try readWithCache(source, options: options)
  }

  private func ownExports(warnings: WarningLog) throws -> [KnownExport] {
    let folder = mappingsFolder
    guard FileSystem.kind(of: folder) == .folder else { return [] }
    return try FileSystem.names(in: folder).filter { ["yaml", "yml"].contains($0.fileExtension) }.sorted().map { name in
      let path = folder.appendingPath(name)
      return try KnownExport(SourceText(name: path, decoding: FileSystem.read(path), warnings: warnings))
    }
  }

  /// Habits of one name are joined even when their amounts cannot be converted.
  func mixedUnitWarnings(in journals: [Journal]) -> [Diagnostic] {
    guard journals.count > 1 else { return [] }
    var known: [String: Habit] = [:]
    var warnings: [Diagnostic] = []
    for journal in journals {
      let scaled = journal.habits.filter { $0.scale(on: today) != nil }
      for habit in scaled {
        let name = habit.name
        guard let earlier = known[name.matchKey], let first = earlier.scale(on: today),
          let scale = habit.scale(on: today),
          scale.factor(to: first) == nil, !habit.isSwapped(for: earlier)
        else { continue }
        let clash = "\(name.quoted) is in \(first.label) in one source and in \(scale.label) in another"
        warnings.append(
          .warning("\(clash); all count as \(first.label)", hint: "if they are different habits, rename one"))
      }
      known.merge(scaled.map { ($0.name.matchKey, $0) }) { first, _ in first }
    }
    return warnings
  }
}

extension LoadedSource {
  fileprivate var warnings: [Diagnostic] {
    contents.omissions.filter(\.isWarning).map { omission in
      .warning("left out: \(omission.reason) (\(omission.count))", at: Place(file: path, line: omission.line))
    }
  }
}
