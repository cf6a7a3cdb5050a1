import DataTree
import Diagnostics
import Files
import Foundation
import HabitCore
import SQLite

/// Recognises a file or folder by its content and reads it.
package enum SourceReader {
  /// - Returns: A normalised and validated journal, with what was left out of it.
  package static func read(_ path: String, options: ReadOptions) throws -> SourceContents {
    try locating(at: Place(file: path)) {
      var contents: SourceContents = try recognize(path, options: options)
      contents.journal.normalize()
      try contents.journal.validate()
      return contents
    }
  }

  private static var jsonFormats: [any JSONFormat.Type] {
    [
      JournalReader.self, NonZeroBackup.self, HabitKitExport.self, HabitualBackup.self, BeaverExport.self,
      UnitsStorage.self, HabiticaJSON.self,
    ]
  }

  private static var tableFormats: [any TableFormat.Type] {
    [
      StreaksExport.self, HabitBullExport.self, HabitifyExport.self, DaylioExport.self, HabiticaCSV.self,
      WayOfLifeExport.self,
    ]
  }

  private static var storeFormats: [any StoreFormat.Type] {
    [HabitRingStore.self, RoutineTrackerStore.self, NonZeroStore.self]
  }

  private static func recognize(_ path: String, options: ReadOptions) throws -> SourceContents {
    switch FileSystem.kind(of: path) {
    case .folder: return try read(try Container(folder: path), options: options)
    case .other: break
    default:
      let head: [UInt8] = try FileSystem.read(path, limit: Signature.headBytes)
      let size: Int = FileSystem.size(of: path) ?? 0
      if Connection.isDatabase(head) { return try Connection.reading(path) { try read($0, options: options) } }
      if ZipArchive.isArchive(head) { return try read(try Container(archive: path), options: options) }
      if HealthExport.recognizes(head) {
        let file = try Descriptor(opening: path, flags: O_RDONLY, toDo: "read this file")
        return try HealthExport.read(file.read(into:), name: path, size: size, options: options)
      }
      if let refusal = Signature.refusal(ofBinary: head) { throw refusal }
      try Limits.check(size: size)
    }
    let bytes: [UInt8] = try FileSystem.read(path, limit: Limits.fileBytes + 1)
    try Limits.check(size: bytes.count)
    return try read(try unpacked(bytes), name: path, options: options)
  }

  private static func read(_ database: Connection, options: ReadOptions) throws -> SourceContents {
    if try LoopBackup.recognizes(database) { return try LoopBackup.read(database) }
    guard let store = try CoreDataStore(database) else {
      let tables: [String] = try database.tableNames()
      throw Signature.refusal(
        tables.isEmpty ? "an empty SQLite database" : "an SQLite database with the tables \(Signature.listing(tables))")
    }
    guard let format = storeFormats.first(where: { $0.entities.allSatisfy(store.entities.contains) }) else {
      throw Signature.refusal("a SwiftData or Core Data store with the entities \(Signature.listing(store.entities))")
    }
    return try format.read(store, clock: options.clock)
  }

  private static func read(_ container: Container, options: ReadOptions) throws -> SourceContents {
    if let contents = try LoopExport.read(container, options: options) ?? HarshFolder.read(container, options: options)
    {
      return contents
    }
    if container.file(named: "workbook.xml", "document.iwa", "content.xml") != nil {
      throw Signature.refusal("an Excel, Numbers or OpenDocument file", advice: Signature.saveAsCSV)
    }
    // The name of Apple Health's file is translated.
    for file in container.files.filter({ $0.name.fileExtension == "xml" }).sorted(by: { $0.size > $1.size }).prefix(8)
    where try HealthExport.recognizes(container.head(of: file)) {
      return try container.streaming(file) {
        try HealthExport.read($0, name: container.path(of: file), size: file.size, options: options)
      }
    }
    let manifest: Container.File? = container.isArchive ? nil : container.file(named: "manifest.json")
    let whole: [Container.File] = container.files.filter { !$0.name.hasSuffix("-wal") && !$0.name.hasSuffix("-shm") }
    guard let file = whole.count == 1 ? whole.first : manifest else {
      if let pattern = container.backupPattern {
        throw Diagnostic(
          "this folder holds several backups", hint: "name the newest with a pattern, in quotes: '\(pattern)'")
      }
      let noun: String = container.isArchive ? "zip archive" : "folder"
      let names: [String] = container.files.map(\.name)
      throw Signature.refusal(
        names.isEmpty ? "an empty \(noun)" : "a \(noun) with \(Signature.listing(names))",
        advice: names.isEmpty ? nil : "name the file that holds the habits")
    }
    let name: String = container.path(of: file)
    guard container.isArchive else { return try read(name, options: options) }
    let bytes: [UInt8] = try container.bytes(of: file)
    guard Connection.isDatabase(bytes) else { return try read(try unpacked(bytes), name: name, options: options) }
    return try FileSystem.withTemporaryFolder { folder in
      try FileSystem.write(bytes, to: folder.appendingPath("copy.db"))
      if let log = container.files.first(where: { $0.name == file.name + "-wal" }) {
        try FileSystem.write(try container.bytes(of: log), to: folder.appendingPath("copy.db-wal"))
      }
      return try read(Connection(path: folder.appendingPath("copy.db"), access: .write, name: name), options: options)
    }
  }

  /// Raw DEFLATE has no signature, so it is known by the JSON that comes out.
  private static func unpacked(_ bytes: [UInt8]) throws -> [UInt8] {
    guard !Signature.isJSON(bytes) else { return bytes }
    let inflation = try Inflation(of: bytes)
    guard Inflation.isGzip(bytes) || inflation.bytes.count > 12 && Signature.isJSON(inflation.bytes) else {
      return bytes
    }
    guard inflation.isComplete else {
      throw Diagnostic("the packed data is damaged or cut off", hint: "export or copy the file again")
    }
    return inflation.bytes
  }

  private static func read(_ bytes: [UInt8], name: String, options: ReadOptions) throws -> SourceContents {
    if let refusal = Signature.refusal(ofBinary: bytes) { throw refusal }
    let text: SourceText
    do { text = try options.text(named: name, from: bytes) } catch {
      throw Signature.isBinary(bytes) ? Signature.refusal("binary data") : error
    }
    guard text.bytes.contains(where: { $0 > 0x20 }) else {
      throw Diagnostic("the file is empty", hint: "export or copy it again")
    }
    if Signature.isJSON(text.bytes) {
      let root = try Node(json: text)
      guard let format = jsonFormats.first(where: { $0.recognizes(root) }) else { throw Signature.refusal(of: root) }
      return try format.read(root, options: options)
    }
    if Signature.isBinary(text.bytes) { throw Signature.refusal("binary data") }
    if HarshFolder.isLog(text) { return try HarshFolder.read(log: text, options: options) }
    let layout = TableLayout(text)
    if let table = try layout.table(
      options: options, where: { header in tableFormats.contains { $0.recognizes(header) } }),
      let format = tableFormats.first(where: { $0.recognizes(table.header) })
    {
      guard !table.rows.isEmpty else { throw table.lackOfRows }
      return try format.read(table)
    }
    if try LoopExport.isPart(text, layout: layout, options: options) {
      throw Signature.refusal("one part of Loop Habit Tracker's CSV export", advice: "name the whole zip or folder")
    }
    guard let (table, dateColumn) = try layout.datedTable(options: options) else {
      if layout.isTabular || layout.isTooWide, let damage = layout.damage { throw damage }
      guard !layout.hasLateTable else {
        throw Diagnostic(
          "no header is within the first \(Limits.previewRows) rows, which is the limit",
          hint: "remove the rows above the table")
      }
      throw Signature.refusal(of: text, isTabular: layout.isTabular)
    }
    return try Spreadsheet.read(table, dateColumn: dateColumn)
  }
}
