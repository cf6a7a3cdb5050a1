import Diagnostics
import Files
import HabitCore
import HabitStore

/// The settings files and databases around a run's sources, which may mark their habits private although the run does
/// not use them: a job in the wrong folder, a backup below the database, a source behind a link.
struct Surroundings {
  /// Every place where such a file could be, whether or not it is there.
  let settingsPaths: [String]
  private let databasePaths: [String]
  private let project: Project
  private let sourcePaths: [String]

  init(of project: Project, sources: [String]) {
    self.project = project
    sourcePaths = sources
    let named = [project.options.database, project.options.outputFolder, project.settings.path].compactMap(\.self)
    var folders = Set<String>()
    for path in sources + named + [project.options.workingFolder] {
      // A link leads away from the folders that hold it, so both ways up count.
      for step in path.ancestors { folders.formUnion(FileSystem.resolved(step).ancestors) }
    }
    let sorted = folders.filter { FileSystem.kind(of: $0) == .folder }.sorted()
    settingsPaths = sorted.flatMap { Settings.fileNames.map($0.appendingPath) }
    databasePaths = sorted.map { $0.appendingPath(Store.usualName) }
  }

  /// Those that are not in use. One that cannot be read is an error. `--config /dev/null` goes without any.
  func otherSettings() throws -> [Settings] {
    let own = project.settings.path.flatMap(FileSystem.realPath)
    guard own != "/dev/null" else { return [] }
    let present = settingsPaths.filter { FileSystem.kind(of: $0, followingLinks: false) != nil }
    return try present.filter { own == nil || FileSystem.realPath(of: $0) != own }.map { path in
      try stopping(at: path, or: "go without with --config /dev/null") {
        try Settings(path: path, homeFolder: project.options.homeFolder)
      }
    }
  }

  /// The usual places, and what any of the settings names. The run's own sources are left out.
  func databases(namedIn others: [Settings]) -> [String] {
    let all = [project.settings] + others
    let listed = all.flatMap(\.sources).flatMap(\.paths).filter(Store.isOurs)
    let paths = databasePaths + all.compactMap(\.database) + [project.databasePath] + listed
    var seen = Set(sourcePaths.map(FileSystem.resolved))
    return paths.filter { seen.insert(FileSystem.resolved($0)).inserted }
  }

  /// Each database's habits, with only their names and marks. One that is there and cannot be read is an error.
  func markedJournals(namedIn others: [Settings]) throws -> [Journal] {
    try databases(namedIn: others).compactMap { path in
      // A missing folder may be a disk that is not mounted.
      if FileSystem.isAbsent(path), FileSystem.kind(of: path.parentPath) == .folder { return nil }
      return try stopping(at: path, or: "move it away") { try Store.readPrivacy(path) }
    }
  }

  private func stopping<Result>(at path: String, or alternative: String, _ read: () throws -> Result) throws -> Result {
    do {
      return try read()
    } catch {
      var errors = DiagnosticList()
      errors.add(
        Diagnostic(
          "this may keep habits private, and cannot be read", at: Place(file: path), hint: "mend it, or " + alternative)
      )
      errors.add(error)
      throw errors
    }
  }
}

extension String {
  /// This path, and each shorter one.
  fileprivate var ancestors: [String] { Array(sequence(first: self) { $0.parentPath == $0 ? nil : $0.parentPath }) }
}
