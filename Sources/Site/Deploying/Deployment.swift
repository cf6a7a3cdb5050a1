import Diagnostics
import Files
import Foundation
import HabitCore

/// Replaces a git branch with one commit that holds the site, so that what was once published leaves no history.
package struct Deployment {
  /// How the branch differs from the site.
  package struct Outcome: Sendable {
    package let fileCount: Int
    package let changed: Int
    package let removed: Int
    package let isUpToDate: Bool
  }

  /// Tells our commits from all others.
  private static let subject: String = "Publish the site with habitpress"
  private static let staged: String = "refs/heads/site"
  private static let fetched: String = "refs/heads/published"

  private let remote: String
  private let branch: String
  private var reference: String { "refs/heads/" + branch }

  /// - Parameter remote: An address, a path from `folder`, or the name of a remote of the repository around that.
  package init(remote: String, branch: String, from folder: String = ".") throws {
    let git = Git(options: ["-C", folder])
    guard !remote.hasPrefix("-"), !remote.isEmpty else { throw UsageError("\(remote.quoted) is not a repository") }
    guard try git.output(["check-ref-format", "refs/heads/" + branch]) != nil else {
      throw UsageError("\(branch.quoted) cannot be a branch's name", hint: "try gh-pages")
    }
    let address =
      try git.text(["remote", "get-url", "--push", remote])?.split(separator: "\n").first.map(String.init) ?? remote
    self.remote = address.contains(":") ? address : folder.appendingPath(address)
    self.branch = branch
  }

  /// The branch and its repository, without a token that the address may hold.
  package var name: String { "\(branch) of \(remote.replacing(/:\/\/[^\/]*@/, with: "://"))" }

  /// - Parameter day: The commit's date. It has no time, which would say when its owner's machine was on.
  package func push(siteIn folder: String, on day: Day, isDryRun: Bool, deadline: Date? = nil) throws -> Outcome {
    var files = try BuiltSite(in: folder).files
    return try FileSystem.withTemporaryFolder { scratch in
      let git = Git(options: ["--git-dir", scratch.appendingPath("git")], showsErrors: true, deadline: deadline)
      try run(git, ["init", "--quiet", "--bare", "--template=", "--initial-branch=site"], toDo: "make a repository")
      let published = try fetchPublished(git)
      if published != nil, files["CNAME"] == nil, try paths(in: Deployment.fetched, git).contains("CNAME") {
        files["CNAME"] = try git.output(["cat-file", "blob", Deployment.fetched + ":CNAME"])
      }
      let stream = scratch.appendingPath("commit")
      try FileSystem.create(stream, holding: Deployment.commit(of: files, on: day))
      guard try git.output(["fast-import", "--quiet"], input: stream) != nil else {
        throw Diagnostic("git cannot store the site")
      }
      let outcome = try compare(files, isPublished: published != nil, git)
      guard !isDryRun, !outcome.isUpToDate else { return outcome }
      // With the lease, a push that someone made meanwhile is not overwritten.
      let lease = "--force-with-lease=\(reference):\(published ?? "")"
      try run(
        git, ["push", "--quiet", "--no-signed", lease, remote, "\(Deployment.staged):\(reference)"],
        toDo: "push to \(name)")
      return outcome
    }
  }

  /// - Returns: The branch's commit; nil when there is no such branch. One that we did not make is an error.
  private func fetchPublished(_ git: Git) throws -> String? {
    let listing = try run(git, ["ls-remote", remote, reference], toDo: "reach \(name)")
    guard listing.split(separator: "\n").contains(where: { $0.hasSuffix("\t" + reference) }) else { return nil }
    try run(
      git, ["fetch", "--quiet", "--no-tags", "--depth=20", remote, "\(reference):\(Deployment.fetched)"],
      toDo: "read \(name)")
    let commits = try run(
      git, ["log", "--no-show-signature", "--format=%H %s", Deployment.fetched], toDo: "read \(name)"
    )
    .split(separator: "\n").map { $0.split(separator: " ", maxSplits: 1).map(String.init) }
    // GitHub commits a CNAME on top of ours when a domain is chosen.
    guard let first = commits.last, first.last == Deployment.subject,
      try differences(from: first[0], to: Deployment.fetched, git).allSatisfy({ $0 == "CNAME" })
    else {
      throw Diagnostic(
        "\(name) holds work that habitpress did not put there, so nothing was pushed",
        hint: "choose another branch with --branch, or delete that one if nothing in it is needed")
    }
    return commits[0][0]
  }

  private func compare(_ files: [String: [UInt8]], isPublished: Bool, _ git: Git) throws -> Outcome {
    guard isPublished else {
      return Outcome(fileCount: files.count, changed: files.count, removed: 0, isUpToDate: false)
    }
    let differing = try differences(from: Deployment.fetched, to: Deployment.staged, git)
    let changed = differing.count { files[$0] != nil }
    let length = try run(git, ["rev-list", "--count", Deployment.fetched], toDo: "read \(name)").trimmed
    return Outcome(
      fileCount: files.count, changed: changed, removed: differing.count - changed,
      isUpToDate: differing.isEmpty && length == "1")
  }

  private func paths(in commit: String, _ git: Git) throws -> [String] {
    try run(git, ["ls-tree", "-z", "--name-only", commit], toDo: "read \(name)").split(separator: "\0").map(String.init)
  }

  private func differences(from old: String, to new: String, _ git: Git) throws -> [String] {
    try run(git, ["diff-tree", "-r", "-z", "--name-only", old, new], toDo: "read \(name)").split(separator: "\0").map(
      String.init)
  }

  @discardableResult
  private func run(_ git: Git, _ arguments: [String], toDo action: String) throws -> String {
    guard let text = try git.text(arguments) else {
      throw Diagnostic(
        "git cannot \(action)", hint: "git says why above; check the address, and that you may push to it")
    }
    return text
  }

  /// For `git fast-import`, which needs no identity and applies none of the user's filters, hooks or ignore rules.
  private static func commit(of files: [String: [UInt8]], on day: Day) -> [UInt8] {
    var stream = Array("commit \(staged)\ncommitter habitpress <> \(day.number * 86_400) +0000\n".utf8)
    stream += "data \(subject.utf8.count)\n\(subject)\n".utf8
    for (path, bytes) in files.sorted(by: { $0.key < $1.key }) {
      let quoted = path.replacing("\"", with: "\\\"", maxReplacements: .max)
      stream += "M 644 inline \"\(quoted)\"\ndata \(bytes.count)\n".utf8
      stream += bytes
      stream.append(0x0A)
    }
    return stream
  }
}
