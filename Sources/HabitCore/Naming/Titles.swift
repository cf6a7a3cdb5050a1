import Diagnostics

/// Names as people write them.
extension Habit {
  /// Names whose inner capital is no space.
  private static let brands: Set<String> = [
    "ClassPass", "CrossFit", "DataCamp", "FaceTime", "GitHub", "GitLab", "HackerRank", "JavaScript", "LeetCode",
    "LinkedIn", "PlayStation", "TikTok", "TypeScript", "WaniKani", "WhatsApp", "YouTube",
  ]

  /// "Cold shower" for `cold_shower`, "Backcountry ski" for `BackcountrySki`, and without the emoji that is its icon.
  package var title: String {
    guard !isNamedBySettings else { return name }
    var text = name
    if let emoji = emojiInName, icon == nil || icon == emoji {
      text = String(text.hasPrefix(emoji) ? text.dropFirst() : text.dropLast()).trimmed
    }
    if text.utf8.allSatisfy({ $0.isLetterOrDigit || $0 == UInt8(ascii: "_") }), !Habit.brands.contains(text) {
      text = Habit.words(of: text) ?? text
    }
    guard !text.contains(where: \.isUppercase), text.first?.isLetter == true else { return text }
    return text.capitalizedFirst
  }

  /// Only the name can say so, since a later rule must not change how earlier days are told.
  package var isNamedAsVice: Bool {
    let vices = [
      "alcohol", "alkohol", "cigarettes", "drinking", "fumar", "gambling", "rauchen", "smoke", "smoking", "vape",
      "vaping", "zigaretten", "음주", "흡연",
    ]
    return vices.contains(title.lowercased())
  }

  /// At either end of a name that has words too.
  package var emojiInName: String? {
    guard name.contains(where: \.isLetter) else { return nil }
    return [name.first, name.last].compactMap(\.self).first(where: \.isEmoji).map(String.init)
  }

  /// Nil when it is one word, or has parts too short to be words, as "iPad" and "McD" have.
  private static func words(of text: String) -> String? {
    if text.contains("_") { return text.split(separator: "_").joined(separator: " ").nonEmpty }
    var words: [String] = []
    for character in text {
      if character.isUppercase || words.isEmpty { words.append("") }
      words[words.count - 1].append(character)
    }
    guard words.count > 1, words.allSatisfy({ $0.count > 2 }) else { return nil }
    return ([words[0]] + words.dropFirst().map { $0.lowercased() }).joined(separator: " ")
  }
}

extension Character {
  fileprivate var isEmoji: Bool {
    guard let first = unicodeScalars.first, !first.isASCII else { return false }
    return first.properties.isEmojiPresentation || (first.properties.isEmoji && unicodeScalars.count > 1)
  }
}

extension UInt8 {
  fileprivate var isLetterOrDigit: Bool { (48...57).contains(self) || (97...122).contains(self | 0x20) }
}
