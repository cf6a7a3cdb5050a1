import Diagnostics
import Files
import HabitCore
import HabitFormats
import HabitStore

/// Closes the ordinary ways in which something marked private could lose its mark.
extension Project {
  /// A job that runs in the wrong folder finds no settings, and would publish what they hide.
  func refuseOverlookedSettings(near paths: [String], of journal: Journal) throws {
    for path in paths + [call["db"]].compactMap(\.self) where settings.path == nil {
      let home: String = FileSystem.resolved(path).parentPath
      let above: [String] = Array(sequence(first: home) { $0.parentPath == $0 ? nil : $0.parentPath }.dropFirst())
      for folder in [path.parentPath] + above {
        let file: String = folder.appendingPath("habitpress.yaml")
        guard let other = try? Settings(path: file) else { continue }
        let hidden: [HabitSettings] = other.habits.filter { $0.isPrivate == true }
        let isTheirs: Bool =
          folder == path.parentPath
          || (other.sources.map(\.pattern) + [other.database].compactMap(\.self)).contains {
            FileSystem.resolved($0.parentPath) == home
          }
        guard
          isTheirs
            ? other.publishesListedOnly || !hidden.isEmpty
            : hidden.contains(where: { journal.habits.contains(where: $0.covers) })
        else { continue }
        throw Diagnostic(
          "these settings keep habits private, and are not in the working folder", at: Place(file: file),
          hint: "use them with --config \(file), or go without with --config /dev/null")
      }
    }
  }

  /// What our database calls private is private in any source, also when the database itself is not read.
  /// What bears a private name goes now, since the settings may be about to rename the habit.
  func carryPrivacy(into loaded: inout LoadedSources) throws {
    let read: [String] = loaded.readings.map { FileSystem.resolved($0.path) }
    let databases = Set(
      read.map { $0.parentPath.appendingPath("habitpress.db") } + [FileSystem.resolved(databasePath)])
    var hidden: Set<String> = []
    for path in databases.subtracting(read).sorted() where isOurDatabase(path) {
      hidden.formUnion(withJoinedNames(try Store.read(path).journal.privateNames))
    }
    for (index, habit) in loaded.journal.habits.enumerated() where hidden.contains(habit.name.matchKey) {
      loaded.journal.habits[index].isPrivate = true
    }
    guard !call.has("private") else { return }
    let shown: [String] = loaded.journal.habits.filter { !settings.hides($0) }.map(\.name.matchKey)
    loaded.journal.removeTraces(
      of: [], named: hidden.union(loaded.journal.habits.map(\.name.matchKey)).subtracting(shown))
  }

  /// Refuses to drop a private name from the database while that is all that hides another source's habit.
  func refuseExposure(from before: Journal, to after: Journal) throws {
    let lost: Set<String> = withJoinedNames(before.privateNames).subtracting(
      withJoinedNames(Set(after.habits.map(\.name.matchKey))))
    guard !lost.isEmpty else { return }
    for (pattern, place) in settings.sources where FileSystem.resolved(pattern) != FileSystem.resolved(databasePath) {
      guard let path = try? Project.newestMatch(of: pattern, at: place), let journal = try? read(source: path).journal
      else {
        console.warn(
          "this source cannot be read; if it has the private habit too, it is no longer private there", at: place)
        continue
      }
      guard let habit = journal.habits.first(where: { lost.contains($0.name.matchKey) && !settings.hides($0) })
      else { continue }
      throw Diagnostic(
        "\(habit.name.quoted) is in this source too, and would no longer be private there", at: Place(file: path),
        hint: "first add to the settings: habits: {\(habit.name): {private: true}}")
    }
  }

  /// The real paths of the sources and the settings file.
  func inputs(of loaded: LoadedSources) -> Set<String> {
    Set((loaded.readings.map(\.path) + [settings.path].compactMap(\.self)).compactMap(FileSystem.realPath))
  }

  /// Tells which files among the templates are an input, a backup, or a table with a private habit or a habit's notes.
  func withholding(for loaded: LoadedSources) -> @Sendable (String) -> Bool {
    let inputs: Set<String> = inputs(of: loaded)
    let habits: [Habit] = loaded.readings.flatMap(\.reading.journal.habits)
    let names = Set(habits.map(\.name.matchKey))
    let hidden: Set<String> = withJoinedNames(
      loaded.journal.privateNames.union(habits.filter(settings.hides).map(\.name.matchKey)))
    let options: ReadOptions = readOptions
    return { file in
      if inputs.contains(FileSystem.realPath(of: file) ?? file) { return true }
      guard ["", "json", "csv", "tsv", "txt", "xml", "zip", "gz", "habitual"].contains(file.fileExtension) else {
        return false
      }
      guard let reading = try? SourceReader.read(file, options: options) else {
        let start = String(decoding: (try? FileSystem.read(file, limit: 1 << 20)) ?? [], as: UTF8.self)
        return start.split { $0.isNewline || ",;|\t\"(".contains($0) }.contains { hidden.contains(String($0).matchKey) }
      }
      return !reading.format.hasPrefix("spreadsheet")
        || reading.journal.habits.contains { habit in
          habit.isPrivate || hidden.contains(habit.name.matchKey)
            || names.contains(habit.name.matchKey) && habit.entries.contains { $0.note != nil || $0.time != nil }
        }
    }
  }

  private func withJoinedNames(_ names: Set<String>) -> Set<String> {
    names.union(
      settings.habits.map { $0.names.map(\.matchKey) }.filter { !names.isDisjoint(with: $0) }.joined())
  }
}
