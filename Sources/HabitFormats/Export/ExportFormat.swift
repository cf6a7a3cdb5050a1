import Diagnostics
import HabitCore
import Tables

package enum ExportFormat: String, CaseIterable, Sendable {
  /// Our own, which loses nothing.
  case json
  /// A row for each entry.
  case csv
  /// A backup that the NonZero app can restore.
  case nonzero

  /// - Parameter definitionsOnly: Leaves out all that happened: entries, tasks, sessions, intentions, seasons
  ///   and pauses.
  /// - Returns: The file, and a sentence for each kind of thing that it cannot hold.
  package func export(_ journal: Journal, definitionsOnly: Bool, today: Day, clock: LocalClock) -> (
    text: String, warnings: [String]
  ) {
    let chosen: Journal = definitionsOnly ? journal.definitions : journal
    switch self {
    case .json: return (chosen.exportText, [])
    case .csv: return SpreadsheetWriter.export(chosen, hasHistory: !definitionsOnly, today: today)
    case .nonzero: return NonZeroWriter(today: today, clock: clock).export(chosen)
    }
  }
}

extension Journal {
  /// As our own JSON.
  package var exportText: String { JournalWriter.document(for: self).text }

  package init(exportText: String, options: ReadOptions) throws {
    let text = SourceText(name: "export", bytes: Array(exportText.utf8))
    self = try JournalReader.read(JSONTable.root(of: text), options: options).journal
  }

  fileprivate var definitions: Journal {
    var copy: Journal = self
    for index in habits.indices {
      copy.habits[index].entries = []
      copy.habits[index].pauses = []
    }
    copy.pauses = []
    for index in routines.indices { copy.routines[index].sessions = [] }
    copy.tasks = []
    copy.intentions = []
    copy.seasons = []
    return copy
  }
}
