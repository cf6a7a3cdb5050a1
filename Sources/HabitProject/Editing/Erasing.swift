import Diagnostics
import Files
import HabitCore
import HabitStore

extension Database {
  /// Leaves no trace in the file or the cache. Erasing everything forgets which habits were private.
  /// - Returns: Warnings.
  package func erase(entriesOnly: Bool) throws -> [Diagnostic] {
    try Store.requireOurs(at: path)
    let warnings = entriesOnly ? [] : try refuseExposure()
    try Store(path: path).erase(entriesOnly: entriesOnly)
    try project.cache?.erase()
    return warnings
  }

  /// Stops while the database is all that hides a habit of another source, which the next build would then publish.
  private func refuseExposure() throws -> [Diagnostic] {
    let settings = project.settings
    let others = settings.sources.filter { FileSystem.resolved($0.pattern) != FileSystem.resolved(path) }
    guard !others.isEmpty, let marks = try Store.readPrivacy(path)?.privacyMarks else { return [] }
    let hidden = (marks + settings.privacyMarks).privateNames
    var warnings: [Diagnostic] = []
    for source in others where !hidden.isEmpty {
      guard let location = try? source.locate(), let journal = try? project.contents(of: location).journal else {
        warnings.append(
          .warning("this source cannot be read; its habits are no longer private by the database", at: source.place))
        continue
      }
      guard let habit = journal.habits.first(where: { hidden.contains($0.name.matchKey) && !settings.hides($0) }) else {
        continue
      }
      throw Diagnostic(
        "\(habit.name.quoted) is in this source too, and would no longer be private there",
        at: Place(file: location.path),
        hint: "first add to the settings: habits: {\(habit.name): {private: true}}")
    }
    return warnings
  }
}
