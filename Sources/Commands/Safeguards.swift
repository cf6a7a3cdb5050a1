import Diagnostics
import Files
import HabitCore
import HabitFormats
import HabitStore

/// Closes the ordinary ways in which something marked private could lose its mark.
extension Workspace {
  /// A job that runs in the wrong folder finds no settings, and would publish what they hide.
  func refuseOverlookedSettings(near paths: [String]) throws {
    for path in paths + [call["db"]].compactMap(\.self) where settings.path == nil {
      let home: String = FileSystem.resolved(path).parentPath
      let above: [String] = Array(sequence(first: home) { $0.parentPath == $0 ? nil : $0.parentPath }.dropFirst())
      for folder in [path.parentPath] + above {
        let file: String = folder.appendingPath("habitpress.yaml")
        guard let other = try? Settings(path: file),
          other.publishesListedOnly || other.habits.contains(where: { $0.isPrivate == true }),
          folder == path.parentPath
            || (other.sources.map(\.pattern) + [other.database].compactMap(\.self)).contains(where: {
              FileSystem.resolved($0.parentPath) == home
            })
        else { continue }
        throw Diagnostic(
          "these settings keep habits private, and are not in the working folder", at: Place(file: file),
          hint: "use them with --config \(file), or go without with --config /dev/null")
      }
    }
  }

  /// What the database calls private is private in any source, also when the database itself is not read.
  func carryPrivacy(into gathering: inout Gathering) throws {
    guard isOurDatabase(databasePath), !gathering.readings.contains(where: { isTheDatabase($0.path) }) else { return }
    let hidden: Set<String> = try Store.read(databasePath).journal.privateNames
    for (index, habit) in gathering.journal.habits.enumerated() where hidden.contains(habit.name.matchKey) {
      gathering.journal.habits[index].isPrivate = true
    }
  }

  /// Refuses to drop a private name from the database while that is all that hides another source's habit.
  func refuseExposure(from before: Journal, to after: Journal) throws {
    let lost: Set<String> = before.privateNames.subtracting(after.habits.map(\.name.matchKey))
    guard !lost.isEmpty else { return }
    for (pattern, place) in settings.sources where !isTheDatabase(pattern) {
      let path: String = try Workspace.newestMatch(of: pattern, at: place)
      guard
        let habit = try read(source: path).journal.habits.first(where: {
          lost.contains($0.name.matchKey) && !settings.hides($0)
        })
      else { continue }
      throw Diagnostic(
        "\(habit.name.quoted) is in this source too, and would no longer be private there", at: Place(file: path),
        hint: "first add to the settings: habits: {\(habit.name): {private: true}}")
    }
  }

  /// The real paths of the sources and the settings file.
  func inputs(of gathering: Gathering) -> Set<String> {
    Set((gathering.readings.map(\.path) + [settings.path].compactMap(\.self)).compactMap(FileSystem.realPath))
  }

  /// Tells which of the files among the templates are an input, an app's backup, or a table of these same habits.
  func withholding(for gathering: Gathering) -> @Sendable (String) -> Bool {
    let inputs: Set<String> = inputs(of: gathering)
    let names: Set<String> = Set(gathering.readings.flatMap(\.reading.journal.habits).map(\.name.matchKey))
    let options: ReadOptions = readOptions
    return { file in
      if inputs.contains(FileSystem.realPath(of: file) ?? file) { return true }
      guard ["json", "csv", "tsv", "txt", "xml", "zip", "gz", "habitual"].contains(file.fileExtension),
        let reading = try? SourceReader.read(file, options: options)
      else { return false }
      return !reading.format.hasPrefix("spreadsheet")
        || reading.journal.habits.contains { names.contains($0.name.matchKey) }
    }
  }

  private func isTheDatabase(_ path: String) -> Bool { FileSystem.resolved(path) == FileSystem.resolved(databasePath) }
}
