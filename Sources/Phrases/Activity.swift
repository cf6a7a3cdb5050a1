import HabitCore
import HabitStats

/// A habit's name as it stands inside a sentence. Only English changes it.
extension Phrasebook {
  private static let activities: [String: String] = [
    "run": "running", "runs": "running", "jog": "jogging", "walk": "walking", "walks": "walking", "hike": "hiking",
    "ride": "cycling", "bike": "cycling", "swim": "swimming", "row": "rowing", "read": "reading", "books": "reading",
    "write": "writing", "draw": "drawing", "paint": "painting", "cook": "cooking", "code": "coding",
    "stretch": "stretching", "meditate": "meditation", "floss": "flossing", "journal": "journaling", "smoke": "smoking",
    "drink": "drinking", "vape": "vaping", "lift": "lifting", "climb": "climbing", "dance": "dancing",
    "knit": "knitting", "steps": "walking",
  ]
  /// Others keep their capital, since they may be names, as Spanish is.
  private static let commonNouns: Set<String> = [
    "alcohol", "bass", "caffeine", "cello", "chess", "cigarettes", "coffee", "drums", "exercise", "flute", "guitar",
    "meat", "meditation", "music", "nicotine", "piano", "practice", "sleep", "soda", "study", "sugar", "sweets",
    "tennis", "violin", "water", "wine", "work", "yoga",
  ]
  private static let negations: Set<String> = [
    "no", "quit", "stop", "avoid", "without", "kein", "keine", "ohne", "sin",
  ]
  private static let abstinent: Set<String> = ["sober", "sobriety", "clean", "free", "nofap", "rauchfrei", "금연", "금주"]
  private static let onFoot: Set<String> = [
    "run", "running", "jog", "walk", "walking", "hike", "hiking", "lauf", "laufen", "wanderung", "spaziergang",
  ]

  /// "running" for Run, "guitar" for Guitar.
  func activity(_ title: String) -> String {
    let word = title.lowercased()
    guard locale.hasPrefix("en") else { return title }
    let isCommon =
      Phrasebook.commonNouns.contains(word) || (word.hasSuffix("ing") && title.dropFirst() == word.dropFirst())
    return Phrasebook.activities[word] ?? (isCommon ? word : title)
  }

  /// What a quit habit goes without: "sugar" for No sugar. Nil when the name is that of the abstinence, as Sober is.
  func forgone(in title: String) -> String? {
    let words = title.split { $0 == " " || $0 == "-" }.map { $0.lowercased() }
    guard !words.contains(where: Phrasebook.abstinent.contains), words.first != "don't", words.first != "not" else {
      return nil
    }
    guard words.count > 1, Phrasebook.negations.contains(words[0]) else { return activity(title) }
    return activity(String(title.dropFirst(words[0].count + 1)))
  }

  static func isOnFoot(_ history: HabitHistory) -> Bool {
    history.title.split(separator: " ").last.map { onFoot.contains($0.lowercased()) } ?? false
  }
}
