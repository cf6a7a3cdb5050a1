import HabitCore

extension ReadOptions {
  /// From the worst to the best. Other feelings, such as tired or angry, have no place on one scale.
  private static let moodWords: [[String]] = [
    ["awful", "terrible", "horrible", "very bad", "very sad"],
    ["bad", "sad", "poor", "unhappy"],
    ["meh", "ok", "okay", "neutral", "average"],
    ["good", "happy"],
    ["rad", "great", "excellent", "amazing", "very good", "very happy"],
  ]

  /// From 1 to 5, by the setting `moods` or else by its usual meaning.
  func level(ofMood word: String) -> Int? {
    moods[word.matchKey] ?? ReadOptions.moodWords.firstIndex { $0.contains(word.typedKey) }.map { $0 + 1 }
  }
}
