import Containers
import Diagnostics
import Files
import HabitCore
import Tables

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
      let commits = try log(of: repository).split(separator: "\n").map {
        $0.split(separator: "\t", omittingEmptySubsequences: false)
      }
      // `.mailmap` gives each of an author's addresses the same one.
      let own = commits.filter { $0.count == 6 && $0[2...].contains { wanted.contains(String($0).matchKey) } }
      let addresses = Set(own.map { $0[4] })
      for fields in commits {
        guard fields.count == 6, addresses.contains(fields[4]),
          seen.insert(fields[0]).inserted, let stamp = Timestamp(String(fields[1])),
          Day.supported.contains(stamp.day)
        else { continue }
        // The day is the author's own, wherever the site is built.
        let isEarly = (stamp.seconds ?? 0) / 60 < options.clock.dayStartsAt.minutes
        counts[stamp.day - (isEarly ? 1 : 0), default: 0] += 1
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
    let shallow = try repositories.count { try git(in: $0).text(["rev-parse", "--is-shallow-repository"]) == "true\n" }
    contents.omit("the older commits of shallow clones; run 'git fetch --unshallow'", count: shallow, isWarning: true)
    return contents
  }

  /// A partial clone must not fetch what it lacks.
  private static func git(in repository: String) -> Git {
    Git(
      options: ["-C", FileSystem.resolved(repository)],
      environment: ["GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""])
  }

  private static func log(of repository: String) throws -> String {
    let command = [
      "log", "--exclude=refs/stash", "--exclude=refs/notes/*", "--all", "--no-merges", "--no-show-signature",
      "--format=%H%x09%aI%x09%ae%x09%an%x09%aE%x09%aN",
    ]
    guard let log = try git(in: repository).text(command) else {
      throw Diagnostic(
        "git cannot read this repository", at: Place(file: repository), hint: "run 'git log' in it to see why")
    }
    return log
  }
}
