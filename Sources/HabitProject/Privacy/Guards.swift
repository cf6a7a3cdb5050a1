import Diagnostics
import Files
import HabitCore
import HabitFormats
import HabitStore

/// Closes the ordinary ways in which something marked private could lose its mark.
extension Project {
  /// A job that runs in the wrong folder finds no settings, and would publish what they hide.
  func refuseOverlookedSettings(near paths: [String], of journal: Journal) throws {
    for path in paths + [options.database, options.outputFolder].compactMap(\.self) where settings.path == nil {
      let home: String = FileSystem.resolved(path).parentPath
      let above: [String] = Array(sequence(first: home) { $0.parentPath == $0 ? nil : $0.parentPath }.dropFirst())
      for folder in [path.parentPath] + above {
        let file: String = folder.appendingPath("habitpress.yaml")
        guard let other = try? Settings(path: file, homeFolder: options.homeFolder) else { continue }
        let hidden: [HabitSettings] = other.habits.filter { $0.isPrivate == true }
        let isTheirs: Bool =
          folder == path.parentPath
          || (other.sources.map(\.pattern) + [other.database].compactMap(\.self)).contains {
            FileSystem.resolved($0.parentPath) == home
          }
        guard
          isTheirs
            ? other.publishesListedOnly || !hidden.isEmpty
            : hidden.contains(where: { $0.names.contains { name in journal.habits.contains { $0.isNamed(name) } } })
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
    let read: [String] = loaded.sources.map { FileSystem.resolved($0.path) }
    let databases = Set(
      read.map { $0.parentPath.appendingPath("habitpress.db") } + [FileSystem.resolved(databasePath)])
    var hidden: Set<String> = []
    for path in databases.subtracting(read).sorted() where Store.isOurs(path) {
      hidden.formUnion(withJoinedNames(try Store.read(path).journal.privateNames))
    }
    for (index, habit) in loaded.journal.habits.enumerated() where hidden.contains(habit.name.matchKey) {
      loaded.journal.habits[index].isPrivate = true
    }

    let shown: [String] = loaded.journal.habits.filter { !settings.hides($0) }.map(\.name.matchKey)
    loaded.journal.removeTraces(
      of: [], named: hidden.union(loaded.journal.habits.map(\.name.matchKey)).subtracting(shown))
  }

  /// Refuses to drop a private name from the database while that is all that hides another source's habit.
  func refuseExposure(from before: Journal, to after: Journal) throws -> [Diagnostic] {
    let lost: Set<String> = withJoinedNames(before.privateNames).subtracting(
      withJoinedNames(Set(after.habits.map(\.name.matchKey))))
    guard !lost.isEmpty else { return [] }
    var warnings: [Diagnostic] = []
    for source in settings.sources where FileSystem.resolved(source.pattern) != FileSystem.resolved(databasePath) {
      guard let location = try? source.locate(), let journal = try? contents(of: location).journal else {
        warnings.append(
          .warning(
            "this source cannot be read; if it has the private habit too, it is no longer private there",
            at: source.place))
        continue
      }
      guard let habit = journal.habits.first(where: { lost.contains($0.name.matchKey) && !settings.hides($0) })
      else { continue }
      throw Diagnostic(
        "\(habit.name.quoted) is in this source too, and would no longer be private there",
        at: Place(file: location.path),
        hint: "first add to the settings: habits: {\(habit.name): {private: true}}")
    }
    return warnings
  }

  func withJoinedNames(_ names: Set<String>) -> Set<String> {
    names.union(
      settings.habits.map { $0.names.map(\.matchKey) }.filter { !names.isDisjoint(with: $0) }.joined())
  }
}
