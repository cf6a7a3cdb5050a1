import Diagnostics
import Foundation

extension SourceText {
  /// Reads UTF-8 or UTF-16. Anything else is taken for Windows-1252, with a warning.
  /// - Parameter encoding: In place of all that.
  package convenience init(
    name: String, decoding raw: [UInt8], as encoding: TextEncoding? = nil, isQuotable: Bool = true, warnings: WarningLog
  ) throws {
    let form = SourceText.unicodeForm(of: raw)
    // Nearly every file is plain UTF-8, which needs no copy.
    if encoding == nil, form == .utf8, !raw.starts(with: "\u{FEFF}".utf8), String(validating: raw, as: UTF8.self) != nil
    {
      self.init(name: name, bytes: raw, isQuotable: isQuotable)
      return
    }
    let text: String?
    if let encoding {
      text = encoding.decode(raw)
    } else if let unicode = String(bytes: raw, encoding: form) {
      text = unicode
    } else if raw.starts(with: "\u{FEFF}".utf8) {
      text = String(decoding: raw, as: UTF8.self)
      warnings.add(
        .warning("this line is not valid UTF-8, and part of it is lost", at: SourceText.fault(in: raw, name)))
    } else {
      text = String(bytes: raw, encoding: .windowsCP1252)
      warnings.add(
        .warning(
          "this is not Unicode, and was read as Windows-1252", at: SourceText.fault(in: raw, name),
          hint: SourceText.advice))
    }
    guard let text else {
      let problem = "this is not valid \(encoding?.name ?? "Unicode") text"
      throw Diagnostic(
        problem, at: encoding == nil ? SourceText.fault(in: raw, name) : Place(file: name), hint: SourceText.advice)
    }
    self.init(
      name: name, bytes: Array(text.utf8.dropFirst(text.utf8.starts(with: "\u{FEFF}".utf8) ? 3 : 0)),
      isQuotable: isQuotable)
  }

  private static let advice: String =
    "save it as UTF-8, or for a source name its encoding in the settings: {path: FILE, encoding: euc-kr}"

  /// Without a byte-order mark, UTF-16 shows in the zero halves of its ASCII characters.
  private static func unicodeForm(of raw: [UInt8]) -> String.Encoding {
    if raw.starts(with: [0xFF, 0xFE]) || raw.starts(with: [0xFE, 0xFF]) { return .utf16 }
    let start = raw.prefix(400)
    let zeros = start.indices.filter { start[$0] == 0 }
    guard zeros.count * 4 > start.count else { return .utf8 }
    return zeros.count(where: { $0 % 2 == 0 }) * 2 > zeros.count ? .utf16BigEndian : .utf16LittleEndian
  }

  /// The first line that is not UTF-8.
  private static func fault(in raw: [UInt8], _ name: String) -> Place {
    let repaired = String(decoding: raw, as: UTF8.self).utf8
    let sound = zip(raw, repaired).lazy.prefix { $0 == $1 }.reduce(0) { count, _ in count + 1 }
    return Place(file: name, line: raw.prefix(sound).count { $0 == 0x0A } + 1)
  }
}
