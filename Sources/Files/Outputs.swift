import Diagnostics
import Foundation

/// Gives out the places that one command may write to. Nothing else can replace a file that the user named.
package final class Outputs {
  private let protected: Set<FileIdentity>
  /// Nil stands for standard output.
  private var claimed: Set<FileIdentity?> = []

  /// - Parameters:
  ///   - inputs: Kept if they exist, as is every file that this process has read.
  ///   - reserved: Kept free even while they do not exist.
  package init(protecting inputs: [String], reserving reserved: [String] = []) {
    let present = inputs.filter { FileSystem.kind(of: $0) == .file }
    protected = Set((present + reserved).map(FileIdentity.init))
  }

  /// Claim all of a command's outputs after it has read its inputs, and before it writes the first.
  /// - Parameter path: Nil and "-" mean standard output.
  package func claim(_ path: String?) throws -> Destination {
    guard let path, path != "-" else {
      guard claimed.insert(nil).inserted else {
        throw UsageError("two results would share standard output", hint: "give one of them a file")
      }
      return Destination(path: nil)
    }
    // A device or a pipe is written to, and not replaced.
    guard FileSystem.kind(of: path) != .other else { return Destination(path: path) }
    let identity = FileIdentity(of: path)
    guard !protected.contains(identity), !identity.wasRead else {
      throw UsageError(
        "\(path.quoted) is part of your data, settings or templates, and would be replaced",
        hint: "write to another name")
    }
    guard claimed.insert(identity).inserted else {
      throw UsageError("two results would be written to \(path.quoted)", hint: "give each a name of its own")
    }
    return Destination(path: path)
  }
}

/// A place that `Outputs` has found safe to write to.
package struct Destination: Sendable {
  /// Nil for standard output.
  package let path: String?

  fileprivate init(path: String?) {
    self.path = path
  }

  package func remove() throws {
    if let path, unlink(path) != 0 { throw Diagnostic(failedTo: "remove", path: path) }
  }

  /// Replaces the file in one step, so that a reader or a crash never meets half of it.
  /// - Parameter isDurable: Waits until the file and its name would outlast a power cut.
  package func write(_ bytes: [UInt8], mode: mode_t = 0o666, isDurable: Bool = false) throws {
    guard let path else { return try Descriptor.write(bytes, to: STDOUT_FILENO, path: "standard output") }
    switch FileSystem.kind(of: path) {
    case .folder:
      throw Diagnostic("this is a folder", at: Place(file: path), hint: "give the name of a file to write")
    case .other:
      try Descriptor(opening: path, flags: O_WRONLY, toDo: "write this file").write(bytes)
    default:
      try DraftFile.write(bytes, to: path, mode: mode, replacing: true, isDurable: isDurable)
    }
  }
}
