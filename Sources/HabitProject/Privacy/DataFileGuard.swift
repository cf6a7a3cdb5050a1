import Containers
import Diagnostics
import Files
import Foundation
import HabitCore
import HabitFormats
import SQLite
import Tables

/// Tells which of the files among the templates hold habit data or settings, and so are never copied to the site.
/// It goes by their content, since a backup can have any name.
package struct DataFileGuard: Sendable {
  /// In these, a private habit's name is likelier to be a word of code or prose than a record.
  private static let webEndings: Set<String> = ["css", "js", "mjs", "map", "html", "htm", "svg", "webmanifest"]
  private static let separators: CharacterSet = CharacterSet(charactersIn: "\r\n,;|\t\"'(){}[]:<>")

  /// The real paths of the sources and the settings file.
  let inputs: Set<String>
  /// Match keys.
  let privateNames: Set<String>
  let habitNames: Set<String>
  let options: ReadOptions

  /// Stands for all that its judgement of a file depends on, apart from the file and the settings.
  package var fingerprint: Fingerprint {
    let lists = [inputs, privateNames, habitNames].map { $0.sorted().joined(separator: "\n") }
    return lists.reduce(Fingerprint("")) { $0.adding($1) }
  }

  package func withholds(_ path: String) throws -> Bool {
    if inputs.contains(FileSystem.realPath(of: path) ?? path) { return true }
    if (["-wal", "-shm", "-journal"] + Settings.fileNames).contains(where: path.hasSuffix) { return true }
    var options = options
    options.warnings = WarningLog()
    // Failing to read it as a source only means that it is none. Its text is then searched.
    if let contents = try? SourceReader.read(path, options: options) {
      return !contents.isSpreadsheet || contents.journal.habits.contains(where: isSensitive)
    }
    let searchesNames = !DataFileGuard.webEndings.contains(path.fileExtension)
    return try PackedFile.contains(at: path) { bytes in
      if Connection.isDatabase(bytes) { return true }
      guard searchesNames, let text = PackedFile.text(of: bytes) else { return false }
      return holdsRecords(text)
    }
  }

  /// A table of the owner's own is fine, unless it has a private habit, or a published one's notes or times.
  private func isSensitive(_ habit: Habit) -> Bool {
    let name = habit.name.matchKey
    let hasDetails = habit.entries.contains { $0.note != nil || $0.time != nil }
    return habit.isPrivate || privateNames.contains(name) || (habitNames.contains(name) && hasDetails)
  }

  /// An SQL dump of habits, a damaged export, or a field that is a private name.
  private func holdsRecords(_ text: String) -> Bool {
    let signature = #"INSERT INTO ["`']?(habits|entries|Repetitions|ZHABIT)|"format": *"habitpress""#
    if text.range(of: signature, options: [.regularExpression, .caseInsensitive]) != nil { return true }
    guard !privateNames.isEmpty else { return false }
    // A name may itself hold separators.
    let marks = Set(privateNames.compactMap { DataFileGuard.fields(of: $0).max { $0.count < $1.count } })
    return DataFileGuard.fields(of: text).contains(where: marks.contains)
  }

  private static func fields(of text: String) -> [String] {
    text.components(separatedBy: separators).filter { !$0.isEmpty && $0.utf8.count < 400 }.map(\.matchKey)
  }
}
