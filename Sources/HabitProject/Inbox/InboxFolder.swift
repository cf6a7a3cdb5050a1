import DataTree
import Diagnostics
import Files
import Foundation

/// A folder that a sync tool carries between devices, with a text log for each.
package struct InboxFolder {
  /// A device's lines, with those that only a conflict copy has.
  typealias Log = [(text: String, place: Place)]

  private static let mostBytes: Int = 16 << 20
  private static let longestLine: Int = 10_000

  let path: String

  package init(of project: Project) throws {
    guard let path = project.settings.inbox else {
      throw Diagnostic("the settings name no inbox", hint: "add 'inbox: inbox' to habitpress.yaml")
    }
    self.path = path
  }

  /// In order of name. Nothing in the folder stops a build.
  func logs(warnings: WarningLog) -> [Log] {
    guard FileSystem.kind(of: path) == .folder, let all = try? FileSystem.names(in: path) else {
      warnings.add(.warning("the inbox cannot be opened", at: Place(file: path), hint: "make this folder"))
      return []
    }
    let names = Set(all.filter { $0.fileExtension == "txt" && !$0.hasPrefix(".") })
    let devices = Dictionary(grouping: names) { InboxFolder.original(of: $0, among: names) }
    return devices.sorted { $0.key < $1.key }.map { original, copies in
      var log: Log = []
      for name in copies.sorted(by: { ($0 == original ? "" : $0) < ($1 == original ? "" : $1) }) {
        // A line that is there twice was done twice, so copies are compared by count.
        var known = Dictionary(log.map { ($0.text, 1) }, uniquingKeysWith: +)
        for line in lines(of: path.appendingPath(name), warnings: warnings) {
          known[line.text, default: 0] -= 1
          if known[line.text, default: 0] < 0 { log.append(line) }
        }
      }
      return log
    }
  }

  /// - Returns: The file's path.
  package func append(_ lines: [String], as device: String) throws -> String {
    guard device.wholeMatch(of: /[\p{L}\p{N}][\p{L}\p{N}_.-]{0,99}/) != nil else {
      throw UsageError(
        "\(device.quoted) cannot name a file of the inbox", hint: "use letters and digits, as in 'laptop'")
    }
    try FileSystem.makeFolder(path)
    let file = path.appendingPath(device.hasSuffix(".txt") ? device : device + ".txt")
    let log = try Descriptor(opening: file, flags: O_RDWR | O_CREAT | O_APPEND, toDo: "add to this file")
    let isOpenEnded = try log.read().last.map { $0 != 0x0A } ?? false
    try log.write(Array(((isOpenEnded ? "\n" : "") + lines.map { $0 + "\n" }.joined()).utf8))
    return file
  }

  private func lines(of file: String, warnings: WarningLog) -> Log {
    do {
      guard FileSystem.kind(of: file) == .file, FileSystem.size(of: file) ?? 0 <= InboxFolder.mostBytes else {
        throw Diagnostic("it is no plain file of at most \(InboxFolder.mostBytes >> 20) MB", at: Place(file: file))
      }
      let text = try SourceText(name: file, decoding: FileSystem.read(file), isQuotable: false, warnings: warnings)
      let lines = String(decoding: text.bytes, as: UTF8.self).split(
        omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      return lines.enumerated().map {
        (String($1.prefix(InboxFolder.longestLine)).trimmed, Place(file: file, line: $0 + 1))
      }
    } catch {
      warnings.add((error as? Diagnostic ?? Diagnostic("\(error)")).asWarning(prefix: "this file is left out: "))
      return []
    }
  }

  /// Syncthing, Dropbox and Nextcloud say that a file is a conflict copy. iCloud and Google Drive only number it.
  private static func original(of name: String, among names: Set<String>) -> String {
    let stem = name.droppingExtension
    if let mark = stem.firstRange(of: /(?i)\.sync-conflict-|_conflict-| ?\([^)]*(?:conflict|konflikt|conflit)/) {
      return stem[..<mark.lowerBound] + ".txt"
    }
    let unnumbered = stem.replacing(/(?: \d{1,2}| ?\(\d{1,2}\))$/, with: "") + ".txt"
    return names.contains(unnumbered) ? unnumbered : name
  }
}
