import Containers
import Diagnostics
import Foundation
import HabitCore
import SQLite
import Tables

/// An app that keeps its data in a SwiftData store.
protocol StoreFormat {
  /// Those that tell its store from others.
  static var entities: [String] { get }
  static func read(_ store: CoreDataStore, clock: LocalClock) throws -> SourceContents
}

/// The SQLite layout of SwiftData and Core Data: a table `Z<ENTITY>` with a column `Z<PROPERTY>` for each property.
struct CoreDataStore {
  let entities: [String]
  private let database: Connection

  init?(_ database: Connection) throws {
    guard try database.tableNames().contains("Z_PRIMARYKEY") else { return nil }
    self.database = database
    // Entities from 16,000 on are the framework's own change history.
    entities = try database.records(of: "Z_PRIMARYKEY").filter { $0.integer("z_ent") ?? 0 < 16_000 }
      .compactMap { $0.text("z_name") }
  }

  /// Keyed by property name in lower case. A link to another entity holds that record's `rowID`.
  func records(of entity: String, requiring properties: [String] = []) throws -> [Record] {
    guard entities.contains(entity) else { return [] }
    return try database.records(of: "Z" + entity.uppercased(), requiring: properties.map { "z" + $0 }).map { record in
      let values: [String: SQLValue] = Dictionary(record.values.map { (String($0.key.dropFirst()), $0.value) }) { $1 }
      return Record(rowID: record.rowID, values: values, table: record.table, file: record.file)
    }
  }
}

extension Record {
  /// Seconds since 1970.
  func instant(_ property: String) -> Double? { real(property).map { $0 + Timestamp.appleEpoch } }

  func day(_ property: String, in clock: LocalClock) throws -> Day? {
    try instant(property).map { instant in try locating(at: place) { try clock.day(at: instant).checked() } }
  }

  /// The case of a string enum, in lower case. SwiftData may name its column after something other than the property.
  /// - Parameter others: Text properties that could hold the same word by chance.
  func choice(_ property: String, among cases: [String], ignoring others: [String]) -> String? {
    text(property)?.lowercased()
      ?? values.keys.sorted().filter { !others.contains($0) }.compactMap { text($0)?.lowercased() }
      .first(where: cases.contains)
  }

  /// An array of integers, stored as JSON, or as a keyed archive of the array or of its JSON.
  func integers(_ property: String) -> [Int]? {
    guard let bytes = blob(property) ?? text(property).map({ Array($0.utf8) }) else { return nil }
    func decoded(_ data: Data) -> [Int]? { try? JSONDecoder().decode([Int].self, from: data) }
    guard bytes.starts(with: "bplist".utf8) else { return decoded(Data(bytes)) }
    let list: Any? = try? PropertyListSerialization.propertyList(from: Data(bytes), format: nil)
    guard let objects = (list as? [String: Any])?["$objects"] as? [Any] ?? list as? [Any] else { return nil }
    let packed: Data? = objects.lazy.compactMap { $0 as? Data ?? ($0 as? [String: Any])?["NS.data"] as? Data }.first
    return packed.map(decoded) ?? objects.compactMap { $0 as? Int }
  }
}
