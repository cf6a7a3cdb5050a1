import Diagnostics

/// An sRGB colour, as the owner or an app chose it.
package struct Color: Hashable, Sendable, CustomStringConvertible {
  /// 0xRRGGBB.
  package let rgb: UInt32

  /// In the order that habits without a colour take them, so that neighbours differ.
  package static let named: KeyValuePairs<String, UInt32> = [
    "green": 0x22A559, "blue": 0x2F7DF6, "orange": 0xF5821F, "purple": 0x9B51E0, "teal": 0x14A3A3, "pink": 0xEC4F93,
    "indigo": 0x5B5BD6, "yellow": 0xE5B100, "cyan": 0x1FB0E0, "coral": 0xFF7563, "lime": 0x7FB800,
    "magenta": 0xCF3FC8, "brown": 0xA2734C, "mint": 0x2CC5A0, "lavender": 0x9F8CF2, "red": 0xE5484D,
  ]

  /// For the levels of a mood, from awful to great. None is red.
  package static let moods: [Color] = [0x5B5BD6, 0x2F7DF6, 0x8A9BB0, 0x22A559, 0xE5B100].map(Color.init(rgb:))

  package init(rgb: UInt32) { self.rgb = rgb & 0xFFFFFF }

  /// Reads a name, or three or six hex digits with or without `#`.
  package init(parsing text: String) throws {
    let word: String = text.trimmed.lowercased()
    let digits: Substring = word.dropFirst(word.hasPrefix("#") ? 1 : 0)
    let full: String = digits.count == 3 ? String(digits.flatMap { [$0, $0] }) : String(digits)
    let hex: UInt32? = full.count == 6 && full.allSatisfy(\.isHexDigit) ? UInt32(full, radix: 16) : nil
    guard let rgb = Color.named.first(where: { $0.key == word })?.value ?? hex else {
      throw Diagnostic(
        "\(text.quoted) is not a colour name or a hex value such as \"#2f7df6\"",
        hint: Suggestion.hint(for: word, among: Color.named.map(\.key)))
    }
    self.init(rgb: rgb)
  }

  package var hex: String { "#" + String(rgb | 0x1000000, radix: 16).dropFirst() }
  /// Its name if it has one, else its hex value.
  package var description: String { Color.named.first { $0.value == rgb }?.key ?? hex }
}
