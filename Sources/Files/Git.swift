import Foundation

/// The user's own `git`.
package struct Git: Sendable {
  /// Inside a git hook, these would lead to another repository.
  private static let localVariables: [String] = [
    "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR", "GIT_QUARANTINE_PATH",
  ]

  /// Come before every command.
  private let options: [String]
  private var program: Subprocess

  /// - Parameter showsErrors: Lets git write to standard error, where it says why a host refused it.
  package init(options: [String], environment: [String: String] = [:], showsErrors: Bool = false, deadline: Date? = nil)
  {
    self.options = options
    program = Subprocess("git", deadline: deadline)
    program.showsErrors = showsErrors
    program.environment = program.environment.filter { !Git.localVariables.contains($0.key) }.merging(environment) {
      $1
    }
  }

  /// - Parameter input: The path of a file for its standard input.
  /// - Returns: Its standard output; nil when it failed.
  package func output(_ arguments: [String], input: String? = nil) throws -> [UInt8]? {
    try program.output(options + arguments, input: input.map(Subprocess.Input.file) ?? .none)
  }

  package func text(_ arguments: [String]) throws -> String? {
    try output(arguments).map { String(decoding: $0, as: UTF8.self) }
  }
}
