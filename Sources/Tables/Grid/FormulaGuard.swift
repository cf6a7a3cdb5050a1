/// The apostrophe that makes a spreadsheet show text instead of running it.
package enum FormulaGuard {
  package static func adding(to text: String) -> String { isRisky(text) ? "'" + text : text }

  static func removing(from text: String) -> String {
    text.utf8.first == UInt8(ascii: "'") && isRisky(text) ? String(text.unicodeScalars.dropFirst()) : text
  }

  /// Looks past apostrophes too, so that text which already has one gets it back.
  private static func isRisky(_ text: String) -> Bool {
    guard let lead = text.unicodeScalars.first(where: { $0 != "'" && $0 != " " }) else { return false }
    return "=+-@\t\r\n＝＋－＠".unicodeScalars.contains(lead)
  }
}
