import Diagnostics
import HabitCore

/// How much a source may hold. Each limit is far above real use, and keeps a wrong file from exhausting the machine.
enum Limits {
  /// For JSON and tables, which are held in memory; also for all that is unpacked from one archive.
  static let fileBytes: Int = 256 << 20
  /// For Apple Health's XML, which is streamed.
  static let streamBytes: Int = 32 << 30
  static let tagBytes: Int = 1 << 20
  static let xmlDepth: Int = 64
  static let archiveMembers: Int = 100_000
  static let columns: Int = 20_000
  static let cells: Int = 25_000_000
  static let rows: Int = 750_000
  /// Rows of one table in an app's database, when they are held by column name.
  static let records: Int = 500_000
  /// How far down a header is looked for.
  static let previewRows: Int = 60

  static let tooManyHabits: Diagnostic = Diagnostic(
    "there are more than \(Journal.maximumHabits) habits, which is the limit",
    hint: "check that the right column or row holds the habits' names")

  static func check(size: Int, limit: Int = fileBytes, isUnpacked: Bool = false) throws {
    guard size > limit else { return }
    throw Diagnostic(
      "this \(isUnpacked ? "unpacks to" : "is") more than \(limit >> 20) MB, which is the limit",
      hint: "check that it is the right file, or split it into several sources")
  }
}
