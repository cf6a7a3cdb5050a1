import Diagnostics
import Files
import Foundation
import HabitCore

/// Results go to standard output; warnings, progress and errors to standard error.
struct Console: Sendable {
  let isQuiet: Bool

  var hasColor: Bool { Console.isColorful(STDOUT_FILENO) }
  var isOutputATerminal: Bool { isatty(STDOUT_FILENO) == 1 }
  var isInteractive: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1 }
  var showsProgress: Bool { !isQuiet && isatty(STDERR_FILENO) == 1 }

  /// Text that is already safe for a terminal.
  func write(_ text: String) throws { try write(bytes: Array(text.utf8)) }

  /// A result, a line each.
  func print(_ lines: [String]) throws { try write(lines.map { $0.terminalSafe + "\n" }.joined()) }

  /// What a command did, unless it was told to be quiet.
  func say(_ lines: String...) {
    if !isQuiet { printAfterChange(lines) }
  }

  /// The change is saved, so failing to tell of it must not make the exit status say otherwise.
  func printAfterChange(_ lines: [String]) {
    let handler = signal(SIGPIPE, SIG_IGN)
    defer { signal(SIGPIPE, handler) }
    do {
      try print(lines)
    } catch {
      report(.warning("this was done, but standard output cannot be written: " + lines.joined(separator: " ")))
    }
  }

  /// - Parameter isBackup: The file is for its owner alone, and must outlast a power cut.
  func deliver(_ bytes: [UInt8], to destination: Destination, isBackup: Bool = false) throws {
    guard isTerminal(destination) else {
      return try destination.write(bytes, mode: isBackup ? 0o600 : 0o666, isDurable: isBackup)
    }
    // A document may hold users' text, in which a terminal would obey control characters.
    let lines = String(decoding: bytes, as: UTF8.self).split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    try write(lines.map { String($0).terminalSafe }.joined(separator: "\n"))
  }

  /// Like `deliver`, for bytes that are no text.
  func deliverBinary(_ bytes: [UInt8], named noun: String, to destination: Destination) throws {
    if isTerminal(destination) {
      throw UsageError("\(noun) cannot be shown in the terminal", hint: "write it to a file with -o")
    }
    try destination.write(bytes)
  }

  private func isTerminal(_ destination: Destination) -> Bool { destination.path == nil && isOutputATerminal }

  func report(_ diagnostics: [Diagnostic]) {
    for diagnostic in diagnostics { report(diagnostic) }
  }

  /// Makes a file for the owner to edit, and says so. One that exists is kept.
  func writeUnlessPresent(_ bytes: [UInt8], to path: String) throws {
    guard FileSystem.kind(of: path, followingLinks: false) == nil else { return say("Kept your \(path)") }
    try FileSystem.create(path, holding: bytes)
    say("Wrote \(path)")
  }

  func report(_ diagnostic: Diagnostic) {
    var text: String = diagnostic.description
    if Console.isColorful(STDERR_FILENO), let word = text.firstRange(of: diagnostic.severity.rawValue + ":") {
      text.replaceSubrange(word, with: "\u{1B}[1;\(diagnostic.severity == .error ? 31 : 33)m\(text[word])\u{1B}[0m")
    }
    aside((showsProgress ? "\r\u{1B}[K" : "") + text + "\n")
  }

  /// To standard error, as it is.
  func aside(_ text: String) { try? Descriptor.write(Array(text.utf8), to: STDERR_FILENO, path: "standard error") }

  /// Nil at the end of the input.
  func ask(_ question: String) -> String? {
    aside(question.terminalSafe)
    var line: [UInt8] = []
    var byte: UInt8 = 0
    // Unbuffered, so that `hasInput` sees lines that were typed ahead.
    while awaitInput(), read(STDIN_FILENO, &byte, 1) == 1 {
      if byte == 0x0A { break }
      line.append(byte)
    }
    if !isInteractive { aside("\n") }
    return line.isEmpty && byte != 0x0A ? nil : String(decoding: line, as: UTF8.self).trimmed
  }

  /// False after Ctrl-C.
  private func awaitInput() -> Bool {
    while !Interruption.hasHappened, !hasInput(within: 250) {}
    return !Interruption.hasHappened
  }

  func hasInput(within milliseconds: Int32) -> Bool {
    var wanted = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
    return poll(&wanted, 1, milliseconds) > 0
  }

  func tinted(_ text: String, _ color: Color?) -> String {
    guard hasColor, let rgb = color?.rgb else { return text }
    return "\u{1B}[38;2;\(rgb >> 16);\(rgb >> 8 & 255);\(rgb & 255)m\(text)\u{1B}[0m"
  }

  /// Columns of text, the first row being the heading.
  /// - Parameter figures: The columns that are aligned on the right.
  func table(_ rows: [[String]], figures: Range<Int> = 0..<0) throws {
    // Nothing is aligned after the last column, so it may be as long as it is.
    let cells = rows.map { row in
      row.dropLast().map { $0.terminalSafe.shortened(to: 60) } + row.suffix(1).map(\.terminalSafe)
    }
    let widths: [Int] = cells[0].indices.map { column in
      column == cells[0].count - 1 && !figures.contains(column) ? 0 : cells.map { $0[column].displayWidth }.max() ?? 0
    }
    try print(
      cells.map { row in
        String(
          row.indices.map { row[$0].padded(to: widths[$0], onLeft: figures.contains($0)) }.joined(separator: "  ")
            .reversed().drop { $0 == " " }.reversed())
      })
  }

  /// A table, or these words when it has no rows.
  func table(_ headings: [String], _ rows: [[String]], orSay empty: String) throws {
    guard !rows.isEmpty else { return say(empty) }
    try table([headings] + rows)
  }

  private func write(bytes: [UInt8]) throws { try Descriptor.write(bytes, to: STDOUT_FILENO, path: "standard output") }

  private static func isColorful(_ stream: Int32) -> Bool {
    isatty(stream) == 1 && Console.variable("NO_COLOR") == nil && Console.variable("TERM") != "dumb"
  }

  /// Nil when it is unset or empty.
  static func variable(_ name: String) -> String? { getenv(name).flatMap { String(cString: $0).nonEmpty } }
}
