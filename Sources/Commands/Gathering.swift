import Diagnostics
import Files
import Foundation
import HabitCore
import HabitFormats
import HabitStore

/// The sources of one run, read and merged.
struct Gathering {
  var journal: Journal
  let readings: [(path: String, reading: Reading)]
}

extension Workspace {
  /// Those on the command line; else --db; else the `sources` setting; else our database.
  func sourcePaths(_ given: [String]) throws -> [String] {
    if !given.isEmpty { return try given.map { try Workspace.newestMatch(of: $0, at: nil) } }
    if call["db"] == nil, !settings.sources.isEmpty {
      return try settings.sources.map { try Workspace.newestMatch(of: $0.pattern, at: $0.place) }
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
  func gather(_ given: [String], isForSharing: Bool) throws -> Gathering {
    var gathering: Gathering = try read(given)
    let names: [String] = gathering.journal.habits.map(\.name)
    var errors: DiagnosticList = DiagnosticList()
    for unmatched in try settings.apply(to: &gathering.journal) {
      let close: String = Suggestion.closest(to: unmatched.key, among: names).map { "did you mean '\($0)'? " } ?? ""
      if unmatched.isPrivate == true, isForSharing, !call.has("private") {
        let hint: String = close + "If it was renamed it would now be published, so correct or remove this setting"
        errors.add(
          Diagnostic(
            "\(unmatched.key.quoted) is marked private, but no habit has that name", at: unmatched.place, hint: hint))
      } else {
        console.warn(
          "no habit is named \(unmatched.key.quoted), so its settings do nothing", at: unmatched.place,
          hint: close.trimmed.nonEmpty)
      }
    }
    try errors.throwIfAny()
    return gathering
  }

  /// As the sources have it.
  func read(_ given: [String]) throws -> Gathering {
    var errors: DiagnosticList = DiagnosticList()
    let readings: [(path: String, reading: Reading)] = try sourcePaths(given).compactMap { path in
      errors.attempt { (path, try read(source: path)) }
    }
    try errors.throwIfAny()
    for (path, reading) in readings {
      for omission in reading.omissions where omission.isWarning {
        console.warn("left out: \(omission.reason) (\(omission.count))", at: Place(file: path))
      }
    }
    let journal: Journal =
      readings.count == 1 ? readings[0].reading.journal : Journal.merged(readings.map(\.reading.journal))
    return Gathering(journal: journal, readings: readings)
  }

  /// A backup that has stalled looks just like a lapse. An old app whose habits go on elsewhere is not reported.
  func warnOfStaleSources(_ gathering: Gathering) {
    func isFresh(_ day: Day?) -> Bool { day.map { today - $0 <= settings.staleAfter } ?? true }
    let fresh: [Reading] = gathering.readings.map(\.reading).filter { isFresh($0.journal.entryDays?.upperBound) }
    let continued: Set<String> = Set(
      fresh.flatMap(\.journal.habits).map(\.name.matchKey) + settings.habits.flatMap(\.joined).map(\.matchKey))
    for (path, reading) in gathering.readings where settings.staleAfter > 0 {
      guard let last = reading.journal.entryDays?.upperBound, !isFresh(last),
        reading.journal.habits.contains(where: { !$0.isArchived && !continued.contains($0.name.matchKey) })
      else { continue }
      console.warn(
        "the newest entry is from \(last), \(counted(today - last, "day")) ago", at: Place(file: path),
        hint: "if the backup has stalled, the site shows a lapse that is none; 'stale_after: 0' turns this off")
    }
  }

  private func read(source path: String) throws -> Reading {
    if FileSystem.kind(of: path) == .file, Store.recognises(try FileSystem.read(path, limit: 100)) {
      return Reading(format: "habitpress database", journal: try Store.read(path).journal)
    }
    let bar: ProgressBar = ProgressBar("Reading " + path.fileName, console: console)
    defer { bar.finish() }
    var options: ReadOptions = settings.reading
    (options.today, options.clock, options.progress) = (today, clock, bar.update)
    return try SourceReader.read(path, options: options)
  }

  private static func newestMatch(of pattern: String, at place: Place?) throws -> String {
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
