import DataTree
import Diagnostics
import Markup

/// What a file that we cannot read looks like, so that its owner knows what to do next.
package enum Signature {
  package static let headBytes: Int = 4096

  private static let formats: String =
    "habitpress reads CSV, TSV, .xlsx and .ods spreadsheets, daily notes, Org files, its own exports, "
    + "and files from Loop Habit Tracker, NonZero, "
    + "Habit Ring, the routine tracker, Habitual, Units, HabitKit, Streaks, HabitBull, Way of Life, Habitify, "
    + "Beaver Habits, harsh, Daylio, Habitica and Apple Health"
  package static let saveAsCSV: String = "save it as .xlsx or CSV"

  /// - Parameter look: A noun phrase: "a PDF document".
  package static func refusal(_ look: String, advice: String? = nil) -> Diagnostic {
    Diagnostic(
      "this looks like \(look), which is not a format we read", hint: (advice.map { $0 + "; " } ?? "") + formats)
  }

  /// "a, b and 3 more", for names that are part of a format and never a person's notes.
  package static func listing(_ names: [String]) -> String {
    names.prefix(8).map { $0.shortened(to: 40) }.joined(separator: ", ")
      + (names.count > 8 ? " and \(names.count - 8) more" : "")
  }

  /// Nil for what may be text.
  package static func refusal(ofBinary head: [UInt8]) -> Diagnostic? {
    let known: [(magic: [UInt8], look: String, advice: String?)] = [
      (Array("%PDF".utf8), "a PDF document", nil), ([0x89, 0x50, 0x4E, 0x47], "a PNG image", nil),
      ([0xFF, 0xD8, 0xFF], "a JPEG image", nil), (Array("GIF8".utf8), "a GIF image", nil),
      ([0xD0, 0xCF, 0x11, 0xE0], "an Excel 97 workbook", saveAsCSV),
      (Array("bplist".utf8), "an Apple property list", nil),
      (Array("bvx".utf8), "data packed with LZFSE", "unpack it first"),
      (
        Array("version https://git-lfs".utf8), "a Git LFS pointer in place of the file",
        "fetch the file with 'git lfs pull'"
      ),
      ([0x37, 0x7A, 0xBC, 0xAF], "a 7z archive", "unpack it first"),
      (Array("Rar!".utf8), "a RAR archive", "unpack it first"),
      ([0x37, 0x7F, 0x06], "a database's -wal file", "name the database beside it"),
      ([0x50, 0x4B, 3, 4], "a zip archive inside another file or a pipe", "save the archive as a file of its own"),
      (Array("SQLite format 3".utf8), "a database inside another file or a pipe", "save it as a file of its own"),
    ]
    return known.first { head.starts(with: $0.magic) }.map { refusal($0.look, advice: $0.advice) }
  }

  package static func isBinary(_ bytes: [UInt8]) -> Bool {
    let head: ArraySlice<UInt8> = bytes.prefix(headBytes)
    return head.count { $0 < 9 || (14..<27).contains($0) } > max(2, head.count / 50)
  }

  package static func isJSON(_ bytes: [UInt8]) -> Bool {
    let start: [UInt8] = Array(bytes.lazy.filter { $0 > 0x20 }.prefix(2))
    guard let first = start.first, first == UInt8(ascii: "{") || first == UInt8(ascii: "[") else { return false }
    return start.count == 1 || "\"{}[]".utf8.contains(start[1])
  }

  package static func refusal(of root: Node) -> Diagnostic {
    let keys: [String] = (root.fields ?? root.items?.first?.fields ?? []).map(\.key)
    if keys.isEmpty { return refusal("JSON that holds no habits") }
    return refusal("\(root.items == nil ? "JSON" : "a JSON list") with the keys \(listing(keys))")
  }

  package static func refusal(ofText bytes: [UInt8], isTabular: Bool) -> Diagnostic {
    let head: [UInt8] = Array(bytes.prefix(headBytes).drop { $0 <= 0x20 })
    if head.has("<", at: 0) {
      return refusal(head.offset(of: "<html") ?? head.offset(of: "<!DOCTYPE html") == nil ? "XML" : "a web page")
    }
    if head.has("```", at: 0) { return refusal("text inside a Markdown code fence", advice: "remove the ``` lines") }
    if head.has("//", at: 0) || head.has("/*", at: 0) {
      return refusal("code or JSON that starts with a comment", advice: "remove the comment")
    }
    guard isTabular else { return refusal("plain text") }
    return refusal(
      "a table without a header above a column of dates",
      advice: "start it with a row such as 'date,habit,value', and write dates with their year")
  }
}
