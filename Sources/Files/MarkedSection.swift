import Diagnostics
import Foundation

/// The part of someone's file that lies between our two comments.
package struct MarkedSection {
  private static let start: String = "<!-- habitpress:start -->"
  private static let end: String = "<!-- habitpress:end -->"

  private let destination: Destination
  private let path: String
  private let bytes: [UInt8]
  private let inside: Range<Int>

  package init(of destination: Destination) throws {
    guard let path = destination.path else {
      throw UsageError("standard output has no marked section", hint: "name a file")
    }
    let place = Place(file: path)
    let bytes = try FileSystem.peek(path)
    guard String(validating: bytes, as: UTF8.self) != nil else {
      throw Diagnostic("this file is not in UTF-8", at: place, hint: "save it as UTF-8")
    }
    let starts = bytes.ranges(of: MarkedSection.start.utf8)
    let ends = bytes.ranges(of: MarkedSection.end.utf8)
    guard starts.count == 1, ends.count == 1, starts[0].upperBound <= ends[0].lowerBound else {
      let cause =
        starts.isEmpty || ends.isEmpty ? "has no marked section" : "must have each mark once, and the start first"
      throw Diagnostic("this file \(cause)", at: place, hint: "put these two lines where the result belongs")
        .offering([MarkedSection.start, MarkedSection.end])
    }
    self.destination = destination
    self.path = path
    self.bytes = bytes
    inside = starts[0].upperBound..<ends[0].lowerBound
  }

  /// In one step, with the file's own line ends and permissions. A file that would stay the same is not touched.
  package func replace(with text: String) throws {
    guard !text.contains(MarkedSection.start), !text.contains(MarkedSection.end) else {
      throw Diagnostic("the result holds a mark itself", hint: "take the habitpress comments out of the template")
    }
    let lineEnd = bytes.contains("\r\n".utf8) ? "\r\n" : "\n"
    let lines = text.trimmingCharacters(in: .newlines).split(omittingEmptySubsequences: false) {
      $0 == "\n" || $0 == "\r\n"
    }
    // Blank lines keep Markdown from running into the comments.
    let section = (["", ""] + lines + ["", ""]).joined(separator: lineEnd)
    let result = Array(bytes[..<inside.lowerBound] + section.utf8 + bytes[inside.upperBound...])
    var status = stat()
    guard result != bytes else { return }
    guard stat(path, &status) == 0 else { throw Diagnostic(failedTo: "read this file", path: path) }
    try destination.write(result, mode: status.st_mode & 0o777)
    // The umask may have taken some away.
    chmod(path, status.st_mode & 0o777)
  }
}
