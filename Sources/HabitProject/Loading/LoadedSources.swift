import Diagnostics
import Files
import Foundation
import HabitCore
import HabitFormats
import HabitStore

/// The sources of one run, read and merged.
struct LoadedSources {
  var journal: Journal
  let readings: [(path: String, reading: SourceContents)]
}

extension Project {
  /// Those on the command line; else --db; else the `sources` setting; else our database.
  func sourcePaths(_ given: [String]) throws -> [String] {
    if !given.isEmpty { return try given.map { try Project.newestMatch(of: $0, at: nil) } }
    if call["db"] == nil, !settings.sources.isEmpty {
      return try settings.sources.map { try Project.newestMatch(of: $0.pattern, at: $0.place) }
    }
    guard FileSystem.kind(of: databasePath) != nil || call["db"] != nil else {
      throw Diagnostic(
        "there is nothing to read: no source was named, and \(databasePath) does not exist",
        hint: "name your app's backup file, start a database with 'habitpress init', or try 'habitpress demo'")
    }
    return [databasePath]
  }

  /// With the settings applied.
  /// - Parameter isForSharing: A `private` setting that matches nothing is then an error.
  func gather(_ given: [String], isForSharing: Bool) throws -> LoadedSources {
    var loaded: LoadedSources = try read(given, preparing: settings.applyTargets)
    if isForSharing, !call.has("private") {
      try refuseOverlookedSettings(near: given + [call["out"]].compactMap(\.self), of: loaded.journal)
    }
    if isForSharing { try carryPrivacy(into: &loaded) }
    let names: [String] = loaded.journal.habits.map(\.name)
    var errors = DiagnosticList()
    for (name, unmatched) in settings.unmatchedNames(in: loaded.journal) {
      let close: String = Suggestion.closest(to: name, among: names).map { "did you mean '\($0)'? " } ?? ""
      if unmatched.isPrivate == true, isForSharing, !call.has("private") {
        let hint: String = close + "If it was renamed it would now be published, so correct or remove this setting"
        errors.add(
          Diagnostic(
            "\(name.quoted) is marked private, but no habit has that name", at: unmatched.place, hint: hint))
      } else {
        console.warn(
          "the settings name \(name.quoted), but no habit has that name", at: unmatched.place,
          hint: close.trimmed.nonEmpty)
      }
    }
    try errors.throwIfAny()
    try settings.apply(to: &loaded.journal)
    return loaded
  }

  /// As the sources have it.
  /// - Parameter prepare: Is given each source's journal before they are merged.
  func read(_ given: [String], preparing prepare: (inout Journal) -> Void = { _ in }) throws -> LoadedSources {
    let paths: [String] = try sourcePaths(given)
    if let output = call["output"].flatMap(FileSystem.realPath),
      (paths + [databasePath, settings.path ?? databasePath]).contains(where: { FileSystem.realPath(of: $0) == output })
    {
      throw UsageError(
        "\(output.fileName.quoted) holds your data or settings, and would be replaced", hint: "give -o another name")
    }
    var errors = DiagnosticList()
    let readings: [(path: String, reading: SourceContents)] = paths.compactMap { path in
      errors.attempt { (path, try read(source: path)) }
    }
    try errors.throwIfAny()
    for (path, reading) in readings {
      for omission in reading.omissions where omission.isWarning {
        console.warn("left out: \(omission.reason) (\(omission.count))", at: Place(file: path, line: omission.line))
      }
    }
    warnOfMixedUnits(in: readings.map(\.reading.journal))
    var journals: [Journal] = readings.map(\.reading.journal)
    for index in journals.indices where journals.count > 1 { prepare(&journals[index]) }
    return LoadedSources(journal: Journal.merged(journals), readings: readings)
  }

  /// Habits of one name are joined even when their amounts cannot be converted.
  func warnOfMixedUnits(in journals: [Journal]) {
    var known: [String: Scale] = [:]
    for journal in journals where journals.count > 1 {
      let scales: [(name: String, scale: Scale)] = journal.habits.compactMap { habit in
        habit.scale(on: today).map { (habit.name, $0) }
      }
      for (name, scale) in scales {
        guard let first = known[name.matchKey], scale.factor(to: first) == nil else { continue }
        console.warn(
          "\(name.quoted) is in \(first.label) in one source and in \(scale.label) in another; all count as \(first.label)",
          hint: "if they are different habits, rename one")
      }
      known.merge(scales.map { ($0.name.matchKey, $0.scale) }) { first, _ in first }
    }
  }

  /// A backup that has stalled looks just like a lapse. An old app whose habits go on elsewhere is not reported.
  func warnOfStaleSources(_ loaded: LoadedSources) {
    func isFresh(_ day: Day?) -> Bool { day.map { today - $0 <= settings.staleAfter } ?? true }
    func newest(in reading: SourceContents) -> Day? {
      reading.journal.habits.compactMap { $0.entries.last { $0.day <= today }?.day }.max()
    }
    let fresh: [SourceContents] = loaded.readings.map(\.reading).filter { isFresh(newest(in: $0)) }
    let continued = Set(
      fresh.flatMap(\.journal.habits).map(\.name.matchKey) + settings.habits.flatMap(\.joined).map(\.matchKey))
    for (path, reading) in loaded.readings where settings.staleAfter > 0 {
      guard let last = newest(in: reading), !isFresh(last),
        reading.journal.habits.contains(where: { !$0.isArchived && !continued.contains($0.name.matchKey) })
      else { continue }
      console.warn(
        "the newest entry is from \(last), \(counted(today - last, "day")) ago", at: Place(file: path),
        hint: "if the backup has stalled, the site shows a lapse that is none; 'stale_after: 0' turns this off")
    }
  }

  func read(source path: String) throws -> SourceContents {
    if isOurDatabase(path) {
      return SourceContents(format: "habitpress database", journal: try Store.read(path).journal)
    }
    let bar = ProgressBar("Reading " + path.fileName, console: console)
    defer { bar.finish() }
    var options: ReadOptions = readOptions
    options.progress = bar.update
    return try SourceReader.read(path, options: options)
  }

  var readOptions: ReadOptions {
    var options: ReadOptions = settings.reading
    options.today = today
    options.clock = clock
    return options
  }

  static func newestMatch(of pattern: String, at place: Place?) throws -> String {
    guard FileSystem.kind(of: pattern) == nil, pattern.contains(where: "*?[".contains) else { return pattern }
    let matches: [String] = FileSystem.paths(matching: pattern).filter { path in
      !["-wal", "-shm", "-journal"].contains(where: path.hasSuffix)
    }
    let dated: [(Date, String)] = matches.map { (FileSystem.modificationDate(of: $0) ?? .distantPast, $0) }
    guard let newest = dated.max(by: <) else {
      throw Diagnostic("no file matches \(pattern.quoted)", at: place, hint: "check the folder and the pattern")
    }
    return newest.1
  }
}
