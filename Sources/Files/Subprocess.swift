import Diagnostics
import Foundation

/// Another program, found on PATH and run without a shell.
package struct Subprocess: Sendable {
  package enum Input: Sendable {
    case none
    case file(String)
    /// A few lines that must not reach the disk.
    case secret(String)
  }

  package let name: String
  package var environment: [String: String] = ProcessInfo.processInfo.environment
  /// Lets it write to standard error, where it says why it failed.
  package var showsErrors: Bool = true
  /// When it and all that it has started are killed.
  package var deadline: Date?

  package init(_ name: String, deadline: Date? = nil) {
    self.name = name
    self.deadline = deadline
  }

  /// - Returns: Its standard output; nil when it failed.
  package func output(_ arguments: [String], input: Input = .none) throws -> [UInt8]? {
    let process = Process()
    let output = Pipe()
    // env would take a path with = in it for a variable.
    process.executableURL = URL(filePath: name.hasPrefix("/") ? name : "/usr/bin/env")
    process.arguments = (name.hasPrefix("/") ? [] : [name]) + arguments
    process.environment = environment
    process.standardOutput = output
    process.standardError = showsErrors ? FileHandle.standardError : FileHandle.nullDevice
    process.standardInput = try handle(for: input)
    try process.run()
    let identifier = process.processIdentifier
    let stop = DispatchWorkItem {
      kill(-identifier, SIGKILL)
      kill(identifier, SIGKILL)
    }
    if let deadline {
      DispatchQueue.global().asyncAfter(deadline: .now() + deadline.timeIntervalSinceNow, execute: stop)
    }
    let data = output.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    stop.cancel()
    if process.terminationReason == .uncaughtSignal, let deadline, deadline.timeIntervalSinceNow < 0.1 {
      throw Diagnostic("\(name.fileName) took too long, and was stopped", hint: "--time-limit gives it longer")
    }
    if process.terminationStatus == 127 {
      throw Diagnostic("\(name) is not installed", hint: "install it, and put it on PATH")
    }
    return process.terminationStatus == 0 ? Array(data) : nil
  }

  private func handle(for input: Input) throws -> FileHandle {
    switch input {
    case .none: return .nullDevice
    case .file(let path): return FileHandle(forReadingAtPath: path) ?? .nullDevice
    case .secret(let text):
      // A pipe holds at least 16 KB before anyone reads it.
      guard text.utf8.count < 16_000 else { throw Diagnostic("the settings for \(name) are too long") }
      let pipe = Pipe()
      try pipe.fileHandleForWriting.write(contentsOf: Data(text.utf8))
      try pipe.fileHandleForWriting.close()
      return FileHandle(fileDescriptor: dup(pipe.fileHandleForReading.fileDescriptor), closeOnDealloc: true)
    }
  }
}
