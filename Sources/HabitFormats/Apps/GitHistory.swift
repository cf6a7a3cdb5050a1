import Diagnostics
import Files
import HabitCore

/// Commits a day by one author, from the user's own `git`. No message, branch or repository name is asked for.
package enum GitHistory {
  static func isRepository(_ path: String) -> Bool {
    !FileSystem.isAbsent(path.appendingPath(".git"))
      || ["HEAD", "objects", "refs"].allSatisfy { FileSystem.kind(of: path.appendingPath($0)) != nil }
  }

  /// A commit that is in several of the repositories counts once.
  package static func read(_ paths: [String], authors: [String], options: ReadOptions) throws -> SourceContents {
    let repositories = paths.filter { FileSystem.kind(of: $0) == .folder && isRepository($0) }
    guard !repositories.isEmpty else {
      throw Diagnostic(
        "this is not a git repository", at: Place(file: paths[0]), hint: "name the folder that holds .git")
    }
    let wanted = Set(authors.map(\.matchKey))
    var seen = Set<Substring>()
    var counts: [Day: Double] = [:]
    for repository in repositories {
      for line in try log(of: repository).split(separator: "\n") {
        let fields = line.split(separator: "\t", omittingEmptySubsequences: false)
        guard fields.count == 4, fields[2...].contains(where: { wanted.contains(String($0).matchKey) }),
          seen.insert(fields[0]).inserted, let instant = Double(fields[1]), (4e8..<7e9).contains(instant)
        else { continue }
        counts[options.clock.day(at: instant), default: 0] += 1
      }
    }
    guard !counts.isEmpty else {
      throw Diagnostic(
        "no commit is by \(authors.map(\.quoted).joined(separator: " or "))", at: Place(file: repositories[0]),
        hint: "give the address that 'git config user.email' prints, or a list of them")
    }
    var habit = Habit(
      id: 1, name: options.mapping.series.name ?? "Commits", kind: .count, rules: [Rule(schedule: .free)])
    habit.unit = "commits"
    habit.entries = counts.sorted { $0.key < $1.key }.map { Entry(day: $0.key, value: $0.value) }
    var contents = SourceContents(format: "git history", journal: Journal(habits: [habit]), isLiving: true)
    contents.omit("matches that are not repositories", count: paths.count - repositories.count)
    return contents
  }

  private static func log(of repository: String) throws -> String {
    // A partial clone must not fetch what it lacks.
    let git = Git(
      options: ["-C", FileSystem.resolved(repository)],
      environment: ["GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""])
    let command = [
      "log", "--exclude=refs/stash", "--exclude=refs/notes/*", "--all", "--no-merges", "--no-show-signature",
      "--format=%H%x09%at%x09%ae%x09%an",
    ]
    guard let log = try git.text(command) else {
      throw Diagnostic(
        "git cannot read this repository", at: Place(file: repository), hint: "run 'git log' in it to see why")
    }
    return log
  }
}
