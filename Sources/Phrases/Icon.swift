import HabitCore

/// The small picture beside a habit's name.
package struct Icon: Equatable, Sendable {
  package let text: String
  /// False for initials, which need a coloured tile behind them.
  package let isEmoji: Bool

  /// An emoji is used as it is, and an SF Symbol name through a table, since Apple's glyphs cannot be shipped.
  package init(_ icon: String?, name: String) {
    if let icon, icon.count <= 2, !icon.isEmpty {
      text = icon
      isEmoji = icon.contains { !$0.isLetter && !$0.isASCII }
    } else if let emoji = icon.flatMap(Icon.emoji(forSymbol:)) ?? Icon.suggestion(for: name) {
      text = emoji
      isEmoji = true
    } else {
      let initials = String(name.split { !$0.isLetter && !$0.isNumber }.prefix(2).compactMap(\.first))
        .uppercased()
      (text, isEmoji) = initials.isEmpty ? (String(name.first ?? "•"), name.first?.isASCII == false) : (initials, false)
    }
  }

  package init(of habit: Habit) { self.init(habit.icon ?? habit.emojiInName, name: habit.title) }

  /// For a mood from 1 to 5.
  package static func mood(_ value: Double) -> String {
    ["😞", "🙁", "😐", "🙂", "😄"][Int(min(5, max(1, value.rounded()))) - 1]
  }

  /// Tries ever shorter prefixes, so `figure.run.circle.fill` finds `figure.run`.
  private static func emoji(forSymbol name: String) -> String? {
    let parts: [Substring] = name.lowercased().split(separator: ".")
    return parts.indices.reversed().lazy.compactMap { symbols[parts[...$0].joined(separator: ".")] }.first
  }

  private static let symbols: [String: String] = [
    "figure": "🏃", "figure.walk": "🚶", "figure.hiking": "🥾", "figure.outdoor.cycle": "🚴", "figure.indoor.cycle": "🚴",
    "figure.pool.swim": "🏊", "figure.open.water.swim": "🏊", "figure.strengthtraining": "🏋️", "figure.core": "🤸",
    "figure.yoga": "🧘", "figure.mind": "🧘", "figure.flexibility": "🤸", "figure.cooldown": "🤸", "figure.dance": "💃",
    "figure.climbing": "🧗", "figure.boxing": "🥊", "figure.tennis": "🎾", "figure.2": "👥", "figure.stand": "🧍",
    "bicycle": "🚲", "dumbbell": "🏋️", "sportscourt": "🏟️", "soccerball": "⚽", "basketball": "🏀", "shoeprints": "👣",
    "brain": "🧠", "heart": "❤️", "lungs": "🫁", "pills": "💊", "pill": "💊", "cross": "🩹", "bandage": "🩹", "eye": "👁️",
    "mouth": "🦷", "scalemass": "⚖️", "bed": "🛏️", "zzz": "😴", "moon": "🌙", "sun": "☀️", "sunrise": "🌅", "sunset": "🌇",
    "drop": "💧", "waterbottle": "💧", "shower": "🚿", "snowflake": "❄️", "flame": "🔥", "bolt": "⚡", "leaf": "🌿",
    "tree": "🌳", "carrot": "🥕", "fork": "🍽️", "cup": "☕", "mug": "☕", "wineglass": "🍷", "nosign": "🚫", "smoke": "🚭",
    "book": "📖", "books": "📚", "text": "📄", "doc": "📄", "note": "📝", "pencil": "✏️", "square.and.pencil": "📝",
    "highlighter": "🖍️", "newspaper": "📰", "graduationcap": "🎓", "character": "🔤", "globe": "🌍", "lightbulb": "💡",
    "laptopcomputer": "💻", "desktopcomputer": "🖥️", "keyboard": "⌨️", "chevron.left.forwardslash": "💻", "iphone": "📱",
    "timer": "⏱️", "stopwatch": "⏱️", "clock": "🕒", "alarm": "⏰", "hourglass": "⏳", "calendar": "📅", "bell": "🔔",
    "music": "🎵", "guitars": "🎸", "pianokeys": "🎹", "headphones": "🎧", "mic": "🎤", "paintbrush": "🖌️",
    "paintpalette": "🎨", "camera": "📷", "gamecontroller": "🎮", "tv": "📺", "puzzlepiece": "🧩", "phone": "📞",
    "message": "💬", "bubble": "💬", "envelope": "✉️", "person": "🙂", "person.2": "👥", "person.3": "👥", "face": "🙂",
    "hands": "🙌", "hand": "✋", "pawprint": "🐾", "dog": "🐕", "cat": "🐈", "house": "🏠", "cart": "🛒", "trash": "🗑️",
    "briefcase": "💼", "dollarsign": "💰", "banknote": "💵", "creditcard": "💳", "chart": "📈", "star": "⭐",
    "sparkles": "✨", "trophy": "🏆", "flag": "🚩", "target": "🎯", "checkmark": "✅", "checklist": "📋", "list": "📋",
    "airplane": "✈️", "car": "🚗", "hammer": "🔨", "wrench": "🔧", "gift": "🎁", "wind": "🌬️", "mountain": "⛰️",
  ]
}
