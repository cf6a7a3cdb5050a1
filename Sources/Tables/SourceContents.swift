import Diagnostics
import HabitCore

/// What one source held.
package struct SourceContents: Sendable {
  /// Rows or values that did not become part of the journal.
  package struct Omission: Codable, Equatable, Sendable {
    package let reason: String
    package var count: Int
    /// False for what the format itself says to ignore; true when the owner should hear of it in every build.
    package let isWarning: Bool
    /// Of the first one, in a file that has lines.
    package let line: Int?
    /// Such as "column Pace", where it is all of one part.
    package var part: String?
  }

  /// What the file was taken for: "Loop Habit Tracker backup".
  package internal(set) var format: String
  package var journal: Journal
  /// True for what its owner keeps up to date, such as a spreadsheet. Another app's backup or export is a snapshot.
  package var isLiving: Bool = false
  /// A person's own table, and no app's file or export.
  package internal(set) var isSpreadsheet: Bool = false
  /// The day on which a snapshot says that it was made.
  package var exportDay: Day?
  package var omissions: [Omission] = []
  /// The headings of the columns that a mapping passes over.
  package internal(set) var unreadColumns: [String] = []
  /// The columns that are added up, though nothing says that they are amounts.
  package internal(set) var unearnedSums: [String] = []
  /// Settings with which more of it would be read.
  package internal(set) var offers: [String] = []

  package init(format: String, journal: Journal = Journal(), isLiving: Bool = false) {
    self.isLiving = isLiving
    self.format = format
    self.journal = journal
  }

  /// - Parameter reason: A plural noun phrase, shown before its count: "rows of a deleted habit".
  package mutating func omit(
    _ reason: String, count: Int = 1, isWarning: Bool = false, line: Int? = nil, part: String? = nil
  ) {
    guard count > 0 else { return }
    if let index = omissions.firstIndex(where: { $0.reason == reason }) {
      omissions[index].count += count
    } else {
      omissions.append(Omission(reason: reason, count: count, isWarning: isWarning, line: line, part: part))
    }
  }

  /// Takes over what was left out of one of its parts.
  package mutating func addAccount(of other: SourceContents) {
    for omission in other.omissions {
      omit(omission.reason, count: omission.count, isWarning: omission.isWarning, part: omission.part)
    }
    unreadColumns += other.unreadColumns.filter { !unreadColumns.contains($0) }
    unearnedSums += other.unearnedSums.filter { !unearnedSums.contains($0) }
    offers += other.offers.filter { !offers.contains($0) }
  }
}
