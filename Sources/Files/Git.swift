import Diagnostics
import Foundation

/// The user's own `git`.
package struct Git: Sendable {
  /// Come before every command.
  private let options: [String]
  private let environment: [String: String]
  private let showsErrors: Bool

  /// - Parameter showsErrors: Lets git write to standard error, where it says why a host refused it.
  package init(options: [String], environment: [String: String] = [:], showsErrors: Bool = false) {
    self.options = options
    self.environment = environment
    self.showsErrors = showsErrors
  }

  /// - Parameter input: The path of a file for its standard input.
  /// - Returns: Its standard output; nil when it failed.
  package func output(_ arguments: [String], input: String? = nil) throws -> [UInt8]? {
    let process = Process()
    let output = Pipe()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = ["git"] + options + arguments
    // Inside a git hook, these would lead to another repository.
    let local = [
      "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR", "GIT_QUARANTINE_PATH",
    ]
    let inherited = ProcessInfo.processInfo.environment.filter { !local.contains($0.key) }
    process.environment = inherited.merging(environment) { $1 }
    process.standardOutput = output
    process.standardError = showsErrors ? FileHandle.standardError : FileHandle.nullDevice
    process.standardInput = input.flatMap(FileHandle.init(forReadingAtPath:)) ?? FileHandle.nullDevice
    try process.run()
    let data = output.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    if process.terminationStatus == 127 {
      throw Diagnostic("git is not installed", hint: "install it, and put it on PATH")
    }
    return process.terminationStatus == 0 ? Array(data) : nil
  }

  package func text(_ arguments: [String]) throws -> String? {
    try output(arguments).map { String(decoding: $0, as: UTF8.self) }
  }
}
