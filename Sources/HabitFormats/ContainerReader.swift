import Containers
import Diagnostics
import Files
import HabitCore
import SQLite
import Tables

extension SourceReader {
  /// A folder or a zip: an export of several files, a workbook, notes, or the wrapping of one source.
  static func read(_ container: Container, options: ReadOptions) throws -> SourceContents {
    let readers: [(Container, ReadOptions) throws -> SourceContents?] = [
      LoopExport.read, HarshFolder.read, Workbook.read, { container, _ in try DaylioBackup.read(container) },
      readHealth,
      readNotion, readNotes,
    ]
    for reader in readers {
      if let contents = try reader(container, options) { return contents }
    }
    if container.file(named: "document.iwa", "workbook.bin") != nil {
      throw Signature.refusal("a Numbers or binary Excel file", advice: Signature.saveAsCSV)
    }
    let manifest = container.isArchive ? nil : container.file(named: "manifest.json")
    let whole = container.files.filter { !$0.name.hasSuffix("-wal") && !$0.name.hasSuffix("-shm") }
    guard let file = whole.count == 1 ? whole.first : manifest else { throw refusal(of: container, options: options) }
    return try read(file, in: container, options: options)
  }

  /// The name of Apple Health's file is translated.
  private static func readHealth(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    for file in container.files.filter({ $0.name.fileExtension == "xml" }).sorted(by: { $0.size > $1.size }).prefix(8)
    where try HealthExport.recognizes(container.head(of: file)) {
      return try container.streaming(file) {
        try HealthExport.read($0, name: container.path(of: file), size: file.size, options: options)
      }
    }
    return nil
  }

  /// Notion names each table with 32 hex digits. Its `_all` copy has the rows that the view hides too.
  private static func readNotion(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    var tables: [String: [Substring: Container.File]] = [:]
    for file in container.files.sorted(by: { $0.name.count < $1.name.count }) where file.name.hasSuffix(".csv") {
      guard let match = file.name.fileName.wholeMatch(of: /(.*) ([0-9a-f]{32})(?:_all)?\.csv/) else { continue }
      tables[String(match.1), default: [:]][match.2] = file
    }
    guard let first = tables.keys.min() else { return nil }
    guard let files = options.mapping.sheet.map({ tables[$0] }) ?? (tables.count == 1 ? tables[first] : nil) else {
      throw Diagnostic(
        "this Notion export holds the tables \(Signature.listing(tables.keys.sorted()))",
        hint: "choose one in habitpress.yaml, for example with:"
      ).offering(tables.keys.sorted().map { options.settingsLine([("sheet", $0.asSetting)]) })
    }
    var parts = try files.sorted { $0.key < $1.key }.map { try read($0.value, in: container, options: options) }
    for index in parts.indices { parts[index].journal.normalize() }
    var contents = parts[0]
    for part in parts.dropFirst() { contents.addAccount(of: part) }
    contents.journal = Journal.merged(parts.map(\.journal))
    return contents
  }

  /// A vault may hold both kinds. Daily notes are read when the settings name habits that the other kind lacks.
  private static func readNotes(_ container: Container, options: ReadOptions) throws -> SourceContents? {
    let tracked = try HabitTracker21.read(container, options: options)
    if tracked?.journal.habits.contains(where: { options.takes($0.name) }) == true { return tracked }
    return try DailyNotes.read(container, options: options) ?? tracked
  }

  private static func read(_ file: Container.File, in container: Container, options: ReadOptions) throws
    -> SourceContents
  {
    let name = container.path(of: file)
    guard container.isArchive else {
      return try locating(at: Place(file: name)) { try recognize(name, options: options) }
    }
    let bytes = try container.bytes(of: file)
    // Notion wraps its zip in another. One level is enough, and ends an archive that holds itself.
    if ZipArchive.isArchive(bytes), !container.isInner {
      return try FileSystem.withTemporaryFolder { folder in
        try FileSystem.create(folder.appendingPath("copy.zip"), holding: bytes)
        return try read(Container(archive: folder.appendingPath("copy.zip"), named: name), options: options)
      }
    }
    guard Connection.isDatabase(bytes) else { return try read(try unpacked(bytes), name: name, options: options) }
    return try FileSystem.withTemporaryFolder { folder in
      try FileSystem.create(folder.appendingPath("copy.db"), holding: bytes)
      if let log = container.files.first(where: { $0.name == file.name + "-wal" }) {
        try FileSystem.create(folder.appendingPath("copy.db-wal"), holding: container.bytes(of: log))
      }
      return try read(Connection(path: folder.appendingPath("copy.db"), access: .write, name: name), options: options)
    }
  }

  private static func refusal(of container: Container, options: ReadOptions) -> Diagnostic {
    if !container.isArchive, GitHistory.isRepository(container.path) {
      return Diagnostic(
        "this is a git repository",
        hint: "to count your commits, put this in habitpress.yaml with your own address: "
          + options.settingsLine([("git", "{author: you@example.org}"), ("name", "Coding")]))
    }
    if let pattern = container.backupPattern {
      return Diagnostic(
        "this folder holds several backups", hint: "name the newest with a pattern, in quotes: '\(pattern)'")
    }
    let noun = container.isArchive ? "zip archive" : "folder"
    let names = container.files.map(\.name)
    return Signature.refusal(
      names.isEmpty ? "an empty \(noun)" : "a \(noun) with \(Signature.listing(names))",
      advice: names.isEmpty ? nil : "name the file that holds the habits")
  }
}
