import Diagnostics
import Files
import HabitCore

/// Gathers every mark of privacy that bears on a run, from its sources, its settings and its surroundings.
struct PrivacyMarks {
  /// Settings that belong to the sources, and are not in use.
  private(set) var otherSettings: [Settings] = []
  private var journals: [Journal]
  private let sources: [LoadedSource]

  /// - Parameter failsClosed: Surroundings that cannot be read are then an error. Otherwise they are passed over, which
  ///   suits only what the owner alone will see.
  init(of sources: [LoadedSource], in project: Project, failsClosed: Bool) throws {
    self.sources = sources
    journals = sources.map(\.contents.journal)
    let surroundings = Surroundings(of: project, sources: sources.map(\.path))
    do {
      otherSettings = try surroundings.otherSettings()
      journals += try surroundings.markedJournals(namedIn: otherSettings)
    } catch  where !failsClosed {}
  }

  /// The match keys of all private names, by the journals and these settings.
  func names(with settings: [Settings]) -> Set<String> {
    let habits = sources.flatMap(\.contents.journal.habits)
    let stored = journals.flatMap { $0.privacyMarks + $0.marks(bySlugAmong: habits) }
    return (stored + settings.flatMap(\.privacyMarks)).privateNames
  }

  /// Stops a public output that would show what unused settings hide.
  /// - Parameter shown: The habits that are about to be published.
  func refuseOverlookedSettings(publishing shown: [Habit], in project: Project) throws {
    guard !otherSettings.isEmpty else { return }
    let published = Set(shown.flatMap(\.origins).map { "\($0.source) \($0.name.matchKey)" })
    for other in otherSettings {
      let hidden = names(with: [other]).subtracting(names(with: []))
      for (index, source) in sources.enumerated() {
        let open = source.contents.journal.habits.filter { published.contains("\(index) \($0.name.matchKey)") }
        let isTheirs = other.lists(source.path) || (project.options.settingsFile == nil && other.isBeside(source.path))
        let hidesOne = open.contains { hidden.contains($0.name.matchKey) || (isTheirs && other.hides($0)) }
        guard hidesOne || (isTheirs && !open.isEmpty && hasLostName(other, own: project.settings)) else { continue }
        let path = other.path ?? ""
        throw Diagnostic(
          "these settings keep habits private, and are not the ones in use", at: Place(file: path),
          hint: "use them with --config \(path), or go without with --config /dev/null")
      }
    }
  }

  /// A private name that no habit has may belong to one that was renamed in its app.
  private func hasLostName(_ other: Settings, own: Settings) -> Bool {
    guard !own.publishesListedOnly else { return false }
    let all = Journal(habits: journals.flatMap(\.habits))
    return other.unmatchedNames(in: all).contains { $0.settings.isPrivate == true }
  }
}

extension Settings {
  /// Its private names, and the names that it joins.
  var privacyMarks: [NameHistory] { habits.map { NameHistory($0.names, isPrivate: $0.isPrivate == true) } }

  /// Whether it names this file as a source or as its database.
  fileprivate func lists(_ path: String) -> Bool {
    let real = FileSystem.resolved(path)
    return (sources.flatMap(\.paths) + [database].compactMap(\.self)).contains { FileSystem.resolved($0) == real }
  }

  /// Whether this file lies in its folder, or in that of one of its sources.
  fileprivate func isBeside(_ path: String) -> Bool {
    let homes = [FileSystem.resolved(path).parentPath, FileSystem.resolved(path.parentPath)]
    return ([folder] + sources.map(\.pattern.parentPath)).contains { homes.contains(FileSystem.resolved($0)) }
  }
}
