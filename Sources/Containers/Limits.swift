import Diagnostics
import HabitCore

/// How much a source may hold. Each limit is far above real use, and keeps a wrong file from exhausting the machine.
package enum Limits {
  /// For JSON and tables, which are held in memory; also for all that is unpacked from one archive.
  package static let fileBytes: Int = 256 << 20
  /// For Apple Health's XML, which is streamed.
  package static let streamBytes: Int = 32 << 30
  package static let tagBytes: Int = 1 << 20
  static let xmlDepth: Int = 64
  static let archiveMembers: Int = 100_000
  package static let columns: Int = 20_000
  package static let cells: Int = 25_000_000
  package static let rows: Int = 750_000
  /// Rows of one table in an app's database, when they are held by column name.
  package static let records: Int = 500_000
  /// How many unreadable cells of a table get a warning of their own.
  package static let namedCells: Int = 20
  /// How far down a header is looked for.
  package static let previewRows: Int = 60

  package static let tooManyHabits: Diagnostic = Diagnostic(
    "there are more than \(Journal.maximumHabits) habits, which is the limit",
    hint: "check that the right column or row holds the habits' names")

  package static func check(size: Int, limit: Int = fileBytes, isUnpacked: Bool = false) throws {
    guard size > limit else { return }
    throw Diagnostic(
      "this \(isUnpacked ? "unpacks to" : "is") more than \(limit >> 20) MB, which is the limit",
      hint: "check that it is the right file, or split it into several sources")
  }
}
