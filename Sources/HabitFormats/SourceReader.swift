import Containers
import DataTree
import Diagnostics
import Files
import HabitCore
import SQLite
import Tables

/// Recognises a file or folder by its content and reads it.
package enum SourceReader {
  /// - Returns: A normalised and validated journal, with what was left out of it.
  package static func read(_ path: String, options: ReadOptions) throws -> SourceContents {
    try locating(at: Place(file: path)) {
      var options = options
      options.appExport = appExport
      options.dateOrder = options.mapping.dateOrder ?? options.dateOrder
      options.decimalMark = options.mapping.decimalMark ?? options.decimalMark
      var contents: SourceContents = try recognize(path, options: options)
      try contents.select(by: options)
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

  private static let queryAdvice: String =
    "any database can be read with a source's 'query', as in {path: FILE, query: \"select DAY as date, NAME as habit, AMOUNT as value from TABLE\"}"

  private static var storeFormats: [any StoreFormat.Type] {
    [HabitRingStore.self, RoutineTrackerStore.self, NonZeroStore.self]
  }

  static func recognize(_ path: String, options: ReadOptions) throws -> SourceContents {
    switch FileSystem.kind(of: path) {
    case .folder: return try read(try Container(folder: path), options: options)
    case .other: break
    default:
      let head: [UInt8] = try FileSystem.read(path, limit: Signature.headBytes)
      let size: Int = FileSystem.size(of: path) ?? 0
      if Connection.isDatabase(head) { return try Connection.reading(path) { try read($0, options: options) } }
      if ZipArchive.isArchive(head) { return try read(try Container(archive: path), options: options) }
      if HealthExport.recognizes(head) {
        let file = try Descriptor(reading: path)
        return try HealthExport.read(file.read(into:), name: path, size: size, options: options)
      }
      if let refusal = Signature.refusal(ofBinary: head) { throw refusal }
      try Limits.check(size: size)
    }
    let bytes: [UInt8] = try FileSystem.read(path, limit: Limits.fileBytes + 1)
    try Limits.check(size: bytes.count)
    return try read(try unpacked(bytes), name: path, options: options)
  }

  static func read(_ database: Connection, options: ReadOptions) throws -> SourceContents {
    if let query = options.mapping.query { return try Query.read(query, from: database, options: options) }
    if try LoopBackup.recognizes(database) { return try LoopBackup.read(database) }
    guard let store = try CoreDataStore(database) else {
      let tables: [String] = try database.tableNames()
      throw Signature.refusal(
        tables.isEmpty ? "an empty SQLite database" : "an SQLite database with the tables \(Signature.listing(tables))",
        advice: tables.isEmpty ? nil : queryAdvice)
    }
    guard let format = storeFormats.first(where: { $0.entities.allSatisfy(store.entities.contains) }) else {
      throw Signature.refusal(
        "a SwiftData or Core Data store with the entities \(Signature.listing(store.entities))", advice: queryAdvice)
    }
    return try format.read(store, clock: options.clock)
  }

  /// Raw DEFLATE has no signature, so it is known by the JSON that comes out.
  static func unpacked(_ bytes: [UInt8]) throws -> [UInt8] {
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

  static func read(_ bytes: [UInt8], name: String, options: ReadOptions) throws -> SourceContents {
    if let refusal = Signature.refusal(ofBinary: bytes) { throw refusal }
    guard options.mapping.query == nil else {
      throw Diagnostic("this is no SQLite database, so it takes no 'query'", hint: "remove that setting")
    }
    let text: SourceText
    do { text = try options.text(named: name, from: bytes) } catch {
      throw Signature.isBinary(bytes) ? Signature.refusal("binary data") : error
    }
    guard text.bytes.contains(where: { $0 > 0x20 }) else {
      throw Diagnostic("the file is empty", hint: "export or copy it again")
    }
    if Signature.isJSON(text.bytes) {
      let root = try JSONTable.root(of: text)
      guard options.mapping.records == nil, let format = jsonFormats.first(where: { $0.recognizes(root) }) else {
        return try JSONTable.read(root, name: name, options: options)
      }
      return try format.read(root, options: options)
    }
    if Signature.isBinary(text.bytes) { throw Signature.refusal("binary data") }
    if HarshFolder.isLog(text) { return try HarshFolder.read(log: text, options: options) }
    return try OrgHabits.read(text) ?? HabitTracker21.read([text])
      ?? TableReader.read(TableLayout(text), options: options)
  }
}
